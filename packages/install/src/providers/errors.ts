import { displayProviderSource } from "@swale/addresses";
import { formatConstraints } from "@swale/config";
import { error, type Diagnostic } from "@swale/syntax";
import type { DevOverride } from "../cli-config/methods.ts";
import { LOCK_FILE, type LockEntry } from "../lock/entry.ts";
import type { Requirement } from "./requirement.ts";

const nameOf = ({ source }: Requirement | LockEntry): string => displayProviderSource(source);

export function notLocked(requirement: Requirement): Diagnostic {
  const user = requirement.range ? "The configuration" : "The state";
  const detail = `${user} needs the provider ${nameOf(requirement)}, and ${LOCK_FILE} selects no version of it. Run "swale init".`;
  return error("Inconsistent dependency lock file", detail, requirement.range);
}

export function lockedOutsideConstraints(requirement: Requirement, entry: LockEntry): Diagnostic {
  const detail =
    `${LOCK_FILE} selects ${nameOf(entry)} ${entry.version}, which does not meet the constraints ` +
    `"${formatConstraints(requirement.constraints)}". Run "swale init -upgrade" to select another version.`;
  return error("Inconsistent dependency lock file", detail, requirement.range);
}

export function notInstalled(entry: LockEntry): Diagnostic {
  const detail = `The provider ${nameOf(entry)} ${entry.version} is not installed for this folder. Run "swale init".`;
  return error("Required plugins are not installed", detail);
}

export function checksumMismatch(entry: LockEntry): string {
  return (
    `The package of ${nameOf(entry)} ${entry.version} matches no checksum in ${LOCK_FILE}. Either it has changed, or ` +
    'the lock file has no checksum for its platform. If you trust the package, "swale providers lock" adds its checksum.'
  );
}

export function wrongChecksum(entry: LockEntry, path: string): Diagnostic {
  const detail = `${checksumMismatch(entry)} Run "swale init" to install it again in:\n  ${path}`;
  return error("Provider checksum mismatch", detail);
}

export function emptyOverride({ source, directory }: DevOverride): Diagnostic {
  const detail = `dev_overrides names a folder with no program terraform-provider-${source.type} in it:\n  ${directory}`;
  return error("Development override not found", detail);
}

export function readonlyLock(requirement: Requirement): Diagnostic {
  const detail = `${LOCK_FILE} has no entry for ${nameOf(requirement)}, and -lockfile=readonly forbids adding one. Run "swale init" without that flag.`;
  return error("Provider dependency changes detected", detail, requirement.range);
}

export function unusedLock(entry: LockEntry): Diagnostic {
  const detail = `Nothing needs ${nameOf(entry)} any more, and -lockfile=readonly forbids removing it from ${LOCK_FILE}. Run "swale init" without that flag.`;
  return error("Provider dependency changes detected", detail);
}
