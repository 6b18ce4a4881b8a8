import { sha1 } from "@noble/hashes/legacy.js";
import { quote, types } from "@swale/values";
import { defineFunction, FunctionError, param } from "../definition.ts";
import { fromHex, joinBytes, toHex, toUtf8 } from "../encoding/bytes.ts";
import { someText } from "../encoding/sharp.ts";

function formatUuid(bytes: Uint8Array): string {
  return toHex(bytes.subarray(0, 16)).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

export const uuid = defineFunction({
  description: "Gives 128 random bits in the form of a UUID. It is unknown until apply.",
  params: [],
  returns: types.string,
  purity: "impure",
  call: ({ host }) => formatUuid(host.randomBytes(16)),
});

function namespaceBytes(namespace: string): Uint8Array {
  // RFC 4122's namespaces differ in one digit, and none has a 3 there.
  const known = ["dns", "url", "oid", undefined, "x500"].indexOf(namespace);
  if (known >= 0) return fromHex(`6ba7b81${known}9dad11d180b400c04fd430c8`);
  const bare = namespace.length === 38 ? namespace.slice(1, -1) : namespace.replace(/^urn:uuid:(?=.{36}$)/i, "");
  if (/^[\da-f]{8}(-?)(?:[\da-f]{4}\1){3}[\da-f]{12}$/i.test(bare)) return fromHex(bare.replaceAll("-", ""));
  throw new FunctionError(`the namespace must be "dns", "url", "oid", "x500" or a UUID, not ${quote(namespace)}`, 0);
}

export const uuidv5 = defineFunction({
  description: "Gives the version 5 UUID of a name in a namespace.",
  params: [param("namespace", types.string), param("name", types.string)],
  returns: types.string,
  call(namespace, name) {
    const hash = sha1(joinBytes([namespaceBytes(namespace), toUtf8(name)]));
    return formatUuid(hash.map((byte, i) => (i === 6 ? (byte & 0x0f) | 0x50 : i === 8 ? (byte & 0x3f) | 0x80 : byte)));
  },
  sharp: someText,
});
