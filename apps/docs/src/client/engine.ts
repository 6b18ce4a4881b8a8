import { wrap, type Remote } from "comlink";
import charsetsUrl from "../../generated/charsets.json?url";
import engineUrl from "../../generated/engine.js?url";
import type { Commands } from "../worker/protocol.ts";

const TIME_LIMIT_SECONDS = 30;
const GRACE_MILLISECONDS = 1000;

/** `reason` is for the user. It is undefined where newer work took this work's place. */
export type Outcome<T> =
  { readonly done: true; readonly value: T } | { readonly done: false; readonly reason: string | undefined };

/** The engine in a worker, which starts on first use and again after a stop. */
export class EngineClient {
  #running: { readonly worker: Worker; readonly commands: Remote<Commands> } | undefined;
  /** The commands under way, by the function that abandons each. */
  readonly #jobs = new Map<(reason: string | undefined) => void, Promise<unknown>>();

  run<T>(use: (commands: Remote<Commands>) => Promise<T>): Promise<Outcome<T>> {
    const job = use(this.#start());
    return new Promise((resolve) => {
      const late = `Stopped after ${TIME_LIMIT_SECONDS} seconds.`;
      const timer = setTimeout(() => this.stop(late), TIME_LIMIT_SECONDS * 1000);
      const end = (outcome: Outcome<T>): void => {
        clearTimeout(timer);
        this.#jobs.delete(abandon);
        resolve(outcome);
      };
      const abandon = (reason: string | undefined): void => end({ done: false, reason });
      const ended = job.then(
        (value) => end({ done: true, value }),
        (fault: unknown) => abandon(`This is a bug in swale: ${String(fault)}`),
      );
      this.#jobs.set(abandon, ended);
    });
  }

  /** Gives what is under way a moment to finish, and abandons it if it does not. */
  async makeRoom(): Promise<void> {
    const earlier = new Map(this.#jobs);
    const grace = new Promise((wake) => setTimeout(wake, GRACE_MILLISECONDS));
    await Promise.race([Promise.all(earlier.values()), grace]);
    if ([...earlier.keys()].some((job) => this.#jobs.has(job))) this.stop();
  }

  /** Abandons all that is under way. Evaluation never yields, so only ending the worker can stop it. */
  stop(reason?: string): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const abandon of this.#jobs.keys()) abandon(reason);
  }

  #start(): Remote<Commands> {
    if (!this.#running) {
      const worker = new Worker(engineUrl, { type: "module", name: charsetsUrl });
      worker.onerror = () => this.stop("The engine did not load. Check your connection, and try again.");
      this.#running = { worker, commands: wrap<Commands>(worker) };
    }
    return this.#running.commands;
  }
}
