import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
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

test("an internal fault is called a bug, and has a status of its own", () => {
  const { run } = folder({ "fault.cjs": 'process.cwd = () => { throw new TypeError("planted") }' });
  expect(run("version", { env: { NODE_OPTIONS: "--require ./fault.cjs" } })).toMatchObject({
    status: 11,
    stderr: expect.stringMatching(/This is a bug in swale.*TypeError: planted/s),
  });
});
