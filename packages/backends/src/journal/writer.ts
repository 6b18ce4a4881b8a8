import { setImmediate } from "node:timers/promises";
import { explained } from "../session/failure.ts";
import type { Cipher, JournalStorage } from "../session/storage.ts";
import { encodeFrame, preamble } from "./frames.ts";
import { encodeRecord, type JournalRecord } from "./records.ts";

/** A lone frame is not copied: at the end of a run it holds the whole state. */
function joined(frames: readonly Buffer[]): Buffer {
  const [first] = frames;
  return first && frames.length === 1 ? first : Buffer.concat(frames);
}

/** Makes records durable in order. All that arrive while one batch is being synced go out as the next. */
export class JournalWriter {
  readonly #storage: JournalStorage;
  readonly #cipher: Cipher;
  readonly #head: readonly JournalRecord[];
  #encoded: Buffer[] | undefined;
  /**
   * How many of the frames the storage is known to hold. Undefined before the first batch, after a restart and after
   * a failure: the next batch then replaces the whole journal, so no record ever follows a torn one.
   */
  #stored: number | undefined;
  #restarts = 0;
  #next: Promise<void> | undefined;
  #idle: Promise<unknown> = Promise.resolve();

  /** `head` starts with a base. Nothing is stored until something is appended. */
  constructor(storage: JournalStorage, cipher: Cipher, head: readonly JournalRecord[]) {
    this.#storage = storage;
    this.#cipher = cipher;
    this.#head = head;
  }

  /** A plan appends nothing, and so never encodes the head. */
  get #frames(): Buffer[] {
    return (this.#encoded ??= this.#head.map((record) => this.#frame(record)));
  }

  /** The number of records so far. */
  get length(): number {
    return this.#frames.length;
  }

  append(record: JournalRecord): Promise<void> {
    this.#frames.push(this.#frame(record));
    return this.sync();
  }

  /** Puts `head` in the place of the first `count` records. A journal left with only its base is removed. */
  restart(head: readonly JournalRecord[], count = this.length): Promise<void> {
    this.#encoded = [...head.map((record) => this.#frame(record)), ...this.#frames.slice(count)];
    this.#stored = undefined;
    this.#restarts++;
    return this.sync();
  }

  /** Resolves once every record so far is durable. */
  sync(): Promise<void> {
    if (!this.#next) {
      this.#next = this.#idle.then(async () => {
        // Operations that the last batch has just released get this turn of the event loop to join.
        await setImmediate();
        this.#next = undefined;
        await explained("Failed to write the state journal", this.#storage.name, () => this.#store());
      });
      this.#idle = Promise.allSettled([this.#next]);
    }
    return this.#next;
  }

  /** Resolves once no batch is under way. */
  async idle(): Promise<void> {
    await this.#idle;
  }

  #frame(record: JournalRecord): Buffer {
    return encodeFrame(this.#cipher.seal(encodeRecord(record)));
  }

  async #store(): Promise<void> {
    const [stored, length, restarts] = [this.#stored, this.length, this.#restarts];
    if (stored === length) return;
    this.#stored = undefined;
    if (length === 1) return this.#storage.remove();
    if (stored === undefined) await this.#storage.replace(Buffer.concat([preamble(), ...this.#frames]));
    else await this.#storage.append(joined(this.#frames.slice(stored)));
    if (restarts === this.#restarts) this.#stored = length;
  }
}
