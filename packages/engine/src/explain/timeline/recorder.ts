import type { EngineEvent } from "../../model/events.ts";
import type { Plan } from "../../model/plan.ts";
import { DEFAULT_PARALLELISM } from "../../walk/walk.ts";
import { analyse, type Round } from "./analyse.ts";
import type { Timeline } from "./model.ts";

/** Listens to an apply, and afterwards says where its time went. All times are by the host's clock. */
export class TimelineRecorder {
  readonly #parallelism: number;
  readonly #rounds: Round[] = [];
  #began = 0;
  #elapsed = 0;
  /** What is taken off a time: the beginning, and the prompts since. */
  #offset = 0;

  constructor(parallelism = DEFAULT_PARALLELISM) {
    this.#parallelism = parallelism;
  }

  /** A round is about to be applied. The time since `asked` went on its approval. */
  begin(plan: Pick<Plan, "order">, time: number, asked = time): void {
    if (this.#rounds.length === 0) {
      this.#began = time;
      this.#offset = time;
    } else this.#offset += time - asked;
    this.#rounds.push({ steps: [...plan.order.steps], begin: time - this.#offset, starts: new Map(), ends: new Map() });
  }

  event(event: EngineEvent): void {
    const round = this.#rounds.at(-1);
    if (round && event.type === "object-kept") {
      const create = round.steps[event.maker];
      if (create?.kind === "create") round.steps[event.maker] = { ...create, kind: "update" };
    }
    if (!round || event.type === "step-failed" || !("step" in event) || event.step === undefined) return;
    if (event.type === "action-progress") return;
    const step = round.steps[event.step];
    if ("idle" in event && step) {
      // An update that turns out to change nothing only passes its waits on.
      round.steps[event.step] = { kind: "join", name: step.name, waits: step.waits, via: step.via };
      return;
    }
    const time = event.time - this.#offset;
    this.#elapsed = time;
    if (event.type.endsWith("-start")) round.starts.set(event.step, time);
    else round.ends.set(event.step, { time, failed: event.type.endsWith("-failed") });
  }

  /** The time from the first round's beginning to the latest event, without prompts. It needs no analysis. */
  get elapsed(): number {
    return this.#elapsed;
  }

  /** Undefined if no round began. */
  finish(): Timeline | undefined {
    return this.#rounds.length > 0 ? analyse(this.#rounds, this.#began, this.#parallelism) : undefined;
  }
}
