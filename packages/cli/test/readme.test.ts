import { expect, test } from "vitest";
import { blocksIn } from "./support/examples.ts";
import { folder } from "./support/folder.ts";

test("the README's example prints what it says", async () => {
  const [script] = blocksIn(new URL("../README.md", import.meta.url), "sh");
  expect((await folder().sh(script)).split("\n").at(-1)).toBe(/ # (\w+)\n$/.exec(script)[1]);
});
