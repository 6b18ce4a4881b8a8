import { compareKeys, formatModuleInstance, formatResource, type InstanceKey } from "@swale/addresses";
import { FAILED } from "@swale/graph";
import { impliedType } from "@swale/provider";
import type { State } from "@swale/state";
import { hasErrors } from "@swale/syntax";
import { isWhollyKnown, values } from "@swale/values";
import { readDataSource } from "../objects/reading.ts";
import { ObjectSite } from "../objects/site.ts";
import type { Draft } from "../plan/draft.ts";
import type { StoredObjects } from "../plan/stored-objects.ts";
import { entry } from "../support/collections.ts";
import { asWarnings } from "../support/report.ts";
import { withinCheck } from "../walk/contents/check.ts";
import type { Expansion, Repeater } from "../walk/contents/expansion.ts";
import { gatherInputs, type Inputs } from "../walk/contents/inputs.ts";
import { keyedBy } from "../walk/contents/instance-keys.ts";
import { conclude } from "../walk/contents/outcome.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { InstanceValue, Phase } from "../walk/phase.ts";
import type { NodeAttempt, NodeResult } from "../walk/trace.ts";
import { storedValue } from "./stored-value.ts";

/** Takes every object from a state as it is. An expansion that is not known has the keys that the state has. */
export class StoredPhase implements Phase {
  readonly name = "stored";
  protected readonly state: State;
  #keys: Map<string, Set<InstanceKey>> | undefined;

  constructor(state: State) {
    this.state = state;
  }

  instance(instance: ResourceInstance, _attempt: NodeAttempt): NodeResult<InstanceValue> {
    return storedValue(instance, this.state);
  }

  unsettled({ node, repetition: { kind } }: Repeater): Expansion {
    const type = kind === "count" ? "number" : kind === "for_each" ? "string" : "undefined";
    const stored = [...(this.#storedKeys().get(node.label.name) ?? [])]
      .filter((key) => typeof key === type)
      .sort(compareKeys);
    const last = stored.at(-1);
    const keys = typeof last === "number" ? Array.from({ length: last + 1 }, (_, index) => index) : stored;
    const shape = kind === "count" ? "tuple" : kind === "for_each" ? "object" : "single";
    return { ...keyedBy(shape, keys), precision: "standard", source: undefined };
  }

  /** By the address of a resource or a module call. */
  #storedKeys(): Map<string, Set<InstanceKey>> {
    if (this.#keys) return this.#keys;
    const keys = (this.#keys = new Map<string, Set<InstanceKey>>());
    for (const { address, instances } of this.state.resources()) {
      keys.set(formatResource(address), new Set(instances.keys()));
      for (const [depth, { name, key }] of address.module.entries()) {
        const call = formatModuleInstance([...address.module.slice(0, depth), { name, key: undefined }]);
        entry(keys, call, () => new Set()).add(key);
      }
    }
    return keys;
  }
}

/** The phase of a destroy or refresh-only plan: stored objects are refreshed, and data sources read if they can be. */
export class RefreshPhase extends StoredPhase {
  readonly #draft: Draft;
  readonly #objects: StoredObjects;

  constructor(draft: Draft, objects: StoredObjects) {
    super(draft.stored);
    this.#draft = draft;
    this.#objects = objects;
  }

  override instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
    const { walk, trace, resource, address, block } = instance;
    const { options, selection } = this.#draft;
    if (options.mode === "refresh-only" && !selection.includesInstance(block.vertex, address))
      return storedValue(instance, this.state);
    const unknown = { value: values.unknown(impliedType(block.schema.block)) };
    const gather = (finish: (inputs: Inputs) => NodeResult<InstanceValue>): NodeResult<InstanceValue> =>
      walk.evaluate(trace, attempt, (reader) => gatherInputs(instance, reader), finish);
    if (resource.mode === "data") return gather((inputs) => this.#read(instance, inputs));

    const found = this.state.object(address) && attempt.read(this.#objects.refreshed(walk, { address }));
    if (attempt.incomplete) return undefined;
    const value = found?.refreshed?.current?.value;
    // An ordinary plan would create it, and so would not read a data source that depends on it.
    if (!value) return ((trace.followsOperation = true), unknown);
    const { preconditions, postconditions } = resource.lifecycle;
    if (preconditions.length + postconditions.length === 0 || this.#draft.options.mode === "destroy") return { value };
    return gather((inputs) => {
      walk.report.add(asWarnings(inputs.preconditions.diagnostics));
      return conclude(instance, inputs.preconditions, { value });
    });
  }

  #read(
    instance: ResourceInstance,
    { config, provider, preconditions, diagnostics }: Inputs,
  ): NodeResult<InstanceValue> {
    const { walk, trace, resource } = instance;
    const isHeld = trace.followsOperation && walk.context.rules.holders(resource).length > 0;
    if (hasErrors(preconditions.diagnostics)) walk.report.add(asWarnings(preconditions.diagnostics));
    else if (walk.report.add(diagnostics)) return FAILED;
    if (hasErrors(diagnostics) || !provider.ready || isHeld || !isWhollyKnown(config))
      return storedValue(instance, this.state);

    const site = new ObjectSite(walk, instance, provider.ready, resource);
    return walk.limiter.run(async () => {
      const value = await readDataSource(site, config, undefined);
      if (walk.report.add(withinCheck(instance, site.diagnostics))) return FAILED;
      if (!value) return { value: values.unknown(impliedType(site.schema.block)) };
      this.#draft.put(site, { value }, {});
      return conclude(instance, preconditions, { value });
    });
  }
}
