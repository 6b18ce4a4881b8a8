import { compareInstances, compareResources, formatInstance, formatTarget } from "@swale/addresses";
import { unconfiguredProviders } from "@swale/config";
import { error, warning, type Diagnostic } from "@swale/syntax";
import { needlessTargets } from "../actions/requested.ts";
import { checkRemovals } from "../refactoring/removals.ts";
import type { Context } from "../walk/walk.ts";
import type { Draft } from "./draft.ts";

/** The mistakes in what is asked for, and in the configuration, that only a plan reports. */
export function checkRequest({ configuration, exemptions }: Context, { options, selection }: Draft): Diagnostic[] {
  const diagnostics = [...unconfiguredProviders(configuration), ...checkRemovals(configuration.modules)];
  for (const output of configuration.root.outputs.values()) {
    const detail = "The root module's outputs are stored, so none can be ephemeral. Remove the ephemeral argument.";
    if (output.ephemeral && !exemptions?.ephemeralRootOutputs)
      diagnostics.push(error("Ephemeral output not allowed", detail, output.range));
  }
  if (options.targets?.length && options.excludes?.length) {
    diagnostics.push(
      error("Invalid combination of arguments", "The -target and -exclude options cannot be used together."),
    );
  }
  if (options.invoke) {
    const [, ...callers] = options.targets ?? [];
    return [...diagnostics, ...needlessTargets(configuration.root, options.invoke, callers)];
  }
  for (const target of [...(options.targets ?? []), ...(options.excludes ?? [])]) {
    if (target.kind === "module" || target.mode !== "action") continue;
    const detail = `${formatTarget(target)} is an action, which goes with the resources that trigger it. Name those, or run it alone with -invoke.`;
    diagnostics.push(error("Invalid target", detail));
  }
  if (!selection.isPartial) return diagnostics;
  const list = [...(options.targets ?? []), ...(options.excludes ?? [])].map(formatTarget).join(", ");
  const detail = `This plan is limited by ${options.targets?.length ? "-target" : "-exclude"} (${list}), so it may not hold every change that the configuration asks for. Plan again without it afterwards.`;
  return [...diagnostics, warning("Resource targeting is in effect", detail)];
}

/** A warning for each `-replace` that names no instance. While anything is deferred, a later round may still have it. */
export function unmatchedReplacements({ options, changes, deferred, history }: Draft): Diagnostic[] {
  if (!options.replace?.length || deferred.length > 0) return [];
  const all = [...changes.map(({ change }) => change), ...(history?.planned.values() ?? [])];
  const planned = all.flatMap((change) => change?.address ?? []).sort(compareInstances);
  return options.replace.flatMap((address) => {
    if (planned.some((other) => compareInstances(other, address) === 0)) return [];
    const name = formatInstance(address);
    const keyed = planned.find((other) => address.key === undefined && compareResources(other, address) === 0);
    const instance = keyed && formatInstance(keyed);
    return instance
      ? warning(
          "Incompletely-matched force-replace resource instance",
          `-replace takes one instance at a time, and ${name} has keys. Write -replace='${instance}'.`,
        )
      : warning("Nothing to replace", `-replace names ${name}, which is no instance in this plan. Check the address.`);
  });
}
