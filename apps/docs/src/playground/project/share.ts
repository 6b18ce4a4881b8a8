// A link holds its files as `#files=1.DATA`: the format's version, then JSON pairs, deflated, in URL-safe Base64.
import type { ProjectFile } from "../../worker/protocol.ts";
import { nameProblem } from "./files.ts";

export const SHARE_PREFIX = "#files=";
const VERSION = "1.";
const MAX_BYTES = 256 * 1024;
const TOO_LARGE = `A link holds at most ${MAX_BYTES / 1024} KiB of files.`;
const DAMAGED = "This link is damaged. It may have been cut short when it was copied.";
/** A decompressor inflates a whole chunk at once, up to a thousandfold. */
const CHUNK_BYTES = 256;

export interface Refused {
  readonly problem: string;
}

export async function encodeFiles(files: readonly ProjectFile[]): Promise<{ fragment: string } | Refused> {
  const json = new Blob([JSON.stringify(files.map(({ name, text }) => [name, text]))]);
  if (json.size > MAX_BYTES) return { problem: TOO_LARGE };
  const deflated = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""));
  return { fragment: SHARE_PREFIX + VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") };
}

/** Undefined as soon as the text passes the limit. */
async function inflate(data: string): Promise<string | undefined> {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  let offset = 0;
  const chunks = new ReadableStream<BufferSource>({
    pull: (controller) =>
      offset < bytes.length ? controller.enqueue(bytes.slice(offset, (offset += CHUNK_BYTES))) : controller.close(),
  });
  const reader = chunks.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_BYTES) return reader.cancel().then(() => undefined);
    parts.push(read.value);
  }
  return new Blob(parts).text();
}

function filesIn(json: unknown): { files: ProjectFile[] } | Refused {
  if (!Array.isArray(json) || json.length === 0) return { problem: DAMAGED };
  const files: ProjectFile[] = [];
  for (const pair of json) {
    const [name, text]: readonly unknown[] = Array.isArray(pair) ? pair : [];
    if (typeof name !== "string" || typeof text !== "string") return { problem: DAMAGED };
    const problem = nameProblem(name, files);
    if (problem) return { problem: `This link cannot be opened. ${problem}` };
    // The editor has only line feeds, and a diagnostic's offsets must be the editor's.
    files.push({ name, text: text.replace(/\r\n?/g, "\n") });
  }
  return { files };
}

export async function decodeFiles(fragment: string): Promise<{ files: ProjectFile[] } | Refused> {
  if (!fragment.startsWith(SHARE_PREFIX + VERSION))
    return { problem: "This link is from another version of the site." };
  if (fragment.length > 2 * MAX_BYTES) return { problem: TOO_LARGE };
  try {
    const text = await inflate(fragment.slice(SHARE_PREFIX.length + VERSION.length));
    return text === undefined ? { problem: TOO_LARGE } : filesIn(JSON.parse(text));
  } catch {
    return { problem: DAMAGED };
  }
}
