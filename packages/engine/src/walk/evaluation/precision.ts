import type { Operand, Precision as Knowledge } from "@swale/eval";
import { deepMarks, SENSITIVE } from "@swale/values";
import type { Vertex } from "../../static/vertex.ts";

/**
 * How much an evaluation makes of its values. `partwise` knows what `sharp` knows, and also keeps sensitive marks on the
 * parts that had them where a function such as `coalesce` would mark a whole value. `keyed` knows what `standard`
 * knows, and marks each map of a resource that is an unmarked secret. It only tells which instance keys to hide.
 */
export type Precision = Knowledge | "partwise" | "keyed";

/** Whether any part of it is sensitive, so that partwise precision may make a difference to it. */
export function holdsSensitive(operand: Operand): boolean {
  return operand.kind !== "handle" && (deepMarks(operand) & SENSITIVE) !== 0;
}

/** Whether a declaration has a value of its own at a precision. In a cycle, a mark could change what is read. */
export function isEvaluatedAgain(precision: Precision, { component }: Vertex): boolean {
  return precision !== "standard" && !(precision === "keyed" && component.cyclic);
}

/** Whether a value of standard precision may have other marks at this one. */
export function mayDifferInMarks(precision: Precision, standard: Operand): boolean {
  return precision === "keyed" || (precision === "partwise" && holdsSensitive(standard));
}
