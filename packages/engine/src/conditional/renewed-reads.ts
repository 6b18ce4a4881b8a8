// What the data sources of a plan read from objects that other root modules replace. Whether a deferred object is attached
// to one of those shows only when it is planned, so the state lists these reads until then.
import { configResourceOf, formatConfigResource, formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { diffStates, type State, type StateEdit } from "@swale/state";
import { attributeStep, unknownAsNull, valueAt, type Path } from "@swale/values";
import type { NewObjectsElsewhere } from "../model/host.ts";
import type { Deferral, Plan, ResourceChange } from "../model/plan.ts";
import { addedUnknowns } from "../objects/unknown-parts.ts";
import { blockOf } from "../static/lookup.ts";
import type { Context } from "../walk/walk.ts";
import type { Renewals } from "./across-roots.ts";
import { RenewedArguments } from "./renewed-arguments.ts";
import { renewedBy, type Renewed } from "./renewed-values.ts";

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

/** The parts of another state's outputs that come from a replacement which is certain or has begun. */
function certainPaths({ behind: { renewedParts } }: PutOffRead): Path[] {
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
): Renewed[] {
  return putOffReads(context, plan, elsewhere).flatMap((read) => {
    const paths = batch === "certain" ? certainPaths(read) : possiblePaths(read);
    return paths.map((path): Renewed => ({ kind: "read", data: formatInstance(read.change.address), path, batch }));
  });
}

/** By name, the parts of a plan's root outputs that come from some of its replacements, or from those of other root modules. */
export async function renewedOutputParts(
  context: Context,
  plan: Plan,
  renewals: Omit<Renewals, "spreads">,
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

/** The edits that bring the notes of `stored` up to date with what a plan, which is not applied yet, is going to read. */
export function renewedReadEdits(context: Context, plan: Plan, stored: State, elsewhere: Elsewhere): StateEdit[] {
  const parts = putOffReads(context, plan, elsewhere).flatMap((read) =>
    (read.behind.whole ? [[]] : certainPaths(read)).map((path) => ({ address: read.change.address, path })),
  );
  const blocks = new Set(parts.map(({ address }) => formatConfigResource(configResourceOf(address))));
  // The plan's prior state has the notes of earlier runs alone, so those of this run can be taken back.
  const earlier = plan.priorState.renewedReads;
  const number = 1 + earlier.reduce((last, read) => Math.max(last, read.number), 0);

  const noted = stored.clone();
  let isNeeded = false;
  for (const deferral of deferredAndStored(plan)) {
    const block = blockOf(context.configuration.root, deferral.address);
    const mayRead = block !== undefined && context.rules.dependencies(block).some((name) => blocks.has(name));
    isNeeded ||= mayRead;
    const readsSince = plan.priorState.object(deferral.address)?.readsSince ?? (mayRead ? number : undefined);
    const address = deferral.preview?.previousAddress ?? deferral.address;
    const [object, provider] = [stored.object(address), stored.providerOf(address)];
    if (object && provider && object.readsSince !== readsSince)
      noted.apply({ kind: "put", address, provider, object: { ...object, readsSince } });
  }
  const added = isNeeded ? parts.map(({ address, path }) => ({ number, data: formatInstance(address), path })) : [];
  noted.apply({ kind: "setRenewedReads", reads: [...earlier, ...added] });
  return [...diffStates(stored, noted)];
}
