import {
  ANY_KEY,
  compareKeys,
  compareResources,
  formatInstance,
  formatResource,
  resourceOf,
  sameProviderConfig,
  type InstanceAddress,
  type InstanceKey,
  type ProviderConfigAddress,
  type ResourceAddress,
} from "@swale/addresses";
import { diffStates } from "./diff.ts";
import type { InstanceMove, StateEdit } from "./edit.ts";
import type {
  Announcement,
  CheckResult,
  PlacedObject,
  RenewedRead,
  StoredInstance,
  StoredOutput,
  StoredResource,
} from "./entries.ts";
import { editInstance, objectIn, objectsIn, providerOf, renameAfter, type InstanceEdit } from "./instance.ts";
import type { StoredObject, UnknownFields } from "./object.ts";

interface OwnedResource extends StoredResource {
  provider: ProviderConfigAddress;
  readonly instances: Map<InstanceKey, StoredInstance>;
  /** Only the state that holds this token may change the resource; any other copies it first. */
  readonly owner: symbol;
}

/** What exists, as far as swale knows. Lookups take constant time, and `apply` is the only way to change it. */
export class State {
  readonly unknownFields: UnknownFields | undefined;
  /** Whether it was read from a file whose providers come from Terraform's registry. Its copies inherit this. */
  namesTerraformRegistry = false;
  /** The public registry that the file named for each provider, by `namespace/type`. It is written back so. */
  providerHosts: ReadonlyMap<string, string> = new Map();
  #resources = new Map<string, OwnedResource>();
  #outputs = new Map<string, StoredOutput>();
  #checkResults: readonly CheckResult[] = [];
  #renewedReads: readonly RenewedRead[] = [];
  #announcements: readonly Announcement[] = [];
  #owner = Symbol();
  /** False only when no object has an `after`, so that moves need not look for one. */
  #mayHaveAfter = false;

  constructor(unknownFields?: UnknownFields) {
    this.unknownFields = unknownFields;
  }

  get outputs(): ReadonlyMap<string, StoredOutput> {
    return this.#outputs;
  }

  get checkResults(): readonly CheckResult[] {
    return this.#checkResults;
  }

  /** They stay for as long as an object's `readsSince` needs them. */
  get renewedReads(): readonly RenewedRead[] {
    return this.#renewedReads;
  }

  /** They stay for as long as another state has one of their notes. */
  get announcements(): readonly Announcement[] {
    return this.#announcements;
  }

  /** Whether there are no objects and no outputs. */
  isEmpty(): boolean {
    return this.#resources.size === 0 && this.#outputs.size === 0;
  }

  resource(address: ResourceAddress): StoredResource | undefined {
    return this.#resources.get(formatResource(address));
  }

  instance(address: InstanceAddress): StoredInstance | undefined {
    return this.resource(address)?.instances.get(address.key);
  }

  /** The current object, or the deposed one with that key. */
  object(address: InstanceAddress, deposed?: string): StoredObject | undefined {
    return objectIn(this.instance(address), deposed);
  }

  providerOf(address: InstanceAddress): ProviderConfigAddress | undefined {
    const resource = this.resource(address);
    return resource && providerOf(resource, resource.instances.get(address.key));
  }

  /** In no promised order. */
  resources(): IterableIterator<StoredResource> {
    return this.#resources.values();
  }

  /** Every instance, in the order of `compareInstances`. */
  instances(): StoredInstance[] {
    return [...this.resources()]
      .sort((a, b) => compareResources(a.address, b.address))
      .flatMap(({ instances }) => [...instances.values()].sort((a, b) => compareKeys(a.address.key, b.address.key)));
  }

  /** Every object, current and deposed, in no promised order. */
  *objects(): Generator<PlacedObject> {
    for (const resource of this.resources()) {
      for (const instance of resource.instances.values()) {
        const { address } = instance;
        const provider = providerOf(resource, instance);
        for (const [deposed, object] of objectsIn(instance)) yield { address, deposed, provider, object };
      }
    }
  }

  /** Eight random hex digits that the instance does not use yet. */
  newDeposedKey(address: InstanceAddress): string {
    const key = crypto.randomUUID().slice(0, 8);
    return this.object(address, key) ? this.newDeposedKey(address) : key;
  }

  /** An independent copy. Its cost grows with the resources and outputs, not with the instances. */
  clone(): State {
    const copy = new State(this.unknownFields);
    copy.namesTerraformRegistry = this.namesTerraformRegistry;
    copy.providerHosts = this.providerHosts;
    copy.#resources = new Map(this.#resources);
    copy.#outputs = new Map(this.#outputs);
    copy.#checkResults = this.#checkResults;
    copy.#renewedReads = this.#renewedReads;
    copy.#announcements = this.#announcements;
    copy.#mayHaveAfter = this.#mayHaveAfter;
    this.#owner = Symbol();
    return copy;
  }

  /** Whether both hold the same objects, providers, outputs, check results and notes. Unknown fields do not count. */
  equals(other: State): boolean {
    return diffStates(this, other).next().done === true;
  }

  apply(edit: StateEdit): void {
    switch (edit.kind) {
      case "move":
        return this.#move(edit.moves);
      case "setProvider":
        if (this.resource(edit.address)) this.#own(edit.address, edit.provider);
        return;
      case "setOutput": {
        const unknownFields = edit.unknownFields ?? this.#outputs.get(edit.name)?.unknownFields;
        const { value, sensitive, concealed } = edit;
        this.#outputs.set(edit.name, { value, sensitive, concealed, unknownFields });
        return;
      }
      case "removeOutput":
        this.#outputs.delete(edit.name);
        return;
      case "setCheckResults":
        this.#checkResults = edit.results;
        return;
      case "setRenewedReads":
        this.#renewedReads = edit.reads;
        return;
      case "setAnnouncements":
        this.#announcements = edit.announcements;
        return;
      default:
        return this.#editInstance(edit);
    }
  }

  #editInstance(edit: InstanceEdit): void {
    const { address } = edit;
    const name = formatResource(address);
    const provider = edit.kind === "put" ? edit.provider : this.#resources.get(name)?.provider;
    if (!provider) return;
    if (edit.kind === "put") {
      requireRealAddress(address);
      this.#mayHaveAfter ||= edit.object.after.length > 0;
    }
    const resource = this.#own(address, provider, edit.kind === "put" ? edit.resourceFields : undefined, name);
    const instance = editInstance(resource.instances.get(address.key), edit);
    if (instance) resource.instances.set(address.key, instance);
    else this.#drop(resource, address.key);
  }

  /** The resource, made or copied if need be so that it can be changed, with this provider. */
  #own(
    address: ResourceAddress,
    provider: ProviderConfigAddress,
    unknownFields?: UnknownFields,
    name = formatResource(address),
  ): OwnedResource {
    const found = this.#resources.get(name);
    const keyless = provider.key === undefined ? provider : { ...provider, key: undefined };
    if (found?.owner === this.#owner) {
      setProvider(found, keyless);
      return found;
    }
    const resource = {
      address: found?.address ?? resourceOf(address),
      provider: found?.provider ?? keyless,
      instances: found ? new Map(found.instances) : new Map(),
      unknownFields: found?.unknownFields ?? unknownFields,
      owner: this.#owner,
    };
    setProvider(resource, keyless);
    this.#resources.set(name, resource);
    return resource;
  }

  #drop(resource: OwnedResource, key: InstanceKey): void {
    resource.instances.delete(key);
    if (resource.instances.size === 0) this.#resources.delete(formatResource(resource.address));
  }

  #move(moves: readonly InstanceMove[]): void {
    const moving = moves.flatMap(({ from, to }) => {
      const resource = this.resource(from);
      const instance = resource?.instances.get(from.key);
      return resource && instance ? [{ from, to, resource, instance }] : [];
    });
    const names = new Map(moving.map(({ from, to }) => [formatInstance(from), formatInstance(to)]));
    // Checked before anything changes: a move onto another instance would lose track of a real object.
    const clash = moving.find(({ to }) => this.instance(to) && !names.has(formatInstance(to)));
    if (clash) throw new Error(`Cannot move an instance to ${formatInstance(clash.to)}, which is taken.`);
    if (new Set(names.values()).size < moving.length) throw new Error("Two moves share a source or a destination.");
    for (const { to } of moving) requireRealAddress(to);

    for (const { from, resource } of moving) this.#drop(this.#own(from, resource.provider), from.key);
    for (const { to, resource, instance } of moving) {
      const provider = this.resource(to)?.provider ?? resource.provider;
      const { instances } = this.#own(to, provider, resource.unknownFields);
      const providerKey = provider.alias === undefined ? undefined : instance.providerKey;
      instances.set(to.key, { ...instance, address: to, providerKey });
    }
    if (!this.#mayHaveAfter || names.size === 0) return;
    for (const placed of Array.from(this.objects())) {
      const object = renameAfter(placed.object, names);
      if (object !== placed.object) this.apply({ kind: "put", ...placed, object });
    }
  }
}

/** Only a provider with an alias has instances. A key left on any other would make the state unreadable. */
function setProvider(resource: OwnedResource, provider: ProviderConfigAddress): void {
  if (sameProviderConfig(resource.provider, provider)) return;
  resource.provider = provider;
  if (provider.alias !== undefined) return;
  for (const [key, instance] of resource.instances) {
    if (instance.providerKey !== undefined) resource.instances.set(key, { ...instance, providerKey: undefined });
  }
}

function requireRealAddress(address: InstanceAddress): void {
  const isStorable = address.mode === "managed" || address.mode === "data";
  if (!isStorable || address.key === ANY_KEY || address.module.some(({ key }) => key === ANY_KEY)) {
    throw new Error(`A state cannot hold ${formatInstance(address)}.`);
  }
}
