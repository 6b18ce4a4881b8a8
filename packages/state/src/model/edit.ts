import type { InstanceAddress, ProviderConfigAddress, ResourceAddress } from "@swale/addresses";
import type { Announcement, CheckResult, PlacedObject, RenewedRead, Slot, StoredOutput } from "./entries.ts";
import type { UnknownFields } from "./object.ts";

/** An instance's old and new address. */
export interface InstanceMove {
  readonly from: InstanceAddress;
  readonly to: InstanceAddress;
}

/** One change to a state. An edit of something that is not there changes nothing. */
export type StateEdit =
  /** Records an object, and makes `provider` that of its whole resource. `resourceFields` count for a new one. */
  | ({ readonly kind: "put"; readonly resourceFields?: UnknownFields | undefined } & PlacedObject)
  /** Forgets an object. An instance or a resource goes with its last object. */
  | ({ readonly kind: "remove" } & Slot)
  /** Sets the current object aside under a key from `State.newDeposedKey`. */
  | { readonly kind: "depose"; readonly address: InstanceAddress; readonly deposed: string }
  /** Makes a deposed object current again, unless there is a current one. */
  | { readonly kind: "restore"; readonly address: InstanceAddress; readonly deposed: string }
  /**
   * Renames instances, all at once, and every `after` that names them. That takes a pass over a state that has
   * any `after`, so give many moves to one edit. Each destination must be free or itself move away.
   */
  | { readonly kind: "move"; readonly moves: readonly InstanceMove[] }
  | { readonly kind: "setProvider"; readonly address: ResourceAddress; readonly provider: ProviderConfigAddress }
  | ({ readonly kind: "setOutput"; readonly name: string } & StoredOutput)
  | { readonly kind: "removeOutput"; readonly name: string }
  | { readonly kind: "setCheckResults"; readonly results: readonly CheckResult[] }
  | { readonly kind: "setRenewedReads"; readonly reads: readonly RenewedRead[] }
  | { readonly kind: "setAnnouncements"; readonly announcements: readonly Announcement[] };
