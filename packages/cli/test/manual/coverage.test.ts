import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fencedIn } from "../support/examples.ts";
import { SITE } from "../support/manual.ts";

// Three other pages run with a stand-in, which their tests explain: for `pnpm install` in getting-started.md, for `gh`
// in pull-requests.md, and for the places of the mirrors in installing.md.
const NOT_RUN = {
  "guide/performance.md": "Its benchmarks take minutes, and print only timings. bench.test.ts runs a small one.",
};

function filesIn(folder, ending) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  return names.map((name) => new URL(name, folder));
}

test("each page that has an example has a test that takes its examples", () => {
  const tests = ["../", "../../test-system/"].flatMap((path) => filesIn(new URL(path, import.meta.url), ".test.ts"));
  const source = tests.map((file) => readFileSync(file, "utf8")).join("");
  const pages = [...readdirSync(SITE), ...readdirSync(new URL("guide", SITE)).map((name) => `guide/${name}`)];
  const untested = pages
    .filter((page) => page.endsWith(".md") && page !== "README.md" && fencedIn(new URL(page, SITE)).length > 0)
    .filter((page) => !source.includes(`examplesOf("${page}"`));
  expect(untested.sort()).toEqual(Object.keys(NOT_RUN).sort());
});
