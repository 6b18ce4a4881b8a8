import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import * as evaluation from "@swale/eval";
import * as valueModel from "@swale/values";
import { expect, test } from "vitest";

const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");

test("the README's example prints what its comments say", () => {
  const [, example] = /```ts\n([^]*?)```/.exec(readme);
  const printed = [];
  const body = example.replace(/import (\{[^}]*\}) from ("[^"]*")/g, "const $1 = modules[$2]");
  const modules = { "@swale/eval": evaluation, "@swale/values": valueModel };
  runInThisContext(`(modules, console) => {${body}}`)(modules, { log: (result) => printed.push(String(result)) });
  expect(printed).toEqual(Array.from(example.matchAll(/; \/\/ (.*)/g), (match) => match[1]));
});

test("the README states every limit", () => {
  const stated = Array.from(readme.matchAll(/`(MAX_\w+)`.*\| ([\d,]+) /g), ([, name, value]) => [
    name,
    Number(value.replaceAll(",", "")),
  ]);
  expect(Object.fromEntries(stated)).toEqual(
    Object.fromEntries(Object.entries(evaluation).filter(([name]) => name.startsWith("MAX_"))),
  );
});
