/** Lets a fixed number of jobs run at once, in the order in which they came. */
export class Limiter {
  #free: number;
  #arrived: (() => void)[] = [];
  /** The earlier arrivals, last first, so that taking the next one is O(1). */
  #leaving: (() => void)[] = [];

  constructor(slots: number) {
    this.#free = slots;
  }

  async run<T>(job: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((resolve) => this.#arrived.push(resolve));
    try {
      return await job();
    } finally {
      if (this.#leaving.length === 0) [this.#leaving, this.#arrived] = [this.#arrived.reverse(), []];
      const next = this.#leaving.pop();
      if (next) next();
      else this.#free++;
    }
  }
}
