import { execFile, spawn, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../../bin/swale.js", import.meta.url));

/** Keeps every run away from the public registries and from cloud metadata. */
export const OFFLINE = {
  TF_CLI_CONFIG_FILE: fileURLToPath(new URL("../../../../scripts/offline.tfrc", import.meta.url)),
  AWS_EC2_METADATA_DISABLED: "true",
};

/** A temporary folder with these files, and ways to run swale in it. Nothing of the user's settings gets in. */
export function folder(files = {}, environment = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "swale-cli-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const baseEnv = {
    PATH: process.env.PATH,
    HOME: root,
    XDG_DATA_DIRS: root,
    NO_COLOR: "1",
    ...OFFLINE,
    ...environment,
  };
  const path = (name) => join(root, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const argsOf = (line) => [BIN, ...(Array.isArray(line) ? line : line.split(" ").filter(Boolean))];

  function run(line, { input = "", env = {} } = {}) {
    const options = { cwd: root, env: { ...baseEnv, ...env }, input, encoding: "utf8", maxBuffer: 2 ** 28 };
    const { status, stdout, stderr } = spawnSync(process.execPath, argsOf(line), options);
    return { status, stdout, stderr };
  }

  /** The output of a shell script that finds swale on its PATH, and must exit with `status`. */
  async function sh(script, status = 0) {
    if (!existsSync(path(".bin/swale"))) {
      mkdirSync(path(".bin"), { recursive: true });
      symlinkSync(BIN, path(".bin/swale"));
      symlinkSync(process.execPath, path(".bin/node"));
    }
    const options = { cwd: root, env: { ...baseEnv, PATH: `${path(".bin")}:${baseEnv.PATH}` } };
    const [fault, stdout, stderr] = await new Promise((resolve) => {
      execFile("sh", ["-ec", script], options, (...outcome) => resolve(outcome)).stdin.end();
    });
    expect(fault ? fault.code : 0, `${script}\n${stdout}${stderr}`).toBe(status);
    return stdout;
  }

  return {
    root,
    path,
    write,
    run,
    sh,
    has: (name) => existsSync(path(name)),
    read: (name) => readFileSync(path(name), "utf8"),
    /** The output of a command that must succeed. */
    ok: (line, options) => {
      const { status, stdout, stderr } = run(line, options);
      expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
      return stdout;
    },
    /** The errors, unwrapped, of a command that must exit with 1. */
    fails: (line, options) => {
      const { status, stderr } = run(line, options);
      expect(status, stderr).toBe(1);
      return stderr.replace(/\s+/g, " ");
    },
    start: (line, { env = {} } = {}) => {
      const child = spawn(process.execPath, argsOf(line), { cwd: root, env: { ...baseEnv, ...env } });
      onTestFinished(() => void child.kill("SIGKILL"));
      let output = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
      let closed = false;
      const status = new Promise((resolve) => child.on("close", resolve)).finally(() => (closed = true));
      const until = async (condition) => {
        while (!condition(output)) {
          if (closed) throw new Error(`swale ended early:\n${output}`);
          await setTimeout(20);
        }
      };
      return { child, status, until, output: () => output };
    },
  };
}

export const WORD = `
variable "word" { default = "one" }
resource "terraform_data" "item" { input = var.word }
output "word" { value = terraform_data.item.output }
`;
