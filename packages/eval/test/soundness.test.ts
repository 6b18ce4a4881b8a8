// Hides parts of an expression's inputs. Whatever either precision then claims must hold of the real result.
import { createScope, evaluate } from "@swale/eval";
import { convert, equals, isMapping, isSequence, isWhollyKnown, mapParts, safePrefix, satisfies } from "@swale/values";
import { conforms, lengthBounds, numbers, values } from "@swale/values";
import { expect, test } from "vitest";
import { parse, randomSource, show } from "./support.ts";

/** Each capital letter stands for an expression of one type. */
const LITERALS = {
  S: [`""`, `"a"`, `"id-"`, `"id-1"`, `"b,c"`, `"1"`, `"e"`, `"\\u0301x"`, "tostring(null)"],
  N: ["0", "1", "2", "-1", "3", "0.5"],
  B: ["true", "false"],
  L: ["compact([])", `tolist(["a"])`, `tolist(["a", "", "a"])`, `tolist(["id-1", "b", null])`],
  M: [`tomap({ a = "1" })`, `tomap({ a = "", b = "id-1" })`],
  O: [`{ a = "x", n = 1 }`, `{ a = "", n = 0 }`, `(true ? null : { a = "", n = 0 })`],
  Z: [`toset(["a"])`, `toset(["a", "id-1"])`],
};

// prettier-ignore
const FORMS = {
  S: [`"id-\${S}"`, `"\${S}\${S}"`, `"\${S}-\${N}"`, `"%{ if B }a\${S}%{ endif }"`, `"%{ for x in L }\${x},%{ endfor }"`,
    "(B ? S : S)", "(B ? N : S)", "upper(S)", "lower(S)", "title(S)", "join(S, L)", `join("/", [S, S])`,
    `format("%s-%d", S, N)`, `format("%v%2s", S, S)`, "coalesce(S, S, S)", "L[N]", "[S, S][N]", "element(L, N)", "M[S]",
    "lookup(M, S, S)", "O.a", "try(L[N], S)", "try(M.b, O.a, S)", "try(upper(S), S)", "try([S, L[2]][0], S)",
    "substr(S, N, N)", "tostring(N)", "one(L)", "concat([S], L)[N]",
    "merge(M, { b = S })[S]", "lookup(merge({ a = S }, M), S, S)", "merge({ a = S }, O).a", "merge(O, { a = S }).a", "jsonencode(S)"],
  N: ["length(S)", "length(L)", "length(M)", "length(Z)", "(N + N)", "(N - N)", "(N * N)", "(-N)", "(B ? N : N)",
    "index(L, S)", "sum([N, N])", "O.n", "length([for x in L : x if x != S])", "length(flatten([L, [S]]))",
    "length(setproduct(L, Z))", "length(try([S, S], []))", "length(try(compact(L), []))", "length(merge(O, M))",
    "length(concat([S], L))", "length([for x in Z : x])", "length(flatten([Z, L]))",
    "length({ for k, v in M : k => v if B })", "length(O[*])", "length(S[*])", "length({ for x in L : x => 1... })", "length(B ? [S] : [])", "max(N, N)"],
  B: ["(S == S)", `(S != "")`, "(S == null)", "(N < N)", "(N <= N)", "(N >= N)", "(N == N)", "(L == L)", "(M == M)",
    "(Z == Z)", "(O == O)", "([S, N] == [S, N])", "(B && B)", "(B || B)", "(!B)", "alltrue([B, B])", "anytrue([B, B])",
    "contains(L, S)", "contains(Z, S)", "startswith(S, S)", "strcontains(S, S)", "can(S)", "can(N)", "can(L)", "can(B)", "can(Z)", "can(M)"],
  L: ["tolist([S, S])", "tolist([S])", "compact(L)", "compact([S, S])", "distinct(L)", "concat(L, L)", "sort(L)",
    "reverse(L)", "reverse(Z)", "slice(L, N, N)", "split(S, S)", "keys(M)", "values(M)", "(B ? L : L)", "coalescelist(L, L)",
    `formatlist("x-%s", L)`, "tolist(Z)", "L[*]", "matchkeys(L, L, L)", "try(L, L)"],
  M: ["tomap({ a = S, b = S })", "merge(M, M)", "(B ? M : M)", "zipmap(L, L)"],
  O: ["{ a = S, n = N }", "(B ? O : O)", "try(O, O)", "coalesce(O, O)"],
  Z: ["toset(L)", "toset([S, S])", "setunion(Z, Z)", "setintersection(Z, Z)", "setsubtract(Z, Z)", "(B ? Z : Z)"],
};

function generate(random, sort, depth, inputs) {
  if (depth > 0 && random.below(5) > 0) {
    return random.pick(FORMS[sort]).replace(/\b[SNBLMOZ]\b/g, (part) => generate(random, part, depth - 1, inputs));
  }
  const literal = random.pick(LITERALS[sort]);
  if (random.below(3) === 0) return literal;
  inputs.set(`v${inputs.size}`, evaluate(parse(literal), createScope()).value);
  return `v${inputs.size - 1}`;
}

/** An unknown in place of the value or of some of its parts, with refinements that are true of it. */
function hide(random, value) {
  if (random.below(3) === 0) return value.kind === "set" ? value : mapParts(value, (part) => hide(random, part));
  if (value.kind === "null" || random.below(3) === 0) return values.unknown(value.type);
  const text = value.kind === "string" ? value.value : "";
  const bound = (offset) =>
    value.kind === "number" && {
      value: numbers.add(value.value, numbers.fromDouble(offset)),
      inclusive: offset === 0 || random.below(2) > 0,
    };
  const { min, max } = lengthBounds(value);
  return values.unknown(value.type, {
    notNull: random.below(4) > 0,
    prefix: safePrefix(text.slice(0, random.below(5))),
    notEmpty: text !== "" && random.below(2) > 0,
    min: bound(-random.below(3)),
    max: bound(random.below(3)),
    minLength: Math.max(min - random.below(2), 0),
    maxLength: max + random.below(2),
  });
}

function holds(claim, real) {
  if (claim.kind === "unknown")
    return (real.kind === "null" || conforms(real.type, claim.type)) && satisfies(real, claim.refinements);
  if (isWhollyKnown(claim)) return equals(claim, real).value;
  if (claim.kind !== real.kind) return false;
  if (claim.kind === "set") {
    const covers = (a, b, flip) => a.every((x) => b.some((y) => (flip ? holds(y, x) : holds(x, y))));
    return covers(claim.elements, real.elements, false) && covers(real.elements, claim.elements, true);
  }
  const parts = (value) =>
    isSequence(value) ? [...value.elements.entries()] : isMapping(value) ? [...value.entries] : [];
  const [claimed, actual] = [parts(claim), parts(real)];
  return (
    claimed.length === actual.length &&
    claimed.every(([key, part], i) => key === actual[i][0] && holds(part, actual[i][1]))
  );
}

/** The peers' own flaws, which standard precision keeps: a set's order, a `try` that may yet fail, a merged null. */
const PEERS_GUESS = /\b(try|can|merge)\(|reverse\((toset|set|\()|for x in (toset|set|\()/;

const ROUNDS = Number(process.env.SWALE_ROUNDS ?? 3000);

test.for(["standard", "sharp"])("what %s precision claims holds for the real result", (precision) => {
  const random = randomSource(precision.length);
  const broken = [];
  let informative = 0;
  for (let round = 0; round < ROUNDS && broken.length < 8; round++) {
    const inputs = new Map();
    const source = generate(random, random.pick(Object.keys(FORMS)), 1 + random.below(3), inputs);
    const expression = parse(source);
    const real = evaluate(expression, createScope({ variables: inputs }));
    if (real.diagnostics.length > 0 || (precision === "standard" && PEERS_GUESS.test(source))) continue;
    const hidden = new Map(Array.from(inputs, ([name, value]) => [name, hide(random, value)]));
    const claim = evaluate(expression, createScope({ variables: hidden, precision }));
    // As in the peers, a failed left operand is reported although an unknown right one may yet decide.
    if (claim.diagnostics.length > 0 && precision === "standard" && /&&|\|\|/.test(source)) continue;
    // They also refuse a filter that can only fail, though the collection may turn out to be empty.
    if (claim.diagnostics.length > 0 && / : \w( => v)? if /.test(source)) continue;
    if (claim.value.kind !== "unknown" && ![...hidden.values()].every(isWhollyKnown)) informative++;
    // As in the peers, the type that a conditional or a merge settles on can change with the types of its unknown parts.
    const converted = /\?|merge/.test(source) && convert(claim.value, real.value.type).value;
    if (claim.diagnostics.length === 0 && [claim.value, converted].some((value) => value && holds(value, real.value)))
      continue;
    const given = Array.from(inputs, ([name, value]) => `${name} = ${show(value)} as ${show(hidden.get(name))}`);
    broken.push(
      `${source} with ${given.join(", ")} is ${show(real.value)}, not ${claim.diagnostics[0]?.detail ?? show(claim.value)}`,
    );
  }
  expect(broken).toEqual([]);
  expect(informative).toBeGreaterThan(ROUNDS / 40);
});
