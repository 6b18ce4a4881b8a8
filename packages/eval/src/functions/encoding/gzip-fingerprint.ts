import { sha256 } from "@noble/hashes/sha2.js";
import { LimitError } from "@swale/values";
import { checkStringLength } from "../../limits.ts";
import { fromBase64, fromUtf8, toHex, toUtf8 } from "./bytes.ts";
import { gunzip } from "./gzip.ts";

/** The Base64 of gzip's first three bytes. */
const GZIP = "H4sI";
/** The same, or its own Base64 at each of the three alignments. */
const SIGNS = /H4sI|SDRzS|g0c0|INHNJ/;
const BASE64_RUN = /([A-Za-z0-9+/]+={0,2})/;
const MAX_DEPTH = 4;

type Unpacked = string | readonly Unpacked[];

/** A quick test that is true of every text with a fingerprint. */
export function mayHoldGzip(text: string): boolean {
  return SIGNS.test(text);
}

/**
 * Equal for two texts that differ only in how the Base64 gzip in them is compressed, as swale's `base64gzip` and the
 * peers' do. The gzip may lie in a document, and that in Base64 or in gzip again, as with cloud-init's user data.
 * Undefined if the text holds none, or if it unpacks past the limit for strings.
 */
export function gzipFingerprint(text: string): string | undefined {
  let [found, size] = [0, 0];

  function unpackRun(run: string, depth: number): Unpacked {
    if (!mayHoldGzip(run)) return run;
    // An escape such as \n may have lent the run its first letter.
    const start = run.indexOf(GZIP);
    const packed = start < 0 ? undefined : fromBase64(run.slice(start));
    const inflated = packed && gunzip(packed);
    const bytes = inflated ?? fromBase64(run);
    const inner = bytes && fromUtf8(bytes);
    if (inner === undefined) return run;
    checkStringLength((size += inner.length));
    if (!inflated) return ["base64", unpack(inner, depth + 1)];
    found++;
    return ["gzip", run.slice(0, start), unpack(inner, depth + 1)];
  }

  function unpack(part: string, depth: number): Unpacked {
    if (depth === MAX_DEPTH || !mayHoldGzip(part)) return part;
    return part.split(BASE64_RUN).map((piece, index) => (index % 2 === 1 ? unpackRun(piece, depth) : piece));
  }

  try {
    const unpacked = unpack(text, 0);
    return found > 0 ? toHex(sha256(toUtf8(JSON.stringify(unpacked)))) : undefined;
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}
