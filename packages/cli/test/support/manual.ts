import { expect } from "vitest";
import { fencedIn } from "./examples.ts";

export const SITE = new URL("../../../../apps/docs/", import.meta.url);

/**
 * Every block of a page of the manual. The caller names each one's language, so a new block fails here until the test
 * of its page takes it. `manual/coverage.test.ts` looks for these calls, so `page` must be a literal.
 */
export function examplesOf(page, languages) {
  const blocks = fencedIn(new URL(page, SITE));
  expect(blocks.map(({ language }) => language).join(" "), `Run each block of ${page} in this test`).toBe(languages);
  return blocks.map(({ code }) => code);
}

/** Runs each `$` line of a console block. A line "…" stands for any lines, and so does a command's lack of any. */
export async function expectSession({ sh }, session) {
  const [before, ...commands] = session.split(/^\$ /m);
  expect(before).toBe("");
  for (const command of commands) {
    const [, line, shown] = /^(.*)\n([^]*)/.exec(command);
    const literal = (shown || "…\n").replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    expect(await sh(line), line).toMatch(new RegExp(`^${literal.replaceAll("…\n", "(?:.*\\n)*")}$`));
  }
}
