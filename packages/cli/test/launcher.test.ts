import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { BIN, folder } from "./support/folder.ts";

test.for(["version", "plan"])("%s never runs the compiled code of another bundle of the same length", (command) => {
  const { path, write } = folder();
  cpSync(dirname(BIN), path("bin"), { recursive: true });
  const runBundle = (word) => {
    write("dist/swale.cjs", `// ${word}\n(function () { console.log("${word}") })`);
    return String(execFileSync(process.execPath, [path("bin/swale.js"), command]));
  };
  expect([runBundle("old"), runBundle("old")]).toEqual(["old\n", "old\n"]);
  expect(readdirSync(path("dist")).filter((name) => name.endsWith(".cache"))).toHaveLength(1);
  expect(runBundle("new")).toBe("new\n");
});

test("compiled code is saved again only after a run that went a new way", () => {
  const { path, write } = folder();
  cpSync(dirname(BIN), path("bin"), { recursive: true });
  write("dist/swale.cjs", "// stamp\n(function (require) { require(process.argv[3]); process.exit(process.argv[4]) })");
  let last: number | undefined;
  const saves = (module: string, status: number, ...options: string[]) => {
    expect(spawnSync(process.execPath, [...options, path("bin/swale.js"), "plan", module, `${status}`]).status).toBe(
      status,
    );
    const [cache] = readdirSync(path("dist")).filter((name) => name.endsWith(".cache"));
    const before = last;
    last = statSync(path(`dist/${cache}`)).ino;
    return last !== before;
  };
  expect([saves("node:os", 1), saves("node:os", 1)]).toEqual([true, false]);
  expect([saves("node:os", 0), saves("node:net", 0), saves("node:os", 1)]).toEqual([true, true, false]);
  // V8 refuses code that was compiled under other flags.
  const larger = "--max-old-space-size=8192";
  expect([saves("node:os", 0, larger), saves("node:os", 0, larger)]).toEqual([true, false]);
});

test("an internal fault is called a bug, and has a status of its own", () => {
  const { run } = folder({ "fault.cjs": 'process.cwd = () => { throw new TypeError("planted") }' });
  expect(run("version", { env: { NODE_OPTIONS: "--require ./fault.cjs" } })).toMatchObject({
    status: 11,
    stderr: expect.stringMatching(/This is a bug in swale.*TypeError: planted/s),
  });
});
