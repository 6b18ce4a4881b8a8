import { createHash, createPrivateKey, type KeyObject } from "node:crypto";
import ssh2, { type ParsedKey } from "ssh2";
import type { KeyText } from "../connection/settings.ts";
import { Failure } from "../failure.ts";

/** Undefined for text that holds no key that the library knows. */
export function parseKey(text: string | Buffer): ParsedKey | undefined {
  const parsed = ssh2.utils.parseKey(text);
  return parsed instanceof Error ? undefined : parsed;
}

function uint32(number: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

/** Each with its length before it (RFC 4251, section 5). */
function strings(...parts: (string | Buffer)[]): Buffer {
  return Buffer.concat(parts.flatMap((part) => [uint32(Buffer.byteLength(part)), Buffer.from(part)]));
}

/** The layout is that of OpenSSH's PROTOCOL.key, the only one in which the library reads an Ed25519 key. */
function ed25519ForOpenSsh(key: KeyObject): string {
  const { d = "", x = "" } = key.export({ format: "jwk" });
  const [seed, point] = [Buffer.from(d, "base64url"), Buffer.from(x, "base64url")];
  const publicPart = strings("ssh-ed25519", point);
  const padding = Buffer.of(1, 2, 3, 4, 5);
  const privatePart = [uint32(0), uint32(0), publicPart, strings(Buffer.concat([seed, point]), ""), padding];
  const header = [Buffer.from("openssh-key-v1\0"), strings("none", "none", ""), uint32(1)];
  const body = Buffer.concat([...header, strings(publicPart, Buffer.concat(privatePart))]).toString("base64");
  return `-----BEGIN OPENSSH PRIVATE KEY-----\n${body}\n-----END OPENSSH PRIVATE KEY-----`;
}

/** The library does not read PKCS #8, which `tls_private_key` and `openssl genpkey` write. */
function parsePkcs8(pem: string): ParsedKey | undefined {
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType === "ed25519") return parseKey(ed25519ForOpenSsh(key));
    return parseKey(key.export({ format: "pem", type: key.asymmetricKeyType === "ec" ? "sec1" : "pkcs1" }));
  } catch {
    return undefined;
  }
}

export function readPrivateKey({ argument, text }: KeyText): ParsedKey {
  // Indentation, carriage returns and text around the block are no part of the key.
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const first = lines.findIndex((line) => /^-----BEGIN [A-Z ]*PRIVATE KEY-----$/.test(line));
  const last = lines.findIndex((line, index) => index > first && line.startsWith("-----END "));
  if (first < 0) {
    const remedy = `It takes the text of a private key, not a path or a public key: use file("PATH").`;
    throw new Failure(`The connection's "${argument}" holds no private key. ${remedy}`);
  }
  const pem = lines.slice(first, last + 1).join("\n");
  const parsed = ssh2.utils.parseKey(pem);
  const key = parsed instanceof Error ? parsePkcs8(pem) : parsed;
  if (key?.isPrivateKey()) return key;
  if (/\bENCRYPTED\b/.test(pem) || (parsed instanceof Error && parsed.message.includes("passphrase"))) {
    throw new Failure(`The connection's "${argument}" has a passphrase. Add the key to ssh-agent, or decrypt it.`);
  }
  throw new Failure(`The connection's "${argument}" is damaged, or is not an RSA, ECDSA or Ed25519 key.`);
}

export function readHostKey({ argument, text }: KeyText): ParsedKey {
  const [type = "", data = ""] = text.trim().split(/\s+/);
  if (type.includes("-cert-")) {
    throw new Failure(`Swale does not support SSH certificates. Set "${argument}" to the host's own public key.`);
  }
  const key = parseKey(`${type} ${data}`);
  if (key) return key;
  throw new Failure(`The connection's "${argument}" must be a public key, such as "ssh-ed25519 AAAAC3Nza...".`);
}

/** As `ssh-keygen -l` shows it. */
export function fingerprint(key: Buffer): string {
  return `SHA256:${createHash("sha256").update(key).digest("base64").replace(/=+$/, "")}`;
}
