import {
  diffStates,
  State,
  StateError,
  stringifyState,
  type Intent,
  type OpenOptions,
  type StateEdit,
  type StateFile,
  type StateIdentity,
  type StateSession,
} from "@swale/state";
import type { Diagnostic } from "@swale/syntax";
import type { Base, Interruption, JournalRecord } from "../journal/records.ts";
import { JournalWriter } from "../journal/writer.ts";
import { now } from "./clock.ts";
import { explained, reasonOf, withSecondFailure } from "./failure.ts";
import { Operations } from "./operations.ts";
import type { Recovery } from "./recover.ts";
import { rescue } from "./rescue.ts";
import type { Cipher, JournalStorage, StateStorage } from "./storage.ts";
import { TimedWrites } from "./timed-writes.ts";

export interface SessionParts {
  readonly storage: StateStorage;
  readonly journal: JournalStorage;
  readonly cipher: Cipher;
  readonly writeIntervalMs: number;
}

interface Opening {
  readonly recovery: Recovery;
  readonly interruptions: ReadonlyMap<string, Interruption>;
  readonly warnings: readonly Diagnostic[];
  /** The stored text, if it is whole. */
  readonly backup: string | undefined;
  /** Whether that text is encrypted otherwise than a write would be. */
  readonly outdated: boolean;
  readonly access: OpenOptions["access"];
}

/**
 * Invariant: the stored state and the journal together always hold every commit that has returned. The journal gets a
 * copy of a state before the storage does, and drops its records only once the storage has them.
 */
export class JournalingSession implements StateSession {
  readonly state: State;
  readonly warnings: readonly Diagnostic[];
  readonly #parts: SessionParts;
  readonly #journal: JournalWriter;
  readonly #operations: Operations;
  readonly #access: OpenOptions["access"];
  readonly #timed: TimedWrites;
  readonly #outdated: boolean;
  #base: Base;
  /** The content of the stored state, which counts only while `#mustWrite` is false. */
  #stored: State;
  #mustWrite: boolean;
  /** The last identity that a write was tried with. A failed write may still have landed, so none is used twice. */
  #latest: StateIdentity;
  /** Set until the backup is made. */
  #backup: { readonly text: string | undefined } | undefined;
  #writes: Promise<unknown> = Promise.resolve();
  #written = false;
  #used = false;
  #closed = false;
  /** Why the last `flush` that failed did so. Its caller knows that already. */
  #told: string | undefined;

  constructor(parts: SessionParts, { recovery, interruptions, warnings, backup, outdated, access }: Opening) {
    this.state = recovery.state;
    this.warnings = warnings;
    this.#parts = parts;
    this.#operations = new Operations(interruptions);
    this.#access = access;
    this.#timed = new TimedWrites(parts.writeIntervalMs, () => this.#flush());
    this.#outdated = outdated;
    this.#base = recovery.base;
    this.#stored = recovery.stored?.state ?? new State();
    this.#mustWrite = recovery.ahead;
    this.#latest = { lineage: recovery.lineage, serial: recovery.serial };
    this.#backup = { text: backup };
    // The replayed edits stay in the journal until they are stored, so that they can be named if a peer gets in first.
    const head = this.#head(this.#base);
    if (recovery.ahead) head.push({ kind: "commit", edits: recovery.edits, ends: undefined, settles: [] });
    this.#journal = new JournalWriter(parts.journal, parts.cipher, head);
  }

  get identity(): StateIdentity | undefined {
    // A replayed state that could not be written yet goes by the identity that it will get.
    if (this.#mustWrite && this.#access === "read") return this.#nextIdentity();
    return this.#base.exists ? { lineage: this.#base.lineage, serial: this.#base.serial } : undefined;
  }

  get interrupted(): readonly Intent[] {
    return this.#operations.interrupted;
  }

  /** Stores what was replayed, and leaves only the interruptions in the journal. */
  async absorbJournal(): Promise<void> {
    if (this.#mustWrite) await this.#write(this.state, this.#nextIdentity());
    else await this.#journal.restart(this.#head(this.#base));
  }

  async begin(intent: Intent): Promise<void> {
    this.#requireWritable();
    await this.#journal.append(this.#operations.begin(intent));
  }

  async commit(edits: readonly StateEdit[], settles?: Intent): Promise<void> {
    this.#requireWritable();
    await this.#record(edits, settles);
  }

  async replace(state: State): Promise<void> {
    this.#requireWritable();
    // As in the peers, a first apply leaves a state even if it is empty, and -state-out always gets its file.
    const owed = !this.#base.exists || this.#parts.storage.writesElsewhere === true || this.#outdated;
    this.#mustWrite ||= owed && !this.#written;
    await this.#record([...diffStates(this.state, state)], undefined, state);
  }

  async overwrite({ state, lineage, serial, terraformVersion }: StateFile): Promise<void> {
    await this.replace(state);
    const identity = { lineage: lineage || this.#latest.lineage, serial };
    await this.#inTurn(() => this.#write(state, identity, terraformVersion));
  }

  async flush(): Promise<void> {
    await this.#flush().catch((fault: unknown) => {
      this.#told = reasonOf(fault);
      throw fault;
    });
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    this.#timed.stop();
    const { storage, journal } = this.#parts;
    let unsaved: StateError | undefined;
    try {
      await this.#flush();
      // The state is stored by now, so a journal that cannot be tidied only repeats it.
      if (this.#used) await Promise.allSettled([this.#journal.restart(this.#head(this.#base))]);
    } catch (fault) {
      unsaved = await this.#rescue(fault);
    } finally {
      await this.#journal.idle();
      await Promise.allSettled([journal.close()]);
      // A service that takes no write often keeps the lock too, and that must not hide where the changes are.
      await explained("Failed to release the state lock", storage.name, () => storage.close()).catch((fault) => {
        throw unsaved ? withSecondFailure(unsaved, fault) : fault;
      });
    }
    if (unsaved) throw unsaved;
  }

  #requireWritable(): void {
    if (this.#closed || this.#access === "read") throw new Error("The state is not open for writing.");
    this.#used = true;
  }

  #head(base: Base): JournalRecord[] {
    return [{ ...base, kind: "base" }, ...this.#operations.records()];
  }

  #nextIdentity(): StateIdentity {
    return { lineage: this.#latest.lineage, serial: this.#latest.serial + 1 };
  }

  async #record(edits: readonly StateEdit[], ending: Intent | undefined, adopted?: State): Promise<void> {
    for (const edit of edits) this.state.apply(edit);
    const record = this.#operations.commit(edits, ending, adopted);
    if (!record) return;
    this.#timed.changed();
    await this.#journal.append(record);
  }

  async #flush(): Promise<void> {
    if (this.#used) await this.#inTurn(() => this.#writeIfChanged());
  }

  #inTurn(write: () => Promise<void>): Promise<void> {
    const done = this.#writes.then(write);
    this.#writes = Promise.allSettled([done]);
    return done;
  }

  async #writeIfChanged(): Promise<void> {
    if (this.#mustWrite || !this.state.equals(this.#stored)) await this.#write(this.state, this.#nextIdentity());
  }

  /** Commits go on while this runs; the journal keeps those that come after the snapshot. */
  async #write(content: State, identity: StateIdentity, terraformVersion?: string): Promise<void> {
    const { storage, cipher } = this.#parts;
    const started = now();
    const state = content.clone();
    const text = stringifyState({ state, ...identity, terraformVersion });
    const base = { ...identity, exists: true };
    const head = this.#head(base);
    this.#latest = identity;
    this.#mustWrite = true;
    const copied = this.#journal.append({ kind: "copy", text });
    const included = this.#journal.length;
    this.#timed.costMs = now() - started;
    await copied;

    await explained("Failed to save the state", storage.name, async () => {
      if (this.#backup) {
        const { text: old } = this.#backup;
        // A state that moves to a new key must not leave a copy under the old one, or under none.
        await storage.backUp?.(old && this.#outdated ? cipher.seal(cipher.open(old, storage.name)) : old);
      }
      this.#backup = undefined;
      await storage.write(cipher.seal(text, identity));
    });
    [this.#base, this.#stored, this.#mustWrite, this.#written] = [base, state, false, true];
    // If this fails, the journal still holds the copy, and its next batch tries again.
    await Promise.allSettled([this.#journal.restart(head, included)]);
  }

  /** The last write has failed. Says where the changes are instead. */
  async #rescue(fault: unknown): Promise<StateError> {
    if (!(fault instanceof StateError)) throw fault;
    const identity = this.#nextIdentity();
    const text = (): string => this.#parts.cipher.seal(stringifyState({ state: this.state, ...identity }), identity);
    return rescue(fault, this.#parts, this.#journal, text, reasonOf(fault) === this.#told);
  }
}
