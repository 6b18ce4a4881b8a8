// Evaluates `action_trigger` blocks.
import { ANY_KEY, formatKey, type InstanceKey } from "@swale/addresses";
import type { ActionUse, Formula, TriggerEvent } from "@swale/config";
import { evaluate } from "@swale/eval";
import { formatSlot } from "@swale/state";
import { error, hasErrors, type Diagnostic, type SourceRange } from "@swale/syntax";
import { convert, numbers, types, type Type, type Value } from "@swale/values";
import type { InvocationTrigger } from "../model/actions.ts";
import { ResourceInstance, type ResourceBlock } from "../walk/contents/resource-block.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { described } from "../walk/identity.ts";
import { Trace, type Node } from "../walk/trace.ts";

/** An instance of an action that a trigger calls for. */
export interface Called {
  readonly action: ResourceInstance;
  readonly trigger: InvocationTrigger;
  readonly range: SourceRange;
}

/** A resource instance, or what is left of one that is only in the state. */
type Owner = Pick<ResourceInstance, "block" | "resource" | "address" | "frame"> & {
  /** Set where the configuration no longer has its key, or that of a module instance around it. */
  readonly hasLostKey?: boolean;
};

/** The remedy for an unknown in an action of an instance that has lost its key. */
export const LOST_KEY_REMEDY =
  'The configuration no longer has this instance, so it has no each.value either. Use each.key, or read the object as "caller" in the action.';

/** One evaluation of the triggers of a resource instance. */
export class TriggerEvaluation {
  /** The mistakes that hold whatever is unknown. */
  readonly mistakes: Diagnostic[] = [];
  /** The errors for what is not known. They count only in a plan, and only if no later round can settle it. */
  readonly unknowns: Diagnostic[] = [];
  readonly #instance: Owner;
  readonly #reader: Reader;

  constructor(instance: Owner, reader: Reader) {
    this.#instance = instance;
    this.#reader = reader;
  }

  /** The actions that an event calls for, in the order in which they run. */
  calledBy(event: TriggerEvent, deposed?: string): Called[] {
    const { resource, address } = this.#instance;
    const counts = new Map<ResourceInstance, number>();
    return resource.lifecycle.actionTriggers.flatMap(({ events, condition, actions }, block) => {
      if (!events.includes(event) || (condition && !this.holds(condition))) return [];
      return actions.flatMap((use, position): Called[] => {
        const action = this.actionOf(use);
        if (!action) return [];
        const count = (counts.get(action) ?? 0) + 1;
        counts.set(action, count);
        const occasion = `${event} of ${formatSlot({ address, deposed })}${count > 1 ? `, run ${count}` : ""}`;
        return [
          { action, trigger: { resource: address, event, block, position, occasion, deposed }, range: use.range },
        ];
      });
    });
  }

  /** False also where it is not known. */
  holds(condition: Formula): boolean {
    const value = this.#evaluate(condition, types.bool, "Condition");
    return value?.kind === "bool" && value.value;
  }

  actionOf(use: ActionUse): ResourceInstance | undefined {
    const block = this.#instance.block.module.block(use.action);
    const refuse = (detail: string): undefined => {
      this.mistakes.push(error("Reference to non-existent action instance", detail, use.range));
      return undefined;
    };
    const { repeater } = block;
    if (!repeater)
      return use.key
        ? refuse(`${block.name} has no "count" or "for_each". Remove the key.`)
        : block.instance(undefined);
    const { kind } = repeater.repetition;
    if (!use.key) return refuse(`${block.name} has "${kind}". Name each instance to run, with its key in brackets.`);
    const expansion = this.#reader.read(repeater.node, use.range);
    const key = this.#key(use.key, kind === "count" ? types.number : types.string);
    if (key === undefined || !expansion || expansion.shape === "unknown") return undefined;
    // An action that is repeated like its resource loses the key with it, and must still run for that key.
    const hasLostSameKey = this.#instance.hasLostKey && key === this.#instance.address.key;
    if (expansion.has(key)) return block.instance(key);
    if (hasLostSameKey) return new ResourceInstance(block, key);
    return refuse(`The ${kind} of ${block.name} gives no instance ${formatKey(key)}. Use a key that it has.`);
  }

  #key(formula: Formula, type: Type): InstanceKey {
    const value = this.#evaluate(formula, type, "Action key");
    if (value && value.marks !== 0) {
      const detail = "An instance key is shown in the plan, so it cannot be sensitive or ephemeral.";
      this.mistakes.push(error("Invalid action key", detail, formula.expression.range));
      return undefined;
    }
    if (value?.kind === "number") return numbers.toDouble(value.value);
    return value?.kind === "string" ? value.value : undefined;
  }

  /** Undefined unless it is known, not null, and of the type. */
  #evaluate({ expression, references }: Formula, type: Type, what: string): Value | undefined {
    // A trigger is evaluated after its resource, which it may read. So it is no part of that resource's vertex.
    const frame = { ...this.#instance.frame, vertex: undefined };
    const { value, diagnostics } = evaluate(expression, this.#reader.scope(frame, references));
    this.mistakes.push(...diagnostics);
    if (hasErrors(diagnostics)) return undefined;
    const converted = convert(value, type);
    // As in Terraform, a null condition does not hold.
    if (converted.ok && converted.value.kind === "null" && type.kind === "bool") return undefined;
    if (!converted.ok || converted.value.kind === "null") {
      const detail = `This must be a ${type.kind}, but ${converted.ok ? "it is null" : converted.error.message}.`;
      this.mistakes.push(error(`Invalid ${what.toLowerCase()}`, detail, expression.range));
      return undefined;
    }
    if (converted.value.kind !== "unknown") return converted.value;
    const detail = this.#instance.hasLostKey
      ? `A plan names every action that it runs. ${LOST_KEY_REMEDY}`
      : "A plan names every action that it runs, so this cannot use a value that is known only after apply.";
    this.unknowns.push(error(`${what} must be known`, detail, expression.range));
    return undefined;
  }
}

/** For a validation: reports the mistakes in a block's triggers that hold for any inputs. */
export function checkTriggers(block: ResourceBlock): Node<true> {
  const { walk } = block.module;
  const trace = new Trace(described(`the triggers of ${block.name}`));
  const check = (reader: Reader): Diagnostic[] => {
    const evaluation = new TriggerEvaluation(block.instance(block.repeater ? ANY_KEY : undefined), reader);
    for (const { condition } of block.resource.lifecycle.actionTriggers) if (condition) evaluation.holds(condition);
    return evaluation.mistakes;
  };
  return walk.evaluatedNode(trace, check, (mistakes) => {
    walk.report.add(mistakes);
    return true;
  });
}
