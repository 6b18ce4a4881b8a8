import { pbkdf2Sync, randomBytes } from "node:crypto";
import { isJsonObject, parseJson } from "@swale/values";

/** A stored file says how its key was derived, so these bound the work that it can ask for. */
export const MOST_ITERATIONS = 20_000_000;
export const LONGEST_KEY = 1024;
export const HASHES = ["sha256", "sha512"];

/** How each key of a sealed text was derived, by its provider's name: JSON, in base64. */
export type Meta = Readonly<Record<string, unknown>>;

interface Derivation {
  readonly salt: string;
  readonly iterations: number;
  readonly hash_function: string;
  readonly key_length: number;
}

export interface KeySettings extends Omit<Derivation, "salt"> {
  /** Its name in a {@link Meta}. */
  readonly name: string;
  /** A passphrase, or the provider whose key serves as one. */
  readonly secret: string | Pbkdf2Keys;
  readonly saltLength: number;
}

function derivationIn(entry: unknown): Derivation | undefined {
  const json = parseJson(typeof entry === "string" ? Buffer.from(entry, "base64").toString() : "");
  if (!json.ok || !isJsonObject(json.value)) return undefined;
  const { salt, iterations, hash_function, key_length } = json.value;
  const within = (count: unknown, most: number): count is number =>
    typeof count === "number" && Number.isInteger(count) && count > 0 && count <= most;
  if (typeof salt !== "string" || typeof hash_function !== "string" || !HASHES.includes(hash_function))
    return undefined;
  if (!within(iterations, MOST_ITERATIONS) || !within(key_length, LONGEST_KEY)) return undefined;
  return { salt, iterations, hash_function, key_length };
}

/** OpenTofu's `pbkdf2` key provider. A key is slow to derive by design, so each is derived once, and only on use. */
export class Pbkdf2Keys {
  /** What this process seals under: one fresh salt for all that it writes. */
  readonly meta: Meta;
  readonly settings: KeySettings;
  readonly #derived = new Map<string, Buffer>();

  constructor(settings: KeySettings) {
    const { name, secret, saltLength, iterations, hash_function, key_length } = settings;
    const derivation = { salt: randomBytes(saltLength).toString("base64"), iterations, hash_function, key_length };
    const inherited = typeof secret === "string" ? {} : secret.meta;
    this.meta = { ...inherited, [name]: Buffer.from(JSON.stringify(derivation)).toString("base64") };
    this.settings = settings;
  }

  /** Nothing if `meta` does not say how to derive this provider's key. */
  keyFor(meta: Meta): Buffer | undefined {
    const { name, secret } = this.settings;
    const derivation = derivationIn(meta[name]);
    const passphrase = derivation && (typeof secret === "string" ? secret : secret.keyFor(meta));
    if (!derivation || !passphrase) return undefined;
    const { salt, iterations, key_length, hash_function } = derivation;
    const id = JSON.stringify(meta);
    const key =
      this.#derived.get(id) ??
      pbkdf2Sync(passphrase, Buffer.from(salt, "base64"), iterations, key_length, hash_function);
    this.#derived.set(id, key);
    return key;
  }
}
