import { formatResourceName, modulePathOf } from "@swale/addresses";
import type { Module, Resource } from "@swale/config";
import type { Invocation } from "../model/actions.ts";
import { moduleAt } from "../static/lookup.ts";
import { required } from "../support/collections.ts";
import { gatherInputs, type Inputs } from "../walk/contents/inputs.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import type { Walk } from "../walk/walk.ts";
import { callerOf, callerUses } from "./callers.ts";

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

/** Evaluates an action's arguments for one invocation. `caller` is read as any reference is, and so is waited for. */
export function gatherActionInputs(
  action: ResourceInstance,
  occasion: Pick<Invocation, "trigger" | "caller">,
  reader: Reader,
): Inputs {
  const caller = callerOf(action, occasion);
  return gatherInputs(action, reader, caller && reader.read(caller.node, callerUses(action.resource)[0]?.range)?.value);
}
