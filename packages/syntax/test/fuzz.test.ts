import { format, parseFile, parseJsonFile, print, setAttribute, tokenize, walk, type ParsedFile } from "@swale/syntax";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sample } from "./support.ts";

// prettier-ignore
const FRAGMENTS = [
  "", " ", "\n", "\r\n", "\r", "\t", '"', "\\", "{", "}", "[", "]", "(", ")", "${", "%{", "~}", "<<E\n", "\nE\n", "/*", "*/",
  "#", ",", ".", "*", "=", ":", "?", "-", "for ", "1", "é", "😀", "\ud83d", "\ufeff", "\0",
];

function forMutationsOf(name: string, check: (text: string) => void) {
  const original = sample(name);
  const mutation = fc.tuple(
    fc.noBias(fc.nat(original.length)),
    fc.constantFrom(0, 0, 1, 2, 30, 5000),
    fc.constantFrom(...FRAGMENTS),
  );
  const mutated = fc
    .array(mutation, { minLength: 1, maxLength: 3 })
    .map((all) =>
      all.reduce((text, [at, cut, fragment]) => text.slice(0, at) + fragment + text.slice(at + cut), original),
    );
  fc.assert(fc.property(mutated, check), { seed: 7, numRuns: 2000 });
}

function expectSound(text: string, { body, diagnostics }: ParsedFile) {
  expect(print(body)).toBe(text);
  const ranges = diagnostics.map(({ subject }) => subject);
  walk(body, ({ range }) => void ranges.push(range));
  expect(ranges.filter((range) => !range || range.start > range.end || range.end > text.length)).toEqual([]);
}

test("any native text parses to a tree that prints it back", () => {
  forMutationsOf("service.tf", (text) => {
    expectSound(text, parseFile(text));
    const tokens = tokenize(text);
    const gaps = tokens.map(({ start }, index) => text.slice(tokens[index - 1]?.end ?? 0, start));
    expect(gaps.join("")).toMatch(/^\ufeff?[ \t]*$/);
  });
});

test("valid text stays valid when formatted or edited", () => {
  let valid = 0;
  forMutationsOf("service.tf", (text) => {
    const formatted = format(text);
    if (formatted.diagnostics.length > 0) return;
    valid++;
    expect(format(formatted.text)).toEqual(formatted);
    expect(parseFile(setAttribute(text, ["locals"], "added", "1").text).diagnostics).toEqual([]);
  });
  expect(valid).toBeGreaterThan(100);
});

test("JSON is valid exactly when JSON.parse says so, and prints back", () => {
  forMutationsOf("service.tf.json", (text) => {
    const parsed = parseJsonFile(text);
    expectSound(text, parsed);
    const parse = () => JSON.parse(text.replace(/^\ufeff/, ""));
    if (parsed.diagnostics.every(({ summary }) => /^(Root value|Incorrect JSON value)/.test(summary)))
      expect(parse).not.toThrow();
    else expect(parse).toThrow(SyntaxError);
  });
});
