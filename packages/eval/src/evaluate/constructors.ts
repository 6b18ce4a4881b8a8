import type { Expression, ObjectExpression, TupleExpression } from "@swale/syntax";
import { compareStrings, convert, quote, types, values, withMarks } from "@swale/values";
import type { Marks, Value } from "@swale/values";
import { OBJECT_COST } from "./budget.ts";
import { valueOf } from "./dispatch.ts";
import type { Evaluation } from "./evaluation.ts";
import { isStatic } from "./notes.ts";
import { passOver } from "./unread.ts";

export function evaluateTuple(expression: TupleExpression, run: Evaluation): Value {
  if (expression.items.length === 0) return values.emptyTuple;
  run.budget.add(expression.items.length + 1, 0);
  return values.tuple(expression.items.map((item) => valueOf(item, run)));
}

/** A key as a string, or an unknown if it is not known or not valid. */
export function evaluateKey(expression: Expression, run: Evaluation): Value {
  const place = { subject: expression.range, about: expression };
  if (expression.kind === "traversal" && expression.source.kind === "variable" && expression.steps.every(isStatic)) {
    passOver(expression, run, false);
    const detail = "Put this key in parentheses if it is a reference, or in quotes if it is a name with periods.";
    return run.fail("Ambiguous attribute key", detail, place);
  }
  const key = valueOf(expression, run);
  if (key.kind === "string") return key;
  if (key.kind === "null") return run.fail("Null value as key", "Can't use a null value as a key.", place);
  const converted = convert(key, types.string);
  if (converted.ok) return converted.value;
  return run.fail("Incorrect key type", `Can't use this value as a key: ${converted.error.message}.`, place);
}

/** The keys of an object whose keys are all distinct literals, in the peers' order, each with its item's position. */
type Layout = readonly (readonly [key: string, position: number])[];

const layouts = new WeakMap<ObjectExpression, Layout | false>();

/** A loop builds the same object many times, so its keys are sorted only once. */
function layoutOf(expression: ObjectExpression): Layout | false {
  let layout = layouts.get(expression);
  if (layout === undefined) {
    const positions = new Map<string, number>();
    for (const [i, { key }] of expression.items.entries())
      if (key.kind === "string") positions.set(key.value.normalize(), i);
    layout =
      positions.size === expression.items.length && Array.from(positions).sort(([a], [b]) => compareStrings(a, b));
    layouts.set(expression, layout);
  }
  return layout;
}

function evaluateRecord({ items }: ObjectExpression, layout: Layout, run: Evaluation): Value {
  const parts = items.map((item) => valueOf(item.value, run));
  const entries = new Map<string, Value>();
  for (const [key, position] of layout) entries.set(key, parts[position] ?? values.dynamic);
  run.budget.add(entries.size + OBJECT_COST, 0);
  return values.object(entries);
}

export function evaluateObject(expression: ObjectExpression, run: Evaluation, keys?: readonly Value[]): Value {
  if (expression.items.length === 0) return values.emptyObject;
  const layout = run.bindings && !keys && layoutOf(expression);
  if (layout) return evaluateRecord(expression, layout, run);
  const entries = new Map<string, Value>();
  let marks: Marks = 0;
  let known = true;
  let position = 0;
  for (const item of expression.items) {
    const key = keys?.[position++] ?? evaluateKey(item.key, run);
    const value = valueOf(item.value, run);
    marks |= key.marks;
    if (key.kind !== "string") known = false;
    else if (expression.json && entries.has(key.value)) {
      const name = key.marks === 0 ? ` named ${quote(key.value)}` : " of this name";
      run.fail("Duplicate object attribute", `This object already has an attribute${name}.`, {
        subject: item.key.range,
      });
    } else entries.set(key.value, value);
  }
  run.budget.add(entries.size + OBJECT_COST, 0);
  if (!known) run.doubts++;
  return withMarks(known ? values.object(entries) : values.dynamic, marks);
}
