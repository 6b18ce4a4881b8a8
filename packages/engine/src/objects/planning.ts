import type { IgnoreChanges } from "@swale/config";
import {
  attributesAlong,
  checkPlan,
  proposedNew,
  type BlockSchema,
  type PlanReply,
  type PlanRequest,
} from "@swale/provider";
import { identical, isMapping, isWhollyKnown, unmarkDeep, valueAt, type Path, type Value } from "@swale/values";
import { ignoreChanges } from "../blocks/index.ts";
import type { ActionReason } from "../model/plan.ts";
import { inputOf, isTerraformData, markStoreOutput } from "../secrets/holders.ts";
import { keepStoredGzip, withEarlierGzip } from "./gzip.ts";
import { markLike, sameSensitivity } from "../secrets/marks.ts";
import { validateObject } from "./reading.ts";
import type { LiveObject, ObjectClient } from "./client.ts";

/** What a provider plans for an object. */
export interface Proposal extends LiveObject {
  /** The configuration that it was given, which `ignore_changes` may have altered. */
  readonly config: Value;
  /** Of the paths that it says force a replacement, those that change. */
  readonly replacePaths: readonly Path[];
  readonly legacy: boolean;
}

type PrivateBytes = Pick<PlanRequest, "private" | "plannedPrivate">;

export interface Decision {
  readonly action: "no-op" | "create" | "update" | "replace";
  readonly reason?: ActionReason | undefined;
  readonly proposal: Proposal;
  /** For a replacement that the provider calls for, what it first planned, as if the object could be updated. */
  readonly inPlace?: Value | undefined;
}

/** `forced` is why the object must be replaced whatever its configuration says. */
export async function planObject(
  client: ObjectClient,
  prior: LiveObject | undefined,
  config: Value,
  forced: ActionReason | undefined,
): Promise<Decision | undefined> {
  if (!(await validateObject(client, config))) return undefined;
  const isTainted = forced === "replace_because_tainted";
  const proposal = await propose(client, isTainted ? undefined : prior, config);
  if (!proposal) return undefined;
  const { action, reason } = chooseAction(prior?.value, proposal, forced);
  if (action !== "replace" || isTainted) return { action, reason, proposal };
  // The first answer describes an update, and still holds the old object's computed values.
  const fresh = await propose(client, undefined, config, { private: proposal.private });
  return (
    fresh && { action, reason, proposal: { ...fresh, replacePaths: proposal.replacePaths }, inPlace: proposal.value }
  );
}

export function chooseAction(
  prior: Value | undefined,
  { value, replacePaths }: Proposal,
  forced: ActionReason | undefined,
): Pick<Decision, "action" | "reason"> {
  if (!prior) return { action: "create" };
  if (forced) return { action: "replace", reason: forced };
  if (replacePaths.length > 0) return { action: "replace", reason: "replace_because_cannot_update" };
  return { action: isUnchanged(prior, value) && sameSensitivity(prior, value) ? "no-op" : "update" };
}

export function isUnchanged(before: Value, after: Value): boolean {
  return isWhollyKnown(after) && identical(before, after);
}

/** Asks what the provider plans. Gzip that only an earlier swale compressed differently is no reason for a change. */
export async function propose(
  client: ObjectClient,
  prior: LiveObject | undefined,
  configured: Value,
  bytes: PrivateBytes = { private: prior?.private },
): Promise<Proposal | undefined> {
  if (isTerraformData({ address: client.address, provider: client.bound.address }))
    client.secrets.learn(inputOf(configured), { isOwn: true });
  if (!prior) return askForPlan(client, prior, configured, bytes);
  const config = keepStoredGzip(configured, prior.value, client.earlierGzip);
  const proposal = await askForPlan(client, prior, config, bytes);
  const earlier = proposal && withEarlierGzip(config, prior.value, client.earlierGzip);
  if (!earlier || isUnchanged(prior.value, proposal.value)) return proposal;
  const other = await askForPlan(client, prior, earlier, bytes);
  return other && (changeCount(prior.value, other.value) < changeCount(prior.value, proposal.value) ? other : proposal);
}

/** How many attributes differ. */
function changeCount(before: Value, after: Value): number {
  if (!isMapping(before) || !isMapping(after)) return 0;
  return [...after.entries].filter(([name, value]) => !isUnchanged(before.entries.get(name) ?? value, value)).length;
}

async function askForPlan(
  client: ObjectClient,
  prior: LiveObject | undefined,
  configured: Value,
  bytes: PrivateBytes,
): Promise<Proposal | undefined> {
  const { type, providerMeta, resource } = client;
  const { block } = client.schema;
  const ignored: IgnoreChanges = resource?.lifecycle.ignoreChanges ?? [];
  const marked = prior ? ignoreChanges(block, prior.value, configured, ignored) : configured;
  const before = prior ? unmarkDeep(prior.value) : client.none;
  const config = unmarkDeep(marked);
  const proposed = proposedNew(block, before, config);
  const request = { type, providerMeta, prior: before, proposed, config, ...bytes, identity: prior?.identity };
  const reply = await client.ask((offer) => client.provider.plan({ ...request, ...offer }));
  if (!client.checkReply(reply, marked, prior?.value ?? before)) return undefined;

  const legacy = reply.legacyTypeSystem;
  if (reply.planned.kind !== "object") return client.blame("Provider produced invalid plan", "planned no object");
  const violations = checkPlan(block, before, config, reply.planned);
  if (!client.checkViolations(legacy, "Provider produced invalid plan", "planned an invalid value", violations))
    return undefined;
  // The legacy SDK may change even what it was told stays the same.
  const planned = legacy && prior ? ignoreChanges(undefined, before, reply.planned, ignored) : reply.planned;
  const replacePaths = prior ? changedPaths(block, before, planned, reply) : [];
  const value = markLike(block, planned, marked);
  const isData = isTerraformData({ address: client.address, provider: client.bound.address });
  return {
    value: isData ? markStoreOutput(value, marked, prior?.value) : value,
    private: reply.private,
    identity: reply.identity,
    config,
    replacePaths,
    legacy,
  };
}

function changedPaths(block: BlockSchema, before: Value, planned: Value, reply: PlanReply): Path[] {
  return reply.requiresReplace.filter((path) => {
    // A write-only value is null on both sides, so only the provider can tell that it changed.
    if (attributesAlong(block, path).some((attribute) => attribute.writeOnly)) return true;
    const [old, next] = [valueAt(before, path), valueAt(planned, path)];
    if (old && next) return !isUnchanged(old, next);
    if (!next && leadsIntoUnknown(planned, path)) return true;
    return ((old ?? next)?.kind ?? "null") !== "null";
  });
}

export function leadsIntoUnknown(value: Value, path: Path): boolean {
  return path.some((_, length) => valueAt(value, path.slice(0, length))?.kind === "unknown");
}

/** Gives the provider's own bytes for the delete. */
export async function planDelete(
  client: ObjectClient,
  prior: LiveObject,
): Promise<Pick<LiveObject, "private"> | undefined> {
  const { type, providerMeta, none } = client;
  const { private: bytes, identity } = prior;
  const request = {
    type,
    providerMeta,
    prior: unmarkDeep(prior.value),
    proposed: none,
    config: none,
    private: bytes,
    identity,
  };
  const reply = await client.ask((offer) => client.provider.plan({ ...request, ...offer }));
  if (!client.checkReply(reply, prior.value)) return undefined;
  if (reply.planned.kind !== "null")
    return client.blame("Provider produced invalid plan", "planned an object for a delete");
  return { private: reply.private };
}
