import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { pack } from "tar-stream";

/** Each entry is text, or `{ link }`. */
export function zip(entries) {
  const entryOf = (content) => [
    Buffer.from(content.link ?? content),
    { os: 3, attrs: (content.link ? 0o120777 : 0o100755) * 2 ** 16, mtime: "2020-01-01" },
  ];
  const isText = (content) => typeof content === "string";
  const all = Object.entries(entries).map(([name, each]) => [name, entryOf(isText(each) ? Buffer.from(each) : each)]);
  return Buffer.from(zipSync(Object.fromEntries(all), { level: 1 }));
}

/** Each entry is text, `{ link }`, or the fields of a header. */
export async function tarGz(entries) {
  const archive = pack();
  for (const [name, each] of Object.entries(entries)) {
    if (typeof each === "string") archive.entry({ name }, each);
    else archive.entry({ name, ...(each.link ? { type: "symlink", linkname: each.link } : each) });
  }
  archive.finalize();
  return gzipSync(await buffer(archive));
}
