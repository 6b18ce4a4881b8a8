// What the data sources of a plan read from objects that other root modules replace.
import { configResourceOf, formatConfigResource, formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { formatRenewedRead, type RenewedRead } from "@swale/state";
import { attributeStep, valueAt, type Path, type Value } from "@swale/values";
import type { NewObjectsElsewhere } from "../model/host.ts";
import type { Deferral, Plan } from "../model/plan.ts";
import { unknownPathsIn } from "../objects/unknown-parts.ts";
import { blockOf } from "../static/lookup.ts";
import { entry } from "../support/collections.ts";
import type { Context } from "../walk/walk.ts";

/** How the result of each data instance stands for new objects of other root modules. */
export type Elsewhere = (data: Resource, address: InstanceAddress) => NewObjectsElsewhere | undefined;

/** A read, with its block as `dependencies` spells it. */
interface BlockRead extends RenewedRead {
  readonly block: string;
}

const OUTPUTS = attributeStep("outputs");

/** The parts that come from new objects. With `"possible"`, also those that may, once another root module is applied. */
export function renewedReads(
  { configuration }: Context,
  { changes }: Plan,
  elsewhere: Elsewhere,
  which: "certain" | "possible",
): BlockRead[] {
  return changes.flatMap(({ action, address, after }) => {
    const data = action === "read" ? blockOf(configuration.root, address) : undefined;
    const behind = data && elsewhere(data, address);
    const paths = behind ? pathsOf(behind, after, which === "possible" && behind.mayGrow) : [];
    const block = formatConfigResource(configResourceOf(address));
    return paths.map((path) => ({ block, data: formatInstance(address), path }));
  });
}

function pathsOf({ whole, outputs }: NewObjectsElsewhere, planned: Value, mayGrow: boolean): Path[] {
  if (whole || (mayGrow && !outputs)) return [[]];
  return [...(outputs ?? [])].flatMap(([name, withOldValues]) => {
    const path = [OUTPUTS, attributeStep(name)];
    const output = (mayGrow ? valueAt(planned, path) : undefined) ?? withOldValues;
    return unknownPathsIn(output).map((rest) => [...path, ...rest]);
  });
}

/** The deferred instances of a plan that have an object, which a later round may keep. */
export function deferredAndStored({ deferred }: Plan): Deferral[] {
  return deferred.filter(({ existing }) => existing && existing.fate !== "block is gone");
}

/** For each of those instances, what it may read that is new `now` and was not `before`. */
export function renewedReadsByInstance(
  context: Context,
  plan: Plan,
  { before, now }: Readonly<Record<"before" | "now", Elsewhere>>,
): Map<Deferral, readonly RenewedRead[]> {
  const newAnyway = new Set(renewedReads(context, plan, before, "certain").map(formatRenewedRead));
  const reads = renewedReads(context, plan, now, "certain").filter((read) => !newAnyway.has(formatRenewedRead(read)));
  const byBlock = new Map<Resource, RenewedRead[]>();
  const readsOf = (resource: Resource): RenewedRead[] => {
    const needed = new Set(context.rules.dependencies(resource));
    return reads.filter(({ block }) => needed.has(block)).map(({ data, path }) => ({ data, path }));
  };
  return new Map(
    deferredAndStored(plan).map((deferral) => {
      const resource = blockOf(context.configuration.root, deferral.address);
      return [deferral, resource ? entry(byBlock, resource, () => readsOf(resource)) : []];
    }),
  );
}
