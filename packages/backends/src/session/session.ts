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
import { explained, failure, reasonOf, withSecondFailure } from "../failure.ts";
import { Operations } from "./operations.ts";
import type { Recovery } from "./recover.ts";
import { keepAfterFailedRelease, rescue } from "./rescue.ts";
import { OvertakenError, Revisions } from "./revisions.ts";
import type { Cipher, JournalStorage, StateStorage } from "../storage.ts";
import { TimedWrites } from "./timed-writes.ts";

/** What a session stores its state and its journal with. */
export interface SessionParts {
  readonly storage: StateStorage;
  readonly journal: JournalStorage;
  readonly cipher: Cipher;
  readonly writeIntervalMs: number;
}

const FAILED_TO_SAVE = "Failed to save the state";

interface Opening {
  readonly recovery: Recovery;
  readonly interruptions: ReadonlyMap<string, Interruption>;
  readonly warnings: readonly Diagnostic[];
  /** The stored text, which may be torn. */
  readonly text: string | undefined;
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
  readonly #revisions: Revisions;
  readonly #outdated: boolean;
  /** What was stored when the session began. */
  readonly #origin: { readonly base: Base; readonly state: State };
  #base: Base;
  /** The content of the stored state, which counts only while `#mustWrite` is false. */
  #stored: State;
  #mustWrite: boolean;
  /**
   * The identity of the next write. Its serial rises only when a write is known to be stored: a serial that ran ahead
   * of the storage would make this run's state look newer than another run's later work.
   */
  #next: StateIdentity;
  /** Set from the start of a write until it is known whether the storage has it. */
  #unconfirmed = false;
  /** Set once another run is known to have written the state. Nothing is begun or written after that. */
  #overtaken: OvertakenError | undefined;
  /** The check, before the first operation, that no other run has written the state. */
  #firstCheck: Promise<unknown> | undefined;
  /** Set until the backup is made. */
  #backup: { readonly text: string | undefined } | undefined;
  #writes: Promise<unknown> = Promise.resolve();
  /** Whether this session has stored a state. */
  #written = false;
  #changeStarted = false;
  #closed = false;
  /** Why `flush` or `begin` last failed. Their caller has reported it, so `close` does not repeat it. */
  #reportedReason: string | undefined;

  constructor(parts: SessionParts, { recovery, interruptions, warnings, text, outdated, access }: Opening) {
    this.state = recovery.state;
    this.warnings = warnings;
    this.#parts = parts;
    this.#operations = new Operations(interruptions);
    this.#access = access;
    this.#timed = new TimedWrites(parts.writeIntervalMs, () => this.#flush());
    this.#revisions = new Revisions(parts.storage, parts.cipher, recovery.stored, text);
    this.#outdated = outdated;
    this.#base = recovery.base;
    this.#stored = recovery.stored?.state ?? new State();
    this.#origin = { base: this.#base, state: this.#stored };
    this.#mustWrite = recovery.ahead;
    this.#next = { lineage: recovery.lineage, serial: recovery.serial + 1 };
    this.#backup = { text: recovery.stored && text };
    // The replayed edits stay in the journal until they are stored, so that they can be named if a peer gets in first.
    const head = this.#head(this.#base);
    if (recovery.ahead) head.push({ kind: "commit", edits: recovery.edits, ends: undefined, clears: [] });
    this.#journal = new JournalWriter(parts.journal, parts.cipher, head);
  }

  get identity(): StateIdentity | undefined {
    // A replayed state that could not be written yet goes by the identity that it will get.
    if (this.#mustWrite && this.#access === "read") return this.#next;
    return this.#base.exists ? { lineage: this.#base.lineage, serial: this.#base.serial } : undefined;
  }

  get isAheadOfStorage(): boolean {
    return this.#mustWrite && !this.#changeStarted;
  }

  get interrupted(): readonly Intent[] {
    return this.#operations.interrupted;
  }

  /** Stores what was replayed, and leaves only the interruptions in the journal. */
  async absorbJournal(): Promise<void> {
    if (this.#mustWrite) await this.#write(this.state);
    else await this.#journal.restart(this.#head(this.#base));
  }

  async begin(intent: Intent): Promise<void> {
    this.#startChange();
    // An approval may have taken hours. A storage that cannot be read just now is no reason to stop: the journal covers it.
    this.#firstCheck ??= Promise.allSettled([this.#inTurn(() => this.#checkStorage())]);
    await this.#firstCheck;
    if (this.#overtaken) {
      this.#reportedReason = reasonOf(this.#overtaken);
      throw this.#overtaken;
    }
    await this.#journal.append(this.#operations.begin(intent));
  }

  async commit(edits: readonly StateEdit[], ending?: Intent): Promise<void> {
    this.#startChange();
    await this.#record(edits, ending);
  }

  async replace(state: State): Promise<void> {
    this.#startChange();
    // As in the peers, a first apply leaves a state even if it is empty, and -state-out always gets its file.
    const needsWrite = !this.#base.exists || this.#parts.storage.writesElsewhere === true || this.#outdated;
    this.#mustWrite ||= needsWrite && !this.#written;
    await this.#record([...diffStates(this.state, state)], undefined, state);
  }

  async overwrite({ state, lineage, serial, terraformVersion }: StateFile): Promise<void> {
    await this.replace(state);
    await this.#inTurn(() => {
      this.#next = { lineage: lineage || this.#next.lineage, serial };
      this.#mustWrite = true;
      return this.#write(state, terraformVersion);
    });
  }

  async flush(): Promise<void> {
    await this.#flush().catch((fault: unknown) => {
      this.#reportedReason = reasonOf(fault);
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
      if (this.#changeStarted) await Promise.allSettled([this.#journal.restart(this.#head(this.#base))]);
    } catch (fault) {
      unsaved = await this.#rescue(fault);
    } finally {
      await this.#journal.idle();
      await Promise.allSettled([journal.close()]);
      // A service that takes no write often keeps the lock too, and that must not hide where the changes are.
      await explained("Failed to release the state lock", storage.name, () => storage.close()).catch(async (fault) => {
        throw unsaved ? withSecondFailure(unsaved, fault) : await this.#afterFailedRelease(fault);
      });
    }
    if (unsaved) throw unsaved;
  }

  /** Notes that the state may change from here on. Throws if the session is closed, or only reads. */
  #startChange(): void {
    if (this.#closed || this.#access === "read") throw new Error("The state is not open for writing.");
    this.#changeStarted = true;
  }

  /** The records that a fresh journal on this base starts with. */
  #head(base: Base): JournalRecord[] {
    return [{ ...base, kind: "base" }, ...this.#operations.records()];
  }

  async #record(edits: readonly StateEdit[], ending: Intent | undefined, planned?: State): Promise<void> {
    for (const edit of edits) this.state.apply(edit);
    const record = this.#operations.commit(edits, ending, planned);
    if (!record) return;
    this.#timed.changed();
    await this.#journal.append(record);
  }

  async #flush(): Promise<void> {
    if (this.#changeStarted) await this.#inTurn(() => this.#writeIfChanged());
  }

  /** Runs `write` once every earlier one has ended. */
  #inTurn(write: () => Promise<void>): Promise<void> {
    const done = this.#writes.then(write);
    this.#writes = Promise.allSettled([done]);
    return done;
  }

  async #writeIfChanged(): Promise<void> {
    if (this.#mustWrite || !this.state.equals(this.#stored)) await this.#write(this.state);
  }

  /** Rejects unless the storage is seen to hold nothing of another run's. */
  async #checkStorage(): Promise<void> {
    if (this.#overtaken) throw this.#overtaken;
    const found = await this.#saving(() => this.#revisions.check());
    const { lineage, serial } = this.#next;
    // The last write seemed to fail, but was stored. Saved plans know a state by its serial, so that one is used up.
    if (this.#unconfirmed && found?.lineage === lineage && found.serial === serial) {
      this.#next = { lineage, serial: serial + 1 };
    }
    this.#unconfirmed = false;
  }

  /** Runs one step of a write, and reports any failure of the storage as a failure to save. */
  async #saving<T>(step: () => Promise<T>): Promise<T> {
    try {
      return await explained(FAILED_TO_SAVE, this.#parts.storage.name, step);
    } catch (fault) {
      if (fault instanceof OvertakenError) this.#overtaken = fault;
      else if (fault instanceof StateError) throw failure(FAILED_TO_SAVE, reasonOf(fault), fault);
      throw fault;
    }
  }

  /** Commits go on while this runs; the journal keeps those that come after the snapshot. */
  async #write(content: State, terraformVersion?: string): Promise<void> {
    const { storage, cipher } = this.#parts;
    await this.#checkStorage();
    const started = now();
    const identity = this.#next;
    const state = content.clone();
    const file = { state, ...identity, terraformVersion };
    const text = stringifyState(file);
    const base = { ...identity, exists: true };
    const head = this.#head(base);
    this.#revisions.add(file, text);
    this.#mustWrite = true;
    this.#unconfirmed = true;
    const copied = this.#journal.append({ kind: "copy", text });
    const recordsInCopy = this.#journal.length;
    this.#timed.costMs = now() - started;
    await copied;
    // The journal has just used the key, so this waits for no key service.
    const sealingStarted = now();
    const sealed = await cipher.seal(text, identity);
    this.#timed.costMs += now() - sealingStarted;

    await this.#saving(async () => {
      if (this.#backup) {
        const { text: old } = this.#backup;
        // A state that moves to a new key must not leave a copy under the old one, or under none.
        await storage.backUp?.(old && this.#outdated ? await cipher.seal(await cipher.open(old, storage.name)) : old);
      }
      this.#backup = undefined;
      await storage.write(sealed);
    });
    this.#base = base;
    this.#stored = state;
    this.#mustWrite = false;
    this.#written = true;
    this.#next = { lineage: identity.lineage, serial: identity.serial + 1 };
    this.#unconfirmed = false;
    // If this fails, the journal still holds the copy, and its next batch tries again.
    await Promise.allSettled([this.#journal.restart(head, recordsInCopy)]);
  }

  /** The lock may have been forced open. Its new holder may then have read the state before this run's last write. */
  async #afterFailedRelease(fault: unknown): Promise<unknown> {
    if (!(fault instanceof StateError) || !this.#written || !this.#parts.storage.remote) return fault;
    const { lineage, serial } = this.#base;
    const file = { state: this.state, lineage, serial, ancestors: this.#revisions.digests() };
    return keepAfterFailedRelease(fault, this.#parts, file);
  }

  /** The last write has failed. Says where the changes are instead. */
  async #rescue(fault: unknown): Promise<StateError> {
    if (!(fault instanceof StateError)) throw fault;
    if (this.#overtaken) {
      // The other run may have erased this one's earlier writes too, so the journal goes back to holding every change.
      const edits = [...diffStates(this.#origin.state, this.state)];
      const commit: JournalRecord = { kind: "commit", edits, ends: undefined, clears: [] };
      await Promise.allSettled([this.#journal.restart([...this.#head(this.#origin.base), commit])]);
    }
    // The peers judge a pushed file by its serial alone, so that must not be above one that another run has stored.
    const serial = Math.min(this.#next.serial, this.#overtaken?.serial ?? Infinity);
    const file = { state: this.state, lineage: this.#next.lineage, serial, ancestors: this.#revisions.digests() };
    return rescue(fault, this.#parts, this.#journal, file, reasonOf(fault) === this.#reportedReason);
  }
}
