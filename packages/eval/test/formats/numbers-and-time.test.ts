import { expect, test } from "vitest";
import { defaultHost, evaluateExpression } from "@swale/eval";
import { failure, outcome } from "./support.ts";

test.for([
  [`[abs(-2), ceil(-2.1), floor(-2.1), signum(-7), min(3, "2"), max(3, 20)]`, [2, -2, -3, -1, 2, 20]],
  [`signum(0.5)`, failure("whole number")],
  [`min()`, failure("at least one")],
  // These differ from Math.pow or Math.log in the last digit, or once did from the peers.
  [`[pow(2, 2.5), pow(1.05, 30), pow(2.5, -3.7)]`, [5.65685424949238, 4.3219423751506625, 0.03369938443095647]],
  [`[log(1000, 10), log(12345.678, 2.5)]`, [2.9999999999999996, 10.28173809203795]],
  [`pow(-1, 0.5)`, failure("not a real number")],
  [`[parseint("-FF", 16), parseint("A", 62), parseint("zzzzzzzzzzzz", 36)]`, [-255, 36, 36n ** 12n - 1n]],
  [`parseint("2", 2)`, failure("base 2")],
  [
    `formatdate("EEEE, D MMM YY 'o''c' H:mm aa ZZZ", "2024-02-29T00:07:00-03:30")`,
    "Thursday, 29 Feb 24 o'c 12:07 am -0330",
  ],
  [`formatdate("DDD", "2024-02-29T00:00:00Z")`, failure("use D or DD")],
  [`timeadd("1970-01-01T00:00:00+02:00", "-1ns")`, "1969-12-31T23:59:59+02:00"],
  [`timeadd("0050-01-01T00:00:00Z", "1.5h30s")`, "0050-01-01T01:30:30Z"],
  [`timeadd("2023-02-29T00:00:00Z", "1h")`, failure("not a date and time that exists")],
  [`timeadd("2024-01-01T00:00:00Z", "2d")`, failure("not a duration")],
  [`timecmp("2024-01-01T02:00:00+02:00", "2024-01-01T00:00:00.5Z")`, -1],
])("%s", ([source, expected]) => {
  expect(outcome(source)).toEqual(expected);
});

test("the clock and randomness come from the host, and are unknown in a plan", () => {
  const host = defaultHost({
    now: () => 86_400_999,
    planTimestamp: 0,
    randomBytes: (count) => new Uint8Array(count).fill(171),
  });
  expect(outcome("[timestamp(), plantimestamp(), uuid()]", { host })).toEqual([
    "1970-01-02T00:00:00Z",
    "1970-01-01T00:00:00Z",
    "abababab-abab-abab-abab-abababababab",
  ]);
  const planned = evaluateExpression(`[timestamp(), uuid(), bcrypt("a"), plantimestamp()]`, {
    host: { ...host, impureAsUnknown: true },
  });
  expect(planned.value.elements.map(({ kind }) => kind)).toEqual(["unknown", "unknown", "unknown", "string"]);
});
