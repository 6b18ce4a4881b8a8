import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Failure, messageOf } from "../failure.ts";
import type { UnpackRules } from "./unpacker.ts";

export const FORMATS = ["zip", "tar.gz", "tar.bz2", "tar.xz", "tar"] as const;

export type Format = (typeof FORMATS)[number];

/** The format that a file's name ends in. */
export function formatOf(name: string): Format | undefined {
  const spelledOut = name.replace(/\.t(gz|bz2|xz)$/, ".tar.$1");
  return FORMATS.find((format) => spelledOut.endsWith(`.${format}`));
}

/** The first bytes of each compressed format, in hexadecimal. */
const SIGNATURES: readonly (readonly [Format, string])[] = [
  ["zip", "504b"],
  ["tar.gz", "1f8b"],
  ["tar.bz2", "425a68"],
  ["tar.xz", "fd377a585a00"],
];

/** The format that a file's first bytes show. Anything else is taken for a plain tar archive. */
export async function formatOfContent(path: string): Promise<Format> {
  const start = (await buffer(createReadStream(path, { end: 5 }))).toString("hex");
  return SIGNATURES.find(([, signature]) => start.startsWith(signature))?.[0] ?? "tar";
}

/** Unpacks an archive into a folder, within the limits of `rules`. */
export async function unpack(archive: string, format: Format, folder: string, rules: UnpackRules): Promise<void> {
  const unpacker = new (await import("./unpacker.ts")).Unpacker(folder, rules);
  try {
    if (format === "zip") await (await import("./zip.ts")).readZip(archive, unpacker);
    else await (await import("./tar.ts")).readTar(archive, format, rules.maxBytes, unpacker);
    unpacker.finish();
  } catch (fault) {
    throw new Failure(`The ${format} archive is unusable: ${messageOf(fault).replace(/\.$/, "")}.`);
  }
}
