import { isJsonObject, type Json, type JsonObject, type Path } from "@swale/values";

/** Fields of the file that swale does not use. They are written back as they were read. */
export type UnknownFields = JsonObject;

/** What the state records of one real object. Never changed once made, so states share it freely. */
export interface StoredObject {
  readonly schemaVersion: number;
  /** In the shape of `schemaVersion`; only the provider can read it. Null when `flatAttributes` is set. */
  readonly attributes: Json;
  /** The form from before Terraform 0.12, which the provider upgrades. */
  readonly flatAttributes?: ReadonlyMap<string, string> | undefined;
  readonly sensitivePaths: readonly Path[];
  /**
   * The parts that hold a secret without being sensitive. They are hidden when shown, and unmarked when evaluated. An
   * empty list says that the object is known to have none.
   */
  readonly concealedPaths?: readonly Path[] | undefined;
  /** The keys in its address that hold such a secret. They stay hidden after the secret's source has changed. */
  readonly secretKeys?: readonly string[] | undefined;
  /** The provider's own bytes. Empty and absent mean the same. */
  readonly private?: Uint8Array | undefined;
  readonly tainted: boolean;
  /** Resource blocks, as `formatConfigResource` spells them. The peers refuse an instance key here. */
  readonly dependencies: readonly string[];
  /** Instances, as `formatInstance` spells them, that this one follows inside a cycle of blocks. */
  readonly after: readonly string[];
  readonly createBeforeDestroy: boolean;
  /**
   * Set until the object has been replaced. It is true once something that its `replace_triggered_by` names has changed,
   * and `"attached"` once what it is attached to has been replaced. It is `"undecided"` from the replacement of something
   * that it depends on while it is deferred, until it is planned.
   */
  readonly replacementOwed?: boolean | "attached" | "undecided" | undefined;
  /** Of an undecided object: the number of the first renewal that may concern it. */
  readonly undecidedSince?: number | undefined;
  /** Set on an object that has replaced one on which an undecided object depends. */
  readonly renewal?: RenewalNote | undefined;
  /** Of an object that was deferred while another root module replaced something: the first `RenewedRead` that concerns it. */
  readonly readsSince?: number | undefined;
  /** Notes that other root modules have announced. Its replacement is owed if the renewal behind one turns out to be made. */
  readonly awaits?: readonly string[] | undefined;
  /** Those of its announcements. An update keeps them. */
  readonly tickets?: readonly string[] | undefined;
  /** Set where its block had `destroy = false`, so that it is never deleted for having lost that block. */
  readonly skipDestroy?: boolean | undefined;
  readonly identity?: Json | undefined;
  readonly identitySchemaVersion?: number | undefined;
  /** An object that is put without these keeps those of the object that it takes over from. */
  readonly unknownFields?: UnknownFields | undefined;
}

/** Whether an object has missed a replacement while it was deferred, and may be attached to the replaced object. */
export function isUndecided(object: StoredObject | undefined): boolean {
  return object?.replacementOwed === "undecided" || object?.readsSince !== undefined;
}

const NONE: readonly never[] = [];

/** An object with the given fields, and otherwise untainted, at schema version 0 and with no dependencies. */
export function storedObject(fields: Pick<StoredObject, "attributes"> & Partial<StoredObject>): StoredObject {
  return {
    schemaVersion: 0,
    sensitivePaths: NONE,
    tainted: false,
    dependencies: NONE,
    after: NONE,
    createBeforeDestroy: false,
    ...fields,
  };
}

/** The object's `id` attribute, for messages. Nothing if it has none, or if that is a secret. */
export function objectId(object: StoredObject): string | undefined {
  const { attributes, flatAttributes, sensitivePaths, concealedPaths = [] } = object;
  if (
    [...sensitivePaths, ...concealedPaths].some(([step]) => !step || (step.kind === "attribute" && step.name === "id"))
  )
    return undefined;
  const id = isJsonObject(attributes) ? attributes.id : flatAttributes?.get("id");
  return typeof id === "string" ? id : undefined;
}

/** How an object has replaced the one before it at its address. */
export interface RenewalNote {
  /** The renewals of one round share a number, and a later round has a greater one. */
  readonly number: number;
  /** The attributes that the plan of the replacement did not know. */
  readonly attributes: readonly string[];
}
