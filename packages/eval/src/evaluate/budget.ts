import { isMapping, isSequence, LimitError } from "@swale/values";
import type { Value } from "@swale/values";
import { MAX_LOOP_CHARACTERS, MAX_LOOP_VALUES } from "../limits.ts";

/**
 * An estimate of the memory that an evaluation has newly filled and still holds. It stops nested loops, each of a
 * harmless length, long before their result exists and its size could be read.
 */
export class Budget {
  values = 0;
  characters = 0;

  /** Counts a result's new parts. */
  add(values: number, characters: number): void {
    this.values += values;
    this.characters += characters;
  }

  /** Counts what a call built: all by which it outgrew its arguments, or at least the slots for its elements. */
  addResult(result: Value, args: readonly Value[]): void {
    if (result.kind === "string") this.characters += result.value.length;
    if (!isSequence(result) && !isMapping(result)) return;
    let growth = result.size;
    for (const argument of args) growth -= argument.size;
    this.values += Math.max(growth, isSequence(result) ? result.elements.length >> 3 : result.entries.size >> 1);
  }

  /** Forgets what was counted since the given readings, as far as `result` is too small to hold it. */
  keep(result: Value | undefined, values: number, characters: number): void {
    this.values = Math.min(this.values, values + OBJECT_COST * (result?.size ?? 0));
    if (result && (isSequence(result) || isMapping(result))) return;
    this.characters = Math.min(this.characters, characters + (result?.kind === "string" ? result.value.length : 0));
  }

  check(): void {
    if (this.values > MAX_LOOP_VALUES) {
      throw new LimitError(`The loops of one expression may build at most ${MAX_LOOP_VALUES} values.`);
    }
    if (this.characters > MAX_LOOP_CHARACTERS) {
      throw new LimitError(`The loops of one expression may build at most ${MAX_LOOP_CHARACTERS} characters of text.`);
    }
  }
}

/** An object takes the memory of about this many other values. */
export const OBJECT_COST = 3;
