import { readFileSync } from "node:fs";
import * as provider from "@swale/provider";
import { values } from "@swale/values";
import { expect, test } from "vitest";

test("the README's example prints what it says", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(new URL("../README.md", import.meta.url), "utf8"));
  const printed = [];
  const scope = { ...provider, values, console: { log: (line) => printed.push(String(line)) } };
  const AsyncFunction = (async () => {}).constructor;
  await new AsyncFunction(...Object.keys(scope), example.replaceAll(/^import .*/gm, ""))(...Object.values(scope));
  expect(printed).toEqual(["0", "server-1"]);
});
