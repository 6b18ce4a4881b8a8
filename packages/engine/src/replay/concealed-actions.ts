import { formatSlot } from "@swale/state";
import { markPaths, SENSITIVE, type Path, type Value } from "@swale/values";
import { actionAt, gatherActionInputs } from "../actions/inputs.ts";
import { destroyedObject, hasModuleInstance } from "../actions/on-destroy.ts";
import { runsOnDestroy, type Invocation } from "../model/actions.ts";
import type { Plan } from "../model/plan.ts";
import { markObject, sensitiveIn } from "../secrets/marks.ts";
import { gatherInputs } from "../walk/contents/inputs.ts";
import { described } from "../walk/identity.ts";
import { Trace } from "../walk/trace.ts";
import type { Replay } from "./replay.ts";

/**
 * Marks the arguments of a plan's actions that come from an unmarked secret, given a replay in which those secrets have
 * their marks. The marks change no value that a provider gets.
 */
export async function withConcealedActions({ walk, plan }: Replay): Promise<Plan> {
  if (!plan.invocations) return plan;
  const changes = new Map(plan.changes.map((change) => [formatSlot(change), change]));

  const replayedSecrets = async (invocation: Invocation): Promise<Path[]> => {
    const { trigger, address, config } = invocation;
    const isOnDestroy = trigger && runsOnDestroy(invocation);
    // The replay has no module instance that is gone, so any argument there may come from a secret.
    if (isOnDestroy && !(await hasModuleInstance(walk, address.module))) return argumentsIn(config);
    const deleted = isOnDestroy && changes.get(formatSlot({ address: trigger.resource, deposed: trigger.deposed }));
    const action = actionAt(walk, invocation);
    const trace = new Trace(described(action.trace.name), action.block.vertex);
    const inputs = await walk.compute(trace, (reader) =>
      deleted
        ? gatherInputs(action, reader, destroyedObject(deleted, plan.priorState))
        : gatherActionInputs(action, invocation, reader),
    );
    return inputs ? sensitiveIn(markObject(action.block.schema.block, inputs.config, [])) : [];
  };
  const conceal = async (invocation: Invocation): Promise<Invocation> => {
    const paths = [...(await replayedSecrets(invocation)), ...walk.context.secrets.pathsIn(invocation.config)];
    return { ...invocation, config: markPaths(invocation.config, paths, SENSITIVE) };
  };
  return { ...plan, invocations: await Promise.all(plan.invocations.map(conceal)) };
}

function argumentsIn(config: Value): Path[] {
  const entries = config.kind === "object" ? [...config.entries] : [];
  return entries.flatMap(([name, value]): Path[] => (value.kind === "null" ? [] : [[{ kind: "attribute", name }]]));
}
