// A root and its readers have separate states, so no one write can record both a renewal and what it means for them. The
// readers first get a note for all that may follow, and the root's own state says with which object's end each note holds.
import { randomUUID } from "node:crypto";
import type { InstanceAddress } from "@swale/addresses";
import type { ResourceChange } from "@swale/engine";
import type { Announcement, StateEdit } from "@swale/state";
import type { OpenRoot } from "../run.ts";
import type { Consequence } from "./consequences.ts";
import { culpritsOf, type Culprits } from "./culprits.ts";
import type { Progress } from "./progress.ts";
import type { Note, ReaderNotes } from "./reader-notes.ts";
import type { Turnover } from "./turnovers.ts";

/** Gives what would follow if a round made only these renewals. What follows from any delete is in every answer. */
export type Trial = (renewals: readonly ResourceChange[]) => Promise<Consequence[]>;

/** What follows once all of some objects are gone. */
interface Prospect {
  readonly old: readonly InstanceAddress[];
  readonly consequences: readonly Consequence[];
}

/** Announces the renewals and the deletes of one round. Only one of its methods may run at a time. */
export class Announcer {
  readonly #open: OpenRoot;
  readonly #progress: Progress;
  readonly #trial: Trial;
  /** What the states call the note for each consequence. */
  readonly #names = new Map<Consequence, string>();
  /** What follows from any of several renewals, as for the reader of a set, until one of those is made. */
  readonly #shared = new Map<Consequence, Culprits<Turnover>>();
  /** The turnovers that have been tried alone, with the shared consequences that they have. */
  readonly #tried = new Map<Turnover, readonly Consequence[]>();

  constructor(open: OpenRoot, progress: Progress, trial: Trial) {
    this.#open = open;
    this.#progress = progress;
    this.#trial = trial;
  }

  /** Whether `announceShared` may still have something to do. */
  get hasSharedConsequences(): boolean {
    return this.#shared.size > 0;
  }

  /** Call it before the first turnover begins. */
  async announce(): Promise<void> {
    const { turnovers, deletes } = this.#progress;
    const { holding } = this.#open;
    const ofAnyChange = new Set(await this.#trial([]));
    const renewing = turnovers.filter(({ renewals }) => renewals.length > 0);
    const culprits = await culpritsOf(renewing, async (some) =>
      (await this.#trial(some.flatMap(({ renewals }) => renewals))).filter((each) => !ofAnyChange.has(each)),
    );
    for (const consequence of [...ofAnyChange, ...culprits.keys()]) this.#names.set(consequence, randomUUID());
    if (this.#names.size === 0) return;

    const following = new Map(turnovers.map((turnover) => [turnover, [...ofAnyChange]]));
    for (const [consequence, found] of culprits) {
      if (found.only) following.get(found.only)?.push(consequence);
      else this.#shared.set(consequence, found);
    }
    const prospects = [
      ...Array.from(following, ([{ old }, consequences]) => ({ old, consequences })),
      ...deletes.map(({ address }) => ({ old: [address], consequences: [...ofAnyChange] })),
    ];
    await this.#record(prospects.filter(({ consequences }) => consequences.length > 0));
    await this.#listNotes();
    for (const turnover of turnovers) if (turnover.old.length === 0) await this.announceShared(turnover);
    await holding.flush();
    await this.#tellReaders();
  }

  /**
   * Call it before a turnover begins. Only a trial of that one alone shows whether it has a shared consequence. The first that
   * has, and is made, spares all later ones their trial.
   */
  async announceShared(turnover: Turnover): Promise<void> {
    if (this.#tried.has(turnover)) return;
    for (const [tried, consequences] of this.#tried)
      if (this.#progress.isGone(tried)) for (const each of consequences) this.#shared.delete(each);
    if (![...this.#shared.values()].some((culprits) => culprits.mayInclude(turnover))) return;
    const consequences = (await this.#trial(turnover.renewals)).filter((each) => this.#shared.has(each));
    this.#tried.set(turnover, consequences);
    if (consequences.length > 0) await this.#record([{ old: turnover.old, consequences }]);
  }

  /** By this a reader can tell a renewal that was not made from one whose announcement a peer has dropped. */
  #listNotes(): Promise<void> {
    const { holding } = this.#open;
    const list = { notes: [...this.#names.values()], readers: lineagesOf(this.#names.keys()) };
    return holding.commit([{ kind: "setAnnouncements", announcements: [...holding.state.announcements, list] }]);
  }

  async #record(prospects: readonly Prospect[]): Promise<void> {
    const { holding } = this.#open;
    const state = holding.state.clone();
    const edits: StateEdit[] = [];
    const added: Announcement[] = [];
    for (const { old, consequences } of prospects) {
      const ticket = randomUUID();
      added.push({
        ticket,
        notes: consequences.flatMap((each) => this.#names.get(each) ?? []),
        readers: lineagesOf(consequences),
      });
      for (const address of old) {
        const [object, provider] = [state.object(address), state.providerOf(address)];
        if (!object || !provider) continue;
        const tickets = [...(object.tickets ?? []), ticket];
        const edit = { kind: "put", address, provider, object: { ...object, tickets } } as const;
        state.apply(edit);
        edits.push(edit);
      }
    }
    await holding.commit([...edits, { kind: "setAnnouncements", announcements: [...state.announcements, ...added] }]);
  }

  async #tellReaders(): Promise<void> {
    const { root } = this.#open;
    const notesOf = new Map<ReaderNotes, Note[]>();
    for (const [consequence, note] of this.#names) {
      const { reader } = consequence;
      const notes = notesOf.get(reader) ?? [...(reader.awaiting.get(root) ?? [])];
      notes.push({ ...consequence, awaits: note });
      notesOf.set(reader, notes);
    }
    for (const [reader, notes] of notesOf) {
      reader.awaiting.set(root, notes);
      await reader.store();
    }
  }
}

function lineagesOf(consequences: Iterable<Consequence>): string[] {
  return [...new Set([...consequences].flatMap(({ reader }) => reader.open.store.identity?.lineage ?? []))];
}
