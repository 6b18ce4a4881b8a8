/** Preparing timed writes takes about this share of a run at most, however large the state. */
const WRITE_SHARE = 1 / 20;
/** After each failure in a row the pause doubles, up to this many intervals. */
const LONGEST_BACKOFF = 12;

/** Writes a state in the background while it has changes. Invariant: at most one write is waiting or under way. */
export class TimedWrites {
  /** The processor time that the last write took. Waiting for a service costs the run nothing, and does not count. */
  costMs = 0;
  readonly #intervalMs: number;
  readonly #write: () => Promise<void>;
  #timer: NodeJS.Timeout | undefined;
  #pending = false;
  #stopped = false;
  #backoff = 1;

  constructor(intervalMs: number, write: () => Promise<void>) {
    this.#intervalMs = intervalMs;
    this.#write = write;
  }

  changed(): void {
    this.#pending = true;
    if (this.#timer || this.#stopped) return;
    const pause = Math.max(this.#intervalMs * this.#backoff, this.costMs / WRITE_SHARE);
    this.#timer = setTimeout(() => void this.#run(), pause).unref();
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #run(): Promise<void> {
    this.#pending = false;
    // The journal covers a write that fails. It is tried again, and the session's last write reports the failure.
    const [{ status }] = await Promise.allSettled([this.#write()]);
    this.#backoff = status === "fulfilled" ? 1 : Math.min(this.#backoff * 2, LONGEST_BACKOFF);
    this.#timer = undefined;
    if (this.#pending || status === "rejected") this.changed();
  }
}
