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
import { explained, failure, reasonOf } from "./failure.ts";
import { Operations } from "./operations.ts";
import type { Recovery } from "./recover.ts";
import type { Cipher, JournalStorage, StateStorage } from "./storage.ts";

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
  readonly access: OpenOptions["access"];
}

/** Timed writes are spaced so that they take about this share of a run at most, however large the state. */
const WRITE_SHARE = 1 / 20;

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
  #base: Base;
  /** The content of the stored state, which counts only while `#mustWrite` is false. */
  #stored: State;
  #mustWrite: boolean;
  /** The last identity that a write was tried with. A failed write may still have landed, so none is used twice. */
  #latest: StateIdentity;
  #backup: string | undefined;
  #writes: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #lastWriteMs = 0;
  #written = false;
  #used = false;
  #closed = false;

  constructor(parts: SessionParts, { recovery, interruptions, warnings, backup, access }: Opening) {
    this.state = recovery.state;
    this.warnings = warnings;
    this.#parts = parts;
    this.#operations = new Operations(interruptions);
    this.#access = access;
    this.#base = recovery.base;
    this.#stored = recovery.stored?.state ?? new State();
    this.#mustWrite = recovery.ahead;
    this.#latest = { lineage: recovery.lineage, serial: recovery.serial };
    this.#backup = backup;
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
    this.#mustWrite ||= !this.#written && (!this.#base.exists || this.#parts.storage.writesElsewhere === true);
    await this.#record([...diffStates(this.state, state)], undefined, state);
  }

  async overwrite({ state, lineage, serial, terraformVersion }: StateFile): Promise<void> {
    await this.replace(state);
    const identity = { lineage: lineage || this.#latest.lineage, serial };
    await this.#inTurn(() => this.#write(state, identity, terraformVersion));
  }

  async flush(): Promise<void> {
    if (this.#used) await this.#inTurn(() => this.#writeIfChanged());
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#timer);
    try {
      await this.flush().catch((fault: unknown) => this.#rescue(fault));
      // The state is stored by now, so a journal that cannot be tidied only repeats it.
      if (this.#used) await Promise.allSettled([this.#journal.restart(this.#head(this.#base))]);
    } finally {
      await this.#journal.idle();
      await Promise.allSettled([this.#parts.journal.close()]);
      await explained("Failed to release the state lock", this.#parts.storage.name, () => this.#parts.storage.close());
    }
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
    this.#timer ??= setTimeout(
      () => {
        // The journal covers a timed write that fails; the next one, or the last, reports it.
        void Promise.allSettled([this.flush()]);
        this.#timer = undefined;
      },
      Math.max(this.#parts.writeIntervalMs, this.#lastWriteMs / WRITE_SHARE),
    ).unref();
    await this.#journal.append(record);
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
    const started = performance.now();
    const state = content.clone();
    const text = stringifyState({ state, ...identity, terraformVersion });
    const base = { ...identity, exists: true };
    const head = this.#head(base);
    this.#latest = identity;
    this.#mustWrite = true;
    const copied = this.#journal.append({ kind: "copy", text });
    const included = this.#journal.length;
    await copied;

    await explained("Failed to save the state", storage.name, async () => {
      if (this.#backup !== undefined) await storage.backUp?.(this.#backup);
      this.#backup = undefined;
      await storage.write(cipher.seal(text));
    });
    [this.#base, this.#stored, this.#mustWrite, this.#written] = [base, state, false, true];
    // If this fails, the journal still holds the copy, and its next batch tries again.
    await Promise.allSettled([this.#journal.restart(head, included)]);
    this.#lastWriteMs = performance.now() - started;
  }

  /** The last write has failed. Says where the changes are instead. */
  async #rescue(fault: unknown): Promise<never> {
    if (!(fault instanceof StateError)) throw fault;
    const { journal, cipher } = this.#parts;
    const text = (): string => cipher.seal(stringifyState({ state: this.state, ...this.#nextIdentity() }));
    const remedy = await this.#journal
      .sync()
      .then(
        () => `Nothing is lost: ${journal.name} holds every change. Mend the cause and run a plan here to save them.`,
      )
      .catch(async () => `The state is in ${await journal.rescue(text())}. Store it with "swale state push".`)
      .catch(() => `${journal.name} holds what could be recorded, and the next plan names any operation it lacks.`);
    throw failure("Failed to save the state", `${reasonOf(fault)}\n\n${remedy}`, fault);
  }
}
