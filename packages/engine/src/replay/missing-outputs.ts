import type { Resource } from "@swale/config";
import { isMapping, mapParts, partByKey, values, type Value } from "@swale/values";
import type { Plan } from "../model/plan.ts";
import { mayTurnOutAs } from "../objects/unknown-parts.ts";
import type { Context } from "../walk/walk.ts";
import { Replay, type ReplayedInstance } from "./replay.ts";

/** For each `terraform_remote_state` block, the outputs that were planned as unknown and that its state does not have. */
export type MissingOutputs = ReadonlyMap<Resource, ReadonlySet<string>>;

/**
 * Whether a plan is wrong without some outputs of other root modules. A state holds no null output, so one that was
 * unknown may turn out to be missing. `try` gives an unknown either way, but `can` and `keys` have counted on it.
 */
export async function reliesOnMissingOutputs(context: Context, plan: Plan, missing: MissingOutputs): Promise<boolean> {
  const answer = ({ instance }: ReplayedInstance, planned: Value): Value => {
    const names = missing.get(instance.resource);
    return names ? withoutOutputs(planned, names) : planned;
  };
  const asPlanned = await Replay.of(context, plan);
  const without = await Replay.of(context, plan, { answer });
  if (without.walk.report.failed && !asPlanned.walk.report.failed) return true;
  // A later round plans the deferred blocks anew, with the outputs as they are.
  const deferred = new Set(Array.from(asPlanned.instances.keys(), ({ deferral, vertex }) => deferral && vertex));
  const planned = new Map(Array.from(asPlanned.instances, ([{ name }, { config }]) => [name, config]));
  const configs = new Map(Array.from(without.instances, ([{ name }, { config }]) => [name, config]));
  const hasUnplanned = [...without.instances.keys()].some(
    ({ name, vertex }) => !planned.has(name) && !deferred.has(vertex),
  );
  return (
    hasUnplanned ||
    [...asPlanned.instances].some(([{ name, deferral }, { config: expected }]) => {
      const config = configs.get(name);
      return !deferral && expected !== undefined && (config === undefined || !mayTurnOutAs(config, expected));
    })
  );
}

/** An output that the block has a default for is there in any case. */
function withoutOutputs(result: Value, names: ReadonlySet<string>): Value {
  const defaults = partByKey(result, "defaults") ?? values.null();
  return mapParts(result, (outputs, attribute) => {
    if (attribute !== "outputs" || !isMapping(outputs)) return outputs;
    const isMissing = (name: string, value: Value): boolean =>
      names.has(name) && value.kind === "unknown" && partByKey(defaults, name) === undefined;
    return values.object([...outputs.entries].filter(([name, value]) => !isMissing(name, value)));
  });
}
