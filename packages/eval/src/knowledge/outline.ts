import { lengthBounds, values } from "@swale/values";
import type { Value } from "@swale/values";

/**
 * What is known of a tuple or object whose length or keys are not. Its type is unknown, and such a value takes no
 * refinements, so sharp precision keeps this beside it. A copy of the value loses it, which only forgets.
 */
export interface Outline {
  readonly min: number;
  readonly max: number;
  /** Parts that are certain to be there, by key, or by position as text. */
  readonly parts?: ReadonlyMap<string, Value>;
}

const outlines = new WeakMap<Value, Outline>();

/** An unknown of unknown type, which will not be null, with an outline. */
export function outlined(outline: Outline): Value {
  const value = values.dynamic.remarked(0);
  outlines.set(value, outline);
  return value;
}

export function outlineOf(value: Value): Outline | undefined {
  return outlines.get(value);
}

/** How many elements a value will have, by its outline if it has one. */
export function outlinedBounds(value: Value): Outline {
  return outlines.get(value) ?? lengthBounds(value);
}
