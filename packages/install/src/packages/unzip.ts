import { createWriteStream, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { openPromise } from "yauzl";

const MAX_UNPACKED_BYTES = 8 * 2 ** 30;
const [KIND_BITS, LINK] = [0o170000, 0o120000];

/** Unpacks plain files only. yauzl refuses a name that leaves the folder, and an entry larger than it claims to be. */
export async function unzip(archive: string, folder: string): Promise<void> {
  const zip = await openPromise(archive);
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName.endsWith("/")) continue;
    const mode = entry.externalFileAttributes >>> 16;
    if ((mode & KIND_BITS) === LINK) throw new Error(`its entry ${entry.fileName} is a link`);
    bytes += entry.uncompressedSize;
    if (bytes > MAX_UNPACKED_BYTES) throw new Error("it unpacks to more than 8 GiB");
    const path = join(folder, entry.fileName);
    mkdirSync(dirname(path), { recursive: true });
    // An archive made on Windows has no modes, and its program must still run.
    const runnable = mode === 0 || (mode & 0o111) !== 0;
    await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path, { mode: runnable ? 0o755 : 0o644 }));
  }
}
