import { formatInstance } from "@swale/addresses";
import type { ReadPart, ResourceChange } from "@swale/engine";
import type { State } from "@swale/state";
import { formatPath } from "@swale/values";
import { untouchedRound, type Round } from "../outlook.ts";
import type { PendingChanges } from "../pending-changes.ts";
import type { OpenRoot } from "../run.ts";
import type { ReaderNotes } from "./reader-notes.ts";

/** A part of a data source's result, in the root that reads it. */
export interface ReadInRoot {
  readonly reader: ReaderNotes;
  readonly part: ReadPart;
}

/** Finds what the roots downstream would read from the new objects, if one round made only some of its renewals. */
export class ReadSurvey {
  readonly #open: OpenRoot;
  readonly #round: Round;
  readonly #readers: readonly ReaderNotes[];
  readonly #pending: PendingChanges;
  readonly #found = new Map<string, ReadInRoot>();

  /** Each reader comes after those that it reads. `pending` is empty, and is the survey's to change. */
  constructor(open: OpenRoot, round: Round, readers: readonly ReaderNotes[], pending: PendingChanges) {
    this.#open = open;
    this.#round = { plan: round.plan, state: withPredecessors(round) };
    this.#readers = readers;
    this.#pending = pending;
  }

  /**
   * The same read is always the same object. Those that any delete or renewal makes new, since they wait for the whole root,
   * are in every answer.
   */
  async readsAfter(made: readonly ResourceChange[]): Promise<ReadInRoot[]> {
    await this.#record(this.#open, this.#round, new Set(made));
    const reads: ReadInRoot[] = [];
    for (const reader of this.#readers) {
      const { open, plan } = reader;
      const engine = await open.providers.engine(plan.priorState);
      for (const part of engine.renewedReadParts(plan, this.#pending.seenBy(open.root).newObjectsBehind)) {
        const key = JSON.stringify([open.root.name, formatInstance(part.address), formatPath(part.path)]);
        const read = this.#found.get(key) ?? { reader, part };
        this.#found.set(key, read);
        reads.push(read);
      }
      // Its own renewals are in its next plan, or are announced when it is applied. So only what it passes on counts.
      if (this.#pending.isRead(open.root)) await this.#record(open, { plan, state: open.store.state }, new Set());
    }
    return reads;
  }

  async #record(open: OpenRoot, { plan, state }: Round, made: ReadonlySet<ResourceChange>): Promise<void> {
    const { root, configuration, store, providers } = open;
    const engine = await providers.engine(plan.priorState);
    const renewedParts = await engine.renewedOutputParts(plan, { state, made, ...this.#pending.seenBy(root) });
    const round = { ...untouchedRound(plan), renewals: made, deletes: open === this.#open, renewedParts };
    this.#pending.record(root, { rounds: [round], isApplied: true }, configuration, store.state);
  }
}

/**
 * A value shows as new where it would be known without the renewal, and a create under a new address has no old values. So
 * each gets those of a deleted object of its type. It does not matter of which.
 */
function withPredecessors({ plan: { changes }, state: stored }: Round): State {
  const deletedByType = new Map<string, ResourceChange[]>();
  for (const change of changes.filter(({ action }) => action === "delete")) {
    const deleted = deletedByType.get(change.address.type) ?? [];
    deleted.push(change);
    deletedByType.set(change.address.type, deleted);
  }
  const state = stored.clone();
  const creates = changes.filter(({ action, address }) => action === "create" && !stored.object(address));
  for (const [position, { address, provider }] of creates.entries()) {
    const deleted = deletedByType.get(address.type) ?? [];
    const predecessor = deleted[position % deleted.length];
    const object =
      predecessor && stored.object(predecessor.previousAddress ?? predecessor.address, predecessor.deposed);
    if (object) state.apply({ kind: "put", address, provider, object });
  }
  return state;
}
