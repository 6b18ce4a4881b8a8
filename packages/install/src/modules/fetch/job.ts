import { join } from "node:path";
import { FORMATS, formatOf, unpack, type Format } from "../../archives/unpack.ts";
import { Failure } from "../../failure.ts";
import { MAX_MODULE_BYTES } from "../../limits.ts";
import type { Network } from "../../network/network.ts";
import { checksumOf } from "../../packages/hash.ts";
import type { Report } from "../../parallel.ts";

/** One package to fetch. */
export interface Job {
  readonly network: Network;
  /** Where the package goes. It does not exist yet. */
  readonly folder: string;
  /** For files that are needed only meanwhile. */
  readonly staging: string;
  readonly progress: Report;
}

/** Removes a parameter that is meant for swale. The others keep their spelling, which a signed URL depends on. */
function takeParameter(url: URL, name: string): string | undefined {
  const value = url.searchParams.get(name);
  if (value === null) return undefined;
  url.search = url.search
    .slice(1)
    .split("&")
    .filter((pair) => pair.split("=")[0] !== name)
    .join("&");
  return value;
}

/** The format that `?archive=` or else the path names. */
export function takeFormat(url: URL): Format | undefined {
  const named = takeParameter(url, "archive");
  const format = formatOf(named === undefined ? url.pathname : `.${named}`);
  if (!format && named !== undefined && named !== "false") throw new Failure(`?archive= takes ${FORMATS.join(", ")}.`);
  return format;
}

async function verify(path: string, checksum: string): Promise<void> {
  const [, named, hex = ""] = /^(?:(md5|sha1|sha256|sha512):)?([\da-f]+)$/.exec(checksum.toLowerCase()) ?? [];
  const algorithm = named ?? { 32: "md5", 40: "sha1", 64: "sha256", 128: "sha512" }[hex.length];
  if (!algorithm) throw new Failure("?checksum= takes md5:, sha1:, sha256: or sha512: and a hexadecimal digest.");
  const actual = await checksumOf(path, algorithm);
  if (actual !== hex) throw new Failure(`The archive has the ${algorithm} checksum ${actual}, not ${hex}.`);
}

/** Has `download` save the archive at a path, checks it against `?checksum=`, and unpacks it. */
export async function fetchArchive(
  job: Job,
  url: URL,
  format: Format,
  download: (path: string) => Promise<void>,
): Promise<void> {
  const checksum = takeParameter(url, "checksum");
  const path = join(job.staging, "archive");
  await download(path);
  if (checksum !== undefined) await verify(path, checksum);
  await unpack(path, format, job.folder, { maxBytes: MAX_MODULE_BYTES, links: true });
}
