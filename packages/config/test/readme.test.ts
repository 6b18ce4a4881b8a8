import { readFileSync } from "node:fs";
import * as config from "@swale/config";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";

test("the README's example prints what its comments say", () => {
  const [, code] = /```ts\n.*\n([^]*?)```/.exec(readFileSync(new URL("../README.md", import.meta.url), "utf8"));
  const printed = [];
  runInNewContext(code, { ...config, console: { log: (text) => printed.push(text) } });
  expect(printed).toEqual([...code.matchAll(/\); \/\/ (.*)/g)].map(([, text]) => text));
  expect(printed).toHaveLength(2);
});
