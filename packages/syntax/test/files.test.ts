import { nodeAt, offsetAt, parseFile, pathAt, print, textOf, walk } from "@swale/syntax";
import { describe, expect, test } from "vitest";
import { brief, sample, show } from "./support.ts";

const service = sample("service.tf");

function outline(text: string) {
  const { body, diagnostics } = parseFile(text);
  const items = brief(diagnostics);
  walk(body, (node) => {
    if (node.kind === "block") items.push([node.type, ...node.labels].join(" "));
    if (node.kind === "attribute") items.push(`${node.name}=${show(node.expression)}`);
  });
  return items;
}

test("comments are kept in order, with their style", () => {
  const { comments, diagnostics } = parseFile("# a\r\nb = /* c */ 1 // d");
  expect(diagnostics).toEqual([]);
  expect(comments.map(({ style, range }) => [style, textOf(range)])).toEqual([
    ["#", "# a"],
    ["/*", "/* c */"],
    ["//", "// d"],
  ]);
});

test("a block has ranges for its parts", () => {
  const [block] = parseFile('a "b\\n" c { d = 1 }\n').body.blocks;
  expect(block.labels).toEqual(["b\n", "c"]);
  const ranges = [
    block.typeRange,
    ...block.labelRanges,
    block.headerRange,
    block.body.range,
    block.body.attributes[0].range,
  ];
  expect(ranges.map(textOf)).toEqual(["a", '"b\\n"', "c", 'a "b\\n" c', "{ d = 1 }", "d = 1"]);
});

test("the node at a position is the innermost, with the way down to it", () => {
  const { file, body } = parseFile('a {\n  b = "😀${f(c.d)}"\n}\n');
  const offset = offsetAt(file, { line: 2, column: 13 });
  expect(
    pathAt(body, offset)
      .map(({ kind }) => kind)
      .join(" "),
  ).toBe("body block body attribute template call traversal variable");
  expect(nodeAt(body, offset)).toMatchObject({ name: "c" });
  expect(nodeAt(body, 999)).toBeUndefined();
});

test("a walk skips what its visitor declines", () => {
  const seen: string[] = [];
  walk(parseFile("a {\n b = 1\n}\nc = [d]\n").body, (node) => {
    seen.push(node.kind);
    return node.kind !== "block";
  });
  expect(seen).toEqual(["body", "block", "attribute", "tuple", "variable"]);
});

test("printing can replace nodes", () => {
  const { body } = parseFile('a = [ x,"${x}" ] # x\n');
  expect(print(body, (node) => (node.kind === "variable" ? "var.y" : undefined))).toBe(
    'a = [ var.y,"${var.y}" ] # x\n',
  );
});

describe("as people save files", () => {
  test.for([
    ["a byte order mark", `\ufeff${service}`],
    ["no final line break", service.trimEnd()],
    ["tabs", service.replaceAll(" = ", "\t=\t")],
    ["CRLF", service.replaceAll("\n", "\r\n")],
  ])("%s", ([, text]) => {
    // As in the peers, a heredoc keeps its carriage returns.
    expect(outline(text).map((item) => item.replaceAll("\\r", ""))).toEqual(outline(service));
    expect(print(parseFile(text).body)).toBe(text);
  });

  test.for([
    ["a = 1\rb = 2\r", "line endings"],
    ["# a\rb = 2\r", "line endings"],
    ["a = <<E \nE\n", "not even a space"],
    [Buffer.from("\ufeffa = 1\n", "utf16le").toString(), "UTF-8"],
    [Buffer.from("a = 1\n", "utf16le").toString(), "UTF-8"],
    ["a\u00a0= 1\n", "U+00A0"],
    ["a = “b”\n", "Curly quotes"],
    ["a = 1\n\ufeffb = 2\n", "byte order mark"],
  ])("%j names its cause", ([text, cause]) => {
    expect(parseFile(text).diagnostics[0].detail).toContain(cause);
  });
});

test.for([
  [
    "a = \nb = 1 +\nc = 2\n",
    ["1,5-2,1 Invalid expression", "2,8-3,1 Invalid expression", "a=invalid", "b=invalid", "c=2"],
  ],
  ['a = "x\nb = "y"\n', ["1,5-7 Invalid multi-line string", "a=invalid", 'b="y"']],
  ['r {\n  a = "${x"\n  b = 1\n}\n', ["2,8-10 Unclosed template interpolation sequence", "r", "a=invalid", "b=1"]],
  ["r {\n  a = [1,\n  b = 2\n}\ns {}\n", ["3,5-6 Missing item separator", "r", "a=invalid", "b=2", "s"]],
  ["a = {\nb = @\nc = 1\n}\nd = 1\n", ["2,5-6 Invalid character", "a=invalid", "d=1"]],
  ["r {\n  a = 1 }\ns {}\n", ["2,9-10 Missing newline after argument", "r", "a=invalid", "s"]],
  ["r {\n  a = 1\n", ["1,3-4 Unclosed configuration block", "r", "a=1"]],
  ["r {\n  a = <<E\n}\n", ["2,7-10 Unterminated template string", "r", "a=invalid"]],
  ["}\na = 1\n", ["1,1-2 Argument or block definition required", "a=1"]],
  ["a = 1\na = 2\n", ["2,1-2 Attribute redefined", "a=1"]],
  ['r "x" = {\n  a = 1\n}\nb = 1\n', ["1,7-8 Invalid block definition", "b=1"]],
  ['r "${x}" {}\n"a" = 1\n', ["1,4-6 Invalid string literal", "2,1-4 Invalid argument name"]],
  [
    "r { a = 1, b = 2 }\ns {} t {}\n",
    ["1,10-11 Invalid single-argument block definition", "2,6-7 Missing newline after block definition", "s"],
  ],
] as const)("each mistake in %j is reported once, and the rest is read", ([text, expected]) => {
  expect(outline(text)).toEqual(expected);
});

test("a repeated argument is found in a long body", () => {
  const text = Array.from({ length: 40 }, (_, index) => `a${index % 38} = 1\n`).join("");
  expect(brief(parseFile(text).diagnostics)).toEqual(["39,1-3 Attribute redefined", "40,1-3 Attribute redefined"]);
});
