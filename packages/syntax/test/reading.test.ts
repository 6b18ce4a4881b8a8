import {
  asCall,
  asKeyword,
  asList,
  asLiteral,
  asMap,
  asNative,
  asTraversal,
  parseExpression,
  parseFile,
} from "@swale/syntax";
import { parseJsonExpression, parseJsonFile, readAttributes, readBody, textOf, walk } from "@swale/syntax";
import { describe, expect, test } from "vitest";
import { brief, show } from "./support.ts";

const schema = {
  attributes: ["size", { name: "name", required: true }],
  blocks: [{ type: "disk", labels: ["kind"] }, { type: "rule" }],
};
const native = (text: string) => parseExpression(text).expression;
const json = (text: string) => parseJsonExpression(text).expression;

describe("a body", () => {
  test.for([
    parseFile('name = "a"\ndisk "x" { n = 1 }\ndisk x { n = 2 }\ndisk "y" {}\nrule {}\nother = 1\n'),
    parseJsonFile('{"//": 1, "name": "a", "disk": {"x": [{"n": 1}, {"n": 2}], "y": {}}, "rule": {}, "other": 1}'),
    parseJsonFile(
      '\ufeff[{"name": "a", "disk": [{"x": {"n": 1}}, {"x": {"n": 2}}]}, {"disk": {"y": {}}, "rule": null, "rule": [{}], "other": 1}]',
    ),
  ])("reads the same in either syntax: %#", ({ body }) => {
    const { attributes, blocks, remaining, diagnostics } = readBody(body, schema, { partial: true });
    expect(diagnostics).toEqual([]);
    expect([...attributes.values()].map(({ name, expression }) => name + show(expression))).toEqual(['name"a"']);
    const described = blocks.map((block) => [
      block.type,
      ...block.labels,
      ...block.body.attributes.map((each) => show(each.expression)),
    ]);
    expect(described.map((words) => words.join(" "))).toEqual(["disk x 1", "disk x 2", "disk y", "rule"]);
    expect([...readAttributes(remaining).attributes.keys()]).toEqual(["other"]);
  });

  test.for([
    ["", "1,1-1 Missing required argument", '"name"'],
    ["name = 1\nsiez = 1", "2,1-5 Unsupported argument", 'Did you mean "size"?'],
    ["name = 1\nrule = {}", "2,1-5 Unsupported argument", "It is a block"],
    ["name = 1\nsize {}", "2,1-5 Unsupported block type", "It is an argument"],
    ["name = 1\ndisk {}", "2,1-5 Missing kind for disk", 'disk "<kind>"'],
    ["name = 1\nrule a {}", "2,6-7 Extraneous label for rule", "no labels"],
    ['{"name": 1, "name": 2}', "1,13-19 Duplicate argument", "1,2-8"],
    ['{"name": 1, "rules": 2}', "1,13-20 Extraneous JSON object property", 'Did you mean "rule"?'],
    ['{"name": 1, "disk": {}}', "1,21-23 Missing block label", "kind"],
    ['{"name": 1, "rule": 5}', "1,21-22 Incorrect JSON value type", "object"],
  ])("%j does not fit", ([text, expected, remedy]) => {
    const { diagnostics } = readBody((text.startsWith("{") ? parseJsonFile : parseFile)(text).body, schema);
    expect(brief(diagnostics)).toEqual([expected]);
    expect(diagnostics[0].detail).toContain(remedy);
  });

  test("of only attributes refuses a block", () => {
    expect(brief(readAttributes(parseFile("a {}").body).diagnostics)).toEqual(['1,1-2 Unexpected "a" block']);
  });
});

describe("JSON", () => {
  test("strings are templates, and numbers keep their digits", () => {
    const value = json(
      '{"${k}": ["${a}", "x$${b}", -0.10000000000000000000001, null, "\\ud83d\\ude00\\ud83d"], "//": true}',
    );
    expect(show(value)).toBe(
      '(object (wrap k) (tuple (wrap a) "x${b}" -0.10000000000000000000001 null "😀\ufffd") "//" true)',
    );
  });

  test("ranges inside a string allow for its escapes", () => {
    const texts: string[] = [];
    walk(json('"\\u00e9\\n${f(\\"a\\", b)}"'), (node) => void texts.push(textOf(node.range)));
    expect(texts.slice(1)).toEqual(["\\u00e9\\n", 'f(\\"a\\", b)', '\\"a\\"', "b"]);
  });

  test("a broken template is a mistake only where it is read as one", () => {
    const { expression, diagnostics } = parseJsonExpression('{"${": ["${a"]}');
    expect(diagnostics).toEqual([]);
    expect(asMap(expression)?.[0].key).toMatchObject({
      kind: "invalid",
      diagnostic: { summary: "Missing expression" },
    });
    expect(show(asLiteral(expression))).toBe('(object "${" (tuple "${a"))');
  });

  test.for([
    ["", "1,1-1 Missing JSON value"],
    ["1", "1,1-2 Root value must be object"],
    ['{"a": 1,}', "1,8-9 Trailing comma in object"],
    ['{"a": 1 "b": 2}', "1,9-10 Missing separator comma"],
    ['{"a": [1', "1,7-8 Unclosed array"],
    ['{"a" 1}', "1,6-7 Missing property value colon"],
    ["{a: 1}", "1,2-3 Invalid object property name"],
    ['{"a": 01}', "1,7-9 Invalid JSON number"],
    ['{"a": True}', "1,7-11 Invalid JSON keyword"],
    ['{"a": "\\x"}', "1,8-10 Invalid JSON string"],
    ['{"a": "b\n"}', "1,7-9 Invalid JSON string"],
    ["{} // c", "1,4-5 Extraneous data after value"],
  ])("%j is refused", ([text, expected]) => {
    expect(brief(parseJsonFile(text).diagnostics)).toEqual([expected]);
  });
});

describe.for([
  ["native syntax", native],
  ["JSON", (text: string) => json(JSON.stringify(text))],
] as const)("static readings in %s", ([, read]) => {
  test("a traversal", () => {
    const steps = [{ name: "b" }, { key: { text: "0" } }, { key: { value: "c" } }];
    expect(asTraversal(read('a.b[0]["c"]'))).toMatchObject({ root: "a", steps });
    expect(asTraversal(read("null.other"))).toMatchObject({ root: "null", steps: [{ name: "other" }] });
    expect(["a[b]", "a[*]", "f(a).b", '"a"', "(a)"].filter((text) => asTraversal(read(text)))).toEqual([]);
  });

  test("a keyword", () => {
    expect(["all", "null", "a.b", '"all"'].map((text) => asKeyword(read(text)))).toEqual([
      "all",
      "null",
      undefined,
      undefined,
    ]);
  });

  test("a type", () => {
    expect(asCall(read("list(string)"))?.name).toBe("list");
    expect(asCall(read("list"))).toBeUndefined();
    expect(asMap(asNative(read("{ a = string }")))?.map(({ key }) => asKeyword(key))).toEqual(["a"]);
    expect(asList(asNative(read("[a, b]")))?.map(asKeyword)).toEqual(["a", "b"]);
  });
});
