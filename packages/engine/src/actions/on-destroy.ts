// The actions that a delete triggers. Their arguments are fixed in the plan, because what they read may be gone by the
// time they run.
import { compareInstances, instanceOf, type InstanceAddress, type ModuleInstanceAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { nullWriteOnly } from "@swale/provider";
import { formatSlot, type State } from "@swale/state";
import { error, hasErrors, type Diagnostic } from "@swale/syntax";
import { compareStrings, isWhollyKnown, markPaths, SENSITIVE, unmarkDeep, type Value } from "@swale/values";
import { formatInvocation, type Invocation } from "../model/actions.ts";
import type { ResourceChange } from "../model/plan.ts";
import { isUnchanged } from "../objects/planning.ts";
import { validateObject } from "../objects/reading.ts";
import type { PlannedInvocation } from "../order/invocations.ts";
import type { PlannedChange } from "../order/planned-change.ts";
import { markObject } from "../secrets/marks.ts";
import { blockOf } from "../static/lookup.ts";
import { FormerProviders } from "../stored/former-providers.ts";
import { readModuleInstance } from "../walk/contents/existing-instance.ts";
import { gatherInputs } from "../walk/contents/inputs.ts";
import { described } from "../walk/identity.ts";
import { Trace } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";
import { LOST_KEY_REMEDY, TriggerEvaluation, type Called } from "./triggers.ts";

const EVENTS = ["before_destroy", "after_destroy"] as const;

/** The `caller` of these actions: the object as it is before its delete, with marks on its unmarked secrets too. */
export function destroyedObject({ address, deposed, before }: ResourceChange, state: State): Value {
  return markPaths(before, state.object(address, deposed)?.concealedPaths ?? [], SENSITIVE);
}

/** Plans the actions of each change that deletes an object. Call it once all changes are planned. */
export async function planDestroyActions(
  walk: Walk,
  changes: readonly PlannedChange[],
  state: State,
): Promise<PlannedInvocation[]> {
  const deletes = changes.flatMap((planned) => {
    const { action, address } = planned.change;
    const resource = action.includes("delete") ? blockOf(walk.root.config, address) : undefined;
    const triggers = resource?.lifecycle.actionTriggers ?? [];
    const isWatched = triggers.some(({ events }) => EVENTS.some((event) => events.includes(event)));
    return resource && isWatched ? { planned, resource } : [];
  });
  if (deletes.length === 0 || walk.report.failed) return [];
  deletes.sort(
    ({ planned: { change: a } }, { planned: { change: b } }) =>
      compareInstances(a.address, b.address) || compareStrings(a.deposed ?? "", b.deposed ?? ""),
  );

  // The plan must not enter a module instance that it does not have. Such a one is seen as it is in the state.
  const { context, variables, timestamp } = walk;
  const former = new FormerProviders(context, state, { variables, timestamp });
  const plan = async ({ planned, resource }: (typeof deletes)[number]): Promise<PlannedInvocation[]> => {
    const hasModule = await hasModuleInstance(walk, planned.change.address.module);
    const hasLostKey = !hasModule || !(await hasKey(walk, resource, planned.change.address));
    const caller = destroyedObject(planned.change, state);
    return planForDelete(hasModule ? walk : former.walk, { resource, planned, caller, hasLostKey });
  };
  try {
    return (await Promise.all(deletes.map(plan))).flat();
  } finally {
    await former.close();
    walk.report.add(former.report.sorted().filter(({ severity }) => severity === "error"));
  }
}

export async function hasModuleInstance(walk: Walk, address: ModuleInstanceAddress): Promise<boolean> {
  const trace = new Trace(described("a module instance"));
  const found = await walk.compute(trace, (reader) => ({ module: readModuleInstance(reader, address) }));
  return found?.module !== undefined;
}

/** Whether the block's `count` or `for_each`, if it has one, still gives the key of a stored object. */
async function hasKey(walk: Walk, resource: Resource, { module, key }: InstanceAddress): Promise<boolean> {
  const { repeater } = walk.moduleInstanceAt(module).block(resource);
  if (!repeater) return true;
  const found = await walk.compute(new Trace(described("an instance key")), (reader) => ({
    expansion: reader.read(repeater.node),
  }));
  return found?.expansion?.has(key) ?? false;
}

interface Delete {
  readonly resource: Resource;
  readonly planned: PlannedChange;
  readonly caller: Value;
  /** Set where the configuration no longer has its key, or that of a module instance around it. */
  readonly hasLostKey: boolean;
}

async function planForDelete(
  walk: Walk,
  { resource, planned, caller, hasLostKey }: Delete,
): Promise<PlannedInvocation[]> {
  const { address, deposed } = planned.change;
  const block = walk.moduleInstanceAt(address.module).block(resource);
  const { module, repeater } = block;
  const frame = { module, vertex: undefined, precision: "standard", key: address.key, repeater } as const;
  const owner = { block, resource, frame, hasLostKey, address: instanceOf(block.address, address.key) };
  const found = await walk.compute(new Trace(described(`the triggers of ${formatSlot(planned.change)}`)), (reader) => {
    const evaluation = new TriggerEvaluation(owner, reader);
    return { evaluation, called: EVENTS.flatMap((event) => evaluation.calledBy(event, deposed)) };
  });
  if (!found || walk.report.addAndHasErrors([...found.evaluation.mistakes, ...found.evaluation.unknowns])) return [];

  const plan = async (called: Called): Promise<PlannedInvocation[]> => {
    const invocation = await planOne(called, caller, hasLostKey);
    if (!invocation) return [];
    const dependencies = walk.context.rules.dependencies(called.action.resource);
    // This trace has no waits: nothing is evaluated again.
    const trace = new Trace(described(formatInvocation(invocation)));
    return [{ invocation, trace, removal: { planned, via: called.range, dependencies } }];
  };
  return (await Promise.all(found.called.map(plan))).flat();
}

async function planOne(called: Called, caller: Value, hasLostKey: boolean): Promise<Invocation | undefined> {
  const { action, trigger } = called;
  const { walk, address, resource, block } = action;
  const trace = new Trace(described(formatInvocation({ address, trigger })), block.vertex);
  const inputs = await walk.compute(trace, (reader) => gatherInputs(action, reader, caller));
  if (!inputs || walk.report.addAndHasErrors(inputs.diagnostics)) return undefined;
  const { config } = inputs;
  const { bound } = inputs.provider;
  if (!bound || walk.report.addAndHasErrors(unfixedArguments(called, config, hasLostKey))) return undefined;

  const client = walk.clientFor(action, bound, resource);
  await walk.limiter.run(async () => {
    if (client.isCancelled || !bound.usable || !(await validateObject(client, config))) return;
    const reply = await client.provider.planAction({ type: address.type, config: unmarkDeep(config) });
    // A provider whose own configuration is not known yet is not believed when it fails.
    if (!bound.provisional || !hasErrors(reply.diagnostics)) client.checkReply(reply, config);
  });
  if (walk.report.addAndHasErrors(client.diagnostics)) return undefined;
  return { address, provider: bound.address, config: markObject(client.schema.block, config, []), trigger };
}

/** The error for arguments that a plan cannot hold. */
function unfixedArguments({ action, trigger, range }: Called, config: Value, hasLostKey: boolean): Diagnostic[] {
  const rule = `${action.trace.name} runs at ${trigger.occasion}, with the arguments that the plan holds.`;
  if (!isWhollyKnown(config)) {
    const remedy = hasLostKey
      ? LOST_KEY_REMEDY
      : 'It cannot use a value that is known only after apply. Read the object that is destroyed as "caller".';
    return [error("Arguments of a destroy action must be known", `${rule} ${remedy}`, range)];
  }
  const given = unmarkDeep(config);
  if (isUnchanged(given, nullWriteOnly(action.block.schema.block, given))) return [];
  const remedy = "A plan holds no write-only argument, so leave those unset.";
  return [error("A destroy action cannot have write-only arguments", `${rule} ${remedy}`, range)];
}
