import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, folder, OFFLINE } from "./support/folder.ts";

test("the README's example prints what it says", () => {
  const [, script, promised] = /```sh\n(.*?) # (\w+)\n```/s.exec(
    readFileSync(new URL("../README.md", import.meta.url), "utf8"),
  );
  const { root } = folder();
  const env = { PATH: process.env.PATH, HOME: root, BIN, ...OFFLINE };
  const output = execFileSync("sh", ["-ec", `swale() { "$BIN" "$@"; }\n${script}`], { cwd: root, env });
  expect(String(output).split("\n").at(-1)).toBe(promised);
});
