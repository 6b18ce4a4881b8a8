// What `-invoke` takes into a plan.
import { formatInstance, formatResourceName, modulePathOf, type InstanceAddress, type Target } from "@swale/addresses";
import type { Module, Resource } from "@swale/config";
import { error, type Diagnostic } from "@swale/syntax";
import type { PlanOptions } from "../model/requests.ts";
import { moduleAt } from "../static/lookup.ts";
import { blocksThatTrigger, callerUses } from "./callers.ts";

/** The blocks whose instances can be the action's `caller`. Undefined where it does not read `caller`. */
function callingBlocks(root: Module, address: InstanceAddress): Resource[] | undefined {
  const module = moduleAt(root, modulePathOf(address.module));
  const action = module?.actions.get(formatResourceName(address));
  return module && action && callerUses(action).length > 0 ? blocksThatTrigger(module, action) : undefined;
}

/** To run an action by itself is to refresh what it reads, its callers included, and nothing else. */
export function limitedToInvoked(root: Module, options: PlanOptions): PlanOptions {
  const { invoke, targets = [] } = options;
  if (!invoke) return options;
  const action: Target = { kind: "resource", ...invoke };
  const everyCaller = (callingBlocks(root, invoke) ?? []).map(({ mode, type, name }): Target => ({
    kind: "resource",
    module: invoke.module,
    mode,
    type,
    name,
    key: undefined,
  }));
  const callers = targets.length > 0 ? targets : everyCaller;
  return { ...options, mode: "refresh-only", targets: [action, ...callers], excludes: [] };
}

/** The error for targets beside an action that has no callers to pick from. */
export function needlessTargets(root: Module, invoke: InstanceAddress, callers: readonly Target[]): Diagnostic[] {
  if (callers.length === 0 || callingBlocks(root, invoke)) return [];
  const detail = `With -invoke, -target picks the resources that an action runs for, but ${formatInstance(invoke)} is no action that reads "caller". Leave -target out.`;
  return [error("Invalid combination of arguments", detail)];
}
