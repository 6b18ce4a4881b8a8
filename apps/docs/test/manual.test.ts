// The pages' commands are run by the tests of packages/cli.
import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import * as syntax from "@swale/syntax";
import { expect, test } from "vitest";
import { sidebar } from "../.vitepress/sidebar.ts";
import { commands } from "../src/worker/commands.ts";

const GUIDE = readdirSync(new URL("../guide", import.meta.url)).map((name) => `guide/${name}`);

function examples(page, language) {
  const text = readFileSync(new URL(`../${page}`, import.meta.url), "utf8");
  const blocks = [...text.matchAll(/^ *```(\w+)\n(.*?)^ *```$/gms)].filter((match) => match[1] === language);
  return blocks.map(({ 2: code, index }) => ({ place: `${page}:${text.slice(0, index).split("\n").length}`, code }));
}

const HCL = ["index.md", ...GUIDE].flatMap((page) => examples(page, "hcl"));

/** Whether it is a whole module that needs no provider binary and no other folder. */
function isComplete({ code }) {
  const { blocks } = syntax.parseFile(code, "main.tf").body;
  const isBuiltIn = ({ type, labels }) =>
    type === "resource" ? labels[0] === "terraform_data" : ["variable", "locals", "output", "moved"].includes(type);
  return blocks.some(({ type }) => type === "resource") && blocks.every(isBuiltIn);
}

test.for(HCL)("the HCL at $place parses", ({ code }) => {
  expect(syntax.parseFile(code, "main.tf").diagnostics).toEqual([]);
});

test.for(HCL.filter(isComplete))("the module at $place plans", async ({ code }) => {
  const { problems } = await commands.plan({ files: [{ name: "main.tf", text: code }] });
  // A module whose variables the page gives elsewhere is validated only.
  expect(problems.filter(({ summary }) => summary !== "No value for required variable")).toEqual([]);
});

test("the home page's example plans what the page says", async () => {
  const [[{ code: text }], [{ code: session }]] = [examples("index.md", "hcl"), examples("index.md", "console")];
  const { summary } = await commands.plan({ files: [{ name: "main.tf", text }] });
  expect(session.trim().split("\n").at(-1)).toBe(summary);
});

test("the libraries' example prints what it says", () => {
  const [{ code }] = examples("guide/libraries.md", "js");
  const printed = [];
  const body = code.replace(/^import (.*) from "@swale\/syntax"/, "const $1 = syntax");
  runInNewContext(body, { syntax, console: { log: (line) => printed.push(line) } });
  expect(printed).toEqual([/; \/\/ (.*)/.exec(code)[1]]);
});

test("the sidebar lists every page of the guide, and the libraries' page every library", () => {
  const links = sidebar.flatMap(({ items }) => items.map(({ link }) => `${link.slice(1)}.md`));
  expect(links.filter((link) => link.startsWith("guide/")).sort()).toEqual(GUIDE.toSorted());
  const page = readFileSync(new URL("../guide/libraries.md", import.meta.url), "utf8");
  const libraries = links.filter((link) => link.includes("/packages/") && !link.endsWith("/cli.md"));
  expect(libraries.filter((link) => !page.includes(link))).toEqual([]);
});
