import { type InstanceKey } from "@swale/addresses";
import { compareStrings } from "@swale/values";
import type { JsonObject, WritableJson } from "@swale/values";
import type { RenewalNote, StoredObject } from "../model/object.ts";
import { writeKey, type AddressReader } from "./addresses.ts";
import { asObject, asText, count, flag, FormatError, list, mapping, optionalText, otherFields } from "./fields.ts";
import {
  AFTER_KEY,
  AWAITS_KEY,
  CONCEALED_KEY,
  OWED_KEY,
  READS_SINCE_KEY,
  RENEWED_KEY,
  SECRET_KEYS_KEY,
  TICKETS_KEY,
  UNDECIDED_KEY,
} from "./file.ts";
import { readPath, writePath } from "./paths.ts";

const KNOWN = [
  "index_key",
  "schema_version",
  "attributes",
  "sensitive_attributes",
  "identity_schema_version",
  "dependencies",
  "private",
  "identity",
  "create_before_destroy",
  "skip_destroy",
  "status",
  "deposed",
  "provider",
  "attributes_flat",
  AFTER_KEY,
  OWED_KEY,
  UNDECIDED_KEY,
  RENEWED_KEY,
  READS_SINCE_KEY,
  AWAITS_KEY,
  TICKETS_KEY,
  CONCEALED_KEY,
  SECRET_KEYS_KEY,
];

function readPrivate(base64: string | undefined): Uint8Array | undefined {
  if (base64 === undefined) return undefined;
  try {
    const binary = atob(base64);
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch {
    throw new FormatError("must be base64", "private");
  }
}

function writePrivate(bytes: Uint8Array): string {
  let binary = "";
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return btoa(binary);
}

export function readObject(json: JsonObject, addresses: AddressReader): StoredObject {
  const status = optionalText(json, "status");
  if (status !== undefined && status !== "tainted") throw new FormatError('must be "tainted" or absent', "status");
  const attributes = json.attributes ?? null;
  const owed = json[OWED_KEY];
  return {
    schemaVersion: count(json, "schema_version"),
    attributes,
    flatAttributes: attributes === null && json.attributes_flat ? mapping(json, "attributes_flat", asText) : undefined,
    sensitivePaths: list(json, "sensitive_attributes", readPath),
    concealedPaths: json[CONCEALED_KEY] === undefined ? undefined : list(json, CONCEALED_KEY, readPath),
    secretKeys: json[SECRET_KEYS_KEY] === undefined ? undefined : list(json, SECRET_KEYS_KEY, asText),
    private: readPrivate(optionalText(json, "private")),
    tainted: status === "tainted",
    dependencies: list(json, "dependencies", addresses.dependency),
    after: list(json, AFTER_KEY, asText),
    createBeforeDestroy: flag(json, "create_before_destroy"),
    skipDestroy: flag(json, "skip_destroy") || undefined,
    replacementOwed: owed === "attached" || owed === "undecided" ? owed : flag(json, OWED_KEY) || undefined,
    undecidedSince: json[UNDECIDED_KEY] === undefined ? undefined : count(json, UNDECIDED_KEY),
    renewal: json[RENEWED_KEY] === undefined ? undefined : readRenewal(asObject(json[RENEWED_KEY])),
    readsSince: json[READS_SINCE_KEY] === undefined ? undefined : count(json, READS_SINCE_KEY),
    awaits: json[AWAITS_KEY] === undefined ? undefined : list(json, AWAITS_KEY, asText),
    tickets: json[TICKETS_KEY] === undefined ? undefined : list(json, TICKETS_KEY, asText),
    identity: json.identity ?? undefined,
    identitySchemaVersion: count(json, "identity_schema_version"),
    unknownFields: otherFields(json, KNOWN),
  };
}

function sorted(names: readonly string[]): readonly string[] | undefined {
  return names.length > 1 ? names.toSorted(compareStrings) : names.length === 1 ? names : undefined;
}

/** One entry of a resource's `instances`, with its fields in Terraform's order. */
export function writeObject(
  object: StoredObject,
  key: InstanceKey,
  deposed: string | undefined,
  provider: string | undefined,
): WritableJson {
  const json = {
    index_key: writeKey(key),
    status: object.tainted ? "tainted" : undefined,
    deposed,
    provider,
    schema_version: object.schemaVersion,
    attributes: object.flatAttributes ? undefined : object.attributes,
    attributes_flat: object.flatAttributes && Object.fromEntries(object.flatAttributes),
    sensitive_attributes: object.sensitivePaths.map(writePath),
    identity_schema_version: object.identitySchemaVersion ?? 0,
    identity: object.identity ?? undefined,
    private: object.private?.length ? writePrivate(object.private) : undefined,
    dependencies: sorted(object.dependencies),
    create_before_destroy: object.createBeforeDestroy || undefined,
    skip_destroy: object.skipDestroy || undefined,
    [AFTER_KEY]: sorted(object.after),
    [OWED_KEY]: object.replacementOwed || undefined,
    [UNDECIDED_KEY]: object.undecidedSince,
    [RENEWED_KEY]: object.renewal && { number: object.renewal.number, attributes: sorted(object.renewal.attributes) },
    [READS_SINCE_KEY]: object.readsSince,
    [AWAITS_KEY]: sorted(object.awaits ?? []),
    [TICKETS_KEY]: sorted(object.tickets ?? []),
    [CONCEALED_KEY]: object.concealedPaths?.map(writePath),
    [SECRET_KEYS_KEY]: sorted(object.secretKeys ?? []),
  };
  return object.unknownFields ? { ...json, ...object.unknownFields } : json;
}

function readRenewal(json: JsonObject): RenewalNote {
  return { number: count(json, "number"), attributes: list(json, "attributes", asText) };
}
