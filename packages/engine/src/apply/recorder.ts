import type { InstanceAddress } from "@swale/addresses";
import { StateError, type Intent, type State, type StateEdit, type StateStore, type StoredObject } from "@swale/state";
import type { ResourceChange, Triggered } from "../model/plan.ts";
import { joined } from "../support/collections.ts";
import type { Report } from "../support/report.ts";
import { OwedReplacements } from "./owed-replacements.ts";
import type { NotedRenewals } from "./undecided.ts";

/** Writes to the store. Once that has failed, nothing new may start: its result could not be recorded. */
export class Recorder {
  broken = false;
  readonly #store: StateStore;
  readonly #report: Report;
  readonly #owed: OwedReplacements;
  readonly #renewals: NotedRenewals;

  constructor(
    store: StateStore,
    report: Report,
    triggered: readonly Triggered[] = [],
    renewals: NotedRenewals = new Map(),
  ) {
    this.#renewals = renewals;
    this.#owed = new OwedReplacements(triggered);
    this.#store = store;
    this.#report = report;
  }

  get state(): State {
    return this.#store.state;
  }

  /** The notes on renewals that the object which a change stores is to have. An update keeps those that it has. */
  notesAfter(change: ResourceChange): Pick<StoredObject, "renewal" | "readsSince" | "awaits" | "tickets"> {
    if (change.action !== "update") return { renewal: this.#renewals.get(change) };
    const { renewal, readsSince, awaits, tickets } = this.state.object(change.address) ?? {};
    return { renewal, readsSince, awaits, tickets };
  }

  begin(intent: Intent): Promise<boolean> {
    return this.#guard(this.#store.begin(intent));
  }

  commit(edits: readonly StateEdit[], settles?: Intent): Promise<boolean> {
    return this.#guard(this.#store.commit(edits, settles));
  }

  /** Commits the change of an instance's current object, with the replacements that this change triggers. */
  commitChange(address: InstanceAddress, edits: readonly StateEdit[], settles?: Intent): Promise<boolean> {
    return this.commit(joined(edits, this.#owed.takeEdits(address, this.state)), settles);
  }

  replace(state: State): Promise<boolean> {
    return this.#guard(this.#store.replace(state));
  }

  flush(): Promise<boolean> {
    return this.#guard(this.#store.flush());
  }

  async #guard(write: Promise<void>): Promise<boolean> {
    try {
      await write;
      return true;
    } catch (thrown) {
      if (!(thrown instanceof StateError)) throw thrown;
      this.broken = true;
      this.#report.add([thrown.diagnostic]);
      return false;
    }
  }
}
