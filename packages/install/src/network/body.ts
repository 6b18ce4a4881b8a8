import { open } from "node:fs/promises";
import { Failure, messageOf } from "../failure.ts";
import { formatSize } from "../limits.ts";
import type { Report } from "../parallel.ts";

const PROGRESS_EVERY_MS = 2000;

export interface Body {
  /** What messages call it. */
  readonly name: string;
  readonly chunks: AsyncIterable<Uint8Array>;
  /** In bytes, where the server has said so. */
  readonly size: number | undefined;
}

export async function* within(maxBytes: number, { name, chunks, size = 0 }: Body): AsyncGenerator<Uint8Array> {
  const tooLarge = (): Failure => new Failure(`${name} is larger than the limit of ${formatSize(maxBytes)}.`);
  if (size > maxBytes) throw tooLarge();
  let bytes = 0;
  try {
    for await (const chunk of chunks) {
      if ((bytes += chunk.length) > maxBytes) break;
      yield chunk;
    }
  } catch (fault) {
    throw new Failure(`The download of ${name} broke off: ${messageOf(fault)}.`, true);
  }
  if (bytes > maxBytes) throw tooLarge();
}

/** Writes a body to a file. `progress` hears how much has come, now and then, and nothing of a quick download. */
export async function save(body: Body, path: string, maxBytes: number, progress: Report | undefined): Promise<void> {
  const file = await open(path, "w");
  let bytes = 0;
  const total = body.size ? ` of ${formatSize(body.size)}` : "";
  const timer = setInterval(() => progress?.(formatSize(bytes) + total), PROGRESS_EVERY_MS);
  try {
    for await (const chunk of within(maxBytes, body)) {
      await file.writeFile(chunk);
      bytes += chunk.length;
    }
  } finally {
    clearInterval(timer);
    await file.close();
  }
}
