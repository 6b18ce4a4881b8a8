import { readFileSync } from "node:fs";
import { localExec } from "@swale/provisioners";
import { fromPlain } from "@swale/values";
import { expect, test } from "vitest";

test("the README's example prints what it says", async () => {
  const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
  const [, body, promised] = /```js\n(?:import .*?\n)+(.*?) \/\/ (.*?)\n```/s.exec(readme);
  const example = (async () => {}).constructor("localExec", "fromPlain", "console", body);
  let printed;
  await example(localExec, fromPlain, { log: (...words) => (printed = words.join(" ")) });
  expect(printed).toBe(promised);
});
