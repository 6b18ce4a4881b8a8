import type { InstanceAddress, InstanceKey, ProviderConfigAddress, ResourceAddress } from "@swale/addresses";
import type { Path, Value } from "@swale/values";
import type { StoredObject, UnknownFields } from "./object.ts";

/** An instance that has at least one object. Never changed once made. */
export interface StoredInstance {
  readonly address: InstanceAddress;
  readonly current: StoredObject | undefined;
  /** Objects that `create_before_destroy` has replaced and not yet deleted, by deposed key. */
  readonly deposed: ReadonlyMap<string, StoredObject>;
  /** The instance of the resource's provider, where that has OpenTofu's `for_each`. */
  readonly providerKey: InstanceKey;
}

/** A resource that has at least one instance. Look it up again after an edit. */
export interface StoredResource {
  readonly address: ResourceAddress;
  /** Has no key; `State.providerOf` adds each instance's. */
  readonly provider: ProviderConfigAddress;
  readonly instances: ReadonlyMap<InstanceKey, StoredInstance>;
  readonly unknownFields?: UnknownFields | undefined;
}

/** The place of one object: an instance's current one, or the deposed one with that key. */
export interface Slot {
  readonly address: InstanceAddress;
  readonly deposed?: string | undefined;
}

/** An object with its place and its provider. */
export interface PlacedObject extends Slot {
  readonly provider: ProviderConfigAddress;
  readonly object: StoredObject;
}

/** An output of the root module. */
export interface StoredOutput {
  /** Wholly known and without marks. */
  readonly value: Value;
  readonly sensitive: boolean;
  /** It holds a secret without being sensitive, and is hidden in lists of outputs. */
  readonly concealed?: boolean | undefined;
  readonly unknownFields?: UnknownFields | undefined;
}

/** The result of a condition: it holds, it does not, its evaluation failed, or it is not known yet. */
export type CheckStatus = "pass" | "fail" | "error" | "unknown";

/** The outcome for one instance of something that has conditions. */
export interface CheckedObject {
  readonly address: string;
  readonly status: CheckStatus;
  readonly failureMessages: readonly string[];
}

/** The outcome of the conditions of one block, over all its instances. */
export interface CheckResult {
  /** "resource", "output", "check" or "var"; a later peer may write others. */
  readonly kind: string;
  readonly address: string;
  readonly status: CheckStatus;
  readonly objects: readonly CheckedObject[];
}

/** A part of a data source's result that comes from an object which another root module has replaced. */
export interface RenewedRead {
  /** It grows with each run that notes such reads. */
  readonly number: number;
  /** The data instance, as `formatInstance` spells it. */
  readonly data: string;
  /** Empty where all of the result does. */
  readonly path: Path;
  /** Where the path leads into an element of a list: that element's known attributes, by which it is found if the list shifts. */
  readonly element?: ReadonlyMap<string, string> | undefined;
  /** Set while the replacement is only announced: what the other state's announcements call this note. */
  readonly awaits?: string | undefined;
}

/**
 * What an object's replacement or delete means for other root modules. It is recorded before the object is touched, so after a
 * kill the state still tells which of their notes hold.
 */
export interface Announcement {
  /**
   * The old object has it, and a new one at its address does not. An announcement without one only lists notes, to show that
   * the state has not lost their tickets.
   */
  readonly ticket?: string | undefined;
  /** The notes that hold once no object has the ticket. */
  readonly notes: readonly string[];
  /** The lineages of the states that have those. */
  readonly readers: readonly string[];
}
