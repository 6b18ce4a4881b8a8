import {
  formatResourceName,
  instanceOf,
  type InstanceAddress,
  type InstanceKey,
  type ResourceAddress,
} from "@swale/addresses";
import type { Resource } from "@swale/config";
import type { Operand } from "@swale/eval";
import type { ResourceSchema } from "@swale/provider";
import { mapParts, markPaths, refine, SENSITIVE, values } from "@swale/values";
import { partsOfResource, type Vertex } from "../../static/vertex.ts";
import { entry, required } from "../../support/collections.ts";
import type { Frame } from "../evaluation/frame.ts";
import type { Reader } from "../evaluation/reader.ts";
import type { Group } from "../groups/group.ts";
import type { Access } from "../groups/handle.ts";
import { InstanceGroup, readRepeatable, type Repeatable } from "../groups/instances.ts";
import { described } from "../identity.ts";
import type { InstanceValue } from "../phase.ts";
import { Trace, type Node } from "../trace.ts";
import type { Walk } from "../walk.ts";
import { openEphemeral } from "./ephemeral.ts";
import { Repeater, type Expansion } from "./expansion.ts";
import { keyedBy } from "./instance-keys.ts";
import type { ModuleInstance } from "./module-instance.ts";

/** A `resource`, `data` or `ephemeral` block in one module instance. */
export class ResourceBlock implements Repeatable {
  readonly module: ModuleInstance;
  readonly resource: Resource;
  readonly vertex: Vertex;
  readonly address: ResourceAddress;
  readonly name: string;
  readonly repeater: Repeater | undefined;
  readonly #instances = new Map<InstanceKey, ResourceInstance>();
  #schema: ResourceSchema | undefined;
  #group: Group | undefined;
  #everything: Node<true> | undefined;
  #actionTriggers: Node<true> | undefined;

  constructor(module: ModuleInstance, resource: Resource) {
    const { mode, type, name, repetition } = resource;
    const local = formatResourceName(resource);
    this.module = module;
    this.resource = resource;
    this.vertex = module.walk.context.graph.vertex(resource);
    this.address = { module: module.address, mode, type, name };
    this.name = module.qualify(local);
    const subject = { module: module.address, kind: "resource", name: local } as const;
    this.repeater = repetition && new Repeater(module, this.vertex, repetition, { kind: "value", subject });
  }

  get schema(): ResourceSchema {
    const { provider, mode, type } = this.resource;
    return (this.#schema ??= required(
      this.module.walk.context.providers.schema(provider.source)?.resource(mode, type),
      "a checked schema",
    ));
  }

  start(): void {
    this.module.walk.runner.start(this.repeater ? this.everything : this.instance(undefined).node);
    if (this.actionTriggers) this.module.walk.runner.start(this.actionTriggers);
  }

  /** The cell that waits for the actions which its instances trigger. Undefined where there can be none. */
  get actionTriggers(): Node<true> | undefined {
    if (this.resource.lifecycle.actionTriggers.length > 0)
      this.#actionTriggers ??= this.module.walk.phase.actionTriggers?.(this);
    return this.#actionTriggers;
  }

  instance(key: InstanceKey): ResourceInstance {
    return entry(this.#instances, key, () => new ResourceInstance(this, key));
  }

  /** The instances that something has asked for. */
  instances(): Iterable<ResourceInstance> {
    return this.#instances.values();
  }

  read(reader: Reader, access: Access): Operand {
    return readRepeatable(this, reader, access);
  }

  readInstance(key: InstanceKey, reader: Reader, { via, precision, frame }: Access): Operand {
    const isSelf =
      frame?.namesItself && frame.vertex === this.vertex && frame.module === this.module && frame.key === key;
    if (isSelf) return frame.self ?? values.dynamic;
    const result = reader.read(this.instance(key).node, via);
    if (!result) return values.dynamic;
    if (precision === "keyed") {
      const { secrets } = this.module.walk.context;
      return markPaths(result.value, secrets.maps.pathsIn(result.value), SENSITIVE);
    }
    if (precision === "standard" || !result.getsId) return result.value;
    return mapParts(result.value, (part, name) =>
      name === "id" ? refine(part, { notNull: true, notEmpty: true }) : part,
    );
  }

  groupOf(expansion: Expansion): Group {
    const repeater = required(this.repeater, "a repetition");
    return (this.#group ??= new InstanceGroup(this, repeater, this.#withoutUncreated(expansion), this.vertex));
  }

  /** As in the peers, an object has no key for an uncreated instance, and a tuple ends with the last that is there. */
  #withoutUncreated(expansion: Expansion): Expansion {
    const { uncreated } = this.module.walk;
    if (!uncreated || this.resource.mode === "ephemeral") return expansion;
    const { shape, keys } = expansion;
    const isThere = (key: InstanceKey): boolean => !uncreated(this.vertex, instanceOf(this.address, key));
    const shown = shape === "tuple" ? keys.slice(0, keys.findLastIndex(isThere) + 1) : keys.filter(isThere);
    return { ...expansion, ...keyedBy(shape, shown) };
  }

  unnarrowed(): Node<true> {
    return this.everything;
  }

  /** The cell that waits for all its instances. */
  get everything(): Node<true> {
    const { module, resource, vertex, repeater } = this;
    return (this.#everything ??= module.walk.join(described(this.name), vertex, (reader) => {
      if (module.overridden) return;
      const keys = repeater ? reader.read(repeater.node)?.keys : [undefined];
      if (keys && keys.length > 1) module.walk.providerChooser.requestAhead(reader, resource.provider);
      if (reader.attempt.incomplete) return;
      for (const key of keys ?? []) reader.read(this.instance(key).node);
      if (keys?.length !== 0) return;
      // A block without instances still passes on all that it refers to.
      const frame: Frame = { module, vertex, precision: "standard" };
      for (const part of partsOfResource(resource)) reader.noteReferences(frame, part.references);
      const { config } = resource.provider;
      // Nothing of this block needs the provider itself, which may not be able to start.
      const provider = config && module.walk.context.graph.vertex(config);
      for (const edge of provider?.component.cyclic ? [] : (provider?.edges ?? [])) {
        if (edge.subject.kind !== "opening") module.waitFor(edge, reader, undefined);
      }
    }));
  }
}

/** One instance of a `resource`, `data` or `ephemeral` block, with its cell. */
export class ResourceInstance {
  readonly walk: Walk;
  readonly block: ResourceBlock;
  readonly resource: Resource;
  readonly key: InstanceKey;
  readonly address: InstanceAddress;
  readonly trace: Trace;
  readonly node: Node<InstanceValue>;

  constructor(block: ResourceBlock, key: InstanceKey) {
    const { walk } = block.module;
    this.walk = walk;
    this.block = block;
    this.resource = block.resource;
    this.key = key;
    this.address = instanceOf(block.address, key);
    this.trace = new Trace({ kind: "instance", address: this.address }, block.vertex);
    const isOpened = block.resource.mode === "ephemeral" && walk.policies.opensEphemerals;
    if (isOpened) this.trace.markVolatile();
    this.node = walk.node(this.trace, (attempt) =>
      isOpened ? openEphemeral(this, attempt) : walk.phase.instance(this, attempt),
    );
  }

  /**
   * Where its expressions are evaluated. Knowing more of a data source's arguments would have it read earlier than in
   * the peers, so only a managed resource takes on the precision that settled its expansion.
   */
  get frame(): Frame {
    const { module, vertex, repeater, resource } = this.block;
    const precision = (resource.mode === "managed" ? repeater?.node.value?.precision : undefined) ?? "standard";
    return { module, vertex, precision, key: this.key, repeater };
  }
}
