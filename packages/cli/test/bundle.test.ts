import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import ts from "typescript";
import { expect, test } from "vitest";
import { edited } from "../build/rewrite.js";
import { BIN } from "./support/folder.ts";

const path = join(BIN, "../../dist/swale.cjs");

/** esbuild declares a module's constants with `var`, so a read that comes too early gives undefined and no error. */
function strictDeclaration(node) {
  const isInChunk = ts.isVariableStatement(node) && node.parent.parent?.parent?.parent?.name?.text === "CHUNKS";
  const isVar = isInChunk && node.getFirstToken().kind === ts.SyntaxKind.VarKeyword;
  return isVar ? [{ start: node.getStart(), end: node.getStart() + "var".length, text: "let" }] : [];
}

test("every chunk of the bundle runs, and reads nothing before it is made", () => {
  const source = readFileSync(path, "latin1").replace('chunk("main");', "return { CHUNKS, chunk };");
  const strict = edited(source, [strictDeclaration]);
  expect(strict).not.toBe(source);
  const { CHUNKS, chunk } = runInThisContext(strict)(createRequire(BIN), path, new Set());
  const names = Object.keys(CHUNKS).filter((name) => name !== "main");
  expect(names.length).toBeGreaterThan(50);
  for (const name of names) expect(() => chunk(name), name).not.toThrow();
});
