import { deepMarks, EPHEMERAL, mapParts, SENSITIVE, types, unmark, values, withMarks } from "@swale/values";
import type { Value } from "@swale/values";
import { ANYTHING } from "./arguments.ts";
import { defineFunction, param } from "./definition.ts";

const common = {
  params: [param("value", types.dynamic, ANYTHING)],
  returns: types.dynamic,
  mayReturnNull: true,
  cannotFailLater: () => true,
} as const;

export const sensitive = defineFunction({
  ...common,
  description: "Marks a value as sensitive, which hides it in plans and messages.",
  call: (value) => withMarks(value, SENSITIVE),
});

export const nonsensitive = defineFunction({
  ...common,
  description: "Takes the sensitive mark off a value. Its parts keep theirs.",
  call: (value) => unmark(value, SENSITIVE),
});

export const issensitive = defineFunction({
  ...common,
  description: "Tells whether a value itself is marked as sensitive.",
  returns: types.bool,
  // An unknown with no mark may yet get one.
  call: (value) => (value.marks & SENSITIVE) !== 0 || (value.kind === "unknown" ? values.unknown(types.bool) : false),
});

function withoutEphemeral(value: Value): Value {
  if ((deepMarks(value) & EPHEMERAL) === 0) return value;
  if ((value.marks & EPHEMERAL) === 0) return mapParts(value, withoutEphemeral);
  // An unknown may turn out not to be ephemeral after all.
  const replacement = value.kind === "unknown" ? values.unknown(value.type) : values.null(value.type);
  return withMarks(replacement, value.marks & ~EPHEMERAL);
}

export const ephemeralasnull = defineFunction({
  ...common,
  description: "Replaces every ephemeral part of a value with null.",
  call: withoutEphemeral,
});
