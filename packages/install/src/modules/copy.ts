import { cpSync, realpathSync, renameSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { configurationFiles, LOCAL_SOURCE } from "@swale/config";
import type { Diagnostic } from "@swale/syntax";
import { defaultRegistry } from "../default-registry.ts";
import { attempt, Failure } from "../failure.ts";
import { namesIn } from "../files.ts";
import type { Folders } from "../folders.ts";
import { readLockFile } from "../lock/read.ts";
import { isInside, withStaging } from "../staging.ts";
import type { ModuleOptions } from "./install.ts";
import { joinSubdirs, parseModuleSource, shownAddress } from "./source.ts";
import { findSubdir } from "./subdir.ts";

async function moduleFolder(
  directory: string,
  text: string,
  staging: string,
  { network, registryHints, report }: ModuleOptions,
): Promise<string> {
  const source = LOCAL_SOURCE.test(text) ? undefined : parseModuleSource(text);
  if (!source) {
    const path = resolve(directory, text);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
    throw new Failure("It is neither a folder, nor a registry address, nor a URL.");
  }
  const [{ fetchPackage }, { Resolver }] = await Promise.all([import("./fetch/package.ts"), import("./registry.ts")]);
  const registry = await defaultRegistry(readLockFile(directory), network, registryHints);
  const resolved = await new Resolver(network, registry).resolve(source, []);
  const { address, subdir } = resolved.source;
  const folder = join(staging, "package");
  const progress = (amount: string): void => report?.(`Still downloading: ${amount}`);
  const named = await fetchPackage({ network, folder, staging, progress }, address, resolved.archive);
  return join(folder, findSubdir(folder, joinSubdirs(named, subdir)));
}

/**
 * Copies a module's files into a root folder that has no configuration yet. It overwrites nothing and, as in the peers,
 * leaves out names that start with a dot.
 */
export async function copyModule(
  folders: Folders,
  source: string,
  options: ModuleOptions,
): Promise<{ diagnostics: readonly Diagnostic[] }> {
  const { directory } = folders;
  const copy = async (staging: string): Promise<undefined> => {
    const present = namesIn(directory);
    if (configurationFiles(present).length > 0)
      throw new Failure("This folder is not empty: it already contains a configuration. Use an empty one.");
    const from = realpathSync(await moduleFolder(directory, source, staging, options));
    if (isInside(from, realpathSync(directory))) throw new Failure("That folder holds this one.");
    const staged = join(staging, "copy");
    const filter = (path: string): boolean => path === from || !basename(path).startsWith(".");
    cpSync(from, staged, { recursive: true, verbatimSymlinks: true, filter });
    const clash = namesIn(staged).find((name) => present.includes(name));
    if (clash) throw new Failure(`It would overwrite ${JSON.stringify(clash)}. Use an empty folder.`);
    for (const name of namesIn(staged)) renameSync(join(staged, name), join(directory, name));
    return undefined;
  };
  options.report?.(`Copying configuration from ${shownAddress(source)}...`);
  const lead = `Swale could not copy ${shownAddress(source)}.`;
  const failure = await attempt("Failed to copy module", lead, undefined, () => withStaging(directory, copy));
  return { diagnostics: failure ? [failure] : [] };
}
