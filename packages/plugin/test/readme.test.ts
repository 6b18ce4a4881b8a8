import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundle } from "./support/bundle.ts";
import { FIXTURE } from "./support/fixture.ts";

test("the README's example lists a provider's types", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(new URL("../README.md", import.meta.url), "utf8"));
  const args = [await bundle(example), process.execPath, FIXTURE];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("fixture_thing\n");
});
