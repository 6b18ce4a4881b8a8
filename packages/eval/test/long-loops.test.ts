// A long loop takes short cuts. Whatever its body is, it must come to what the same body does in a short loop.
import { builtinFunctions, createScope, defineFunction, evaluate, param } from "@swale/eval";
import { formatType, isMapping, isSequence, SENSITIVE, types, values, withMarks } from "@swale/values";
import { expect, test } from "vitest";
import { parse, randomSource, run, show, unknowns } from "./support.ts";

// prettier-ignore
const DATA = [`"a"`, `"b"`, `"1"`, `"é"`, "0", "1", "-1", "0.5", "true", "null", "str", "num", "dyn", "strs",
  `sensitive("a")`, "sensitive(0)", `["a", 1]`, `tolist(["b", "a"])`, `toset(["a", "b"])`, `sensitive(["a"])`, `[str, "b"]`,
  `{ a = "b", b = 1 }`, `{ b = [0, "a"], c = 2 }`, `{ a = { a = 0, b = "a" }, b = { a = 1 } }`, `tomap({ a = "b", "é" = "a" })`,
  `sensitive({ a = "b" })`, `{ a = sensitive({ a = 1 }), b = dyn }`, `[{ a = "a" }, { a = 0 }]`, `{ a = 0, b = 1, c = 2, d = 3, e = 4, f = 5, g = 6 }`,
].map((source) => evaluate(parse(source), createScope({ variables: new Map(Object.entries(unknowns)) })).value);

/** `X` stands for any expression, and `N` for a name. */
// prettier-ignore
const FORMS = ["N", "N", "N.a", "N.a", "N.b", "N.a.a", "N.e\u0301", "N[0]", `N["a"]`, "N[X]", "N[X]", "N[X].a", "N.a[X]", "N[X][X]", "N[*].a", "(X)",
  `"a"`, "1", `"\${X}"`, `"\${X}-\${X}"`, "[X, X]", "{ b = X, a = X }", "{ a = X, a = X }", "{ (X) = X, b = X }", "{ a = X }.a", "X + X", "X == X",
  "(X == X ? X : X)", "(X == 0 || X)", "try(X, X)", "try(X, 0)", "can(X)", "upper(X)", "length(X)", "keys(X)", "merge(X, X)", "merge(X...)", "merge()",
  "lookup(X, X, X)", `format("%v", X)`, "jsonencode(X)", "tonumber(X)", `join("/", [X, X])`, "upper(X, X)", "nothing(X)", "uuid() == X",
  "[for y in [X, X] : X]", "[for x in [X] : X]", "{ for k, y in { a = X } : k => X if X != 0 }", `"%{ for y in [X] }\${X}%{ endfor }"`];
const NAMES = ["x", "x", "x", "x", "y", "free", "free", "var.inner", "handle"];

function generate(random, depth) {
  const forms = depth > 0 ? FORMS : FORMS.filter((form) => !form.includes("X"));
  return random
    .pick(forms)
    .replace(/\b[XN]\b/g, (hole) => (hole === "N" ? random.pick(NAMES) : generate(random, depth - 1)));
}

function spell(value) {
  const parts = isSequence(value) ? value.elements : isMapping(value) ? [...value.entries.values()] : [];
  return [show(value), formatType(value.type), value.refinements, parts.map(spell)];
}

function loggingHandle(name, elements, log) {
  return {
    kind: "handle",
    shape: "tuple",
    size: elements.length,
    keys: () => [],
    element: (key) => (log.push(`${name}[${key}]`), elements[key]),
    force: () => (log.push(name), values.tuple(elements)),
    note: (use) => log.push(`${name} ${use}`),
  };
}

function observe(expression, { rows, free, form, precision }, earlierIterations) {
  const log = [];
  const collection = form === "handle" ? loggingHandle("rows", rows, log) : values.tuple(rows);
  const variables = new Map([
    ["count", values.number(earlierIterations)],
    ["rows", form === "marked" ? withMarks(collection, SENSITIVE) : collection],
    ["free", free],
    ["handle", loggingHandle("handle", rows, log)],
  ]);
  const plain = createScope({ variables, precision });
  const resolved = new Set();
  const { value, diagnostics, notes } = evaluate(expression, {
    ...plain,
    host: { ...plain.host, impureAsUnknown: true },
    resolve(variable) {
      resolved.add(variable.range.start);
      return variable.name === "var" ? { operand: free, consumed: 1 } : plain.resolve(variable);
    },
    unreached: (variable, mayBeRead) => log.push(`${variable.name} unreached ${mayBeRead}`),
  });
  return { value: spell(value), diagnostics, notes: notes().filter(({ name }) => name !== "count"), log, resolved };
}

test("a body gives the same values, diagnostics, notes and reads in a long loop as in a short one", () => {
  const random = randomSource(8);
  let succeeded = 0;
  for (let round = 0; round < 2500; round++) {
    const source = `[[for i in range(count) : 0], [for x in rows : ${generate(random, 1 + random.below(3))}]][1]`;
    const first = random.pick(DATA);
    const inputs = {
      rows: [first, first, random.pick(DATA)],
      free: random.pick(DATA),
      form: random.pick(["plain", "plain", "plain", "marked", "handle"]),
      precision: random.pick(["standard", "sharp"]),
    };
    const expression = parse(source);
    const short = observe(expression, inputs, 0);
    expect(observe(expression, inputs, 100), source).toEqual(short);
    if (short.diagnostics.length === 0) succeeded++;
  }
  expect(succeeded).toBeGreaterThan(250);
});

test("a long loop asks for a known value and a function a few times, and for an unknown each time", () => {
  const asked = { known: 0, lacking: 0, twice: 0 };
  const twice = defineFunction({
    description: "Repeats a string.",
    params: [param("text", types.string)],
    returns: types.string,
    call: (text) => text + text,
  });
  const { value } = evaluate(parse("[for i in range(1000) : [twice(i), known, lacking]][999]"), {
    ...createScope(),
    resolve: ({ name }) => (asked[name]++, { operand: name === "known" ? values.true : values.dynamic, consumed: 0 }),
    lookupFunction: (name) => (name === "twice" ? (asked.twice++, twice) : builtinFunctions.get(name)),
  });
  expect(show(value)).toBe(`["999999", true, ?]`);
  expect(asked.lacking).toBe(1000);
  expect(Math.max(asked.known, asked.twice)).toBeLessThan(50);
});

test("a long loop offers the scope what uses no iterator, in every iteration", () => {
  const shared = (expression) =>
    expression.name === "lower" ? { operand: values.string("shared"), diagnostics: [] } : undefined;
  const { value } = evaluate(parse(`distinct([for i in range(100) : [i, { i = i, a = lower("A") }][1].a])`), {
    ...createScope(),
    shared,
  });
  expect(show(value)).toBe(`list["shared"]`);
});

test.for(["upper(X)", "{ a = X }.a", "[for j in [i] : X][0]"])("%s may nest deeply in a long loop", (form) => {
  const nested = (depth) => (depth === 0 ? "tostring(i)" : form.replace("X", nested(depth - 1)));
  expect(run(`[for i in range(40) : ${nested(240)}][39]`)).toBe(`"39"`);
});
