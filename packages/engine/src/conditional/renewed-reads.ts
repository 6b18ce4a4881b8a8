// What the data sources of a plan read from objects that other root modules replace. Whether a deferred object is attached
// to one of those shows only when it is planned, so the state lists these reads until then. While the other root module
// is at work it lists them for all objects, in case the run is killed.
import { configResourceOf, formatConfigResource, formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { diffStates, type AwaitedRenewal, type State, type StateEdit } from "@swale/state";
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

/** The parts of a read's result that come from a replacement which is certain or has been made. */
function certainPaths({ behind: { whole, renewedParts } }: PutOffRead): Path[] {
  if (whole) return [[]];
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

/** A replacement that the next plan drops if it finds the old values. */
export function isUnknownForced({ condition, outright }: ResourceChange): boolean {
  return condition !== undefined || outright !== undefined;
}

/** A part of a data source's result that comes from a renewal in another root module. */
export interface ReadPart {
  readonly address: InstanceAddress;
  readonly path: Path;
  /** Set where the renewal is only announced. */
  readonly awaits?: AwaitedRenewal | undefined;
}

/** A stored object that may be attached to something in another root module. */
interface Dependent {
  /** Where the state has it until the plan is applied. */
  readonly address: InstanceAddress;
  readonly isDeferred: boolean;
  /** The blocks that it depends on. */
  readonly dependencies: readonly string[];
}

function dependentsIn({ configuration, rules }: Context, plan: Plan): Dependent[] {
  const dependent = (address: InstanceAddress, stored: InstanceAddress | undefined, isDeferred: boolean): Dependent => {
    const block = blockOf(configuration.root, address);
    return { address: stored ?? address, isDeferred, dependencies: block ? rules.dependencies(block) : [] };
  };
  return [
    ...deferredAndStored(plan).map(({ address, preview }) => dependent(address, preview?.previousAddress, true)),
    ...plan.changes
      .filter(isUnknownForced)
      .map(({ address, previousAddress }) => dependent(address, previousAddress, false)),
  ];
}

function blockNameOf({ address }: ReadPart): string {
  return formatConfigResource(configResourceOf(address));
}

/** What a plan is going to read from renewals, as far as one of its objects may be attached to that. */
export function renewedReadParts(context: Context, plan: Plan, elsewhere: Elsewhere): ReadPart[] {
  const dependedOn = new Set(dependentsIn(context, plan).flatMap(({ dependencies }) => dependencies));
  const parts = putOffReads(context, plan, elsewhere).flatMap((read) =>
    certainPaths(read).map((path) => ({ address: read.change.address, path })),
  );
  return parts.filter((part) => dependedOn.has(blockNameOf(part)));
}

/** The notes that one run gives a root module which it has not applied yet. */
export interface ReadNotes {
  /** The state as it was before the run. */
  readonly unnoted: State;
  readonly parts: readonly ReadPart[];
}

/**
 * The edits that give `stored` these notes, in place of those that the run has given it so far. A renewal that is made
 * concerns only the deferred objects, since the plan itself tells which of the others are attached.
 */
export function renewedReadEdits(context: Context, plan: Plan, stored: State, notes: ReadNotes): StateEdit[] {
  const { unnoted, parts } = notes;
  let last = unnoted.renewedReads.at(-1)?.number ?? 0;
  for (const { object } of unnoted.objects()) last = Math.max(last, object.readsSince ?? 0);
  const number = last + 1;
  const blocks = new Set(parts.map(blockNameOf));
  const awaitingBlocks = new Set(parts.filter(({ awaits }) => awaits).map(blockNameOf));

  const noted = stored.clone();
  let isAnyDeferred = false;
  for (const { address, isDeferred, dependencies } of dependentsIn(context, plan)) {
    const mayRead = dependencies.some((name) => (isDeferred ? blocks : awaitingBlocks).has(name));
    isAnyDeferred ||= mayRead && isDeferred;
    const readsSince = unnoted.object(address)?.readsSince ?? (mayRead ? number : undefined);
    const [object, provider] = [stored.object(address), stored.providerOf(address)];
    if (object && provider && object.readsSince !== readsSince)
      noted.apply({ kind: "put", address, provider, object: { ...object, readsSince } });
  }
  const added = parts
    .filter(({ awaits }) => awaits !== undefined || isAnyDeferred)
    .map(({ address, path, awaits }) => ({ number, data: formatInstance(address), path, awaits }));
  noted.apply({ kind: "setRenewedReads", reads: [...unnoted.renewedReads, ...added] });
  return [...diffStates(stored, noted)];
}
