import { realpathSync } from "node:fs";
import { join } from "node:path";
import { displayProviderSource } from "@swale/addresses";
import { unpack } from "../archives/unpack.ts";
import { Failure } from "../failure.ts";
import { MAX_PROVIDER_BYTES } from "../limits.ts";
import type { LockEntry } from "../lock/entry.ts";
import { netrcAuthorization } from "../network/netrc.ts";
import { hashArchive, hashFolder } from "../packages/hash.ts";
import { executableIn } from "../packages/layout.ts";
import type { Catalog } from "./catalog.ts";
import type { Release } from "./origins/origin.ts";

/** A package on disk that has matched its origin's hashes. Whether it matches the lock file is the caller's to check. */
export interface Obtained {
  readonly folder: string;
  /** Undefined for an unpacked mirror's own folder. */
  readonly archive: string | undefined;
  readonly h1: string;
  /** Its `h1:` hash and, if it came as an archive, its `zh:` hash. */
  readonly hashes: readonly string[];
  /** What the lock file gains by it. */
  readonly lockable: readonly string[];
  readonly trust: string;
}

/** A provider and its version for messages, as in `hashicorp/aws v6.0.0`. */
export const titleOf = ({ source, version }: LockEntry): string => `${displayProviderSource(source)} v${version}`;

function checkHash({ expected }: Release, hash: string): void {
  const comparable = expected.filter((each) => each.startsWith(hash.slice(0, 3)));
  if (comparable.length === 0 || comparable.includes(hash)) return;
  throw new Failure(`The package has the checksum ${hash}, and its origin promised ${comparable.join(" or ")}.`);
}

async function archiveOf(catalog: Catalog, entry: LockEntry, { location }: Release, staging: string): Promise<string> {
  if ("path" in location) return location.path;
  const path = join(staging, "package.zip");
  const progress = (amount: string): void => catalog.report(`Still downloading ${titleOf(entry)}: ${amount}`);
  if (location.kind === "blob") {
    await location.save(path, progress);
    return path;
  }
  const { network } = catalog;
  const authorize = (url: URL): string | undefined => netrcAuthorization(url, network);
  await network.download({ ...location, path, maxBytes: MAX_PROVIDER_BYTES, authorize, progress });
  return path;
}

/** Downloads and unpacks into `staging`, as far as the package needs it. */
export async function obtain(
  catalog: Catalog,
  entry: LockEntry,
  platform: string,
  staging: string,
  hashCache?: string,
): Promise<Obtained> {
  const release = await catalog.release(entry, platform);
  const { location, vouched, trust } = release;
  const archive = location.kind === "folder" ? undefined : await archiveOf(catalog, entry, release, staging);
  const folder = location.kind === "folder" ? realpathSync(location.path) : join(staging, "package");
  const hashes: string[] = [];
  if (archive) {
    const zh = await hashArchive(archive);
    checkHash(release, zh);
    hashes.push(zh);
    await unpack(archive, "zip", folder, { maxBytes: MAX_PROVIDER_BYTES, links: false });
  }
  if (!executableIn(folder, entry.source)) {
    throw new Failure(`The package has no program named terraform-provider-${entry.source.type}.`);
  }
  const h1 = await hashFolder(folder, archive ? undefined : hashCache);
  checkHash(release, h1);
  return { folder, archive, h1, hashes: [h1, ...hashes], lockable: [h1, ...vouched], trust };
}
