// A root and its readers have separate states, so no one write can record both a renewal and what it means for them. The
// readers first get a note for each read that may be renewed, and the root's own state says with which object's end it is.
import { randomUUID } from "node:crypto";
import type { InstanceAddress } from "@swale/addresses";
import type { ReadPart } from "@swale/engine";
import type { Announcement, StateEdit } from "@swale/state";
import type { OpenRoot } from "../run.ts";
import { culpritsOf, type Culprits } from "./culprits.ts";
import type { Progress, Turnover } from "./progress.ts";
import type { ReadInRoot, ReadSurvey } from "./read-survey.ts";
import type { ReaderNotes } from "./reader-notes.ts";

/** The reads that are renewed once all of some objects are gone. */
interface Consequence {
  readonly old: readonly InstanceAddress[];
  readonly reads: readonly ReadInRoot[];
}

/** Announces the renewals and the deletes of one round. Only one of its methods may run at a time. */
export class Announcer {
  readonly #open: OpenRoot;
  readonly #progress: Progress;
  readonly #survey: ReadSurvey;
  /** What the states call each read. */
  readonly #names = new Map<ReadInRoot, string>();
  /** The reads that come from several objects, as a set does, and that none has renewed so far. */
  readonly #shared = new Map<ReadInRoot, Culprits<Turnover>>();
  /** The turnovers that have been tried alone, with those of the shared reads that they renew. */
  readonly #tried = new Map<Turnover, readonly ReadInRoot[]>();

  constructor(open: OpenRoot, progress: Progress, survey: ReadSurvey) {
    this.#open = open;
    this.#progress = progress;
    this.#survey = survey;
  }

  /** Whether `announceShared` may still have something to do. */
  get hasSharedReads(): boolean {
    return this.#shared.size > 0;
  }

  /** Call it before the first turnover begins. */
  async announce(): Promise<void> {
    const { turnovers, deletes } = this.#progress;
    const ofAnyChange = new Set(await this.#survey.readsAfter([]));
    const renewing = turnovers.filter(({ renewals }) => renewals.length > 0);
    const culprits = await culpritsOf(renewing, async (some) =>
      (await this.#readsAfter(some)).filter((read) => !ofAnyChange.has(read)),
    );
    const readsOf = new Map(turnovers.map((turnover) => [turnover, [...ofAnyChange]]));
    for (const [read, found] of culprits) {
      if (found.only) readsOf.get(found.only)?.push(read);
      else this.#shared.set(read, found);
    }
    for (const read of [...ofAnyChange, ...culprits.keys()]) this.#names.set(read, randomUUID());
    await this.#record([
      ...Array.from(readsOf, ([{ old }, reads]) => ({ old, reads })),
      ...deletes.map(({ address }) => ({ old: [address], reads: [...ofAnyChange] })),
    ]);
    for (const turnover of turnovers) if (turnover.old.length === 0) await this.announceShared(turnover);
    await this.#tellReaders();
  }

  /**
   * Call it before a turnover begins. Only a try of that one alone shows whether it renews a shared read. The first that
   * does, and is made, spares all later ones their try.
   */
  async announceShared(turnover: Turnover): Promise<void> {
    if (this.#tried.has(turnover)) return;
    for (const [tried, reads] of this.#tried)
      if (this.#progress.isGone(tried)) for (const read of reads) this.#shared.delete(read);
    if (![...this.#shared.values()].some((culprits) => culprits.mayInclude(turnover))) return;
    const reads = (await this.#readsAfter([turnover])).filter((read) => this.#shared.has(read));
    this.#tried.set(turnover, reads);
    await this.#record([{ old: turnover.old, reads }]);
  }

  #readsAfter(turnovers: readonly Turnover[]): Promise<ReadInRoot[]> {
    return this.#survey.readsAfter(turnovers.flatMap(({ renewals }) => renewals));
  }

  async #record(consequences: readonly Consequence[]): Promise<void> {
    const { holding } = this.#open;
    const state = holding.state.clone();
    const edits: StateEdit[] = [];
    const added: Announcement[] = [];
    for (const { old, reads } of consequences.filter((each) => each.reads.length > 0)) {
      const ticket = randomUUID();
      const readers = new Set(reads.flatMap(({ reader }) => reader.open.store.identity?.lineage ?? []));
      added.push({ ticket, reads: reads.flatMap((read) => this.#names.get(read) ?? []), readers: [...readers] });
      for (const address of old) {
        const [object, provider] = [state.object(address), state.providerOf(address)];
        if (!object || !provider) continue;
        const tickets = [...(object.tickets ?? []), ticket];
        const edit = { kind: "put", address, provider, object: { ...object, tickets } } as const;
        state.apply(edit);
        edits.push(edit);
      }
    }
    if (added.length === 0) return;
    await holding.commit([...edits, { kind: "setAnnouncements", announcements: [...state.announcements, ...added] }]);
  }

  async #tellReaders(): Promise<void> {
    const { root, store } = this.#open;
    const lineage = store.identity?.lineage ?? "";
    const partsOf = new Map<ReaderNotes, ReadPart[]>();
    for (const [{ reader, part }, read] of this.#names) {
      const parts = partsOf.get(reader) ?? [...(reader.awaiting.get(root) ?? [])];
      parts.push({ ...part, awaits: { lineage, read } });
      partsOf.set(reader, parts);
    }
    for (const [reader, parts] of partsOf) {
      reader.awaiting.set(root, parts);
      await reader.store();
    }
  }
}
