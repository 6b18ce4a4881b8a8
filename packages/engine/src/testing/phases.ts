import { formatInstance } from "@swale/addresses";
import type { TestRun } from "@swale/config";
import { impliedType } from "@swale/provider";
import type { State } from "@swale/state";
import { values, type Value } from "@swale/values";
import type { Plan } from "../model/plan.ts";
import { StoredPhase } from "../stored/phase.ts";
import { storedValue } from "../stored/stored-value.ts";
import { UNKNOWN_EXPANSION, type Expansion, type Repeater } from "../walk/contents/expansion.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { InstanceValue, Phase } from "../walk/phase.ts";
import type { NodeResult } from "../walk/trace.ts";
import type { Computed } from "./computed.ts";

/** Takes all as an apply left it. Evaluating a local again would call `uuid()` again, or read a file that has changed. */
export class AppliedPhase extends StoredPhase {
  readonly #computed: Computed;
  /** Whether the state may have other instances than the configuration asks for. */
  readonly #isPartial: boolean;

  constructor(state: State, { mode, targets }: TestRun, computed: Computed) {
    super(state);
    this.#computed = computed;
    this.#isPartial = mode === "refresh-only" || targets.length > 0;
  }

  recall(name: string): Value | undefined {
    return this.#computed.get(name);
  }

  expansion(repeater: Repeater): Expansion | undefined {
    const { subject } = repeater.vertex;
    return this.#isPartial && subject.kind === "resource" && subject.mode !== "ephemeral"
      ? this.unsettled(repeater)
      : undefined;
  }
}

/** Takes every object as a plan would leave it. What the plan deferred or did not reach is unknown. */
export class PlannedPhase implements Phase {
  readonly name = "stored";
  readonly #plan: Plan;
  readonly #after = new Map<string, Value | undefined>();

  constructor(plan: Plan) {
    this.#plan = plan;
    for (const { address } of plan.deferred) this.#after.set(formatInstance(address), undefined);
    for (const { address, deposed, after } of plan.changes) {
      if (deposed === undefined && after.kind !== "null") this.#after.set(formatInstance(address), after);
    }
  }

  instance(instance: ResourceInstance): NodeResult<InstanceValue> {
    const { trace, block } = instance;
    if (!this.#after.has(trace.name)) return storedValue(instance, this.#plan.priorState);
    return { value: this.#after.get(trace.name) ?? values.unknown(impliedType(block.schema.block)) };
  }

  unsettled(): Expansion {
    return UNKNOWN_EXPANSION;
  }
}
