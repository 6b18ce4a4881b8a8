// What the data sources of a plan read from objects that other root modules replace. Whether a deferred object is attached
// to one of those shows only when it is planned, so the state lists these reads until then.
import { configResourceOf, formatConfigResource, formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { amendingEdits, type RenewedRead, type State, type StateEdit } from "@swale/state";
import { attributeStep, unknownAsNull, valueAt, type Path } from "@swale/values";
import type { NewObjectsElsewhere } from "../model/host.ts";
import type { Deferral, Plan, ResourceChange } from "../model/plan.ts";
import { addedUnknowns } from "../objects/unknown-parts.ts";
import { blockOf } from "../static/lookup.ts";
import type { Context } from "../walk/walk.ts";
import type { AssumedRenewals } from "./across-roots.ts";
import { elementOn } from "./list-elements.ts";
import { RenewedArguments } from "./renewed-arguments.ts";
import { renewedBy, type RenewedSource } from "./renewed-values.ts";

/** How the result of each data instance stands for new objects of other root modules. */
export type Elsewhere = (data: Resource, address: InstanceAddress) => NewObjectsElsewhere | undefined;

/** A read that a plan puts off, with what the other root modules say of it. */
interface PutOffRead {
  readonly change: ResourceChange;
  readonly behind: NewObjectsElsewhere;
}

const OUTPUTS = attributeStep("outputs");

function putOffReads({ configuration }: Context, { changes }: Plan, elsewhere: Elsewhere): PutOffRead[] {
  return changes.flatMap((change) => {
    const data = change.action === "read" ? blockOf(configuration.root, change.address) : undefined;
    const behind = data && elsewhere(data, change.address);
    return behind ? [{ change, behind }] : [];
  });
}

/** The parts of a read's result that come from a replacement which is certain or has been made. */
function certainPaths({ behind: { followsRenewal, renewedParts } }: PutOffRead): Path[] {
  if (followsRenewal) return [[]];
  return [...(renewedParts ?? [])].flatMap(([name, paths]) =>
    paths.map((rest) => [OUTPUTS, attributeStep(name), ...rest]),
  );
}

/** The parts that may come from any replacement. They are all that the plan does not know of what waits for one. */
function possiblePaths({ change: { after }, behind: { whole, mayGrow, outputs, mayBeRenewed } }: PutOffRead): Path[] {
  if (whole || (mayGrow && !outputs)) return [[]];
  return [...(outputs?.keys() ?? [])].flatMap((name) => {
    const path = [OUTPUTS, attributeStep(name)];
    const planned = mayBeRenewed?.has(name) ? valueAt(after, path) : undefined;
    return planned ? addedUnknowns(planned, unknownAsNull(planned)).map((rest) => [...path, ...rest]) : [];
  });
}

/** What the reads that a plan puts off get from the replacements of other root modules. */
export function readsFromOtherRoots(
  context: Context,
  plan: Plan,
  elsewhere: Elsewhere,
  batch: "certain" | "possible",
): RenewedSource[] {
  return putOffReads(context, plan, elsewhere).flatMap((read) => {
    const paths = batch === "certain" ? certainPaths(read) : possiblePaths(read);
    return paths.map((path): RenewedSource => ({
      kind: "read",
      data: formatInstance(read.change.address),
      path,
      batch,
    }));
  });
}

/** By name, the parts of a plan's root outputs that come from some of its replacements, or from those of other root modules. */
export async function renewedOutputParts(
  context: Context,
  plan: Plan,
  renewals: Omit<AssumedRenewals, "spreads">,
): Promise<ReadonlyMap<string, readonly Path[]>> {
  const source = renewals.newObjectsBehind ? renewals : context.host;
  const elsewhere: Elsewhere = (data, address) => source.newObjectsBehind?.(data, address);
  const renewed = [
    ...Array.from(renewals.made, renewedBy),
    ...readsFromOtherRoots(context, plan, elsewhere, "certain"),
  ];
  if (renewed.length === 0 || context.configuration.root.outputs.size === 0) return new Map();
  return (await RenewedArguments.of(context, plan, renewals.state)).outputParts(renewed);
}

/** The deferred instances of a plan that have an object, which a later round may keep. */
export function deferredAndStored({ deferred }: Plan): Deferral[] {
  return deferred.filter(({ existing }) => existing && existing.fate !== "block is gone");
}

/** A part of a data source's result that comes from a renewal in another root module. */
export type ReadPart = Omit<RenewedRead, "number">;

function dependenciesOf({ configuration, rules }: Context, { address }: Deferral): readonly string[] {
  const block = blockOf(configuration.root, address);
  return block ? rules.dependencies(block) : [];
}

function blockNameOf({ address }: ResourceChange): string {
  return formatConfigResource(configResourceOf(address));
}

/** What a plan is going to read from renewals, as far as one of its deferred objects may be attached to that. */
export function renewedReadParts(context: Context, plan: Plan, elsewhere: Elsewhere): ReadPart[] {
  const dependedOn = new Set(deferredAndStored(plan).flatMap((deferral) => dependenciesOf(context, deferral)));
  const reads = putOffReads(context, plan, elsewhere).filter(({ change }) => dependedOn.has(blockNameOf(change)));
  return reads.flatMap((read) => {
    const { address, after } = read.change;
    return certainPaths(read).map((path) => ({ data: formatInstance(address), path, element: elementOn(after, path) }));
  });
}

/** The edits that note these parts in `stored`, for the objects that a plan defers. The plan is not applied yet. */
export function renewedReadEdits(context: Context, plan: Plan, stored: State, parts: readonly ReadPart[]): StateEdit[] {
  let last = stored.renewedReads.at(-1)?.number ?? 0;
  for (const { object } of stored.objects()) last = Math.max(last, object.readsSince ?? 0);
  const number = last + 1;
  const instances = new Set(parts.map(({ data }) => data));
  const blocks = new Set(plan.changes.filter(({ address }) => instances.has(formatInstance(address))).map(blockNameOf));

  const puts = deferredAndStored(plan).flatMap((deferral): StateEdit[] => {
    const address = deferral.preview?.previousAddress ?? deferral.address;
    const mayRead = dependenciesOf(context, deferral).some((name) => blocks.has(name));
    return mayRead ? amendingEdits(stored, address, ({ readsSince = number }) => ({ readsSince })) : [];
  });
  const added = parts.map((part) => ({ ...part, number }));
  return [...puts, { kind: "setRenewedReads", reads: [...stored.renewedReads, ...added] }];
}
