import {
  configResourceOf,
  formatConfigResource,
  formatInstance,
  type InstanceAddress,
  type InstanceKey,
} from "@swale/addresses";
import type { ResourceReference } from "@swale/config";
import { reachable } from "@swale/graph";
import type { Step } from "@swale/syntax";
import { attributeStep, formatPath, indexStep, type PathStep } from "@swale/values";
import type { OutputChange, Plan } from "../model/plan.ts";
import { append } from "../support/collections.ts";
import type { Context } from "../walk/walk.ts";
import type { Draft } from "./draft.ts";

/** The attributes of drifted objects that a changed resource or output refers to, also through named values. */
export function relevantAttributes(
  { graph, configuration }: Context,
  draft: Draft,
  outputs: readonly OutputChange[],
): Plan["relevantAttributes"] {
  if (draft.drift.length === 0) return [];
  const drifted = new Map<string, InstanceAddress[]>();
  for (const { address } of draft.drift) append(drifted, formatConfigResource(configResourceOf(address)), address);

  const changed = new Set([
    ...draft.changes.flatMap(({ change, trace }) => (change.action === "no-op" ? [] : (trace?.vertex ?? []))),
    ...outputs.flatMap(({ name, action }) => {
      const output = configuration.root.outputs.get(name);
      return output && action !== "no-op" ? [graph.vertex(output)] : [];
    }),
  ]);
  const readers = reachable(changed, (vertex) => vertex.edges.filter(({ subject }) => subject.kind !== "resource"));
  const found = new Map<string, Plan["relevantAttributes"][number]>();
  for (const reference of [...readers].flatMap((vertex) => vertex.references)) {
    if (reference.kind !== "resource") continue;
    const { key, path } = selectionOf(reference);
    for (const address of drifted.get(formatConfigResource(reference.resource.address)) ?? []) {
      if (key === undefined || key === address.key)
        found.set(formatInstance(address) + formatPath(path), { address, path });
    }
  }
  return [...found.values()];
}

function selectionOf({ resource, steps }: ResourceReference): { key: InstanceKey; path: PathStep[] } {
  const [first, ...rest] = steps;
  if (!resource.repetition || resource.repetition.kind === "enabled")
    return { key: undefined, path: constantPath(steps) };
  if (first?.kind === "splat") return { key: undefined, path: constantPath(first.each) };
  return { key: first && constantKey(first), path: constantPath(rest) };
}

function constantKey(step: Step): string | number | undefined {
  if (step.kind !== "index") return step.kind === "attribute" ? step.name : undefined;
  return step.key.kind === "string" ? step.key.value : step.key.kind === "number" ? Number(step.key.text) : undefined;
}

function constantPath(steps: readonly Step[]): PathStep[] {
  const path: PathStep[] = [];
  for (const step of steps) {
    const key = constantKey(step);
    if (key === undefined) break;
    path.push(step.kind === "attribute" ? attributeStep(step.name) : indexStep(key));
  }
  return path;
}
