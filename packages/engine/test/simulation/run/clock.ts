import { setImmediate } from "node:timers/promises";
import type { Clock } from "@swale/provider";
import { Violation } from "../checks/violation.ts";

/** Time that moves only when everything is asleep. */
export class VirtualClock implements Clock {
  #now = 0;
  #sleepers: { until: number; wake: () => void }[] = [];

  now(): number {
    return this.#now;
  }

  sleep(milliseconds: number): Promise<void> {
    return new Promise((wake) => this.#sleepers.push({ until: this.#now + milliseconds, wake }));
  }

  /** Moves time on until the work is done. The engine is pure, so with no sleeper left it can never go on. */
  async run<T>(work: Promise<T>): Promise<T> {
    let isDone = false;
    const finish = () => (isDone = true);
    work.then(finish, finish);
    for (await setImmediate(); !isDone; await setImmediate()) {
      if (this.#sleepers.length === 0) throw new Violation("every command ends", "it waits, and no call is under way");
      this.#now = Math.min(...this.#sleepers.map(({ until }) => until));
      const due = this.#sleepers.filter(({ until }) => until === this.#now);
      this.#sleepers = this.#sleepers.filter(({ until }) => until > this.#now);
      for (const { wake } of due) wake();
    }
    return work;
  }
}
