import { expect, test } from "vitest";
import { blocksIn } from "./support/examples.ts";
import { folder } from "./support/folder.ts";

const GUIDE = new URL("../../../apps/docs/guide/getting-started.md", import.meta.url);

/** A line "…" stands for any lines, and so does a command's lack of any. */
function patternOf(shown) {
  const literal = shown.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${(literal || "…\n").replaceAll("…\n", "(?:.*\\n)*")}$`);
}

test("the commands of Getting started print what it shows", () => {
  const { ok } = folder({ "main.tf": blocksIn(GUIDE, "hcl")[0] });
  const sessions = [
    ...blocksIn(GUIDE, "console")
      .join("")
      .matchAll(/^\$ swale (.*)\n((?:[^$].*\n)*)/gm),
  ];
  expect(sessions.length).toBeGreaterThan(4);
  for (const [, line, shown] of sessions) expect(ok(line), line).toMatch(patternOf(shown));
});
