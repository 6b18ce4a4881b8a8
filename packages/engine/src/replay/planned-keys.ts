import type { InstanceKey } from "@swale/addresses";
import type { Plan } from "../model/plan.ts";
import type { Expansion, Repeater } from "../walk/contents/expansion.ts";
import { keyedBy } from "../walk/contents/instance-keys.ts";

/** The instance keys that a plan's order holds, for a walk that cannot work them out again. */
export class PlannedKeys {
  readonly #plan: Plan;
  #byBlock: ReadonlyMap<string, readonly InstanceKey[]> | undefined;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  /** Undefined where the plan did not know the block's keys either. */
  expansionOf({ node, repetition: { kind } }: Repeater): Expansion | undefined {
    this.#byBlock ??= new Map(
      this.#plan.order.steps.flatMap((step) => (step.kind === "value" && step.keys ? [[step.name, step.keys]] : [])),
    );
    const keys = this.#byBlock.get(node.label.name);
    const shape = kind === "count" ? "tuple" : kind === "for_each" ? "object" : "single";
    return keys && { ...keyedBy(shape, keys), precision: "sharp", source: undefined };
  }
}
