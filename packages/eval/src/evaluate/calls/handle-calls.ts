import { convert, numbers, types, values } from "@swale/values";
import type { Value } from "@swale/values";
import { keys, lookup, values as valuesFunction } from "../../functions/collections/mappings.ts";
import { element, length } from "../../functions/collections/sequences.ts";
import type { FunctionDefinition } from "../../functions/definition.ts";
import type { Handle, Operand } from "../../scope.ts";
import type { Evaluation } from "../evaluation.ts";
import { keysTuple, valuesView } from "../lazy/handles.ts";

/** `lookup` and `element`. Undefined leaves every mistake and every mark to the ordinary call. */
function pick(handle: Handle, [, given, fallback, extra]: readonly Value[], run: Evaluation): Operand | undefined {
  if (!given || extra || given.marks !== 0) return undefined;
  const converted = convert(given, handle.shape === "object" ? types.string : types.number);
  if (!converted.ok) return undefined;
  const key = converted.value;
  if (key.kind === "string") return handle.element(key.value) ?? fallback;
  if (key.kind === "number") {
    const position = numbers.toSafeInteger(key.value);
    if (position === undefined || handle.size === 0) return undefined;
    return handle.element(((position % handle.size) + handle.size) % handle.size);
  }
  if (key.kind !== "unknown") return undefined;
  run.doubts++;
  handle.note("unpredictable");
  return values.dynamic;
}

/** The result of a call that needs less than all of the handle that is its first argument. */
export function callOnHandle(
  definition: FunctionDefinition,
  handle: Handle,
  args: readonly Value[],
  run: Evaluation,
): Operand | undefined {
  const isObject = handle.shape === "object";
  if (definition === length || (definition === keys && isObject)) {
    handle.note("measured");
    return definition === length ? values.number(handle.size) : keysTuple(handle);
  }
  if (definition === valuesFunction && isObject) {
    handle.note("iterated");
    return valuesView(handle);
  }
  return run.scope.cycle && definition === (isObject ? lookup : element) ? pick(handle, args, run) : undefined;
}
