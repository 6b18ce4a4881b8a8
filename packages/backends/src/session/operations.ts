import { formatSlot, type Intent, type State, type StateEdit } from "@swale/state";
import type { Interruption, JournalRecord } from "../journal/records.ts";

/** The operations whose outcome the state lacks: this run's that have not ended, and earlier runs' interruptions. */
export class Operations {
  readonly #running = new Map<string, Intent>();
  readonly #interrupted: Map<string, Interruption>;

  constructor(interrupted: ReadonlyMap<string, Interruption>) {
    this.#interrupted = new Map(interrupted);
  }

  get interrupted(): Intent[] {
    return Array.from(this.#interrupted.values(), ({ action, address, deposed }) => ({ action, address, deposed }));
  }

  begin(intent: Intent): JournalRecord {
    this.#running.set(formatSlot(intent), intent);
    return { kind: "begin", intent };
  }

  /**
   * Only an edit settles an interruption. A retry that fails, perhaps because the object does exist, settles nothing.
   * An `adopted` state has been through a plan, so it settles all but the creates that it has no object for.
   */
  commit(edits: readonly StateEdit[], ending: Intent | undefined, adopted?: State): JournalRecord | undefined {
    const ends = ending && formatSlot(ending);
    if (ends !== undefined) this.#running.delete(ends);
    const settles: string[] = [];
    const settle = (slot: string): unknown => this.#interrupted.delete(slot) && settles.push(slot);
    for (const edit of this.#interrupted.size > 0 ? edits : []) {
      if (edit.kind === "put" || edit.kind === "remove") settle(formatSlot(edit));
    }
    for (const [slot, { action, address, deposed }] of adopted ? this.#interrupted : []) {
      if (action !== "create" || adopted?.object(address, deposed)) settle(slot);
    }
    return edits.length > 0 || ending || settles.length > 0 ? { kind: "commit", edits, ends, settles } : undefined;
  }

  /** What a fresh journal must start with so as to forget none of them. */
  records(): JournalRecord[] {
    return [
      ...Array.from(this.#interrupted.values(), (intent): JournalRecord => ({ kind: "interrupted", intent })),
      ...Array.from(this.#running.values(), (intent): JournalRecord => ({ kind: "begin", intent })),
    ];
  }
}
