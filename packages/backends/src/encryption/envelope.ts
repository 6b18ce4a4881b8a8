import type { StateIdentity } from "@swale/state";
import type { Cipher } from "../session/storage.ts";
import { failure } from "../session/failure.ts";
import { decrypt, encrypt, type AesGcm } from "./aes-gcm.ts";
import type { Meta } from "./keys.ts";

export type Method = AesGcm | "unencrypted";

const VERSION = "v0";

function fieldsOf(value: unknown): Meta {
  return typeof value === "object" && value !== null ? Object.fromEntries(Object.entries(value)) : {};
}

/** Nothing for text that is not in OpenTofu's envelope. */
function envelopeOf(text: string): Meta | undefined {
  if (!text.includes('"encryption_version"')) return undefined;
  try {
    const fields = fieldsOf(JSON.parse(text.replace(/^\uFEFF/, "")));
    return fields.encryption_version ? fields : undefined;
  } catch {
    return undefined;
  }
}

/** Whether this is an encrypted state or plan. */
export function isSealed(bytes: Uint8Array): boolean {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return buffer.includes('"encryption_version"') && envelopeOf(buffer.toString()) !== undefined;
}

/** Seals with the first of its methods, and opens with any of them. */
export class EnvelopeCipher implements Cipher {
  readonly #methods: readonly Method[];

  constructor(methods: readonly Method[]) {
    this.#methods = methods;
  }

  seal(text: string, identity?: StateIdentity): string {
    return this.#wrap(Buffer.from(text), identity) ?? text;
  }

  open(sealed: string, name: string): string {
    return this.#unwrap(envelopeOf(sealed), name).bytes?.toString() ?? sealed;
  }

  isOutdated(sealed: string): boolean {
    return this.#unwrap(envelopeOf(sealed), "the state").method !== this.#methods[0];
  }

  sealBytes(bytes: Uint8Array): Uint8Array {
    const sealed = this.#wrap(bytes);
    return sealed === undefined ? bytes : Buffer.from(sealed);
  }

  openBytes(sealed: Uint8Array, name: string): Uint8Array {
    return this.#unwrap(envelopeOf(Buffer.from(sealed).toString()), name).bytes ?? sealed;
  }

  #wrap(bytes: Uint8Array, identity?: StateIdentity): string | undefined {
    const [method = "unencrypted"] = this.#methods;
    if (method === "unencrypted") return undefined;
    return JSON.stringify({
      serial: identity?.serial,
      lineage: identity?.lineage,
      meta: method.keys.meta,
      encrypted_data: encrypt(method, bytes).toString("base64"),
      encryption_version: VERSION,
    });
  }

  #unwrap(envelope: Meta | undefined, name: string): { method: Method; bytes?: Buffer } {
    const refuse = (reason: string): Error => failure("Failed to decrypt", `${name} ${reason}`);
    if (!envelope) {
      if (this.#methods.includes("unencrypted")) return { method: "unencrypted" };
      throw refuse(
        'is unencrypted or damaged, and the encryption settings have no "unencrypted" method for it. To encrypt ' +
          'what is not yet encrypted, declare method "unencrypted" and name it in a fallback block for one apply.',
      );
    }
    if (envelope.encryption_version !== VERSION) throw refuse("is encrypted in a newer format. Upgrade swale.");
    const data = Buffer.from(typeof envelope.encrypted_data === "string" ? envelope.encrypted_data : "", "base64");
    const meta = fieldsOf(envelope.meta);
    for (const method of this.#methods) {
      const bytes = method === "unencrypted" ? undefined : decrypt(method, meta, data);
      if (bytes) return { method, bytes };
    }
    throw refuse(
      `could not be decrypted with any of the configured methods. Its keys came from ${JSON.stringify(Object.keys(meta))}. ` +
        "Check the passphrase and the key provider's name, and keep an earlier method in a fallback block.",
    );
  }
}
