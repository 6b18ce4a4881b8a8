import {
  closestName,
  describeRange,
  error,
  hasErrors,
  lineRange,
  offsetAt,
  positionAt,
  sortDiagnostics,
  textOf,
  warning,
} from "@swale/syntax";
import { expect, test } from "vitest";

const file = { name: "main.tf", text: "\ufeffab\r\ne\u0301👩‍👩‍👧x\nक्षिy" };

test.for([
  ["b", { line: 1, column: 2, byte: 4 }],
  ["x", { line: 2, column: 3, byte: 28 }],
  ["y", { line: 3, column: 3, byte: 42 }],
] as const)("the position of %s counts graphemes and bytes", ([letter, position]) => {
  const offset = file.text.indexOf(letter);
  expect(positionAt(file, offset)).toEqual(position);
  expect(offsetAt(file, position)).toBe(offset);
});

test("columns are right far into a line", () => {
  const text = `a${"👩‍👩‍👧".repeat(500)}`;
  expect(positionAt({ name: "", text }, text.length).column).toBe(502);
});

test("lines and ranges", () => {
  expect([1, 3, 4].map((line) => textOf(lineRange(file, line)))).toEqual(["ab", "क्षिy", ""]);
  expect(describeRange({ file, start: 1, end: 3 })).toBe("main.tf:1,1-3");
  expect(describeRange({ file, start: 1, end: 5 })).toBe("main.tf:1,1-2,1");
});

test("warnings sort first, then places", () => {
  const at = (start: number) => ({ file, start, end: start });
  const sorted = sortDiagnostics([
    error("d", "", at(9)),
    error("c", "", at(1)),
    error("b", ""),
    warning("a", "", at(9)),
  ]);
  expect(sorted.map(({ summary }) => summary).join("")).toBe("abcd");
  expect([hasErrors(sorted), hasErrors(sorted.slice(0, 1))]).toEqual([true, false]);
});

test.for([
  ["cuont", "count"],
  ["amount", "mount"],
  ["foreach", "for_each"],
  ["provider", undefined],
] as const)("the name closest to %s", ([name, expected]) => {
  expect(closestName(name, ["count", "mount", "for_each"])).toBe(expected);
});
