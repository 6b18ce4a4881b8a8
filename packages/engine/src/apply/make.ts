import type { Turn } from "@swale/graph";
import { checkCompatible, type ApplyReply } from "@swale/provider";
import type { Intent, StateEdit } from "@swale/state";
import { isWhollyKnown, unknownAsNull, unmarkDeep, type Path, type Value } from "@swale/values";
import type { ResourceChange } from "../model/plan.ts";
import { isTerraformData, withoutRepeated } from "../secrets/holders.ts";
import { withCopies } from "../secrets/derived.ts";
import { markLike } from "../secrets/marks.ts";
import { noteGzipKeptByPlan } from "../objects/gzip.ts";
import { chooseAction, isUnchanged, propose, type Proposal } from "../objects/planning.ts";
import { asFollowed, recordablePaths, revealedPaths, unchangedPaths } from "../secrets/recorded.ts";
import { provision } from "./provision.ts";
import { validateObject } from "../objects/reading.ts";
import type { LiveObject, ObjectClient } from "../objects/client.ts";
import { toStored } from "../objects/storage.ts";
import type { SecretFollower } from "../stored/secrets/follower.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Recorder } from "./recorder.ts";
import { mayStart } from "./turn.ts";

export interface Making {
  readonly instance: ResourceInstance;
  readonly client: ObjectClient;
  readonly change: ResourceChange;
  readonly config: Value;
  readonly step: number;
  readonly turn: Turn;
  readonly recorder: Recorder;
  /** The key under which the old object is set aside, where the new one is created first. */
  readonly deposeAs: string | undefined;
  readonly follower: SecretFollower;
  /** The parts of `config` that come from an unmarked secret, which the plan may not have known. */
  readonly concealed: readonly Path[];
}

export interface Made {
  readonly value: Value;
  /** It was an update that turned out to change nothing. */
  readonly idle: boolean;
}

/** Creates or updates an object, records it, and provisions a new one. */
export async function makeObject(making: Making): Promise<Made | undefined> {
  const { client, step, turn, recorder } = making;
  const prior = priorObject(making);
  const proposal = await finalPlan(making, prior);
  if (!proposal) return undefined;

  const idle = chooseAction(prior?.value, proposal, undefined).action === "no-op";
  const event = { operation: prior ? "update" : "create", step, idle } as const;
  // Where only sensitivity changes, or an unknown turned out to be the old value, the provider has nothing to do.
  const kept = prior && isUnchanged(prior.value, proposal.value) && { ...prior, value: proposal.value };
  const intent: Intent = { address: client.address, action: event.operation };
  if (!(await mayStart(client, turn, recorder, kept ? undefined : intent))) return undefined;
  client.tellOfOperation("operation-start", event, prior?.value ?? client.none);
  let value: Value | undefined;
  if (!kept) value = await carryOut(making, prior, proposal, intent);
  else if (await recorder.commitChange(client.address, [put(making, kept, false)])) value = kept.value;
  client.tellOfOperation(value ? "operation-complete" : "operation-failed", event, value ?? client.none);
  return value && { value, idle };
}

type Planning = Pick<Making, "client" | "change" | "config" | "recorder" | "concealed">;

/** The object as {@link makeObject} will ask the provider for it. Nothing is changed. */
export async function objectToMake(planning: Planning): Promise<Value | undefined> {
  return (await finalPlan(planning, priorObject(planning)))?.value;
}

/** The object that an update starts from. */
function priorObject({ client, change, recorder }: Planning): LiveObject | undefined {
  if (change.action !== "update") return undefined;
  return {
    value: change.before,
    private: recorder.state.object(client.address)?.private,
    identity: change.beforeIdentity,
  };
}

/** Plans again with the configuration as it is now known, and holds the provider to what was reviewed. */
async function finalPlan(
  { client, change, config, recorder, concealed }: Planning,
  prior: LiveObject | undefined,
): Promise<Proposal | undefined> {
  client.conceal(config, concealed);
  if (prior) client.conceal(prior.value, recorder.state.object(client.address)?.concealedPaths);
  if (!isWhollyKnown(config)) {
    return client.fail(
      "Configuration is not known",
      `${client.name} reads a value that does not exist, such as that of an instance that -target left out.`,
    );
  }
  if (prior) noteGzipKeptByPlan(config, change.after, client.earlierGzip);
  const bytes = { private: prior?.private, plannedPrivate: change.private };
  const proposal = (await validateObject(client, config)) ? await propose(client, prior, config, bytes) : undefined;
  if (!proposal) return undefined;
  const violations = [
    ...checkCompatible(client.schema.block, change.after, proposal.value),
    ...proposal.replacePaths.map((path) => ({
      path,
      message: "it now forces a replacement, where an update was planned",
    })),
  ];
  if (violations.length === 0) return proposal;
  return client.blame(
    "Provider produced inconsistent final plan",
    "planned something else than was reviewed (or a file that the configuration reads has changed)",
    violations,
  );
}

async function carryOut(
  making: Making,
  prior: LiveObject | undefined,
  proposal: Proposal,
  intent: Intent,
): Promise<Value | undefined> {
  const { instance, client, turn, recorder, deposeAs } = making;
  const { address, type, providerMeta, schema } = client;
  const before = prior ? unmarkDeep(prior.value) : client.none;
  const { config, private: bytes, identity } = proposal;
  const reply = await client.provider.apply({
    type,
    providerMeta,
    prior: before,
    planned: unmarkDeep(proposal.value),
    config,
    private: bytes,
    identity,
  });
  const succeeded =
    client.checkReply(reply, making.config, prior?.value ?? before) && checkAgainstPlan(client, proposal, reply);
  if (reply.state.kind === "null") {
    // A provider that died may have done the work, so the operation stays on record as interrupted.
    if (!reply.unanswered) await recorder.commit([], intent);
    return undefined;
  }

  // Even a failed call may have made an object, which must not be lost.
  const object = {
    value: markLike(schema.block, unknownAsNull(reply.state), proposal.value),
    private: reply.private,
    identity: reply.identity,
  };
  const provisions = !prior && instance.resource.provisioners.some(({ when }) => when === "create");
  const depose: StateEdit[] = deposeAs === undefined ? [] : [{ kind: "depose", address, deposed: deposeAs }];
  // An object stays tainted until its provisioners have run, so one that a crash leaves half set up is replaced.
  const edits = [...depose, put(making, object, !prior && (!succeeded || provisions))];
  const hasChanged = succeeded || !prior || !isUnchanged(prior.value, object.value);
  const recorded = hasChanged ? recorder.commitChange(address, edits, intent) : recorder.commit(edits, intent);
  // The next operation's intent then shares a sync with this result. That operation waits for this one's end, so
  // nothing may be left to evaluate here that could read it.
  if (succeeded && !provisions && instance.resource.lifecycle.postconditions.length === 0) turn.handOver();
  if (!(await recorded) || !succeeded) return undefined;
  if (!provisions) return object.value;
  const frame = { ...instance.frame, self: object.value };
  const provisioned = await provision(client, frame, instance.resource, "create", making.follower);
  return provisioned && (await recorder.commit([put(making, object, false)])) ? object.value : undefined;
}

function checkAgainstPlan(client: ObjectClient, proposal: Proposal, { state, legacyTypeSystem }: ApplyReply): boolean {
  const summary = "Provider produced inconsistent result after apply";
  if (state.kind === "null") return client.blame(summary, "returned no object") ?? false;
  if (!isWhollyKnown(state))
    return client.blame("Provider returned invalid result object after apply", "left values unknown") ?? false;
  const violations = checkCompatible(client.schema.block, proposal.value, state);
  return client.checkViolations(legacyTypeSystem, summary, "returned something else than it planned", violations);
}

function put(making: Making, object: LiveObject, tainted: boolean): StateEdit {
  const { instance, client, change } = making;
  const { rules } = instance.walk.context;
  const { resource } = instance;
  const bookkeeping = {
    tainted,
    dependencies: rules.dependencies(resource),
    after: change.follows,
    createBeforeDestroy: instance.walk.createsBeforeDestroy(resource),
    skipDestroy: resource.lifecycle.destroy === false,
    ...making.recorder.notesAfter(change),
    concealedPaths: recordablePaths(object.value, concealedPathsOf(making, object.value)),
    secretKeys: instance.walk.secretKeysOf(client.address),
  };
  const placed = {
    address: client.address,
    provider: client.bound.address,
    object: toStored(client.schema, object, bookkeeping),
  };
  return { kind: "put", ...placed, object: asFollowed(placed) };
}

/** The parts of a new or updated object that hold an unmarked secret. */
function concealedPathsOf({ client, change, config, recorder, concealed: followed }: Making, result: Value): Path[] {
  const { secrets, address } = client;
  const { before, after } = change;
  const concealed = withCopies(result, [...(change.concealed ?? []), ...followed]);
  const recorded = change.action === "update" ? recorder.state.object(address)?.concealedPaths : undefined;
  const lasting = unchangedPaths(recorded ?? [], before, result);
  const takesSecret = concealed.length > 0 || secrets.pathsIn(config).length > 0;
  const paths = [...concealed, ...lasting, ...(takesSecret ? revealedPaths(secrets, after, result) : [])];
  return isTerraformData(change) ? withoutRepeated(result, paths) : paths;
}
