import { rmSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "@swale/plugin";
import { TERRAFORM_VERSION } from "@swale/state";
import { fromJson, fromPlain, identical, isJsonArray, isJsonObject, isMapping, parseJson } from "@swale/values";
import { stringifyJson, toJson, type Json, type JsonObject } from "@swale/values";
import { readIfPresent } from "../folder/files.ts";
import type { Project } from "../folder/project.ts";
import { refuse } from "../failures/refusal.ts";
import type { BackendSettings } from "./kinds.ts";
import { wasMadeFrom, type PeerRecord } from "./peer-hash.ts";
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
  return {
    type: json.type,
    arguments: plainArguments(config.ok && isMapping(config.value) ? config.value.entries : []),
  };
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
  return settings && { ...settings, overridden, byPeer: peerRecordOf(backend) };
}

function peerRecordOf(backend: Json | undefined): PeerRecord | undefined {
  const { type, config, hash } = isJsonObject(backend) ? backend : {};
  return typeof type === "string" && isJsonObject(config) && typeof hash === "number" && hash !== 0
    ? { type, config, hash }
    : undefined;
}

/** Stores the folder's backend for later commands. Undefined removes the record. */
export function recordBackend(project: Project, record: RecordedBackend | undefined): void {
  const path = recordPath(project);
  if (!record) return rmSync(path, { force: true });
  const json = {
    version: 3,
    terraform_version: TERRAFORM_VERSION,
    // The peers compare the arguments when the hash is not the one that they expect.
    backend: { ...settingsToJson(record), hash: 0 },
    swale_overridden: record.overridden,
  };
  // It may hold a password, and a peer's file there is open to everyone.
  replaceFile(path, stringifyJson(json), 0o600);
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
 * Whether the record was made from this block. A peer's hash tells that where it fits the block, or the recorded arguments
 * without any `-backend-config`. In any other record of a peer, whatever the block lacks counts as overridden.
 */
export function isRecordOf(block: BackendSettings | undefined, record: RecordedBackend | undefined): boolean {
  const byPeer = record?.byPeer;
  if (block && byPeer?.type === block.type) {
    const given = toJson(fromPlain(block.arguments));
    if (isJsonObject(given) && wasMadeFrom(byPeer, given)) return true;
    if (wasMadeFrom(byPeer, byPeer.config)) return sameBackend(block, record);
  }
  const absent = Object.keys(record?.arguments ?? {}).filter((name) => block?.arguments[name] === undefined);
  return sameExcept(block, record, record?.overridden ?? absent);
}
