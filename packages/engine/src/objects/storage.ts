import { impliedType, normalizeLegacyObject, type ResourceSchema } from "@swale/provider";
import type { StoredObject } from "@swale/state";
import { fromJson, toJson, type Value } from "@swale/values";
import { markObject, storedSensitivePaths } from "../secrets/marks.ts";
import { recordablePaths } from "../secrets/recorded.ts";
import type { LiveObject, ObjectClient } from "./client.ts";

/** What the state records of an object, besides what the provider says of it. */
export type Bookkeeping = Partial<
  Pick<
    StoredObject,
    | "tainted"
    | "dependencies"
    | "after"
    | "createBeforeDestroy"
    | "skipDestroy"
    | "replacementOwed"
    | "undecidedSince"
    | "renewal"
    | "readsSince"
    | "awaits"
    | "tickets"
    | "concealedPaths"
    | "secretKeys"
  >
>;

export function toStored(schema: ResourceSchema, object: LiveObject, bookkeeping: Bookkeeping): StoredObject {
  const identity = object.identity && schema.identity && toJson(object.identity, impliedType(schema.identity.block));
  const { concealedPaths } = bookkeeping;
  return {
    schemaVersion: schema.version,
    attributes: toJson(object.value, impliedType(schema.block)),
    sensitivePaths: storedSensitivePaths(schema.block, object.value),
    concealedPaths: concealedPaths?.length ? recordablePaths(object.value, concealedPaths) : concealedPaths,
    secretKeys: bookkeeping.secretKeys?.length ? bookkeeping.secretKeys : undefined,
    private: object.private,
    identity,
    identitySchemaVersion: identity === undefined ? 0 : schema.identity?.version,
    tainted: bookkeeping.tainted ?? false,
    dependencies: bookkeeping.dependencies ?? [],
    after: bookkeeping.after ?? [],
    createBeforeDestroy: bookkeeping.createBeforeDestroy ?? false,
    skipDestroy: bookkeeping.skipDestroy || undefined,
    replacementOwed: bookkeeping.replacementOwed || undefined,
    undecidedSince: bookkeeping.replacementOwed === "undecided" ? bookkeeping.undecidedSince : undefined,
    renewal: bookkeeping.renewal,
    readsSince: bookkeeping.readsSince,
    awaits: bookkeeping.awaits,
    tickets: bookkeeping.tickets,
  };
}

/** Reads an object without its provider's help, which only works if it was stored under the present schema. */
export function decodeStored(schema: ResourceSchema, stored: StoredObject): Value | undefined {
  const decoded =
    stored.schemaVersion === schema.version ? fromJson(stored.attributes, impliedType(schema.block)) : undefined;
  return decoded?.ok && decoded.value.kind === "object"
    ? markObject(schema.block, decoded.value, stored.sensitivePaths)
    : undefined;
}

/** As `decodeStored`, with the object's identity, which must have been stored under its present schema too. */
export function decodeWithIdentity(schema: ResourceSchema, stored: StoredObject): LiveObject | undefined {
  const value = decodeStored(schema, stored);
  if (!value || stored.identity === undefined || stored.identity === null || !schema.identity)
    return value && { value, private: stored.private };
  const identity = decodeIdentity(schema, stored);
  return identity && { value, private: stored.private, identity };
}

function decodeIdentity({ identity: schema }: ResourceSchema, stored: StoredObject): Value | undefined {
  if (stored.identity === undefined || (stored.identitySchemaVersion ?? 0) !== schema?.version) return undefined;
  const decoded = fromJson(stored.identity, impliedType(schema.block));
  return decoded.ok ? decoded.value : undefined;
}

/** Has the provider bring a stored object, and its identity, up to its present schema. */
export async function upgradeStored(client: ObjectClient, stored: StoredObject): Promise<LiveObject | undefined> {
  const { schema, provider, type } = client;
  if (stored.schemaVersion > schema.version) {
    const detail = `${client.name} was stored by a newer version of its provider than the one installed. Upgrade the provider.`;
    return client.fail("Resource instance managed by newer provider version", detail);
  }
  const flatmap = stored.flatAttributes && Object.fromEntries(stored.flatAttributes);
  const reply = await provider.upgradeState({
    type,
    version: stored.schemaVersion,
    json: flatmap ? undefined : stored.attributes,
    flatmap,
  });
  if (!client.checkReply(reply)) return undefined;
  if (reply.state.kind !== "object")
    return client.blame("Invalid resource state upgrade", "gave no object for the stored one");
  const value = markObject(schema.block, normalizeLegacyObject(schema.block, reply.state), stored.sensitivePaths);
  if (stored.identity === undefined || stored.identity === null || !schema.identity)
    return { value, private: stored.private };

  const identity = decodeIdentity(schema, stored);
  if (identity) return { value, private: stored.private, identity };
  const version = stored.identitySchemaVersion ?? 0;
  const upgraded = await provider.upgradeIdentity({ type, version, json: stored.identity });
  return client.checkReply(upgraded) ? { value, private: stored.private, identity: upgraded.identity } : undefined;
}
