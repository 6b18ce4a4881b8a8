import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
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

test("loading a module while V8 optimises other code never crashes it", () => {
  const { path, write } = folder();
  cpSync(dirname(BIN), path("bin"), { recursive: true });
  // Each round gives the optimiser a new caller of a function of middling size, and then asks for new modules.
  const work = (require) => {
    const sum = Array.from({ length: 20 }, (_, i) => `x * ${i + 2}`).join(" + ");
    for (let round = 0; round < 600; round++) {
      const source = `const inner = (x) => ${sum}; return (x) => inner(x) + inner(x + 1) + ${round}`;
      const outer = require("node:vm").compileFunction(source)();
      for (let call = 0; call < 20_000; call++) {
        outer(call);
        if (call % 500 > 0) continue;
        try {
          require(`node:absent-${round}-${call}`);
        } catch {}
      }
    }
  };
  write("dist/swale.cjs", `// stamp\n(${work})`);
  const { status, stderr } = spawnSync(process.execPath, [path("bin/swale.js"), "plan"], { encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test.skipIf(process.platform === "win32")("a user of a read-only installation keeps compiled code at home", () => {
  const { path, write } = folder();
  cpSync(dirname(BIN), path("bin"), { recursive: true });
  write("dist/swale.cjs", '// stamp\n(function () { console.log("ran") })');
  mkdirSync(path("cache"));
  for (const [name, mode] of Object.entries({ ".": 0o755, dist: 0o555, cache: 0o777 })) chmodSync(path(name), mode);
  onTestFinished(() => chmodSync(path("dist"), 0o755));
  // Root can write anywhere, so it acts as nobody.
  write("nobody.cjs", "if (process.getuid() === 0) process.setuid(65534)");
  const saved = () => {
    const words = ["--require", path("nobody.cjs"), path("bin/swale.js"), "plan"];
    expect(String(execFileSync(process.execPath, words, { env: { XDG_CACHE_HOME: path("cache") } }))).toBe("ran\n");
    return readdirSync(path("cache/swale/code")).map((name) => statSync(path(`cache/swale/code/${name}`)).ino);
  };
  const first = saved();
  expect(first).toHaveLength(1);
  expect(saved()).toEqual(first);
  expect(readdirSync(path("dist"))).toEqual(["swale.cjs"]);
});

/** The cores that a provisioner may use, and those of each of swale's threads, the main one first. */
function coresInApply() {
  const command = "cat /proc/self/status /proc/$PPID/status /proc/$PPID/task/*/status > status";
  const { run, path } = folder({
    "main.tf": `resource "terraform_data" "a" {\n  provisioner "local-exec" { command = "${command}" }\n}`,
  });
  expect(run("apply -auto-approve").status).toBe(0);
  return coresIn(path("status"));
}

const coresIn = (file) => readFileSync(file, "utf8").match(/(?<=^Cpus_allowed_list:\t).*/gm);

test.runIf(process.platform === "linux")("swale's main thread and what it starts keep every core", () => {
  const [given] = coresIn("/proc/self/status");
  expect(coresInApply().slice(0, 2)).toEqual([given, given]);
});

const isConfined = process.platform === "linux" && process.version.startsWith("v20.") && availableParallelism() === 2;

test.runIf(isConfined)("on two cores, V8's helper threads share one", () => {
  const confined = coresInApply().filter((cores) => /^\d+$/.test(cores));
  expect(confined.length).toBeGreaterThanOrEqual(4);
  expect(new Set(confined).size).toBe(1);
});

test("an internal fault is called a bug, and has a status of its own", () => {
  const { run } = folder({ "fault.cjs": 'process.cwd = () => { throw new TypeError("planted") }' });
  expect(run("version", { env: { NODE_OPTIONS: "--require ./fault.cjs" } })).toMatchObject({
    status: 11,
    stderr: expect.stringMatching(/This is a bug in swale.*TypeError: planted/s),
  });
});
