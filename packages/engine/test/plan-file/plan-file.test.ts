import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { decodePlan, encodePlan, isPlanFile } from "@swale/engine";
import { numbers, typeToJson, types, values, withMarks } from "@swale/values";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { EXTRA, sampleOfReplacements, sampleOfVersion1, samplePlan } from "./sample.ts";

const bytesOf = (text) => new TextEncoder().encode(text);
const textOf = (bytes) => new TextDecoder().decode(bytes);

function expectSample({ plan, extra, diagnostics }, sample = samplePlan()) {
  expect(diagnostics).toEqual([]);
  expect(extra).toEqual(EXTRA);
  expect(plan.priorState.equals(sample.priorState)).toBe(true);
  expect({ ...plan, priorState: undefined }).toEqual({ ...sample, priorState: undefined });
}

test("a plan reads back as it was", () => {
  expectSample(decodePlan(encodePlan(samplePlan(), EXTRA)));
});

test("the platform's hash gives a long file the same checksum", () => {
  const hash = vi.fn((algorithm, bytes) => createHash(algorithm.replace("-", "")).update(bytes).digest());
  const extra = "x".repeat(20_000);
  const bytes = encodePlan(samplePlan(), extra, hash);
  expect(bytes).toEqual(encodePlan(samplePlan(), extra));
  expect(decodePlan(bytes, hash).extra).toBe(extra);
  expect(decodePlan(bytes.with(5000, 121), hash).diagnostics).toMatchObject([{ summary: "Plan file is damaged" }]);
  expect(hash).toHaveBeenCalledTimes(3);
});

test.for([
  ["version-1.plan", sampleOfVersion1],
  ["version-2.plan", samplePlan],
  ["version-2-replacements.plan", sampleOfReplacements],
])("the file %s opens", ([name, sample]) => {
  expectSample(decodePlan(readFileSync(new URL(name, import.meta.url))), sample());
});

test("a file of version 1 keeps its -order=blocks", () => {
  const content = readFileSync(new URL("version-1.plan", import.meta.url), "utf8").replace(/^.*\n/, "");
  expect(decodePlan(bytesOf(signed(content.replace(/]\n$/, ",true]\n")))).plan.orderMode).toBe("blocks");
});

test("any value keeps its type, marks, refinements and exact number", () => {
  const num = fc.oneof(
    fc.double({ noNaN: true }).map((double) => numbers.fromDouble(double)),
    fc
      .tuple(fc.bigInt(), fc.integer({ min: -400, max: 400 }))
      .map(([digits, power]) => numbers.parse(`${digits}e${power}`)),
    fc.constantFrom("-0", "1e-99990", "1e99990").map((text) => numbers.parse(text)),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.tuple(tie("bare"), fc.nat(3)).map(([bare, marks]) => withMarks(bare, marks)),
    bare: fc.oneof(
      { maxDepth: 3 },
      fc.string({ unit: "grapheme", maxLength: 60, size: "max" }).map(values.string),
      num.map(values.number),
      num.map((min) => values.unknown(types.number, { min: { value: min, inclusive: false } })),
      fc.nat(3).map((minLength) => values.unknown(types.list(types.string), { minLength, notNull: true })),
      tie("value").map(({ type }) => values.null(type)),
      tie("value").map(({ type }) => values.list(type, [])),
      tie("value").map((item) => values.set(item.type, [item])),
      tie("value").map((item) => values.map(item.type, [["__proto__", item]])),
      fc.array(tie("value"), { maxLength: 3 }).map(values.tuple),
      fc.array(fc.tuple(fc.string(), tie("value")), { maxLength: 3 }).map(values.object),
    ),
  }));
  const property = fc.property(value, (given) => {
    const read = decodePlan(
      encodePlan({ ...samplePlan(), variables: new Map([["v", given]]) }, null),
    ).plan.variables.get("v");
    expect(read).toEqual(given);
    expect(typeToJson(read.type)).toEqual(typeToJson(given.type));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a large type is stored once, however many changes have it", () => {
  const plan = samplePlan();
  const huge = () => types.object(Array.from({ length: 500 }, (_, index) => [`attribute_${index}`, types.string]));
  const changes = Array.from({ length: 50 }, () => ({ ...plan.drift[0], after: values.null(huge()) }));
  expect(textOf(encodePlan({ ...plan, changes }, null)).match(/attribute_499/g)).toHaveLength(1);
});

test("a range outside the configuration is dropped with its file's text", () => {
  const via = [{ file: { name: "a.tfvars", text: "token = 'secret'" }, start: 0, end: 1 }];
  const bytes = encodePlan({ ...samplePlan(), order: { steps: [{ kind: "join", name: "j", waits: [0], via }] } }, null);
  expect(textOf(bytes)).not.toContain("secret");
  expect(decodePlan(bytes).plan.order.steps[0].via).toEqual([undefined]);
});

const saved = () => textOf(encodePlan(samplePlan(), null));
const signed = (content) => `swale-plan 1 ${createHash("sha256").update(content).digest("hex")}\n${content}`;

test.for([
  ["a peer's plan", () => "PK\x03\x04\x14\x00", true, "Plan file is from Terraform or OpenTofu"],
  ["a later version", () => "swale-plan 3\n", true, "Plan file is from a newer Swale"],
  ["a file cut short", () => saved().slice(0, -9), true, "Plan file is damaged"],
  ["a header cut short", () => saved().slice(0, 11), true, "Plan file is damaged"],
  ["an edited file", () => saved().replace("staging", "default"), true, "Plan file is damaged"],
  ["a file with CRLF", () => saved().replaceAll("\n", "\r\n"), true, "Plan file is damaged"],
  ["other contents under a good checksum", () => signed("null\n[]\n"), true, "Plan file is damaged"],
  ["a state", () => '{"version": 4}', false, "Not a plan file"],
  ["an empty file", () => "", false, "Not a plan file"],
])("$0 is refused by name", ([, make, looksLikePlan, summary]) => {
  const bytes = bytesOf(make());
  expect(isPlanFile(bytes)).toBe(looksLikePlan);
  expect(decodePlan(bytes)).toMatchObject({ plan: undefined, diagnostics: [{ severity: "error", summary }] });
});
