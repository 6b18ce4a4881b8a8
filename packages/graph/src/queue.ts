/** First in, first out, in constant time. */
export class Queue<T> {
  #arrived: T[] = [];
  /** The earlier arrivals, last first. */
  #leaving: T[] = [];

  get isEmpty(): boolean {
    return this.#leaving.length === 0 && this.#arrived.length === 0;
  }

  push(item: T): void {
    this.#arrived.push(item);
  }

  take(): T | undefined {
    if (this.#leaving.length === 0) {
      const emptied = this.#leaving;
      this.#leaving = this.#arrived.reverse();
      this.#arrived = emptied;
    }
    return this.#leaving.pop();
  }
}
