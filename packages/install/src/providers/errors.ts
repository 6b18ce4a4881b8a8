import { displayProviderSource } from "@swale/addresses";
import { formatConstraints } from "@swale/config";
import { error, type Diagnostic } from "@swale/syntax";
import type { InstallMethod } from "../cli-config/methods.ts";
import { LOCK_FILE, type LockEntry } from "../lock/entry.ts";
import { currentPlatform } from "../packages/platform.ts";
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

export function wrongChecksum(entry: LockEntry, path: string): Diagnostic {
  const detail =
    `The package of ${nameOf(entry)} ${entry.version} matches no checksum in ${LOCK_FILE}:\n  ${path}\n\n` +
    `Either it has changed, or the lock file has no checksum for ${currentPlatform()}. Run "swale init" to install it ` +
    `again. If that fails too and you trust the package, remove the provider's block from the lock file first.`;
  return error("Provider checksum mismatch", detail);
}

export function unusablePackage(requirement: Requirement, path: string, reason: string): Diagnostic {
  return error(
    "Failed to install provider",
    `The package of ${nameOf(requirement)} at ${path} is unusable: ${reason}.`,
  );
}

export function readonlyLock(requirement: Requirement): Diagnostic {
  const detail = `${LOCK_FILE} has no entry for ${nameOf(requirement)}, and -lockfile=readonly forbids adding one. Run "swale init" without that flag.`;
  return error("Provider dependency changes detected", detail, requirement.range);
}

/** `methods` are those that serve the provider, and `offered` the versions that they hold. */
export function unavailable(
  requirement: Requirement,
  locked: string | undefined,
  methods: readonly InstallMethod[],
  offered: readonly string[],
): Diagnostic {
  const constraints = formatConstraints(requirement.constraints);
  const wanted = locked ? ` ${locked}, which the lock file selects,` : constraints && ` "${constraints}"`;
  const folders = methods.filter(({ kind }) => kind === "filesystem_mirror").map(({ location }) => `\n  ${location}`);
  const remote = methods.find(({ kind }) => kind !== "filesystem_mirror");
  const paragraphs = [
    `No filesystem mirror has ${nameOf(requirement)}${wanted} for ${currentPlatform()}.` +
      (folders.length > 0 ? ` Swale looked in:${folders.join("")}` : ""),
    offered.length > 0
      ? `They have ${[...new Set(offered)].join(", ")}. ${locked ? 'Run "swale init -upgrade" to select one' : "Change the constraints"}, or add the version to a mirror.`
      : "Check the provider's name. One from outside the hashicorp namespace needs a source in required_providers.",
  ];
  if (remote) {
    paragraphs.push(
      `Swale cannot download from a ${remote.kind === "direct" ? "provider registry" : "network mirror"} yet. Give ` +
        "-plugin-dir a folder that holds the provider, or name that folder in a filesystem_mirror block of the CLI " +
        "configuration. Providers that Terraform or OpenTofu has installed here work too.",
    );
  }
  return error("Failed to query available provider packages", paragraphs.join("\n\n"), requirement.range);
}
