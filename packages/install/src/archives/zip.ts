import { text } from "node:stream/consumers";
import { openPromise } from "yauzl";
import type { Unpacker } from "./unpacker.ts";

const [KIND_BITS, LINK] = [0o170000, 0o120000];
const MAX_LINK_BYTES = 4096;

/** yauzl refuses an entry larger than it claims to be. */
export async function readZip(archive: string, unpacker: Unpacker): Promise<void> {
  const zip = await openPromise(archive);
  for await (const entry of zip.eachEntry()) {
    // Many packers write UTF-8 and do not say so, and the peers take a name's bytes as they are.
    const [name, size] = [entry.fileNameRaw.toString().replaceAll("\\", "/"), entry.uncompressedSize];
    const mode = entry.externalFileAttributes >>> 16;
    if (name.endsWith("/")) unpacker.folder(name);
    else if ((mode & KIND_BITS) === LINK) {
      if (size > MAX_LINK_BYTES) throw new Error(`its link ${JSON.stringify(name)} is too long`);
      unpacker.link(name, await text(await zip.openReadStreamPromise(entry)));
    } else {
      // An archive made on Windows has no modes, and its program must still run.
      await unpacker.file(name, size, mode === 0 || (mode & 0o111) !== 0, () => zip.openReadStreamPromise(entry));
    }
  }
}
