import type { Value } from "@swale/values";
import type { Expansion, Repeater } from "./contents/expansion.ts";
import type { ResourceBlock, ResourceInstance } from "./contents/resource-block.ts";
import type { Policies } from "./policies.ts";
import type { Node, NodeAttempt, NodeResult } from "./trace.ts";

/** What expressions see of a resource instance. */
export interface InstanceValue {
  readonly value: Value;
  /** Set where its `id` is unknown, but certain to be neither null nor empty. Only sharp precision makes use of that. */
  readonly getsId?: boolean;
}

/** What differs between validate, plan, apply and the console. They share one evaluator, and all else in a walk. */
export interface Phase {
  readonly policies: Policies;
  /** Computes a managed or data instance. */
  instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue>;
  /** The cell that deals with the `action_trigger` blocks of a resource block. Without it, they are ignored. */
  actionTriggers?(block: ResourceBlock): Node<true>;
  /** The cell that says whether a resource which a block refers to, or depends on, has a planned change. */
  refersToChange?(block: ResourceBlock): Node<boolean>;
  /** Whether a data or ephemeral block must wait for what another root module has yet to do. */
  followsOtherRoot?(block: ResourceBlock): boolean;
  /** The value of the variable, local or output of this name, if the phase has it and wants no evaluation. */
  recall?(name: string): Value | undefined;
  /** The expansion of a block, if the phase has it and wants no evaluation. */
  expansion?(repeater: Repeater): Expansion | undefined;
  /** Decides the instances of a block whose keys are unknown at both precisions. Undefined after it has reported an error. */
  whenKeysUnknown(repeater: Repeater): Expansion | undefined;
}
