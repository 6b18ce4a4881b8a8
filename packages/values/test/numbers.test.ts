import fc from "fast-check";
import { expect, test } from "vitest";
import { LimitError, numbers } from "@swale/values";
import { anyDecimal, num, seeded } from "./support.ts";

const { add, subtract, multiply, divide, modulo, format, fromDouble, fromBigInt } = numbers;
const finite = fc.double({ noNaN: true, noDefaultInfinity: true });

test.for([
  ["1.50", "1.5"],
  ["1e21", "1000000000000000000000"],
  ["1e-7", "0.0000001"],
  [".5", "0.5"],
  ["+5.", "5"],
  ["1p4", "16"],
  ["-0", "-0"],
  ["-inf", "-Inf"],
  ["0e999999999", "0"],
  ["9007199254740993", "9007199254740993"],
])("%s prints as %s", ([text, printed]) => {
  expect(format(num(text))).toBe(printed);
});

test.for(["", ".", "1e", "0x10", "1_000", " 1", "NaN", "Infinity", "1.2.3"])("%j is no number", (text) => {
  expect(num(text)).toBeUndefined();
});

test("a literal has 512 bits, and a count has 64", () => {
  expect(format(divide(num("1"), num("3")))).toBe(`0.${"3".repeat(154)}5`);
  expect(format(divide(fromDouble(1), fromDouble(3)))).toBe("0.33333333333333333334");
  expect(format(subtract(add(num("1e155"), num("1")), num("1e155")))).toBe("0");
  expect(numbers.equal(add(num("0.1"), num("0.2")), num("0.3"))).toBe(true);
});

test("a double prints at its own precision, and gains a literal's in a sum", () => {
  const big = fromDouble(2 ** 64);
  expect([format(big), format(add(big, num("1")))]).toEqual(["18446744073709550000", "18446744073709551617"]);
  expect(numbers.equal(fromDouble(0.1), num("0.1"))).toBe(true);
});

test("zero and infinity", () => {
  expect(format(divide(num("-1"), num("0")))).toBe("-Inf");
  expect(format(modulo(num("5"), num("0")))).toBe("5");
  expect(format(modulo(num("-7.5"), num("2")))).toBe("-1.5");
  expect([divide(num("0"), num("0")), subtract(num("Inf"), num("Inf")), multiply(num("0"), num("Inf"))]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.for([
  ["2.5", "f", 0, "2"],
  ["3.5", "f", 0, "4"],
  ["0.5", "f", 0, "0"],
  ["0.0006", "f", 3, "0.001"],
  ["9.999", "f", 2, "10.00"],
  ["1234.5", "e", 2, "1.23e+03"],
  ["0", "e", 1, "0.0e+00"],
  ["1000000", "g", undefined, "1e+06"],
  ["0.0001", "g", undefined, "0.0001"],
  ["1234", "g", 3, "1.23e+03"],
])("%s as %s with precision %s is %s", ([text, style, precision, printed]) => {
  expect(numbers.formatFloat(num(text), style, precision)).toBe(printed);
});

test("an exponent past the limit is refused, written or computed", () => {
  expect(() => num("1e999999999")).toThrow(LimitError);
  expect(() => num("1e-999999999")).toThrow(LimitError);
  expect(() => multiply(num("1e90000"), num("1e90000"))).toThrow(LimitError);
  expect(format(num("1e100000"))).toHaveLength(100_001);
});

test("what is printed reads back", () => {
  fc.assert(
    fc.property(anyDecimal, anyDecimal, (a, b) => {
      const product = multiply(num(a), num(b));
      expect(numbers.compare(num(format(product)), product)).toBe(0);
      expect(numbers.toDouble(num(a))).toBe(Number(a));
    }),
    seeded,
  );
});

test("at 53 bits, sums, quotients and order are those of doubles", () => {
  const ordinary = finite.filter((x) => Math.abs(x) > 1e-100 && Math.abs(x) < 1e100);
  fc.assert(
    fc.property(ordinary, ordinary, (x, y) => {
      const [a, b] = [fromDouble(x, 53), fromDouble(y, 53)];
      expect([add(a, b), divide(a, b), multiply(a, b)].map(numbers.toDouble)).toEqual([x + y, x / y, x * y]);
      expect(numbers.compare(a, b)).toBe(Math.sign(x - y));
      expect(numbers.toDouble(numbers.floor(a))).toBe(Math.floor(x));
    }),
    seeded,
  );
});

test("every double converts there and back", () => {
  fc.assert(
    fc.property(finite, (x) => Object.is(numbers.toDouble(fromDouble(x)), x)),
    seeded,
  );
});

test("integer arithmetic is exact on both sides of 2^53", () => {
  const integer = fc.oneof(
    fc.bigInt(-(2n ** 54n), 2n ** 54n),
    fc.bigInt(-(2n ** 200n), 2n ** 200n),
    fc.bigInt(-99n, 99n),
  );
  fc.assert(
    fc.property(integer, integer, (x, y) => {
      const [a, b] = [fromBigInt(x, 512), fromBigInt(y, 512)];
      const results = [add, subtract, multiply, modulo].map((operation) => numbers.toBigInt(operation(a, b)));
      expect(results).toEqual([x + y, x - y, x * y, y === 0n ? x : x % y]);
    }),
    seeded,
  );
});
