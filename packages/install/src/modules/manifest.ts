import { join } from "node:path";
import { DEFAULT_PROVIDER_HOST, OPENTOFU_PROVIDER_HOST } from "@swale/addresses";
import { parseVersion, satisfies, type Configuration, type LocateModule } from "@swale/config";
import { error } from "@swale/syntax";
import { isJsonArray, isJsonObject, parseJson, type Json } from "@swale/values";
import { readTextIfPresent, replaceFile } from "../files.ts";
import type { Folders } from "../folders.ts";

/** One module of `modules.json`, with the peers' field names. `Key` is the names of its calls, joined with dots. */
interface ModuleRecord {
  readonly Key: string;
  readonly Source: string;
  readonly Version?: string | undefined;
  readonly Dir: string;
}

function manifestPath({ dataDirectory }: Folders): string {
  return join(dataDirectory, "modules", "modules.json");
}

function recordOf(json: Json): ModuleRecord[] {
  const { Key, Source, Version, Dir } = isJsonObject(json) ? json : {};
  if (typeof Key !== "string" || typeof Source !== "string" || typeof Dir !== "string") return [];
  return [{ Key, Source, Version: typeof Version === "string" ? Version : undefined, Dir }];
}

/** A damaged manifest records nothing, which is true of what can be relied on. */
function readManifest(folders: Folders): Map<string, ModuleRecord> {
  const json = parseJson(readTextIfPresent(manifestPath(folders)) ?? "{}");
  const modules = json.ok && isJsonObject(json.value) ? json.value.Modules : undefined;
  return new Map((isJsonArray(modules) ? modules : []).flatMap(recordOf).map((record) => [record.Key, record]));
}

/** The peers record a registry address with their default host before it. */
function isFrom(record: ModuleRecord, source: string): boolean {
  return ["", `${DEFAULT_PROVIDER_HOST}/`, `${OPENTOFU_PROVIDER_HOST}/`].some(
    (host) => record.Source === host + source,
  );
}

/** Finds the modules that a peer has downloaded, where their source and version still fit. Refuses all others. */
export function installedModules(folders: Folders): LocateModule {
  let manifest: Map<string, ModuleRecord> | undefined;
  return ({ path, source, version: constraints, range }) => {
    const record = (manifest ??= readManifest(folders)).get(path.join("."));
    const version = parseVersion(record?.Version ?? "");
    const fits = !constraints || (version !== undefined && satisfies(version, constraints, "module"));
    if (record && isFrom(record, source) && fits) {
      return { directory: record.Dir, ...(version && { version: version.text }) };
    }
    // A bare name is a mistyped local path, which the loader explains better.
    if (!/[:@]|^\/|\/.+\//.test(source)) return undefined;
    const detail =
      "Swale cannot download modules from a registry, git, HTTP or S3 yet. Use a local folder, whose path starts " +
      'with "./" or "../", or let "terraform init" or "tofu init" download the module first.';
    return error("Remote module sources are not supported yet", detail, range);
  };
}

/** Writes `modules.json`, which the peers and other tools need to find each module. */
export function recordModules(folders: Folders, configuration: Configuration): void {
  if (configuration.modules.length === 1) return;
  const previous = readManifest(folders);
  const records = configuration.modules.map(({ path, call, directory }): ModuleRecord => {
    const record = { Key: path.join("."), Source: call?.source ?? "", Dir: directory };
    const known = previous.get(record.Key);
    return known && isFrom(known, record.Source) ? { ...known, Dir: directory } : record;
  });
  replaceFile(manifestPath(folders), JSON.stringify({ Modules: records }));
}
