import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Peer } from "@swale/backends";
import { replaceFile } from "@swale/plugin";
import { TERRAFORM_VERSION } from "@swale/state";
import { fromJson, fromPlain, identical, isJsonArray, isJsonObject, isMapping, parseJson } from "@swale/values";
import { stringifyJson, toJson, type Json, type JsonObject } from "@swale/values";
import { readIfPresent } from "../folder/files.ts";
import type { Project } from "../folder/project.ts";
import { refuse } from "../failures/refusal.ts";
import type { BackendSettings } from "./kinds.ts";
import { inOwnForm, inPeerForm, peerHash, peerThatReads, wasMadeFrom, type PeerRecord } from "./peer-form.ts";
import { plainArguments } from "./settings.ts";

/** The backend that a folder was set up with. */
export interface RecordedBackend extends BackendSettings {
  /** The arguments that came from `-backend-config`. Unknown in a record that a peer wrote. */
  readonly overridden: readonly string[] | undefined;
  /** Set for a record that a peer wrote. */
  readonly byPeer?: PeerRecord | undefined;
}

// `init` records the backend as the peers do. A later change of the block is then noticed, where it would otherwise
// lead to an empty state and a plan that creates everything again.
function recordPath(project: Project): string {
  return join(project.dataDirectory, project.backendRecord ?? "terraform.tfstate");
}

/** `config` with the `tags` of a `cloud` block changed. Terraform records those with their type, as they have two. */
function withTags(config: Json, change: (tags: Json) => Json): Json {
  if (!isJsonObject(config) || !isJsonObject(config.workspaces) || !config.workspaces.tags) return config;
  return { ...config, workspaces: { ...config.workspaces, tags: change(config.workspaces.tags) } };
}

function typed(value: Json): Json {
  if (isJsonArray(value)) return { value, type: ["tuple", value.map(() => "string")] };
  const names = isJsonObject(value) ? Object.keys(value) : [];
  return { value, type: ["object", Object.fromEntries(names.map((name) => [name, "string"]))] };
}

function untyped(tags: Json): Json {
  return isJsonObject(tags) && isJsonArray(tags.type) ? (tags.value ?? null) : tags;
}

/** Only arguments that are set are written, since each peer refuses those that only the other knows. */
export function settingsToJson({ type, arguments: given }: BackendSettings): JsonObject {
  return { type, config: withTags(toJson(fromPlain(given)), typed) };
}

/** Reads what {@link settingsToJson} or a peer wrote. Undefined where that names no backend. */
export function settingsFromJson(json: Json | undefined): BackendSettings | undefined {
  if (!isJsonObject(json) || typeof json.type !== "string" || json.type === "") return undefined;
  const config = fromJson(withTags(json.config ?? {}, untyped));
  const entries = config.ok && isMapping(config.value) ? config.value.entries : [];
  return inOwnForm({ type: json.type, arguments: plainArguments(entries) });
}

/** The backend that the last `init` set up, by swale or by a peer. */
export function recordedBackend(project: Project): RecordedBackend | undefined {
  const text = readIfPresent(recordPath(project))?.toString();
  if (!text) return undefined;
  const json = parseJson(text);
  if (!json.ok || !isJsonObject(json.value)) {
    return refuse("Unreadable backend record", `${recordPath(project)} is damaged. Run "swale init -reconfigure".`);
  }
  const { backend, swale_overridden: names } = json.value;
  const settings = settingsFromJson(backend);
  const overridden = isJsonArray(names) ? names.filter((name) => typeof name === "string") : undefined;
  return settings && { ...settings, overridden, byPeer: overridden ? undefined : peerRecordOf(backend) };
}

function peerRecordOf(backend: Json | undefined): PeerRecord | undefined {
  return isJsonObject(backend) && typeof backend.hash === "number"
    ? { config: backend.config, hash: backend.hash }
    : undefined;
}

/** Leaves the folder with the default backend. */
export function removeBackendRecord(project: Project): void {
  rmSync(recordPath(project), { force: true });
}

/**
 * Stores the folder's backend for later commands. The record holds one hash of `block`, for the `preferred` peer if that
 * has the arguments. A peer that expects another hash goes on only if the block alone gives the recorded arguments.
 */
export function recordBackend(
  project: Project,
  record: RecordedBackend,
  block: BackendSettings,
  preferred: Peer,
): void {
  const peer = peerThatReads(record, preferred);
  const json = {
    version: 3,
    terraform_version: TERRAFORM_VERSION,
    backend: { ...settingsToJson(inPeerForm(record, peer)), hash: peerHash(block, peer) ?? 0 },
    swale_overridden: record.overridden,
  };
  // It may hold a password, and a peer's file there is open to everyone.
  replaceFile(recordPath(project), stringifyJson(json), 0o600);
}

function sameExcept(a: BackendSettings | undefined, b: BackendSettings | undefined, names: readonly string[]): boolean {
  if (!a || !b) return a === b;
  const others = Object.keys({ ...a.arguments, ...b.arguments }).filter((name) => !names.includes(name));
  return (
    a.type === b.type && others.every((name) => identical(fromPlain(a.arguments[name]), fromPlain(b.arguments[name])))
  );
}

/** Whether two backends have the same type and arguments. */
export function sameBackend(a: BackendSettings | undefined, b: BackendSettings | undefined): boolean {
  return sameExcept(a, b, []);
}

/**
 * Whether the record was made from this block. A peer does not record which arguments were overridden, so where its hash
 * does not fit, every argument must be the same: one that the block lacks may have been deleted from it.
 */
export function isRecordOf(block: BackendSettings | undefined, record: RecordedBackend | undefined): boolean {
  if (block && record?.byPeer && record.type === block.type && wasMadeFrom(record.byPeer, block)) return true;
  return sameExcept(block, record, record?.overridden ?? []);
}
