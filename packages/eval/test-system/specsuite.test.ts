// Runs HCL's own specification suite, read in place.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { formatValue, referencesOf } from "@swale/eval";
import { parseFile, parseJsonFile, positionAt, readBody, type Body } from "@swale/syntax";
import { convert, formatType, numbers, types } from "@swale/values";
import { expect, test } from "vitest";
import { constantIn, decode, typeIn } from "./specsuite/decode.ts";

const root = resolve(import.meta.dirname, "../../../../shared/hcl-specsuite");
const read = (name: string) => readFileSync(resolve(root, name), "utf8");

const cases = readdirSync(root, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".t"))
  .map((name) => name.slice(0, -2))
  .flatMap((stem) => [".hcl", ".hcl.json"].map((extension) => ({ stem, input: stem + extension })))
  .filter(({ input }) => existsSync(resolve(root, input)));

function suiteFile(name: string) {
  const { body, diagnostics } = parseFile(read(name), name);
  expect(diagnostics).toEqual([]);
  return body;
}

function positionIn(body: Body, edge: string) {
  const position = body.blocks.find(({ type }) => type === edge).body;
  return Object.fromEntries(
    ["line", "column", "byte"].map((name) => [name, numbers.toSafeInteger(constantIn(position, name).value)]),
  );
}

test("the suite is there", () => {
  expect(cases.length).toBeGreaterThan(0);
});

test.for(cases)("$input", ({ stem, input }) => {
  const wanted = suiteFile(`${stem}.t`);
  const checks = readBody(wanted, {
    attributes: ["result", "result_type"],
    blocks: [{ type: "diagnostics" }, { type: "traversals" }],
  });
  expect(checks.diagnostics).toEqual([]);
  const listed = (kind: string) => checks.blocks.find(({ type }) => type === kind)?.body.blocks;

  const parsed = (input.endsWith(".json") ? parseJsonFile : parseFile)(read(input), input);
  const { value, diagnostics } =
    parsed.diagnostics.length > 0 ? parsed : decode(parsed.body, suiteFile(`${stem}.hcldec`));
  expect(
    diagnostics.map(({ severity, subject: { file, start, end } }) => ({
      severity,
      from: positionAt(file, start),
      to: positionAt(file, end),
    })),
  ).toEqual(
    (listed("diagnostics") ?? []).map(({ type, body }) => ({
      severity: type,
      from: positionIn(body, "from"),
      to: positionIn(body, "to"),
    })),
  );

  const type = typeIn(wanted, "result_type");
  if (type) expect(formatType(value.type)).toBe(formatType(type));
  const result = constantIn(wanted, "result");
  if (result) expect(formatValue(value)).toBe(formatValue(convert(result, type ?? types.dynamic).value));
  const traversals = listed("traversals");
  if (traversals)
    expect(parsed.body.attributes.flatMap(({ expression }) => referencesOf(expression))).toHaveLength(
      traversals.length,
    );
});
