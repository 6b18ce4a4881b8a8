import { formatInstance, type InstanceAddress } from "@swale/addresses";
import type { State, StoredObject } from "@swale/state";
import {
  compareStrings,
  deepMarks,
  mapParts,
  markPaths,
  SENSITIVE,
  valueAt,
  values,
  withMarks,
  type Path,
  type Value,
} from "@swale/values";
import { withConcealedActions } from "./concealed-actions.ts";
import { dropPublicKeys } from "./public-keys.ts";
import { PublicNewValues } from "./public-new-values.ts";
import { Replay, type ReplayedInstance } from "./replay.ts";
import type { OutputChange, Plan, ResourceChange } from "../model/plan.ts";
import { addedMarks, markRecorded, withCopies } from "../secrets/derived.ts";
import { withSecretKeys } from "../secrets/keys.ts";
import { isMarkedAt, sensitiveIn } from "../secrets/marks.ts";
import { blockOf } from "../static/lookup.ts";
import { SecretFollower } from "../stored/secrets/follower.ts";
import { readBackFinder, recordReadBack } from "../stored/secrets/read-back.ts";
import type { Context } from "../walk/walk.ts";
import { inputOf, isTerraformData, repeatedPaths } from "../secrets/holders.ts";
import { concealedId, concealsParts, isRemoteState, recordPaths, unchangedPaths } from "../secrets/recorded.ts";
import type { UnmarkedSecrets } from "../secrets/unmarked-secrets.ts";

/**
 * Records in a plan which parts of it come from an unmarked secret, through whatever functions. It evaluates the
 * configuration once more, as if those secrets had kept their marks, and sees where the marks arrive.
 */
export async function withConcealedPaths(context: Context, plan: Plan): Promise<Plan> {
  const { secrets } = context;
  if (secrets.isEmpty && !concealsParts(plan.priorState)) return plan;
  if (plan.mode === "normal") return withReplayedMarks(context, plan);
  const withActions = plan.invocations ? await withReplayedMarks(context, plan) : plan;
  return plan.mode === "refresh-only" ? withRefreshedSecrets(context, withActions) : withActions;
}

/** A refresh reads the data sources and computes the outputs anew, from the state that it has brought up to date. */
async function withRefreshedSecrets(context: Context, plan: Plan): Promise<Plan> {
  const variables = new Map(Array.from(plan.variables, ([name, value]) => [name, { value }]));
  const priorState = withSecretKeys(plan.priorState, context.secrets).clone();
  recordReadBack(context, priorState);
  const follower = new SecretFollower(context, priorState.clone(), { variables, timestamp: plan.timestamp });
  for (const { address } of plan.priorState.objects()) {
    const isRead = address.mode === "data" && blockOf(context.configuration.root, address);
    const followed = isRead && (await follower.object(address));
    if (followed) recordPaths(priorState, { address }, followed.value, followed.paths);
  }
  const concealOutput = async (change: OutputChange): Promise<OutputChange> =>
    !change.afterSensitive && (await follower.concealsOutput(change.name)) ? { ...change, concealed: true } : change;
  return { ...plan, priorState, outputs: await Promise.all(plan.outputs.map(concealOutput)) };
}

async function withReplayedMarks(context: Context, plan: Plan): Promise<Plan> {
  const { secrets } = context;
  const imported = new Map<string, Path[]>();
  const oldValues = new Map<string, Value>();
  for (const { address, importing, before, deposed } of plan.changes) {
    const stored = deposed === undefined ? plan.priorState.object(address) : undefined;
    if (stored?.concealedPaths) oldValues.set(formatInstance(address), before);
    const block = blockOf(context.configuration.root, address);
    const wasImported = stored && (concealedId(stored) || (block && context.graph.importsOf(block).length > 0));
    if (importing || wasImported) imported.set(formatInstance(address), secrets.pathsIn(before));
  }

  const readBackIn = readBackFinder(context, plan.priorState);
  const reads: { address: InstanceAddress; value: Value; paths: Path[] }[] = [];
  const replay = await Replay.of(context, plan, {
    acceptsSensitive: true,
    answer(replayed, value) {
      const { resource, trace, address } = replayed.instance;
      const isSource = isRemoteState(resource) || imported.has(trace.name);
      // A data source may have been read before the secret that it reads back was known as one.
      const readBack = resource.mode === "data" && !isSource ? readBackIn(resource, value) : [];
      const derived = [...withCopies(value, replayed.config ? addedMarks(replayed.config, value) : []), ...readBack];
      if (resource.mode === "data") reads.push({ address, value, paths: derived });
      const lasting = lastingPaths(plan.priorState.object(address), oldValues.get(trace.name), value);
      // The outputs that another root module has yet to store are in no state.
      const planned = isRemoteState(resource) ? (trace.change?.concealed ?? []) : [];
      const marked = markRecorded(address, value, [...lasting, ...planned]);
      return withMarksKept(replayed, marked, [...derived, ...(isSource ? secrets.pathsIn(value) : [])]);
    },
  });
  const withActions = await withConcealedActions(replay);
  if (plan.mode !== "normal") return withActions;
  const configs = new Map(Array.from(replay.instances, ([{ name }, { config }]) => [name, config]));

  const publicValues = new PublicNewValues(secrets);
  const concealChange = (change: ResourceChange): ResourceChange => {
    const name = formatInstance(change.address);
    const config = configs.get(name);
    // The replay lacks an instance that is deleted, or that reads something which has failed.
    const read = config ? withCopies(change.after, addedMarks(config, change.after)) : secrets.pathsIn(change.after);
    const repeated = config && isTerraformData(change) ? repeatedPaths(config) : [];
    const paths = [...read, ...repeated, ...(imported.has(name) ? secrets.pathsIn(change.after) : [])];
    const concealed = paths.filter((path) => !isMarkedAt(change.after, path));
    const publicAfter = config ? publicValues.pathsIn(change, plan.priorState.object(change.address), config) : [];
    return {
      ...change,
      ...(concealed.length > 0 && { concealed: [...(change.concealed ?? []), ...concealed] }),
      ...(publicAfter.length > 0 && { publicAfter }),
    };
  };
  const { root } = replay.walk;
  const concealOutput = (change: OutputChange): OutputChange => {
    const output = root.config.outputs.get(change.name);
    if (!output || output.sensitive) return change;
    // Where the replay has no value for it, only the marks can have made it fail.
    const { value } = root.named(output).node;
    return !value || (value.kind !== "handle" && deepMarks(value) & SENSITIVE)
      ? { ...change, concealed: true }
      : change;
  };
  const changes = plan.changes.map(concealChange);
  // Only an evaluation shows which keys come from a secret map, and an apply writes only the objects that it changes.
  const priorState = withSecretKeys(withRecordedPaths(plan, changes, imported), secrets);
  for (const { address, value, paths } of reads) recordPaths(priorState, { address }, value, paths);
  const secretKeys = [...new Set([...(plan.secretKeys ?? []), ...replay.walk.secretKeys])].sort(compareStrings);
  dropPublicKeys(priorState, replay);
  return {
    ...withActions,
    ...(secretKeys.length > 0 && { secretKeys }),
    priorState,
    changes,
    deferred: plan.deferred.map((each) => ({ ...each, preview: each.preview && concealChange(each.preview) })),
    outputs: plan.outputs.map(concealOutput),
  };
}

/** The recorded parts that a plan leaves as they are. `before` is undefined where it has no change for the object. */
function lastingPaths(stored: StoredObject | undefined, before: Value | undefined, after: Value): readonly Path[] {
  const recorded = stored?.concealedPaths ?? [];
  return before ? unchangedPaths(recorded, before, after) : recorded;
}

/** An instance's planned value with the marks of its arguments, and a holder's `output` with those of its `input`. */
function withMarksKept({ instance, config }: ReplayedInstance, planned: Value, secret: readonly Path[]): Value {
  const marked = markPaths(planned, [...(config ? sensitiveIn(config) : []), ...secret], SENSITIVE);
  const input = inputOf(marked);
  const isHolder = isTerraformData({ address: instance.address, provider: instance.resource.provider });
  if (!isHolder || !(deepMarks(input) & SENSITIVE)) return marked;
  return mapParts(marked, (part, name) => (name === "output" ? input : part));
}

/** Apply writes only the objects that it changes. The others get their paths in the state that it starts from. */
function withRecordedPaths(
  plan: Plan,
  changes: readonly ResourceChange[],
  imported: ReadonlyMap<string, Path[]>,
): State {
  const state = plan.priorState.clone();
  for (const change of changes) {
    const { address, action, before, deposed } = change;
    const found = action === "no-op" ? change.concealed : imported.get(formatInstance(address));
    if (found && deposed === undefined) recordPaths(state, { address }, before, found);
  }
  return state;
}

/** Learns what a plan conceals, for the apply of a saved plan, which neither imports nor reads another state again. */
export function learnConcealed({ changes }: Plan, secrets: UnmarkedSecrets): void {
  for (const { concealed, after } of changes)
    for (const path of concealed ?? []) secrets.learn(withMarks(valueAt(after, path) ?? values.null(), SENSITIVE));
}
