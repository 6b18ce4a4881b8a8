import type { SourceRange } from "@swale/syntax";
import type { Spans } from "../spans.ts";

/** 1: module instance. 2: selected instances. 3: selected outputs. 4: cycles. */
export type Rule = 1 | 2 | 3 | 4;

/** A reference that a rule narrows. */
export interface Narrowing {
  readonly rule: Rule;
  readonly range: SourceRange;
  readonly reference: string | undefined;
}

/** Operations that keep the same waits. */
export interface KeptWaits {
  readonly waiters: readonly string[];
  /** Positions in `awaited`. Each waiter drops its wait for all the others. */
  readonly kept: Spans;
}

/**
 * The waits between two blocks that the peers keep and this plan drops. The peers have each create, update and read
 * of `from` wait for each of `to`.
 */
export interface NarrowedWaits {
  readonly from: string;
  readonly to: string;
  /** The operations of `to`. */
  readonly awaited: readonly string[];
  /** The operations of `from` that drop a wait. */
  readonly groups: readonly KeptWaits[];
  /** Counted in pairs of operations. */
  readonly dropped: number;
  readonly total: number;
  readonly causes: readonly Narrowing[];
}
