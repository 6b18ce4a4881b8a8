import { createScope, evaluate, evaluateExpression } from "@swale/eval";
import { textOf } from "@swale/syntax";
import { fromPlain, SENSITIVE, withMarks } from "@swale/values";
import { describe, expect, test } from "vitest";
import { parse, run } from "./support.ts";

const secret = (data) => withMarks(fromPlain(data), SENSITIVE);
const variables = {
  var: {
    n: 3,
    name: "web",
    tags: { owner: "x" },
    key: secret("hunter2"),
    keys: secret({ hunter2: "hunter2", b: "hunter2" }),
  },
};
const diagnose = (source) => evaluateExpression(source, { variables }).diagnostics;

test("independent mistakes are all reported, once each, and the value is unknown", () => {
  const { value, diagnostics } = evaluateExpression(`[nope.a.b + 1, upper([]), { a = [][0] }, "\${null}!", uper(1)]`);
  expect(value.kind).toBe("unknown");
  expect(diagnostics.map(({ subject }) => textOf(subject))).toEqual(["nope", "[]", "[0]", "null", "uper"]);
});

test.for([
  [`var.tags.onwer`, `Did you mean "owner"?`, ["var.tags is object with 1 attribute"]],
  [`["a"][var.n]`, "greater than or equal to the length", ["var.n is 3"]],
  [`var.name * 2`, "left operand", [`var.name is "web"`]],
  [`[for x in [1, "b"] : abs(x)]`, `"num" parameter`, [`x is "b"`]],
  [`tonumber(var.key)`, "sensitive", ["var.key has a sensitive value"]],
  [`uper("a")`, `Did you mean "upper"?`, []],
  [`list("a")`, "tolist", []],
])("%s says why, and what the names were", ([source, words, notes]) => {
  const [{ detail, values = [] }] = diagnose(source);
  expect(detail).toContain(words);
  expect(values.map(({ name, description }) => `${name} ${description}`)).toEqual(notes);
});

test.for([
  `tonumber(var.key)`,
  `regex("(\${var.key}", "")`,
  `lookup({}, var.key)`,
  `var.keys.hunter`,
  `{ hunter = 1 }[var.key]`,
  `{ for k, v in var.keys : v => k }`,
  `[for k, v in var.keys : tonumber(k)]`,
  `[for v in var.keys : [for w in [v] : w + 1]]`,
  `try(jsondecode(var.key), tobool(var.key))`,
  `transpose(var.keys)`,
  `convert(var.keys, map(number))`,
  `try(true ? [var.keys] : 1)`,
  `templatestring("$\${\${var.key}}", {})`,
])("no secret shows in the mistake %s", (source) => {
  const shown = diagnose(source).map(({ detail, values }) => [detail, values]);
  expect(shown).not.toEqual([]);
  expect(JSON.stringify(shown)).not.toContain("hunter2");
});

test("a condition that is false can say what it read", () => {
  const scope = createScope({ variables: new Map([["var", fromPlain(variables.var)]]) });
  expect(evaluate(parse(`var.n < 0`), scope).notes()).toEqual([{ name: "var.n", description: "is 3" }]);
});

test("a mistake in every element of a long loop is not repeated without end", () => {
  expect(diagnose("[for i in range(1000) : [][i]]").length).toBeLessThanOrEqual(100);
});

describe("limits", () => {
  const R = "range(1000)";
  test.for([
    `setproduct(${R}, ${R}, ${R}, ${R})`,
    `format("%999999999999d", 1)`,
    `1e999999999`,
    `try(indent(1e12, "a\\nb"), "")`,
    `can(replace(format("%1000000d", 1), " ", format("%100d", 1)))`,
    `[for a in ${R} : [for b in ${R} : range(b)]]`,
    `[for a in ${R} : format("%1000000d", a)]`,
    `[for t in ["$\${templatestring(t, { t = t })}"] : templatestring(t, { t = t })]`,
  ])("%s is refused", (source) => expect(run(source)).toBe("Limit exceeded"));

  test("long flat input is ordinary", () => {
    expect(run(Array(10_000).fill("1").join(" + "))).toBe("10000");
    expect(run(`length([${Array(100_000).fill("1").join(", ")}])`)).toBe("100000");
    expect(run(`length(merge([for p in setproduct(${R}, range(150)) : { (join("-", p)) = 1 }]...))`)).toBe("150000");
  });

  test("what a loop builds and then drops does not count", () => {
    expect(run(`sum([for a in range(200) : length(format("%1000000d", a))])`)).toBe("200000000");
  });

  test("the deepest expression that parses evaluates", () => {
    expect(run(`length(${"[for x in [1] : ".repeat(250)}x${"]".repeat(250)})`)).toBe("1");
  });
});
