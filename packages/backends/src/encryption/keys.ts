import { isJsonObject, parseJson, stringifyJson } from "@swale/values";
import type { KeyProvider } from "./key-providers/descriptor.ts";

/** The `meta` of an encrypted file: each key provider's metadata under its name, as JSON in base64. */
export type Meta = Readonly<Record<string, unknown>>;

interface SealingKey {
  readonly key: Buffer;
  readonly meta: Meta;
}

/** The keys of one `key_provider` block. A key is slow to derive or to fetch, so each is asked for once, on first use. */
export class Keys {
  readonly keyLength: number | undefined;
  /** The names in {@link Meta} of this provider and of those that it is chained to. */
  readonly names: readonly string[];
  readonly #name: string;
  readonly #provider: KeyProvider;
  readonly #chain: Keys | undefined;
  readonly #recovered = new Map<string, Promise<Buffer | undefined>>();
  #sealing: Promise<SealingKey> | undefined;

  constructor(name: string, provider: KeyProvider, chain: Keys | undefined) {
    this.keyLength = provider.keyLength;
    this.names = [name, ...(chain?.names ?? [])];
    this.#name = name;
    this.#provider = provider;
    this.#chain = chain;
  }

  /** One new key for all that this command encrypts. */
  forSealing(): Promise<SealingKey> {
    this.#sealing ??= this.#newKey();
    return this.#sealing;
  }

  /** The key that a file was encrypted with. Undefined if its `meta` has nothing usable for this provider. */
  forOpening(meta: Meta): Promise<Buffer | undefined> {
    const id = JSON.stringify(meta);
    const key = this.#recovered.get(id) ?? this.#recoverKey(meta);
    this.#recovered.set(id, key);
    return key;
  }

  async #newKey(): Promise<SealingKey> {
    const chained = await this.#chain?.forSealing();
    const { key, metadata } = await this.#provider.newKey(chained?.key);
    const meta = { ...chained?.meta, [this.#name]: Buffer.from(stringifyJson(metadata)).toString("base64") };
    this.#recovered.set(JSON.stringify(meta), Promise.resolve(key));
    return { key, meta };
  }

  async #recoverKey(meta: Meta): Promise<Buffer | undefined> {
    const entry = meta[this.#name];
    // As in OpenTofu, a provider is asked even if nothing is stored under its name. A program may need no metadata.
    const json = parseJson(typeof entry === "string" ? Buffer.from(entry, "base64").toString() : "{}");
    if (!json.ok || !isJsonObject(json.value)) return undefined;
    const chainedKey = await this.#chain?.forOpening(meta);
    if (this.#chain && !chainedKey) return undefined;
    return this.#provider.recoverKey(json.value, chainedKey);
  }
}
