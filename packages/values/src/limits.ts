/** How deep a value or a type may nest. Every walk in this package recurses, and relies on this bound. */
export const MAX_DEPTH = 512;

/** The greatest `size` of a value: its elements at all levels. Shared parts count each time, as they do in a walk. */
export const MAX_SIZE = 100_000_000;

/** The greatest `size` of a value that is stored and shown. Text repeats shared parts, and indents each by its depth. */
export const MAX_STORED_SIZE = 10_000_000;

/** Past this depth, the size that may be stored shrinks in proportion. */
export const FULL_SIZE_DEPTH = 5;

/** The largest decimal exponent of a number, in either direction. Numbers print without one, digit by digit. */
export const MAX_EXPONENT = 100_000;

/** How deep JSON may nest: room for a document around the type of the deepest value, at two levels for each. */
export const MAX_JSON_DEPTH = 1_200;

/** Input went past a stated limit. The message names the limit, and is meant for the user. */
export class LimitError extends Error {
  override readonly name = "LimitError";
}

export function checkDepth(depth: number): number {
  if (depth > MAX_DEPTH) throw new LimitError(`A value may nest at most ${MAX_DEPTH} levels deep.`);
  return depth;
}
