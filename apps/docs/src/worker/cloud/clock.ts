import type { Clock } from "@swale/provider";

/** Time that jumps to the next alarm whenever all work is asleep, so an hour's apply takes a moment. */
export class VirtualClock implements Clock {
  #now = Date.now();
  readonly #alarms = new Map<number, (() => void)[]>();
  #advancing = false;

  now(): number {
    return this.#now;
  }

  sleep(milliseconds: number): Promise<void> {
    return new Promise((wake) => {
      const time = this.#now + milliseconds;
      this.#alarms.set(time, [...(this.#alarms.get(time) ?? []), wake]);
      if (!this.#advancing) void this.#advance();
    });
  }

  async #advance(): Promise<void> {
    this.#advancing = true;
    for (await nextTask(); this.#alarms.size > 0; await nextTask()) {
      this.#now = Math.min(...this.#alarms.keys());
      for (const wake of this.#alarms.get(this.#now) ?? []) wake();
      this.#alarms.delete(this.#now);
    }
    this.#advancing = false;
  }
}

/** Resolves once every promise that can settle has. A nested `setTimeout` would cost 4 ms each time. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
