import { join, relative, sep } from "node:path";
import type { ModuleRequest } from "@swale/config";
import type { Diagnostic } from "@swale/syntax";
import { attempt } from "../failure.ts";
import type { Folders } from "../folders.ts";
import { duplicateModule } from "../link.ts";
import type { Network } from "../network/network.ts";
import { inParallel, type Report } from "../parallel.ts";
import { moveInto, withStaging } from "../staging.ts";
import { fetchPackage } from "./fetch/package.ts";
import { placeOf } from "./locate.ts";
import { describeRecord, modulesFolder, writeManifest, type Manifest } from "./manifest.ts";
import type { Resolved, Resolver } from "./registry.ts";
import { formatModuleSource, joinSubdirs, shownAddress, type ModuleSource } from "./source.ts";
import { findSubdir } from "./subdir.ts";

/** A call whose module is to be downloaded. */
export interface Wanted {
  readonly request: ModuleRequest;
  readonly source: ModuleSource;
}

export interface Downloader {
  readonly folders: Folders;
  readonly manifest: Manifest;
  readonly network: Network;
  readonly resolver: Resolver;
  readonly report: Report;
}

type Located = Wanted & { readonly resolved: Resolved };

const keyOf = ({ request }: Wanted): string => request.path.join(".");

function trying<T>(wanted: Wanted, work: () => Promise<T>): Promise<T | Diagnostic> {
  const lead = `Swale could not download the module "${keyOf(wanted)}" from ${shownAddress(wanted.request.source)}.`;
  return attempt("Failed to download module", lead, placeOf(wanted.request), work);
}

/** Invariant: no record names a folder while it is being replaced, so a kill never leaves one with the wrong content. */
function install({ folders, manifest, resolver }: Downloader, located: Located, staged: string, subdir: string): void {
  const Key = keyOf(located);
  const target = join(modulesFolder(folders), Key);
  const outdated = [...manifest.keys()].filter((key) => key === Key || key.startsWith(`${Key}.`));
  for (const key of outdated) manifest.delete(key);
  if (outdated.length > 0) writeManifest(folders, manifest.values());
  moveInto(staged, target);
  const data = folders.dataDirectoryAsGiven ?? relative(folders.directory, folders.dataDirectory);
  const Dir = join(data, "modules", Key, subdir).replaceAll(sep, "/");
  const Source = formatModuleSource(located.source, resolver.defaultHost);
  manifest.set(Key, { Key, Source, Version: located.resolved.version, Dir });
}

/** Each call gets a copy of its own, as in the peers, since modules write into `path.module`. */
function downloadShared(downloader: Downloader, address: string, calls: readonly Located[]): Promise<Diagnostic[]> {
  const { folders, network, report } = downloader;
  return withStaging(modulesFolder(folders), async (staging) => {
    const folder = join(staging, "package");
    const progress = (amount: string): void => report(`Still downloading ${shownAddress(address)}: ${amount}`);
    const fetched = fetchPackage({ network, folder, staging, progress }, address, calls[0]?.resolved.archive);
    const failures: Diagnostic[] = [];
    for (const [index, call] of calls.entries()) {
      const failure = await trying(call, async () => {
        const subdir = findSubdir(folder, joinSubdirs(await fetched, call.resolved.source.subdir));
        const staged = index === calls.length - 1 ? folder : `${folder}-${index}`;
        if (staged !== folder) duplicateModule(folder, staged);
        install(downloader, call, staged, subdir);
      });
      if (failure) failures.push(failure);
    }
    return failures;
  });
}

/** Downloads the modules side by side, each package once, and records those that succeed. */
export async function downloadModules(downloader: Downloader, wanted: readonly Wanted[]): Promise<Diagnostic[]> {
  const { folders, manifest, resolver, report } = downloader;
  const before = wanted.map((each) => manifest.get(keyOf(each)));
  const outcomes = await inParallel(wanted, (each) =>
    trying(each, async () => ({ ...each, resolved: await resolver.resolve(each.source, each.request.version ?? []) })),
  );
  const byAddress = new Map<string, Located[]>();
  for (const located of outcomes.filter((each) => "resolved" in each)) {
    const { source, version } = located.resolved;
    const name = shownAddress(formatModuleSource({ ...located.source, subdir: "" }, resolver.defaultHost));
    report(`Downloading ${name}${version ? ` ${version}` : ""} for ${keyOf(located)}...`);
    const calls = byAddress.get(source.address) ?? [];
    calls.push(located);
    byAddress.set(source.address, calls);
  }
  const failures = await inParallel([...byAddress], ([address, calls]) => downloadShared(downloader, address, calls));
  if (manifest.size > 0) writeManifest(folders, manifest.values());
  for (const [index, key] of wanted.map(keyOf).entries()) {
    const record = manifest.get(key);
    if (record && record !== before[index]) report(describeRecord(record));
  }
  return [...outcomes.filter((each) => "severity" in each), ...failures.flat()];
}
