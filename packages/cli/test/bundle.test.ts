import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { runInThisContext } from "node:vm";
import ts from "typescript";
import { expect, test } from "vitest";
import { edited } from "../build/rewrite.js";
import { BIN, folder, OFFLINE } from "./support/folder.ts";

const path = join(BIN, "../../dist/swale.cjs");

/** esbuild declares a module's constants with `var`, so a read that comes too early gives undefined and no error. */
function strictDeclaration(node) {
  const isInChunk = ts.isVariableStatement(node) && node.parent.parent?.parent?.parent?.name?.text === "CHUNKS";
  const isVar = isInChunk && node.getFirstToken().kind === ts.SyntaxKind.VarKeyword;
  return isVar ? [{ start: node.getStart(), end: node.getStart() + "var".length, text: "let" }] : [];
}

test("no chunk that a command can load reads something before it is made", () => {
  const source = readFileSync(path, "latin1").replace('chunk("main");', "return { CHUNKS, chunk };");
  const strict = edited(source, [strictDeclaration]);
  expect(strict).not.toBe(source);
  const { CHUNKS, chunk } = runInThisContext(strict)(createRequire(BIN), path, new Set());
  const names = Object.keys(CHUNKS).filter((name) => name !== "main");
  expect(names.length).toBeGreaterThan(50);
  for (const name of names) expect(() => chunk(name), name).not.toThrow();
});

test("the lock's native packages have the version of koffi that the backends use", () => {
  const optional = (name) =>
    JSON.parse(readFileSync(join(BIN, "../../..", name, "package.json"), "utf8")).optionalDependencies;
  expect(new Set(Object.values(optional("cli")))).toEqual(new Set([optional("backends").koffi]));
});

test("an installation without its optional packages says why it cannot lock, and runs without a lock", () => {
  const site = folder({ "main.tf": "" });
  cpSync(dirname(BIN), site.path("bin"), { recursive: true });
  cpSync(path, site.path("dist/swale.cjs"));
  const options = { cwd: site.root, env: { HOME: site.root, ...OFFLINE }, encoding: "utf8" };
  const plan = (...flags) => spawnSync(process.execPath, ["bin/swale.js", "plan", ...flags], options);
  expect(plan()).toMatchObject({ status: 1, stderr: expect.stringMatching(/Cannot lock the state.*-lock=false/s) });
  expect(plan("-lock=false")).toMatchObject({ status: 0, stderr: "" });
});
