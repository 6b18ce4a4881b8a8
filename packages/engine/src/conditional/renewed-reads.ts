// What the data sources of a plan read from objects that other root modules replace. Whether a deferred object is attached
// to one of those shows only when it is planned, so the state lists these reads until then.
import { configResourceOf, formatConfigResource, formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { diffStates, type State, type StateEdit } from "@swale/state";
import { attributeStep, formatPath, valueAt, type Path, type Value } from "@swale/values";
import type { NewObjectsElsewhere } from "../model/host.ts";
import type { Deferral, Plan } from "../model/plan.ts";
import { unknownPathsIn } from "../objects/unknown-parts.ts";
import { blockOf } from "../static/lookup.ts";
import type { Context } from "../walk/walk.ts";

/** How the result of each data instance stands for new objects of other root modules. */
export type Elsewhere = (data: Resource, address: InstanceAddress) => NewObjectsElsewhere | undefined;

/** What the other root modules give without any of their renewals, and with those that they have begun. */
export type ViewsOfOtherRoots = Readonly<Record<"before" | "now", Elsewhere>>;

/**
 * Which parts of a read count.
 * - `new`: those that come from a created or replaced object.
 * - `possible`: also those that may, once the other root module has decided its conditional replacements.
 * - `certain`: only the new ones in outputs that wait for a replacement which is certain.
 */
type Parts = "new" | "possible" | "certain";

/** A part of a data instance's result. */
interface ReadPart {
  readonly address: InstanceAddress;
  readonly path: Path;
}

const OUTPUTS = attributeStep("outputs");

/** The parts that the reads which a plan puts off get from new objects of other root modules. */
export function partsFromOtherRoots(
  { configuration }: Context,
  { changes }: Plan,
  elsewhere: Elsewhere,
  parts: Parts,
): ReadPart[] {
  return changes.flatMap(({ action, address, after }) => {
    const data = action === "read" ? blockOf(configuration.root, address) : undefined;
    const behind = data && elsewhere(data, address);
    return behind ? pathsOf(behind, after, parts).map((path) => ({ address, path })) : [];
  });
}

function pathsOf(
  { whole, outputs, renewedOutputs, mayGrow }: NewObjectsElsewhere,
  planned: Value,
  parts: Parts,
): Path[] {
  if (whole || (parts === "possible" && mayGrow && !outputs)) return parts === "certain" ? [] : [[]];
  return [...(outputs ?? [])].flatMap(([name, output]) => {
    if (parts === "certain" && !renewedOutputs?.certain.has(name)) return [];
    const path = [OUTPUTS, attributeStep(name)];
    const worst = parts === "possible" && renewedOutputs?.possible.has(name) ? valueAt(planned, path) : undefined;
    return unknownPathsIn(worst ?? output).map((rest) => [...path, ...rest]);
  });
}

/** The deferred instances of a plan that have an object, which a later round may keep. */
export function deferredAndStored({ deferred }: Plan): Deferral[] {
  return deferred.filter(({ existing }) => existing && existing.fate !== "block is gone");
}

/** The edits that bring the notes of `stored` up to date with what a plan, which is not applied yet, is going to read. */
export function renewedReadEdits(context: Context, plan: Plan, stored: State, views: ViewsOfOtherRoots): StateEdit[] {
  const nameOf = ({ address, path }: ReadPart): string => `${formatInstance(address)} ${formatPath(path)}`;
  const newAnyway = new Set(partsFromOtherRoots(context, plan, views.before, "new").map(nameOf));
  const parts = partsFromOtherRoots(context, plan, views.now, "new").filter((part) => !newAnyway.has(nameOf(part)));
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
