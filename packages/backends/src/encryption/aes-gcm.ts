import { createCipheriv, createDecipheriv, randomBytes, type CipherGCMTypes } from "node:crypto";
import type { Meta, Pbkdf2Keys } from "./keys.ts";

/** OpenTofu's `aes_gcm` method. Its data is the nonce, the ciphertext and the tag. */
export interface AesGcm {
  readonly keys: Pbkdf2Keys;
  readonly aad: Uint8Array;
}

const NONCE = 12;
const TAG = 16;

export function algorithmFor(keyLength: number): CipherGCMTypes | undefined {
  return (["aes-128-gcm", "aes-192-gcm", "aes-256-gcm"] as const).find((name) => name === `aes-${keyLength * 8}-gcm`);
}

export function encrypt({ keys, aad }: AesGcm, bytes: Uint8Array): Buffer {
  const key = keys.keyFor(keys.meta);
  const algorithm = key && algorithmFor(key.length);
  if (!key || !algorithm) throw new Error("The key provider was not checked against its method.");
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv(algorithm, key, nonce).setAAD(aad);
  return Buffer.concat([nonce, cipher.update(bytes), cipher.final(), cipher.getAuthTag()]);
}

/** Nothing for a wrong key and for changed data, which cannot be told apart. */
export function decrypt({ keys, aad }: AesGcm, meta: Meta, data: Buffer): Buffer | undefined {
  const key = keys.keyFor(meta);
  const algorithm = key && algorithmFor(key.length);
  if (!key || !algorithm || data.length < NONCE + TAG) return undefined;
  const decipher = createDecipheriv(algorithm, key, data.subarray(0, NONCE))
    .setAAD(aad)
    .setAuthTag(data.subarray(-TAG));
  const bytes = decipher.update(data.subarray(NONCE, -TAG));
  try {
    return Buffer.concat([bytes, decipher.final()]);
  } catch {
    return undefined;
  }
}
