import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { expect, test } from "vitest";
import * as library from "@swale/values";

test("the README's example prints what its comments say", () => {
  const [, example] = /```ts\n([^]*?)```/.exec(readFileSync(new URL("../README.md", import.meta.url), "utf8"));
  const printed = [];
  const body = example.replace(/import (\{[^}]*\}) from "@swale\/values"/, "const $1 = library");
  runInThisContext(`(library, console) => {${body}}`)(library, { log: (...parts) => printed.push(parts.join(" ")) });
  expect(printed).toEqual(Array.from(example.matchAll(/; \/\/ (.*)/g), (match) => match[1]));
});
