// What a deferred instance is likely to get. A preview reports none of the provider's errors, since what goes wrong now
// may well go right later. It does report a `prevent_destroy` that the worst case would break.
import type { InstanceAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { emptyValue, impliedType, plannedDataObject, proposedNew, type BlockSchema } from "@swale/provider";
import { isUndecided, type StoredObject } from "@swale/state";
import { isWhollyKnown, unmarkDeep, valueAt, values, type Path, type Value } from "@swale/values";
import { ignoreChanges } from "../../blocks/index.ts";
import type { ActionReason, Deferral, ResourceChange } from "../../model/plan.ts";
import { markLike } from "../../secrets/marks.ts";
import { isUnchanged, planObject } from "../../objects/planning.ts";
import { ObjectClient, type LiveObject } from "../../objects/client.ts";
import { decodeStored, upgradeStored } from "../../objects/storage.ts";
import { withArguments, withUnknownsFrom, withUnknownsOf, type Arguments } from "../../objects/unknown-parts.ts";
import type { ResourceInstance } from "../../walk/contents/resource-block.ts";
import type { Draft } from "../draft.ts";
import { skipsDestroy } from "../removal/forgetting.ts";
import {
  actionOf,
  pathsForcedByUnknowns,
  replacementOf,
  replacePathsOf,
  type ManagedInputs,
} from "../instances/managed.ts";

type Previewed = Pick<Deferral, "preview" | "existing">;

/** The stored object of a deferred instance, with what its provider can still be asked about it once the plan is made. */
export interface PreviewedObject {
  readonly address: InstanceAddress;
  readonly resource: Resource;
  /** The replacement that the unknowns in these arguments force, if they force one. Other unknowns count as unchanged. */
  replacementFor(overrides: Arguments): Promise<ResourceChange | undefined>;
  /** Refreshes it if its preview has not. */
  isGone(): Promise<boolean>;
}

/** Previews a managed instance that has a key in the configuration, or that stands for unknown keys. */
export async function previewManaged(
  draft: Draft,
  instance: ResourceInstance,
  client: ObjectClient,
  inputs: ManagedInputs,
): Promise<Previewed> {
  const { address, trace } = instance;
  const stored = draft.beforeRefresh.object(address);
  if (!stored) return { preview: await askProvider(draft, instance, client, undefined, inputs.config, undefined) };

  // Drift may force a replacement, which a later round may make only if this plan names it.
  // A cause that names this very instance comes from a call about it that has just failed.
  const hasFailed = trace.deferral?.block === client.name;
  const isReadable = client.bound.usable && !client.bound.provisional && !hasFailed;
  const refreshed = isReadable && (await draft.refreshes.refreshFully(client, stored));
  const before = refreshed ? (refreshed.current ?? refreshed.upgraded) : await decodeOrUpgrade(client, stored);
  const existing = { before: before.value, fate: "stays", unread: !refreshed || undefined } as const;
  const prior = refreshed && !refreshed.current ? undefined : before;
  return { preview: await previewAndProtect(draft, instance, client, prior, inputs), existing };
}

/** Previews a stored object whose block's keys are unknown, as far as its known arguments tell. */
export async function previewUnderUnknownKeys(
  draft: Draft,
  instance: ResourceInstance,
  client: ObjectClient,
  stored: StoredObject,
  inputs: ManagedInputs | undefined,
): Promise<Previewed> {
  const before = await decodeOrUpgrade(client, stored);
  const known = inputs && { ...inputs, config: withUnknownsFrom(before.value, inputs.config) };
  const preview = known
    ? await previewAndProtect(draft, instance, client, before, known)
    : draft.describeChange(client, "no-op", before, before);
  const skips = skipsDestroy(instance.resource, stored) || undefined;
  return { preview, existing: { before: before.value, fate: "key may go", unread: true, skipsDestroy: skips } };
}

/** A stored object without a refresh. One that neither swale nor its provider can decode is shown as empty. */
export async function decodeOrUpgrade(client: ObjectClient, stored: StoredObject): Promise<LiveObject> {
  const decoded = decodeStored(client.schema, stored);
  if (decoded) return { value: decoded, private: stored.private };
  return (await upgradeStored(client, stored)) ?? { value: emptyValue(client.schema.block) };
}

/** What expressions see of a deferred instance. `config` holds its arguments. */
export function deferredValue(
  block: BlockSchema,
  { address, preview, existing }: Previewed & Pick<Deferral, "address">,
  config: Value,
): Value {
  if (!preview || address.mode === "data") return values.unknown(impliedType(block));
  if (!existing?.unread) return preview.after;
  // It may have to be created again, so only its arguments are certain.
  return withUnknownsOf(plannedDataObject(block, unmarkDeep(config)), preview.after);
}

/**
 * Previews a stored object. If its replacement is already certain, checks that against `prevent_destroy`. Also notes the
 * triggers that have fired for it. `prior` is undefined where the object is gone.
 */
async function previewAndProtect(
  draft: Draft,
  instance: ResourceInstance,
  client: ObjectClient,
  prior: LiveObject | undefined,
  { config, replaceReason, triggers }: ManagedInputs,
): Promise<ResourceChange> {
  const stored = draft.beforeRefresh.object(client.address);
  const certain = stored?.tainted ? "replace_because_tainted" : replaceReason;
  const attached = isUndecided(stored) ? "replace_because_attached" : undefined;
  const reason = certain ?? (triggers.mayFireLater ? "replace_by_triggers" : attached);
  const planned = await askProvider(draft, instance, client, prior, config, reason);
  const isForcedByKnown = planned?.replacePaths.some((path) => isKnownAt(planned.after, path));
  if (prior && (certain || isForcedByKnown))
    draft.report.add(draft.protections.noteLaterDestroy(instance.resource, client.address));
  draft.noteTriggers(client.address, triggers.fired);
  if (prior && planned) draft.previewed.set(client.name, previewedObject(draft, instance, client, prior, config));
  return planned ?? guess(draft, instance, client, prior, config, reason);
}

function previewedObject(
  draft: Draft,
  instance: ResourceInstance,
  client: ObjectClient,
  prior: LiveObject,
  config: Value,
): PreviewedObject {
  const replacementFor = async (overrides: Arguments): Promise<ResourceChange | undefined> => {
    const asked = withArguments(withUnknownsFrom(prior.value, config), overrides);
    const change = await askProvider(draft, instance, new ObjectClient(client), prior, asked, undefined);
    const replacePaths = change ? pathsForcedByUnknowns(change.after, change.replacePaths) : [];
    return change && replacePaths.length > 0
      ? { ...change, replacePaths, reason: "replace_because_attached" }
      : undefined;
  };
  const isGone = async (): Promise<boolean> => {
    const stored = draft.beforeRefresh.object(client.address);
    if (!stored || draft.refreshes.wasAskedFor(client.name)) return false;
    const refreshed = await draft.refreshes.refreshFully(new ObjectClient(client), stored);
    return refreshed !== undefined && refreshed.current === undefined;
  };
  return { address: client.address, resource: instance.resource, replacementFor, isGone };
}

async function askProvider(
  draft: Draft,
  instance: ResourceInstance,
  client: ObjectClient,
  prior: LiveObject | undefined,
  config: Value,
  replaceReason: ActionReason | undefined,
): Promise<ResourceChange | undefined> {
  const decision = client.bound.usable ? await planObject(client, prior, config, replaceReason) : undefined;
  if (!decision) return undefined;
  const { reason, proposal } = decision;
  const action = actionOf(decision, instance);
  return draft.describeChange(client, action, prior, proposal, { reason, replacePaths: replacePathsOf(decision) });
}

/** Only the provider knows which arguments force a replacement. Without its answer, any that changes may. */
function guess(
  draft: Draft,
  instance: ResourceInstance,
  client: ObjectClient,
  prior: LiveObject | undefined,
  config: Value,
  reason: ActionReason | undefined,
): ResourceChange {
  const { block } = client.schema;
  const fresh = { value: markLike(block, plannedDataObject(block, unmarkDeep(config)), config) };
  if (!prior) return draft.describeChange(client, "create", undefined, fresh);
  const wanted = ignoreChanges(block, prior.value, config, instance.resource.lifecycle.ignoreChanges);
  if (!reason && isUnchanged(prior.value, proposedNew(block, unmarkDeep(prior.value), unmarkDeep(wanted))))
    return draft.describeChange(client, "no-op", prior, prior);
  return draft.describeChange(client, replacementOf(instance), prior, fresh, { reason });
}

function isKnownAt(object: Value, path: Path): boolean {
  const value = valueAt(object, path);
  return value !== undefined && isWhollyKnown(value);
}
