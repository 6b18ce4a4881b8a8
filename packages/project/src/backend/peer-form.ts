// A peer's record of a backend has the arguments with `-backend-config` merged in, and a hash of the block alone. The hash
// covers every argument that the peer has, set or not, so it differs between the peers and between their releases.
import { crc32 } from "node:zlib";
import { BACKENDS, type BackendDescriptor, type Peer } from "@swale/backends";
import { convert, dropsAttribute, fromPlain, hashText, isJsonObject, types, values } from "@swale/values";
import type { Json, Plain, Type } from "@swale/values";
import type { BackendSettings } from "./kinds.ts";

const PEERS: readonly Peer[] = ["terraform", "opentofu"];

function descriptorOf({ type }: BackendSettings): BackendDescriptor | undefined {
  return BACKENDS.find(({ name }) => name === type);
}

/** The nested blocks that swale takes as a list of at most one. */
function listBlocks(descriptor: BackendDescriptor | undefined): string[] {
  return descriptor?.blocks?.filter((name) => descriptor.arguments.get(name)?.kind === "list") ?? [];
}

/** The arguments as `peer` records them: a nested block is an object, or a list that is empty without the block. */
export function inPeerForm(settings: BackendSettings, peer: Peer): BackendSettings {
  const descriptor = descriptorOf(settings);
  const result = new Map(Object.entries(settings.arguments));
  for (const name of listBlocks(descriptor)) {
    const blocks = result.get(name);
    if (!descriptor?.peers?.[peer]?.singleBlocks?.includes(name)) result.set(name, blocks ?? []);
    else if (Array.isArray(blocks)) result.set(name, blocks[0] ?? null);
  }
  return { type: settings.type, arguments: Object.fromEntries(result) };
}

/** Undoes {@link inPeerForm}, for either peer. */
export function inOwnForm(settings: BackendSettings): BackendSettings {
  const lists = listBlocks(descriptorOf(settings));
  const entries = Object.entries(settings.arguments).flatMap(([name, value]): [string, Plain][] => {
    if (value === undefined) return [];
    if (!lists.includes(name)) return [[name, value]];
    const blocks = Array.isArray(value) ? value : [value];
    return blocks.length > 0 ? [[name, blocks]] : [];
  });
  return { type: settings.type, arguments: Object.fromEntries(entries) };
}

function optionalObject(attributes: readonly (readonly [string, Type])[]): Type {
  const byName = new Map(attributes);
  return types.object(byName, byName.keys());
}

/** The type of a whole block, with the arguments of both peers and with `peer`'s kind of nested blocks. */
function blockType(descriptor: BackendDescriptor | undefined, peer: Peer): Type {
  const single = descriptor?.peers?.[peer]?.singleBlocks ?? [];
  return optionalObject(
    Array.from(descriptor?.arguments ?? [], ([name, type]) => [
      name,
      single.includes(name) && type.kind === "list" ? type.element : type,
    ]),
  );
}

function without(type: Type, lacks: readonly string[], prefix = ""): Type {
  if (type.kind !== "object") return type;
  const kept = [...type.attributes].filter(([name]) => !lacks.includes(prefix + name));
  return optionalObject(kept.map(([name, each]) => [name, without(each, lacks, `${prefix}${name}.`)]));
}

function peerType(settings: BackendSettings, peer: Peer): Type {
  const descriptor = descriptorOf(settings);
  return without(blockType(descriptor, peer), descriptor?.peers?.[peer]?.lacks ?? []);
}

/** `type` with just the attributes that `config` names. Any release of a peer names all of its own there. */
function recordedType(type: Type, config: Json | undefined): Type {
  if (type.kind !== "object" || !isJsonObject(config)) return type;
  return optionalObject(
    Object.entries(config).map(([name, each]) => [name, recordedType(type.attributes.get(name) ?? types.string, each)]),
  );
}

/** Undefined where the arguments do not fit the type. */
function hashAt(type: Type, settings: BackendSettings): number | undefined {
  const given = fromPlain(settings.arguments);
  const typed = convert(given, type);
  if (!typed.ok || dropsAttribute(given, type)) return undefined;
  return crc32(hashText(values.tuple([values.string(settings.type), typed.value])));
}

/** The hash that `peer` computes for a block. Undefined if the peer lacks one of its arguments. */
export function peerHash(block: BackendSettings, peer: Peer): number | undefined {
  return hashAt(peerType(block, peer), inPeerForm(block, peer));
}

/** The first peer that has all of these arguments, starting with `preferred`. */
export function peerThatReads(settings: BackendSettings, preferred: Peer): Peer {
  return [preferred, ...PEERS].find((peer) => peerHash(settings, peer) !== undefined) ?? preferred;
}

/** The hash and the arguments in a record that a peer wrote last. */
export interface PeerRecord {
  readonly config: Json | undefined;
  readonly hash: number;
}

/**
 * Whether a peer made its record from this block. Where a peer has only put its hash into swale's record, that names no
 * unset arguments, and the answer is no for a release with other arguments than swale expects.
 */
export function wasMadeFrom({ config, hash }: PeerRecord, block: BackendSettings): boolean {
  return PEERS.some(
    (peer) =>
      peerHash(block, peer) === hash ||
      hashAt(recordedType(blockType(descriptorOf(block), peer), config), inPeerForm(block, peer)) === hash,
  );
}
