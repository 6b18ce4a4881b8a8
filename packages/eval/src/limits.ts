import { LimitError } from "@swale/values";

/** The most elements in one computed collection. */
export const MAX_COLLECTION_LENGTH = 1_000_000;

/** The most UTF-16 code units in one computed string. */
export const MAX_STRING_LENGTH = 32_000_000;

/** The largest total `size` of the values that a function may turn into one string. */
export const MAX_ENCODED_VALUES = 5_000_000;

/** The most values that the results of one `for`, and of those nested in it, may newly hold. */
export const MAX_LOOP_VALUES = 3_000_000;

/** The most characters that they may newly hold. */
export const MAX_LOOP_CHARACTERS = 128_000_000;

/** The largest width or precision in a `format` verb. */
export const MAX_FORMAT_WIDTH = 1_000_000;

/** How many `templatefile` and `templatestring` calls may be open at once. */
export const MAX_TEMPLATE_DEPTH = 256;

/** Call it before building the collection. */
export function checkCollectionLength(length: number): void {
  if (length <= MAX_COLLECTION_LENGTH) return;
  throw new LimitError(`A computed collection may have at most ${MAX_COLLECTION_LENGTH} elements.`);
}

/** Call it before building the string. */
export function checkStringLength(length: number): void {
  if (length <= MAX_STRING_LENGTH) return;
  throw new LimitError(`A computed string may have at most ${MAX_STRING_LENGTH} characters.`);
}
