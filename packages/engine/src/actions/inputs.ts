import { formatResourceName, modulePathOf } from "@swale/addresses";
import type { Module, Resource } from "@swale/config";
import { error } from "@swale/syntax";
import { runsBefore, type Invocation, type InvocationTrigger } from "../model/actions.ts";
import { moduleAt } from "../static/lookup.ts";
import { required } from "../support/collections.ts";
import { gatherInputs, type Inputs } from "../walk/contents/inputs.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import type { Walk } from "../walk/walk.ts";

/** The `action` block of a planned invocation. */
export function actionBlockOf(root: Module, { address }: Invocation): Resource {
  const module = moduleAt(root, modulePathOf(address.module));
  return required(module?.actions.get(formatResourceName(address)), "a planned action");
}

/** The instance that a planned invocation runs, in another walk of the same configuration. */
export function actionAt(walk: Walk, invocation: Invocation): ResourceInstance {
  const { module, key } = invocation.address;
  return walk.moduleInstanceAt(module).block(actionBlockOf(walk.root.config, invocation)).instance(key);
}

/** The instance that triggers an action. The two are in the same module instance. */
function callerOf({ block: { module } }: ResourceInstance, { resource }: InvocationTrigger): ResourceInstance {
  const block = required(module.config.resources.get(formatResourceName(resource)), "a triggering block");
  return module.block(block).instance(resource.key);
}

/** Evaluates an action's arguments for one invocation, in which `caller` is the object that has triggered it. */
export function gatherActionInputs(
  action: ResourceInstance,
  trigger: InvocationTrigger | undefined,
  reader: Reader,
): Inputs {
  const use = action.resource.references.find(({ kind }) => kind === "self");
  if (!use) return gatherInputs(action, reader);
  if (trigger && !runsBefore({ trigger }))
    return gatherInputs(action, reader, reader.read(callerOf(action, trigger).node, use.range)?.value);
  const detail = trigger
    ? `"caller" is not supported in an action that runs before a create or an update, as this does at ${trigger.occasion}.`
    : '"caller" is the resource that triggers an action, and with -invoke there is none.';
  return { ...gatherInputs(action, reader), diagnostics: [error('Invalid "caller" reference', detail, use.range)] };
}
