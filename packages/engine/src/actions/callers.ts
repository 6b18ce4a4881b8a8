// `caller`, in an action's arguments, is the resource instance that the action runs for.
import { formatResourceName, type InstanceAddress } from "@swale/addresses";
import type { Module, Reference, Resource } from "@swale/config";
import { error, type Diagnostic } from "@swale/syntax";
import { attributeStep, valueAt, type Value } from "@swale/values";
import type { Invocation } from "../model/actions.ts";
import { required } from "../support/collections.ts";
import type { ResourceBlock, ResourceInstance } from "../walk/contents/resource-block.ts";
import { syntaxOfSome } from "../walk/contents/some-arguments.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { TriggerEvaluation } from "./triggers.ts";

/** The references to `caller` in an `action` block. */
export function callerUses(action: Resource): Reference[] {
  return action.references.filter(({ kind }) => kind === "self");
}

/** The instance that is `caller` in one run of an action. Undefined where the action does not read it. */
export function callerOf(
  { resource, block: { module } }: ResourceInstance,
  { trigger, caller }: Pick<Invocation, "trigger" | "caller">,
): ResourceInstance | undefined {
  const address: InstanceAddress | undefined = trigger?.resource ?? caller;
  if (!address || callerUses(resource).length === 0) return undefined;
  const block = required(module.config.resources.get(formatResourceName(address)), "a triggering block");
  return module.block(block).instance(address.key);
}

/** The `resource` blocks of a module whose triggers name an action. */
export function blocksThatTrigger(module: Module, action: Resource): Resource[] {
  return [...module.resources.values()].filter(({ lifecycle }) =>
    lifecycle.actionTriggers.some(({ actions }) => actions.some((use) => use.action === action)),
  );
}

/** One run that `-invoke` can ask for. */
export interface RequestedRun {
  readonly action: ResourceInstance;
  readonly caller?: ResourceInstance;
}

/** The instances of a block. None where their keys are not known. */
export function instancesOf(block: ResourceBlock, reader: Reader): ResourceInstance[] {
  const expansion = block.repeater && reader.read(block.repeater.node);
  if (block.repeater && expansion?.shape === "unknown") return [];
  return (block.repeater ? (expansion?.keys ?? []) : [undefined]).map((key) => block.instance(key));
}

/** Pairs the instances of an action with those that name them in a trigger, whatever its events and its condition. */
export function runsForCallers(
  { module, resource: action }: ResourceBlock,
  reader: Reader,
  isWanted: (caller: InstanceAddress) => boolean,
): RequestedRun[] {
  const callers = blocksThatTrigger(module.config, action).flatMap((each) => instancesOf(module.block(each), reader));
  return callers
    .filter(({ address }) => isWanted(address))
    .flatMap((caller) => {
      const evaluation = new TriggerEvaluation(caller, reader);
      const uses = caller.resource.lifecycle.actionTriggers.flatMap(({ actions }) => actions);
      // A key may lead to no instance where the trigger's condition is false, so that is no mistake here.
      const named = uses.flatMap((use) => (use.action === action && evaluation.actionOf(use)) || []);
      return Array.from(new Set(named), (each) => ({ action: each, caller }));
    });
}

/** For an action before a create or an update: an error for each attribute of `caller` that only that change decides. */
export function undecidedAttributes(action: Resource, caller: ResourceInstance, planned: Value): Diagnostic[] {
  return callerUses(action).flatMap(({ steps: [step], range }) => {
    if (step?.kind !== "attribute" || valueAt(planned, [attributeStep(step.name)])?.kind !== "unknown") return [];
    if (syntaxOfSome(caller, [step.name]).length > 0) return [];
    const detail = `This action runs before the change of ${caller.trace.name}, and caller.${step.name} is known only after it. Read one of the resource's arguments, or trigger the action with an after_ event.`;
    return [error('Invalid "caller" reference', detail, range)];
  });
}
