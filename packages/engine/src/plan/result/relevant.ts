import {
  compareResources,
  formatInstance,
  formatModuleInstance,
  type ModuleInstanceAddress,
  type ResourceAddress,
} from "@swale/addresses";
import type { Reference, Repetition, Resource, ResourceReference } from "@swale/config";
import { impliedType } from "@swale/provider";
import type { Step } from "@swale/syntax";
import { attributeStep, compareStrings, formatPath, indexStep, type PathStep, type Type } from "@swale/values";
import type { OutputChange, Plan } from "../../model/plan.ts";
import { blockOf } from "../../static/lookup.ts";
import { entry } from "../../support/collections.ts";
import type { Walk } from "../../walk/walk.ts";
import type { Draft } from "../draft.ts";

/** References in one module instance. `repetition` is what `each.value` stands for among them. */
interface Referrer {
  readonly module: ModuleInstanceAddress;
  readonly references: readonly Reference[];
  readonly repetition?: Repetition | undefined;
}

/**
 * The attributes that changed resources and outputs refer to, through named values and through the arguments that set
 * those attributes. As in the peers, every output of a child module counts as changed, since none is stored.
 */
export function relevantAttributes(
  walk: Walk,
  draft: Draft,
  outputs: readonly OutputChange[],
): Plan["relevantAttributes"] {
  const { configuration, providers } = walk.context;
  const referrers: Referrer[] = [];
  const seen = new Map<readonly Reference[], Set<string>>();
  const follow = (
    module: ModuleInstanceAddress,
    references: readonly Reference[] = [],
    repetition?: Repetition,
  ): void => {
    if (references.length === 0) return;
    const modules = entry(seen, references, () => new Set());
    const name = formatModuleInstance(module);
    if (modules.has(name)) return;
    modules.add(name);
    referrers.push({ module, references, repetition });
  };
  let last: ResourceAddress | undefined;
  for (const {
    change: { action, address },
  } of draft.changes) {
    // The instances of a block mostly come one after another, and all lead to the same.
    if (action === "no-op" || (last && compareResources(last, address) === 0)) continue;
    last = address;
    const block = blockOf(configuration.root, address);
    follow(address.module, block?.references, block?.repetition);
  }
  for (const { name, action } of outputs)
    if (action !== "no-op") follow([], configuration.root.outputs.get(name)?.references);
  for (const {
    label: { stepSubject, vertex, deferral },
    status,
  } of walk.nodes) {
    if (stepSubject?.module.length && vertex?.subject.kind === "output" && status === "done" && !deferral)
      follow(stepSubject.module, vertex.subject.references);
  }

  const found = new Map<string, Plan["relevantAttributes"][number]>();
  const sources = new Map<Resource, Map<string, readonly Reference[]>>();
  // The loop also visits the referrers that it adds.
  for (const { module, references, repetition } of referrers) {
    for (const reference of references) {
      if (reference.kind === "local") follow(module, reference.local.references);
      else if (reference.kind === "each" && reference.attribute === "value") follow(module, repetition?.references);
      else if (reference.kind === "variable") {
        const { call } = reference.variable.module;
        follow(module.slice(0, -1), call?.arguments.get(reference.variable.name)?.references, call?.repetition);
      } else if (reference.kind === "resource" && reference.resource.mode !== "ephemeral") {
        const { resource } = reference;
        const { mode, type, name, provider } = resource;
        const schema = providers.schema(provider.source)?.resource(mode, type);
        const { key, steps } = selectionOf(reference);
        const [address, path] = [
          { module, mode, type, name, key },
          constantPath(schema && impliedType(schema.block), steps),
        ];
        found.set(formatInstance(address) + formatPath(path), { address, path });
        const argument = path[0]?.kind === "attribute" ? path[0].name : undefined;
        const byArgument = entry(sources, resource, () => new Map());
        const behind =
          argument === undefined
            ? resource.references
            : entry(byArgument, argument, () => referencesIn(resource, argument));
        follow(module, behind, resource.repetition);
      }
    }
  }
  return [...found].sort(([a], [b]) => compareStrings(a, b)).map(([, attribute]) => attribute);
}

/** The references in the argument, or in the nested blocks, of one name. */
function referencesIn({ body, references }: Resource, name: string): readonly Reference[] {
  const ranges = [
    ...body.attributes.filter((each) => each.name === name),
    ...body.blocks.filter(({ type, labels }) => (type === "dynamic" ? labels[0] : type) === name),
  ].map(({ range }) => range);
  return references.filter(({ range }) =>
    ranges.some(({ file, start, end }) => file === range.file && start <= range.start && range.end <= end),
  );
}

/** Without a constant key, a reference counts for the whole resource. */
function selectionOf({ resource, steps }: ResourceReference): {
  key?: string | number | undefined;
  steps: readonly Step[];
} {
  if (!resource.repetition || resource.repetition.kind === "enabled") return { steps };
  const key = steps[0] && constantKey(steps[0]);
  return { key, steps: key === undefined ? [] : steps.slice(1) };
}

function constantKey(step: Step): string | number | undefined {
  if (step.kind !== "index") return step.kind === "attribute" ? step.name : undefined;
  return step.key.kind === "string" ? step.key.value : step.key.kind === "number" ? Number(step.key.text) : undefined;
}

/** As far as both the steps and the type are known. */
function constantPath(root: Type | undefined, steps: readonly Step[]): PathStep[] {
  const path: PathStep[] = [];
  let type = root;
  for (const step of steps) {
    const key = constantKey(step);
    if (key === undefined) break;
    if (type?.kind === "object" && type.attributes.has(String(key))) {
      path.push(attributeStep(String(key)));
      type = type.attributes.get(String(key));
    } else if (type?.kind === "map" || type?.kind === "list") {
      path.push(indexStep(key));
      type = type.element;
    } else break;
  }
  return path;
}
