import { Queue } from "../queue.ts";

/** Lets a fixed number of jobs run at once, in the order in which they came. */
export class Limiter {
  #free: number;
  readonly #waiting = new Queue<() => void>();

  constructor(slots: number) {
    this.#free = slots;
  }

  /** Whether a new job would have to wait. */
  get isFull(): boolean {
    return this.#free <= 0;
  }

  async run<T>(job: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = this.#waiting.take();
      if (next) next();
      else this.#free++;
    }
  }
}
