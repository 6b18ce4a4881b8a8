import { randomUUID } from "node:crypto";
import type { InstanceAddress } from "@swale/addresses";
import { amendingEdits, type Announcement, type StateEdit } from "@swale/state";
import type { OpenRoot } from "../run.ts";
import type { Consequence } from "./consequences.ts";
import type { Note, ReaderNotes } from "./reader-notes.ts";

/** What follows once an object is gone. Without an address, that is so already. */
export interface Prospect {
  readonly address: InstanceAddress | undefined;
  readonly notes: readonly string[];
}

/** Writes the announcements of one round: the tickets to the root's state, and the awaiting notes to its readers'. */
export class Announcements {
  readonly #open: OpenRoot;
  readonly #names = new Map<Consequence, string>();
  #readers: readonly string[] = [];

  constructor(open: OpenRoot) {
    this.#open = open;
  }

  /** Gives some consequences that always come about together one note, and returns its name. Call it before `open`. */
  name(consequences: Iterable<Consequence>): string {
    const name = randomUUID();
    for (const consequence of consequences) this.#names.set(consequence, name);
    return name;
  }

  /** The name of a consequence's note. It gets one if it has none. */
  nameOf(consequence: Consequence): string {
    return this.#names.get(consequence) ?? this.name([consequence]);
  }

  /** Stores the first prospects, and then every note. */
  async open(prospects: readonly Prospect[]): Promise<void> {
    if (this.#names.size === 0) return;
    const { root, holding } = this.#open;
    const notesOf = new Map<ReaderNotes, Note[]>();
    for (const [consequence, name] of this.#names) {
      const { reader } = consequence;
      const notes = notesOf.get(reader) ?? [...(reader.awaiting.get(root) ?? [])];
      notes.push({ ...consequence, awaits: name });
      notesOf.set(reader, notes);
    }
    this.#readers = [...notesOf.keys()].flatMap(({ open }) => open.store.identity?.lineage ?? []);
    // By this list a reader can tell a renewal that was not made from one whose announcement a peer has dropped.
    await this.#commit(prospects, [{ notes: [...new Set(this.#names.values())], readers: this.#readers }]);
    await holding.flush();
    for (const [reader, notes] of notesOf) {
      reader.awaiting.set(root, notes);
      await reader.store();
    }
  }

  /** Stores further prospects, of objects that have not been touched. */
  async add(prospects: readonly Prospect[]): Promise<void> {
    if (prospects.some(({ notes }) => notes.length > 0)) await this.#commit(prospects, []);
  }

  #commit(prospects: readonly Prospect[], lists: readonly Announcement[]): Promise<void> {
    const { holding } = this.#open;
    const state = holding.state.clone();
    const edits: StateEdit[] = [];
    const announcements = [...state.announcements, ...lists];
    for (const { address, notes } of prospects.filter((each) => each.notes.length > 0)) {
      const ticket = randomUUID();
      announcements.push({ ticket, notes, readers: this.#readers });
      const puts = address
        ? amendingEdits(state, address, ({ tickets = [] }) => ({ tickets: [...tickets, ticket] }))
        : [];
      for (const put of puts) state.apply(put);
      edits.push(...puts);
    }
    return holding.commit([...edits, { kind: "setAnnouncements", announcements }]);
  }
}
