import { readFileSync } from "node:fs";
import * as render from "@swale/render";
import * as syntax from "@swale/syntax";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";

test("the README's example prints what it shows", () => {
  const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
  const [, code, output] = /```ts\n([^]*?)```\s*```text\n([^]*?)```/.exec(readme);
  const printed = [];
  runInNewContext(code.replace(/^import .*/gm, ""), {
    ...syntax,
    ...render,
    console: { log: (text) => printed.push(text) },
  });
  expect(printed).toEqual([`\n${output}`]);
});
