import { addBlock, findBlock, literalSource, parseExpression, parseFile, quoteString } from "@swale/syntax";
import { removeAttribute, removeBlock, setAttribute, setBlock } from "@swale/syntax";
import fc from "fast-check";
import { expect, test } from "vitest";

const HEREDOC = "<<E\n x\nE";

test.for([
  ["r {\n  a   =  1 # c\n}\n", "2", "r {\n  a   =  2 # c\n}\n"],
  ["r {\r\n\tb=1 # c\r\n\ts {}\r\n}", "[\n  2,\n]", "r {\r\n\tb=1 # c\r\n\ta = [\r\n\t  2,\r\n\t]\r\n\ts {}\r\n}"],
  ["r { # c\n}\n", "2", "r { # c\n  a = 2\n}\n"],
  ["r {}\n", "2", "r {\n  a = 2\n}\n"],
  ["r { b = 1 }\n", "2", "r {\n  b = 1\n  a = 2\n}\n"],
  ["r { a = 1 }\n", "2", "r { a = 2 }\n"],
  ["r { a = 1 }\n", HEREDOC, "r {\n  a = <<E\n x\nE\n}\n"],
  ["r {\n  a = 1 # c\n}\n", HEREDOC, "r {\n  a = <<E\n x\nE\n # c\n}\n"],
  ["r {\n  b = <<E\nE\n}\n", "2", "r {\n  b = <<E\nE\n  a = 2\n}\n"],
])("in %j, setting a to %j", ([text, value, expected]) => {
  expect(setAttribute(text, ["r"], "a", value)).toEqual({ text: expected, diagnostics: [] });
  expect(parseFile(expected).diagnostics).toEqual([]);
});

test.for([
  ["", "a = 1\n"],
  ["\ufeff", "\ufeffa = 1\n"],
  ["b = 2 # c", "b = 2 # c\na = 1\n"],
  ["r {}\n", "r {}\n\na = 1\n"],
])("adding an attribute to the file %j", ([text, expected]) => {
  expect(setAttribute(text, [], "a", "1").text).toBe(expected);
});

test.for([
  ["r {\n  # b\n  a = [\n  ]\r\n  c = 1\n}\n", "r {\n  # b\n  c = 1\n}\n"],
  ["r {\n  a = 1 # b\n}\n", "r {\n  # b\n}\n"],
  ["r { a = 1 }\n", "r { }\n"],
  ["r {}\n", "r {}\n"],
])("removing a from %j", ([text, expected]) => {
  expect(removeAttribute(text, ["r"], "a")).toEqual({ text: expected, diagnostics: [] });
});

const blocks = 'r "x" {\n  s {}\n  s { a=1 }\n}\n';
const second = [["r", "x"], { type: "s", index: 1 }] as const;

test("blocks are found, added, set and removed", () => {
  expect(findBlock(parseFile(blocks).body, second)?.body.attributes).toHaveLength(1);
  expect(addBlock(blocks, [], "t {}").text).toBe(`${blocks}\nt {}\n`);
  expect(addBlock(blocks, [["r", "x"]], "t {\n  b = 1\n}\n").text).toBe(
    'r "x" {\n  s {}\n  s { a=1 }\n\n  t {\n    b = 1\n  }\n}\n',
  );
  expect(setBlock(blocks, second, "t {\n}").text).toBe('r "x" {\n  s {}\n  t {\n  }\n}\n');
  expect(removeBlock(blocks, second).text).toBe('r "x" {\n  s {}\n}\n');
});

test.for([
  [removeBlock(blocks, ["r"]), "Block not found"],
  [removeBlock(blocks, []), "Block not found"],
  [removeBlock(blocks, [["r", "x"], "s"]), "Ambiguous block"],
  [setAttribute(blocks, [], "a b", "1"), "Invalid argument name"],
  [setAttribute(blocks, [], "a", "1 +"), "Invalid expression"],
  [setAttribute(blocks, [], "a", "1\nb = 2"), "Invalid new attribute"],
  [addBlock(blocks, [], "a = 1"), "Invalid new block"],
] as const)("a refused edit changes nothing: %#", ([result, summary]) => {
  expect(result).toMatchObject({ text: blocks, diagnostics: [{ summary }] });
});

test("values have source", () => {
  expect(literalSource({ for: [1, -2.5, 3n], "a b": null, c: { d: "${e}\n" }, f: {} })).toBe(
    '{ "for" = [1, -2.5, 3], "a b" = null, c = { d = "$${e}\\n" }, f = {} }',
  );
  expect(() => literalSource(Number.NaN)).toThrow(RangeError);
});

test("quoted text stays text", () => {
  const unit = fc.constantFrom("$", "%", "{", "}", "~", '"', "\\", "\n", "\r", "\0", "u", "\u00a0", "😀", "\u{e0001}");
  const staysText = (value: string) => {
    expect(parseExpression(quoteString(value)).expression).toMatchObject({ kind: "string", value });
  };
  fc.assert(fc.property(fc.string({ unit }), staysText), { seed: 1, numRuns: 2000 });
});
