import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import type { Diagnostic } from "@swale/syntax";
import type { Folders } from "../folders.ts";
import { accepts, type LockEntry } from "../lock/entry.ts";
import { hashArchive, hashFolder } from "../packages/hash.ts";
import { executableIn, type Package } from "../packages/layout.ts";
import { unusablePackage, wrongChecksum } from "./errors.ts";
import { installedPath, type Requirement } from "./requirement.ts";

/**
 * Links or unpacks a package into the data directory, and gives its `h1:` hash.
 * Invariant: it is checked under another name first, so its place never holds half a package or a refused one.
 */
export async function placePackage(
  folders: Folders,
  requirement: Requirement,
  entry: LockEntry,
  { path, packed }: Package,
): Promise<string | Diagnostic> {
  const target = installedPath(folders, entry);
  const staged = `${target}.${process.pid}.partial`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    if (packed) {
      const { unzip } = await import("../packages/unzip.ts");
      const failure = await unzip(path, staged).catch((fault: Error) => fault);
      if (failure) return unusablePackage(requirement, path, failure.message);
    } else symlinkSync(realpathSync(path), staged, "junction");

    if (!executableIn(staged, entry.source)) {
      return unusablePackage(requirement, path, `it has no program named terraform-provider-${entry.source.type}`);
    }
    const hash = await hashFolder(staged, packed ? undefined : folders.hashCache);
    if (!accepts(entry, [hash]) && !(packed && accepts(entry, [await hashArchive(path)]))) {
      return wrongChecksum(entry, path);
    }
    // With -plugin-dir=.terraform/providers the package is its own source, and removing the old one would lose it.
    if (existsSync(target) && realpathSync(target) === realpathSync(staged)) return hash;
    rmSync(target, { recursive: true, force: true });
    renameSync(staged, target);
    return hash;
  } finally {
    rmSync(staged, { recursive: true, force: true });
  }
}
