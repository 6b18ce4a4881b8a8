import { checkStringLength } from "../../limits.ts";
import { FunctionError } from "../definition.ts";

export function toUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Undefined if the bytes are not UTF-8. A byte order mark stays in the text, as in the peers. */
export function fromUtf8(bytes: Uint8Array): string | undefined {
  checkStringLength(bytes.length / 3);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** `what` names the bytes in the error. */
export function requireUtf8(bytes: Uint8Array, what: string): string {
  const text = fromUtf8(bytes);
  if (text === undefined) throw new FunctionError(`${what} is not valid UTF-8`);
  return text;
}

export function toBase64(bytes: Uint8Array): string {
  checkStringLength((bytes.length / 3) * 4);
  let binary = "";
  // In pieces, since each byte is an argument.
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + 8192));
  }
  return btoa(binary);
}

/** Standard Base64 with its padding; line breaks are skipped. Undefined for anything else. */
export function fromBase64(text: string): Uint8Array | undefined {
  const packed = text.replace(/[\r\n]/g, "");
  if (packed.length % 4 !== 0 || /[^A-Za-z0-9+/]/.test(packed.replace(/==?$/, ""))) return undefined;
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** The first argument of a function, decoded. */
export function base64Argument(text: string): Uint8Array {
  const bytes = fromBase64(text);
  if (bytes === undefined) throw new FunctionError("the string is not standard Base64 with padding", 0);
  return bytes;
}

export function toHex(bytes: Uint8Array): string {
  let hex = "";
  for (const byte of bytes) hex += (byte < 16 ? "0" : "") + byte.toString(16);
  return hex;
}

export function fromHex(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
