import {
  format,
  MAX_NESTING,
  MAX_SOURCE_LENGTH,
  MAX_SYNTAX_ERRORS,
  parseExpression,
  parseFile,
  parseJsonFile,
  parseTemplate,
  print,
  walk,
} from "@swale/syntax";
import { expect, test } from "vitest";

const MANY = 100_000;
const summaries = ({ diagnostics }: { diagnostics: readonly { summary: string }[] }) =>
  diagnostics.map(({ summary }) => summary);

test.for(["[", "(", "{a=", "f(", "-", "!", "a?b:", "a[", '"${', "[for a in "])(
  "%s nested too deeply is one diagnostic",
  (opener) => {
    expect(summaries(parseFile(`a = ${opener.repeat(MANY)}\n`))).toEqual(["Nesting too deep"]);
  },
);

test("so are splats, directives, blocks and JSON", () => {
  const results = [
    parseExpression(`a${"[*]".repeat(MANY)}`),
    parseTemplate("%{if a}".repeat(MANY)),
    parseFile("a {\n".repeat(MANY) + "}\n".repeat(MANY)),
    parseJsonFile("[".repeat(MANY)),
  ];
  for (const result of results) expect(summaries(result)).toEqual(["Nesting too deep"]);
});

test("nesting up to the limit is read", () => {
  const nested = (levels: number) => parseExpression("[".repeat(levels) + "]".repeat(levels));
  expect(summaries(nested(MAX_NESTING))).toEqual([]);
  expect(summaries(nested(MAX_NESTING + 1))).toEqual(["Nesting too deep"]);
});

test.for([
  ["a sum", `a = 1${" + 1".repeat(MANY)}\n`],
  ["a list", `a = [1${", 1".repeat(MANY)}]\n`],
  ["a traversal", `a = b${"[0]".repeat(MANY)}\n`],
  ["a template", `a = "${"%{if b}c%{endif}".repeat(MANY / 4)}"\n`],
])("%s that is long and flat is ordinary", ([, text]) => {
  const { body, diagnostics } = parseFile(text);
  expect(diagnostics).toEqual([]);
  let nodes = 0;
  walk(body, () => {
    nodes++;
  });
  expect(nodes).toBeGreaterThan(MANY);
  expect(print(body) === text && format(text).text === text).toBe(true);
});

test("a file that is too large is refused", () => {
  const text = " ".repeat(MAX_SOURCE_LENGTH + 1);
  for (const parse of [parseFile, parseJsonFile, parseExpression, parseTemplate])
    expect(summaries(parse(text))).toEqual(["File too large"]);
});

test("a file that alignment would blow up is refused", () => {
  const text = `${"a".repeat(MANY)} = 1\n${Array.from({ length: 2000 }, (_, index) => `b${index} = 1\n`).join("")}`;
  expect(summaries(format(text))).toEqual(["Formatted file too large"]);
});

test("the parser gives up after too many mistakes", () => {
  const found = summaries(parseFile(`a {\n${"@\n".repeat(MANY)}}\n`));
  expect(found).toHaveLength(MAX_SYNTAX_ERRORS + 1);
  expect(found.at(-1)).toBe("Too many syntax errors");
});
