import { parseFile } from "@swale/syntax";
import { expect, test } from "vitest";
import { manyRoots } from "../../src/index.ts";
import { fleet, LOCAL } from "./support.ts";

const SHARED = 'output "it" { value = 1 + "a" }';
const FILES = {
  "a/main.tf": `${LOCAL}module "m" { source = "../m" }`,
  "b/main.tf": `${LOCAL}module "n" { source = "../m" }`,
  "team/c/main.tf": `${LOCAL}module "m" { source = "../../m" }`,
  "m/main.tf": SHARED,
};

test("finding the roots parses no file that loading them does not, and keeps what it has parsed", async () => {
  const site = fleet({ ...FILES, "unused/main.tf": "locals {}" });
  const outer = site.open();
  await (await manyRoots()).graphOfRoots(outer, site.request());
  expect([...outer.parsed.keys()].sort()).toEqual(Object.values(FILES).sort());
});

test("a shared module is parsed once, by whatever paths the roots reach it", async () => {
  const site = fleet(FILES);
  const outer = site.open();
  // No parser gives this comment, so only a copy of this tree has it.
  const first = { ...parseFile(SHARED, "first.tf"), comments: ["copied"] };
  outer.parsed.set(SHARED, new Map([["first.tf", first]]));
  await (await manyRoots()).graphOfRoots(outer, site.request());
  const trees = ["../m/main.tf", "../../m/main.tf"];
  expect(trees.map((path) => outer.parsed.get(SHARED).get(path))).toEqual(
    trees.map((path) => ({ ...parseFile(SHARED, path), comments: ["copied"] })),
  );
});

test("each root names a shared module's file by its own path", async () => {
  const { diagnostics } = await (await fleet(FILES).init()).plan();
  const places = [...diagnostics.values()].map(([{ subject }]) => subject.file.name);
  expect(places).toEqual(["../m/main.tf", "../m/main.tf", "../../m/main.tf"]);
});
