import { join } from "node:path";
import { DEFAULT_PROVIDER_HOST, displayProviderSource, OPENTOFU_PROVIDER_HOST } from "@swale/addresses";
import { sameProviderSource, type ProviderSource } from "@swale/addresses";
import { formatConstraints, selectVersion } from "@swale/config";
import { hasErrors, warning, type Diagnostic } from "@swale/syntax";
import { serves, type InstallMethod } from "../cli-config/methods.ts";
import { replaceFile } from "../files.ts";
import type { Folders } from "../folders.ts";
import { accepts, LOCK_FILE, spellings, type LockEntry } from "../lock/entry.ts";
import { readLockFile } from "../lock/read.ts";
import { formatLockFile, sameSelections } from "../lock/write.ts";
import { hashFolder } from "../packages/hash.ts";
import { packagesIn } from "../packages/layout.ts";
import { lockedOutsideConstraints, readonlyLock, unavailable } from "./errors.ts";
import { placePackage } from "./place.ts";
import { allows, distinctRequirements, installedExecutable, installedPath, lockedEntry } from "./requirement.ts";
import type { Requirement } from "./requirement.ts";

export interface InstallOptions {
  readonly methods: readonly InstallMethod[];
  /** Selects the newest versions that the constraints allow, whatever the lock file selects. */
  readonly upgrade?: boolean | undefined;
  /** Leaves the lock file as it is, and fails if it lacks a provider. */
  readonly readonlyLock?: boolean | undefined;
  /** Told of each step, in a line for people to read. */
  readonly report?: ((line: string) => void) | undefined;
}

export interface InstallResult {
  readonly lockFile: "unchanged" | "created" | "updated";
  readonly diagnostics: readonly Diagnostic[];
}

/** A new entry takes the default host of the peer that wrote the others. */
function spellingFor(source: ProviderSource, entries: readonly LockEntry[]): ProviderSource {
  const uses = (host: string): boolean => entries.some((entry) => entry.source.host === host);
  const host =
    uses(OPENTOFU_PROVIDER_HOST) && !uses(DEFAULT_PROVIDER_HOST) ? OPENTOFU_PROVIDER_HOST : DEFAULT_PROVIDER_HOST;
  return spellings(source).find((spelling) => spelling.host === host) ?? source;
}

function withHash(entry: LockEntry, hash: string): LockEntry {
  return entry.hashes.includes(hash) ? entry : { ...entry, hashes: [...entry.hashes, hash] };
}

async function installOne(
  folders: Folders,
  requirement: Requirement,
  entries: readonly LockEntry[],
  options: InstallOptions,
): Promise<LockEntry | Diagnostic> {
  const { report = (): void => {} } = options;
  const name = displayProviderSource(requirement.source);
  const constraints = formatConstraints(requirement.constraints);
  const previous = lockedEntry(folders, entries, requirement.source);
  const pinned = options.upgrade ? undefined : previous;
  if (!previous && options.readonlyLock) return readonlyLock(requirement);
  if (pinned && !allows(requirement, pinned.version)) return lockedOutsideConstraints(requirement, pinned);
  if (pinned) report(`Reusing previous version of ${name} from the dependency lock file`);
  else
    report(
      constraints ? `Finding ${name} versions matching "${constraints}"...` : `Finding latest version of ${name}...`,
    );

  const source = previous?.source ?? spellingFor(requirement.source, entries);
  const methods = options.methods.filter((method) => serves(method, source));
  const mirrors = methods.filter(({ kind }) => kind === "filesystem_mirror");
  const packages = spellings(source).flatMap((each) => mirrors.flatMap(({ location }) => packagesIn(location, each)));
  const offered = packages.map((each) => each.version);
  const version = pinned?.version ?? selectVersion(offered, requirement.constraints);
  if (version === undefined) return unavailable(requirement, undefined, methods, offered);

  const entry = { source, version, constraints, hashes: previous?.version === version ? previous.hashes : [] };
  if (entry.hashes.length > 0 && installedExecutable(folders, entry)) {
    if (accepts(entry, [await hashFolder(installedPath(folders, entry), folders.hashCache)])) {
      report(`Using previously-installed ${name} v${version}`);
      return entry;
    }
  }
  const found = packages.find((each) => each.version === version);
  if (!found) return unavailable(requirement, version, methods, offered);
  report(`Installing ${name} v${version}...`);
  const hash = await placePackage(folders, requirement, entry, found);
  if (typeof hash !== "string") return hash;
  report(`Installed ${name} v${version} (${entry.hashes.length > 0 ? "verified checksum" : "unauthenticated"})`);
  return withHash(entry, hash);
}

/** Selects a version of each provider, puts it in the data directory, and records the selections if all succeed. */
export async function installProviders(
  folders: Folders,
  requirements: readonly Requirement[],
  options: InstallOptions,
): Promise<InstallResult> {
  const lock = readLockFile(folders.directory);
  if (hasErrors(lock.diagnostics)) return { lockFile: "unchanged", diagnostics: lock.diagnostics };

  const selected: LockEntry[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const requirement of distinctRequirements(requirements)) {
    const outcome = await installOne(folders, requirement, lock.entries, options);
    if ("severity" in outcome) diagnostics.push(outcome);
    else selected.push(outcome);
  }
  // The other peer's entry for a provider that is still needed is not ours to remove.
  const twins = lock.entries.filter(({ source }) =>
    selected.some((entry) => sameProviderSource(entry.source, source) && entry.source.host !== source.host),
  );
  const entries = [...selected, ...twins];
  if (hasErrors(diagnostics) || sameSelections(entries, lock.entries)) return { lockFile: "unchanged", diagnostics };
  if (options.readonlyLock) {
    const detail = `${LOCK_FILE} lacks a checksum or has an unused entry. Run "swale init" without -lockfile=readonly.`;
    return { lockFile: "unchanged", diagnostics: [warning("Provider lock file not updated", detail)] };
  }
  replaceFile(join(folders.directory, LOCK_FILE), formatLockFile(entries, lock.text));
  return { lockFile: lock.text === undefined ? "created" : "updated", diagnostics };
}
