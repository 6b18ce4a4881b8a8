import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import * as syntax from "@swale/syntax";
import { expect, test } from "vitest";

const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
const examples = [...readme.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

test("the README has examples", () => {
  expect(examples.length).toBeGreaterThan(0);
});

test.for(examples)("README example %# prints what its comments say", (code) => {
  const printed: string[] = [];
  const body = code.replace(/import (\{[^}]*\}) from "@swale\/syntax";/, "const $1 = syntax;");
  runInNewContext(body, { syntax, console: { log: (text: string) => printed.push(...text.trimEnd().split("\n")) } });
  expect(printed).toEqual([...code.matchAll(/^\/\/ (.*)$/gm)].map(([, line]) => line));
});
