import { isWhollyKnown, type Value } from "@swale/values";
import type { Observer } from "../walk/substitutes.ts";

/** What one run's plans and applies made of variables, locals and outputs, by their full names. */
export class Computed {
  readonly #values = new Map<string, Value>();

  /** As in the peers, an output that the plan knows keeps that value. */
  readonly observe: Observer = (phase, kind, name, value) => {
    const isOutput = kind === "output";
    if (phase === "plan" && isOutput) this.#values.set(name, value);
    if (phase === "apply" && !(isOutput && this.get(name))) this.#values.set(name, value);
  };

  get(name: string): Value | undefined {
    const value = this.#values.get(name);
    return value && isWhollyKnown(value) ? value : undefined;
  }
}
