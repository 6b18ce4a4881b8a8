import { LimitError } from "@swale/values";
import { Gunzip, gzipSync } from "fflate";
import { checkStringLength } from "../../limits.ts";
import { joinBytes, sameBytes } from "./bytes.ts";

/** With no time in the header, so that equal input gives equal bytes. */
export function gzip(bytes: Uint8Array): Uint8Array {
  return gzipSync(bytes, { mtime: 0 });
}

/** Input goes in by pieces this small, so that a bomb meets the size limit before it fills memory. */
const PIECE = 4096;

/** Undefined if the bytes are not whole, undamaged gzip. Throws a `LimitError` past the limit for strings. */
export function gunzip(bytes: Uint8Array): Uint8Array | undefined {
  const members: Uint8Array[] = [];
  let chunks: Uint8Array[] = [];
  let length = 0;
  let intact = bytes.length >= 18;
  const endMember = (end: number): void => {
    const member = joinBytes(chunks);
    // The library reads no checksums, but writes them: a sound member has the trailer that its content would get.
    intact &&= sameBytes(gzipSync(member, { level: 0 }).subarray(-8), bytes.subarray(end - 8, end));
    members.push(member);
    chunks = [];
  };
  const stream = new Gunzip((chunk) => {
    checkStringLength((length += chunk.length));
    chunks.push(chunk);
  });
  stream.onmember = endMember;
  try {
    for (let at = 0; at < bytes.length; at += PIECE)
      stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  } catch (error) {
    if (error instanceof LimitError) throw error;
    return undefined;
  }
  endMember(bytes.length);
  return intact ? joinBytes(members) : undefined;
}
