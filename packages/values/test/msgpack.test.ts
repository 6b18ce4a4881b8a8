import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeMsgpack, encodeMsgpack, fromPlain, identical, types, values } from "@swale/values";
import { anyType, anyValue, num, seeded, unwrap } from "./support.ts";

const hex = (bytes) => Buffer.from(bytes).toString("hex");
const again = (value, type = value.type) => unwrap(decodeMsgpack(encodeMsgpack(value, type), type));

test.for([
  { value: 127, bytes: "7f" },
  { value: -33, bytes: "d0df" },
  { value: 65536, bytes: "ce00010000" },
  { value: -(2n ** 63n), bytes: "d38000000000000000" },
  { value: 2n ** 63n, bytes: `b3${hex(Buffer.from("9223372036854775808"))}` },
  { value: 0.5, bytes: "cb3fe0000000000000" },
  { value: 0.1, bytes: "a3302e31" },
  { value: Infinity, bytes: "cb7ff0000000000000" },
  { value: "\ufeffé", bytes: "a5efbbbfc3a9" },
  { value: { b: [true], a: null }, bytes: "82a161c0a16291c3" },
  { value: values.unknown(types.string), bytes: "d40000" },
  { value: values.unknown(types.string, { notNull: true, prefix: "a" }), bytes: "c7060c8201c202a161" },
  { value: true, type: types.dynamic, bytes: "92c40622626f6f6c22c3" },
])("$bytes is the wire form", ({ value, type, bytes }) => {
  const given = fromPlain(value);
  expect(hex(encodeMsgpack(given, type ?? given.type))).toBe(bytes);
  expect(identical(again(given, type), given)).toBe(true);
});

test("refinements travel, but for notEmpty and the end of a long prefix", () => {
  const bounds = { min: { value: num("0.1"), inclusive: false } };
  expect(again(values.unknown(types.number, bounds)).refinements).toEqual(bounds);
  expect(again(values.unknown(types.set(types.bool), { maxLength: 3 })).refinements).toEqual({ maxLength: 3 });
  expect(again(values.unknown(types.string, { notEmpty: true })).refinements).toEqual({});
  expect(again(values.unknown(types.string, { prefix: "é".repeat(900) })).refinements.prefix).toBe("é".repeat(126));
});

test("a refinement from a later protocol is skipped", () => {
  expect(unwrap(decodeMsgpack(Buffer.from("c7070c826392010201c2", "hex"), types.string)).refinements).toEqual({
    notNull: true,
  });
});

test("long strings and collections take the wide formats", () => {
  for (const length of [16, 32, 256, 65536]) {
    const value = fromPlain([
      "x".repeat(length),
      Array(length).fill(1),
      new Map(Array.from({ length }, (_, i) => [i, true])),
    ]);
    expect(identical(again(value), value)).toBe(true);
  }
});

test("values go there and back, and no shorter bytes decode", () => {
  fc.assert(
    fc.property(anyValue, (value) => {
      expect(identical(again(value), value) && identical(again(value, types.dynamic), value)).toBe(true);
      expect(decodeMsgpack(encodeMsgpack(value, value.type).subarray(0, -1), value.type).ok).toBe(false);
    }),
    seeded,
  );
});

test("arbitrary bytes give a value or an error, never an exception", () => {
  fc.assert(
    fc.property(fc.uint8Array(), anyType, (bytes, type) => typeof decodeMsgpack(bytes, type).ok === "boolean"),
    seeded,
  );
});
