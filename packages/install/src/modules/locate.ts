import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { DEFAULT_PROVIDER_HOST, OPENTOFU_PROVIDER_HOST } from "@swale/addresses";
import { parseVersion, satisfies, type LocateModule, type ModuleLocation, type ModuleRequest } from "@swale/config";
import { error, type Diagnostic, type SourceRange } from "@swale/syntax";
import type { Folders } from "../folders.ts";
import { readManifest, type Manifest } from "./manifest.ts";
import { formatModuleSource, parseModuleSource, shownAddress, type ModuleSource } from "./source.ts";

/** Where a diagnostic about a call points: nowhere, if an excerpt would show a password. */
export function placeOf({ source, range }: Pick<ModuleRequest, "source" | "range">): SourceRange | undefined {
  return shownAddress(source) === source ? range : undefined;
}

/** Undefined for a bare name, which is a mistyped local path that the loader explains better. */
export function sourceOf(request: ModuleRequest): ModuleSource | Diagnostic | undefined {
  const source = parseModuleSource(request.source);
  const name = `"${request.path.join(".")}"`;
  if (source?.kind === "package" && request.version?.length) {
    const detail = `The module ${name} is not from a registry, so it has no versions. Remove "version"; git takes ?ref=.`;
    return error("Invalid version constraint", detail, placeOf(request));
  }
  if (source || !/[:@]|^\/|\/.+\//.test(request.source)) return source;
  const detail =
    `The source of the module ${name} is neither a registry address ([host/]namespace/name/system) nor a URL. ` +
    'A local folder starts with "./" or "../".';
  return error("Invalid module source address", detail, placeOf(request));
}

/** Where a module is, if what was installed for its call still has the wanted source and version. */
export function recordedLocation(
  folders: Folders,
  manifest: Manifest,
  request: ModuleRequest,
  source: ModuleSource,
): ModuleLocation | undefined {
  const record = manifest.get(request.path.join("."));
  const hosts = [DEFAULT_PROVIDER_HOST, OPENTOFU_PROVIDER_HOST];
  if (!record || !hosts.some((host) => record.Source === formatModuleSource(source, host))) return undefined;
  const version = parseVersion(record.Version ?? "");
  if (request.version?.length && !(version && satisfies(version, request.version, "module"))) return undefined;
  if (!existsSync(resolve(folders.directory, record.Dir))) return undefined;
  return { directory: record.Dir, ...(version && { version: version.text }) };
}

function notInstalled(request: ModuleRequest, manifest: Manifest): Diagnostic {
  const key = request.path.join(".");
  const problem = manifest.has(key)
    ? "has changed its source or version, or is gone from disk"
    : "is not installed yet";
  return error("Module not installed", `The module "${key}" ${problem}. Run "swale init".`, placeOf(request));
}

/** Finds the modules that swale or a peer has downloaded. It downloads nothing. */
export function installedModules(folders: Folders): LocateModule {
  let manifest: Manifest | undefined;
  return (request) => {
    const source = sourceOf(request);
    if (!source || "severity" in source) return source;
    manifest ??= readManifest(folders);
    return recordedLocation(folders, manifest, request, source) ?? notInstalled(request, manifest);
  };
}
