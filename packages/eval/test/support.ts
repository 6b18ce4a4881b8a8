import { evaluateExpression } from "@swale/eval";
import { parseExpression } from "@swale/syntax";
import { isMapping, isSequence, numbers, types, values } from "@swale/values";

export function parse(source) {
  const { expression, diagnostics } = parseExpression(source);
  if (diagnostics.length > 0) throw new Error(`${source}: ${diagnostics[0].detail}`);
  return expression;
}

export function randomSource(seed) {
  let state = seed;
  const below = (count) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
  return { below, pick: (items) => items[below(items.length)] };
}

/** A value on one line, nearly as it would be written. `?` is an unknown, and `!` follows what is marked. */
export function show(value) {
  const inner = isSequence(value)
    ? `[${value.elements.map(show).join(", ")}]`
    : isMapping(value)
      ? `{${Array.from(value.entries, ([key, part]) => `${key} = ${show(part)}`).join(", ")}}`
      : value.kind === "number"
        ? numbers.format(value.value)
        : value.kind === "unknown"
          ? "?"
          : JSON.stringify(value.value ?? null);
  return (["list", "set", "map"].includes(value.kind) ? value.kind : "") + inner + (value.marks ? "!" : "");
}

export const unknowns = {
  str: values.unknown(types.string),
  id: values.unknown(types.string, { notNull: true, notEmpty: true }),
  num: values.unknown(types.number),
  flag: values.unknown(types.bool),
  strs: values.unknown(types.list(types.string)),
  dyn: values.dynamic,
};

/** The result as `show` gives it, or the summaries of the diagnostics. */
export function run(source, options = {}) {
  const { value, diagnostics } = evaluateExpression(source, { variables: unknowns, ...options });
  return diagnostics.length > 0 ? diagnostics.map(({ summary }) => summary).join("; ") : show(value);
}
