import { defineBlock } from "@swale/provider";
import { attributeStep, SENSITIVE, types, values, withMarks } from "@swale/values";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diffOf } from "./support/changes.ts";
import { lines } from "./support/world.ts";

const { string, number } = types;
const blockOf = (type) => defineBlock({ attributes: { v: { type, optional: true } } });
const diff = (type, before, after, more?) => diffOf(blockOf(type), `{ v = ${before} }`, `{ v = ${after} }`, more);
const list = types.list(string);

describe("a value on one line", () => {
  test.for([
    [string, `"a"`, `"b"`, `~ v = "a" -> "b"`],
    [string, `"a"`, `null`, `- v = "a" -> null`],
    [string, `"a"`, `unknown`, `~ v = "a" -> (known after apply)`],
    [string, `null`, String.raw`"\u001b[2J\u202e é"`, String.raw`+ v = "\x1b[2J\u202e é"`],
    [string, `null`, `"{} and more"`, `+ v = "{} and more"`],
    [string, `null`, `jsonencode([])`, `+ v = jsonencode([])`],
    [string, `sensitive("a")`, `sensitive("b")`, `~ v = (sensitive value)`],
    [string, `sensitive("a")`, `null`, `- v = (sensitive value) -> null`],
    [number, `12345678901234567890.5`, `1e30`, `~ v = 12345678901234567890.5 -> 1${"0".repeat(30)}`],
    [list, `[]`, `null`, `- v = [] -> null`],
    // To the legacy SDK an empty string is null.
    [string, `""`, `"a"`, `+ v = "a"`],
    [string, `"a"`, `""`, `- v = "a" -> null`],
    [string, `""`, `unknown`, `+ v = (known after apply)`],
    [string, `""`, `null`, `  # (1 unchanged attribute hidden)`],
    [string, `sensitive("")`, `null`, `  # (1 unchanged attribute hidden)`],
    [types.dynamic, `""`, `"a"`, `~ v = "" -> "a"`],
    [types.dynamic, `1`, `"1"`, `~ v = 1 -> "1"`],
  ])("$1 to $2", ([type, before, after, expected]) => {
    expect(diff(type, before, after)).toBe(expected);
  });
});

test.for([
  {
    name: "a list shows the neighbours of a change",
    type: list,
    before: `["a", "b", "c", "d", "e", "f", "g"]`,
    after: `["a", "b", "c", "x", "y", "e", "f", "g"]`,
    expected: `
      ~ v = [
            # (2 unchanged elements hidden)
            "c",
          - "d",
          + "x",
          + "y",
            "e",
            # (2 unchanged elements hidden)
        ]`,
  },
  {
    name: "a list that keeps its length is compared by position",
    type: list,
    before: `["a", "b"]`,
    after: `["b", unknown]`,
    expected: `
      ~ v = [
          ~ "a" -> "b",
          ~ "b" -> (known after apply),
        ]`,
  },
  {
    name: "a reordered list shows the move",
    type: types.list(number),
    before: `[1, 2, 3]`,
    after: `[3, 1, 2]`,
    expected: `
      ~ v = [
          + 3,
            1,
            2,
          - 3,
        ]`,
  },
  {
    name: "a set shows only what comes and goes",
    type: types.set(string),
    before: `["a", "b", "c"]`,
    after: `["a", "b", "d"]`,
    expected: `
      ~ v = [
          - "c",
          + "d",
            # (2 unchanged elements hidden)
        ]`,
  },
  {
    name: "a map is aligned on all its keys",
    type: types.map(string),
    before: `{ a = "1", b = "2", hidden = "3" }`,
    after: `{ a = "0", c = "", hidden = "3" }`,
    expected: `
      ~ v = {
          ~ "a"      = "1" -> "0"
          - "b"      = "2" -> null
          + "c"      = null
            # (1 unchanged element hidden)
        }`,
  },
  {
    name: "lines are compared, and their controls escaped",
    type: string,
    before: String.raw`"one\ntwo\nthree\n"`,
    after: String.raw`"one\n\u001b[31m2\r\nthree\n"`,
    expected: `
      ~ v = <<-EOT
            one
          - two
          + ␛[31m2␍
            three
        EOT`,
  },
  {
    name: "a JSON string is compared as a document",
    type: string,
    before: `jsonencode({ a = 1, same = [], "k k" = null })`,
    after: `jsonencode({ a = 2, same = [] })`,
    expected: `
      ~ v = jsonencode(
          ~ {
              ~ a     = 1 -> 2
              - "k k" = null
                # (1 unchanged attribute hidden)
            }
        )`,
  },
  {
    name: "a JSON string that only changes its spacing says so",
    type: string,
    before: `"[1]"`,
    after: `"[ 1 ]"`,
    expected: `
      ~ v = jsonencode( # whitespace changes
            [
                1,
            ]
        )`,
  },
  {
    name: "a value that gains a mark is hidden on both sides",
    type: list,
    before: `["a"]`,
    after: `sensitive(["a"])`,
    expected: `
      # Warning: this attribute value will be marked as sensitive and will not
      # display in UI output after applying this change. The value is unchanged.
      ~ v = (sensitive value)`,
  },
  {
    name: "a value that loses a mark is hidden on both sides",
    type: string,
    before: `sensitive("a")`,
    after: `"b"`,
    expected: `
      # Warning: this attribute value will no longer be marked as sensitive
      # after applying this change.
      ~ v = (sensitive value)`,
  },
])("$name", ({ type, before, after, expected }) => {
  expect(diff(type, before, after)).toBe(lines(expected));
});

test("lines that end in CRLF on both sides read as any others", () => {
  const text = (ending) => diff(string, `"a${ending}b"`, `"a${ending}c"`);
  expect(text("\\r\\n")).toBe(text("\\n"));
});

test("an argument that forces replacement says so, whatever its type", () => {
  const replacePaths = [[attributeStep("v")]];
  expect(diff(types.dynamic, "1", "2", { replacePaths })).toBe("~ v = 1 -> 2 # forces replacement");
  expect(diff(list, "[]", `["a"]`, { replacePaths })).toMatch(/^~ v = \[ # forces replacement\n/);
});

const listOf = (items) => values.object({ v: values.list(string, items.map(values.string)) });

test("a list of 100,000 shows just its edits", () => {
  const before = Array.from({ length: 100_000 }, (_, index) => `n${index}`);
  const text = diffOf(blockOf(list), listOf(before), listOf(["first", ...before.toSpliced(50_000, 1), "last"]));
  expect(text.match(/^ +[-+] .*/gm).map((line) => line.trim())).toEqual([`+ "first",`, `- "n50000",`, `+ "last",`]);
});

test("both sides of a text can be read back from its diff, short or long", () => {
  const text = fc.oneof(
    fc.array(fc.constantFrom("a", "b", "c"), { minLength: 2 }),
    fc.array(fc.nat(300).map(String), { minLength: 600, maxLength: 700 }),
  );
  const objectOf = (items) => values.object({ v: values.string(items.join("\n")) });
  const property = fc.property(text, text, (before, after) => {
    fc.pre(before.join() !== after.join());
    const shown = diffOf(blockOf(string), objectOf(before), objectOf(after)).split("\n").slice(1, -1);
    const without = (sign) => shown.filter((line) => line[4] !== sign).map((line) => line.slice(6));
    expect([without("+"), without("-")]).toEqual([before, after]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.for([string, types.dynamic])(
  "an attribute of a new object reads as it does when added to an old one (%#)",
  (type) => {
    const text = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom("a\nb", '{"a":[1]}', "[", "\u001b", "é"));
    const plain = fc.oneof(text.map(values.string), fc.constant(values.unknown(string)));
    const value = fc.tuple(plain, fc.boolean()).map(([each, marked]) => withMarks(each, marked ? SENSITIVE : 0));
    const property = fc.property(value, (v) => {
      const after = values.object({ v });
      expect(diffOf(blockOf(type), "null", after, { action: "create" })).toBe(diffOf(blockOf(type), "{}", after));
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  },
);

test("no marked string is printed, wherever it lies", () => {
  const { value } = fc.letrec<{ value: string }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(`"a"`, "1", "null", `sensitive("secret")`, `sensitive(["secret"])`, `sensitive({ secret = 1 })`),
      fc.array(tie("value"), { maxLength: 3 }).map((items) => `[${items.join()}]`),
      fc.tuple(tie("value"), tie("value")).map(([a, b]) => `{ a = ${a}, name = ${b} }`),
    ),
  }));
  const property = fc.property(value, fc.oneof(value, fc.constant("unknown")), (before, after) => {
    expect(diff(types.dynamic, before, after)).not.toContain("secret");
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});
