import type { EngineEvent, PlanMode, Tally, Timeline } from "@swale/engine";
import type { StoredOutput } from "@swale/state";

/** Turns the engine's events into lines. Each method gives what to print now, which may be nothing. */
export interface Progress {
  event(event: EngineEvent): string;
  /** Reports each operation that has run another ten seconds. `now` is by the clock of the events. */
  tick(now: number): string;
  /** Where the time of an apply went. */
  criticalPath(timeline: Timeline): string;
  /** The line that ends an apply or a destroy. */
  summary(tally: Tally, mode: PlanMode): string;
  outputs(outputs: ReadonlyMap<string, StoredOutput>): string;
}
