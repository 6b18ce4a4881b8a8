// WebCrypto has no PKCS #1 v1.5 decryption and is asynchronous, so the two numbers that it takes are read here.
import { FunctionError } from "../definition.ts";
import { fromBase64, fromUtf8, toHex } from "../encoding/bytes.ts";

export interface RsaKey {
  readonly modulus: bigint;
  readonly privateExponent: bigint;
}

const MAX_MODULUS_BYTES = 2049;
const RSA_OID = "2a864886f70d010101";

const invalid = (problem: string): FunctionError => new FunctionError(`invalid private key: ${problem}`, 1);
const damaged = (): FunctionError => invalid("its data is damaged");
const notRsa = (): FunctionError => invalid("it is not an RSA key");
const encrypted = (): FunctionError => invalid("it is protected by a passphrase");

export function toInteger(bytes: Uint8Array): bigint {
  return BigInt(`0x0${toHex(bytes)}`);
}

/** Reads a PEM key in PKCS #1, PKCS #8 or OpenSSH form. */
export function parseRsaKey(pem: string): RsaKey {
  const [, label, rest = ""] = /^-----BEGIN ([A-Z\d ]+)-----\s*$([^]*)/m.exec(pem) ?? [];
  const end = rest.indexOf(`\n-----END ${label}-----`);
  if (label === undefined || end < 0) throw invalid("it is not in PEM form");
  if (label.includes("ENCRYPTED") || rest.slice(0, end).includes("Proc-Type:")) throw encrypted();
  const bytes = fromBase64(rest.slice(0, end).replace(/[ \t]/g, ""));
  if (bytes === undefined) throw damaged();
  if (label === "RSA PRIVATE KEY") return fromPkcs1(bytes);
  if (label === "OPENSSH PRIVATE KEY") return fromOpenSsh(bytes);
  if (label !== "PRIVATE KEY") throw notRsa();
  const [, algorithm, key] = derItems(derItems(bytes)[0]);
  if (toHex(derItems(algorithm)[0] ?? new Uint8Array()) !== RSA_OID) throw notRsa();
  return fromPkcs1(key);
}

function keyOf(modulus: Uint8Array | undefined, exponent: Uint8Array | undefined): RsaKey {
  if (modulus === undefined || exponent === undefined || exponent.length > modulus.length + 1) throw damaged();
  if (modulus.length > MAX_MODULUS_BYTES) throw invalid("it has more than 16384 bits");
  return { modulus: toInteger(modulus), privateExponent: toInteger(exponent) };
}

function fromPkcs1(bytes: Uint8Array | undefined): RsaKey {
  const [, modulus, , privateExponent] = derItems(derItems(bytes)[0]);
  return keyOf(modulus, privateExponent);
}

/** The contents of the DER items that follow each other in these bytes. */
function derItems(bytes: Uint8Array | undefined): Uint8Array[] {
  if (bytes === undefined) throw damaged();
  const items: Uint8Array[] = [];
  for (let at = 0; at < bytes.length;) {
    const first = bytes[at + 1] ?? 0;
    const start = at + 2 + (first < 0x80 ? 0 : first - 0x80);
    at = start + (first < 0x80 ? first : Number(toInteger(bytes.subarray(at + 2, start))));
    if (at > bytes.length) throw damaged();
    items.push(bytes.subarray(start, at));
  }
  return items;
}

/** The first `count` length-prefixed fields from `from` on, and where they end. */
function sshFields(bytes: Uint8Array | undefined, from: number, count: number): { fields: Uint8Array[]; end: number } {
  if (bytes === undefined) throw damaged();
  const fields: Uint8Array[] = [];
  let end = from;
  while (fields.length < count) {
    const start = end + 4;
    end = start + Number(toInteger(bytes.subarray(end, start)));
    if (end > bytes.length) throw damaged();
    fields.push(bytes.subarray(start, end));
  }
  return { fields, end };
}

/** The layout is in OpenSSH's PROTOCOL.key. */
function fromOpenSsh(bytes: Uint8Array): RsaKey {
  const header = sshFields(bytes, "openssh-key-v1\0".length, 3);
  const text = (field: Uint8Array | undefined): string | undefined => field && fromUtf8(field);
  if (text(header.fields[0]) !== "none") throw encrypted();
  // A count of keys comes before the public key, and two check numbers before the private one.
  const [, secret] = sshFields(bytes, header.end + 4, 2).fields;
  const [kind, modulus, , privateExponent] = sshFields(secret, 8, 4).fields;
  if (text(kind) !== "ssh-rsa") throw notRsa();
  return keyOf(modulus, privateExponent);
}
