import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TERRAFORM_VERSION } from "@swale/state";
import { fromJson, identical, isJsonObject, isMapping, parseJson, stringifyJson, toJson } from "@swale/values";
import { values, type Value } from "@swale/values";
import { readIfPresent } from "../files.ts";
import type { Project } from "../project.ts";
import { refuse } from "../refusal.ts";
import { backendKind } from "./kinds.ts";
import type { BackendSettings } from "./settings.ts";

// `init` records the backend as the peers do. A later change of the block is then noticed, where it would otherwise
// lead to an empty state and a plan that creates everything again.
function recordPath(project: Project): string {
  return join(project.dataDirectory, "terraform.tfstate");
}

/** The backend that the last `init` set up, by swale or by a peer. */
export function recordedBackend(project: Project): BackendSettings | undefined {
  const text = readIfPresent(recordPath(project))?.toString();
  if (!text) return undefined;
  const json = parseJson(text);
  const record = json.ok && isJsonObject(json.value) ? fromJson(json.value) : undefined;
  if (!record?.ok || !isMapping(record.value)) {
    return refuse("Unreadable backend record", `${recordPath(project)} is damaged. Run "swale init -reconfigure".`);
  }
  const backend = record.value.entries.get("backend");
  if (!backend || !isMapping(backend)) return undefined;
  const [type, config] = [backend.entries.get("type"), backend.entries.get("config")];
  if (type?.kind !== "string" || type.value === "") return undefined;
  const entries = config && isMapping(config) ? [...config.entries] : [];
  return { type: type.value, arguments: new Map(entries.filter(([, value]) => value.kind !== "null")) };
}

export function recordBackend(project: Project, settings: BackendSettings | undefined): void {
  if (!settings) return rmSync(recordPath(project), { force: true });
  const config = [...backendKind(settings.type).arguments].map(([name, type]): [string, Value] => {
    return [name, settings.arguments.get(name) ?? values.null(type)];
  });
  const backend = values.object([
    ["type", values.string(settings.type)],
    ["config", values.object(config)],
    // The peers compare the arguments when the hash is not the one that they expect.
    ["hash", values.number(0)],
  ]);
  const record = values.object([
    ["version", values.number(3)],
    ["terraform_version", values.string(TERRAFORM_VERSION)],
    ["backend", backend],
  ]);
  mkdirSync(project.dataDirectory, { recursive: true });
  writeFileSync(recordPath(project), stringifyJson(toJson(record)), { mode: 0o600 });
}

export function sameBackend(a: BackendSettings | undefined, b: BackendSettings | undefined): boolean {
  if (!a || !b) return a === b;
  return a.type === b.type && identical(values.object(a.arguments), values.object(b.arguments));
}
