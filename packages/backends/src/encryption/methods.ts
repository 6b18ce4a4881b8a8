import type { BodySchema, Diagnostic, Expression } from "@swale/syntax";
import { convert, isWhollyKnown, toPlain, types, unmarkDeep, type Plain, type Type, type Value } from "@swale/values";
import { algorithmFor } from "./aes-gcm.ts";
import type { Method } from "./envelope.ts";
import { HASHES, LONGEST_KEY, MOST_ITERATIONS, Pbkdf2Keys } from "./keys.ts";
import { read, referenceIn, refuse, stopAtError, type Content, type Layered } from "./layers.ts";

/** Evaluates an expression that may use variables and locals. */
export type Evaluate = (expression: Expression) => {
  readonly value: Value;
  readonly diagnostics: readonly Diagnostic[];
};

const PBKDF2: BodySchema = {
  attributes: [
    "passphrase",
    "chain",
    "key_length",
    "iterations",
    "salt_length",
    "hash_function",
    "encrypted_metadata_alias",
  ],
};
const AES_GCM: BodySchema = { attributes: ["keys", "aad"] };
const UNENCRYPTED: BodySchema = {};

// OpenTofu's lower limits.
const SHORTEST_PASSPHRASE = 16;
const FEWEST_ITERATIONS = 200_000;

/** The `method` and `key_provider` blocks. Each is read when something first refers to it. */
export class Methods {
  readonly #blocks: Content["blocks"];
  readonly #evaluate: Evaluate;
  readonly #keys = new Map<string, Pbkdf2Keys>();

  constructor(blocks: Content["blocks"], evaluate: Evaluate) {
    this.#blocks = blocks;
    this.#evaluate = evaluate;
  }

  /** Nothing for an attribute that is missing or null. */
  value({ attributes }: Content, name: string, type: Type): Plain | undefined {
    const expression = attributes.get(name)?.expression;
    if (!expression) return undefined;
    const { value, diagnostics } = this.#evaluate(expression);
    stopAtError(diagnostics);
    const result = convert(unmarkDeep(value), type);
    if (!result.ok) return refuse(`Unsuitable "${name}": ${result.error.message}.`, expression.range);
    if (!isWhollyKnown(result.value)) return refuse(`"${name}" must be known before planning.`, expression.range);
    return toPlain(result.value) ?? undefined;
  }

  method(reference: Expression): Method {
    const { type, block } = this.#declared(reference, "method");
    if (type === "unencrypted") {
      read(block, UNENCRYPTED);
      return type;
    }
    if (type !== "aes_gcm") refuse(`Swale does not support the method "${type}". Use "aes_gcm".`, block.range);
    const content = read(block, AES_GCM);
    const provider = content.attributes.get("keys") ?? refuse('The method needs "keys": a key provider.', block.range);
    const keys = this.#keyProvider(provider.expression, []);
    if (!algorithmFor(keys.settings.key_length))
      refuse('aes_gcm needs a "key_length" of 16, 24 or 32.', provider.range);
    const aad = this.value(content, "aad", types.list(types.number));
    const numbers = Array.isArray(aad) ? aad.map(Number) : [];
    if (numbers.some((byte) => byte !== (byte & 255))) refuse('"aad" must be numbers from 0 to 255.', block.range);
    return { keys, aad: Uint8Array.from(numbers) };
  }

  #declared(reference: Expression, root: "method" | "key_provider"): { name: string; type: string; block: Layered } {
    const name = referenceIn(reference, root);
    const block = this.#blocks.get(name) ?? refuse(`${name} is not declared. Add its block.`, reference.range);
    return { name, type: name.split(".")[1] ?? "", block };
  }

  #keyProvider(reference: Expression, chained: readonly string[]): Pbkdf2Keys {
    const { name, type, block } = this.#declared(reference, "key_provider");
    const known = this.#keys.get(name);
    if (known) return known;
    if (type !== "pbkdf2") refuse(`Swale does not support the key provider "${type}", only "pbkdf2".`, block.range);
    if (chained.includes(name)) refuse(`${name} is chained to itself. Break the cycle.`, reference.range);

    const content = read(block, PBKDF2);
    const fail = (attribute: string, rule: string): never =>
      refuse(`"${attribute}" must be ${rule}.`, content.attributes.get(attribute)?.range ?? block.range);
    const text = (attribute: string): string | undefined => {
      const value = this.value(content, attribute, types.string);
      return typeof value === "string" && value !== "" ? value : undefined;
    };
    const count = (attribute: string, fallback: number, least: number, most: number): number => {
      const value = Number(this.value(content, attribute, types.number) ?? fallback);
      const fits = Number.isInteger(value) && value >= least && value <= most;
      return fits ? value : fail(attribute, `a whole number from ${least} to ${most}`);
    };

    const [passphrase, chain] = [text("passphrase"), content.attributes.get("chain")];
    if (passphrase && chain) fail("passphrase", 'left out where there is a "chain"');
    const secret = chain ? this.#keyProvider(chain.expression, [...chained, name]) : (passphrase ?? "");
    if ((typeof secret === "string" ? Buffer.byteLength(secret) : secret.settings.key_length) < SHORTEST_PASSPHRASE) {
      fail(chain ? "chain" : "passphrase", `at least ${SHORTEST_PASSPHRASE} characters long`);
    }
    const stored = text("encrypted_metadata_alias") ?? name;
    if (typeof secret !== "string" && Object.hasOwn(secret.meta, stored)) {
      fail("encrypted_metadata_alias", "different for each provider in a chain");
    }
    const hash = text("hash_function") ?? "sha512";
    const keys = new Pbkdf2Keys({
      name: stored,
      secret,
      hash_function: HASHES.includes(hash) ? hash : fail("hash_function", HASHES.join(" or ")),
      iterations: count("iterations", 600_000, FEWEST_ITERATIONS, MOST_ITERATIONS),
      key_length: count("key_length", 32, 1, LONGEST_KEY),
      saltLength: count("salt_length", 32, 1, LONGEST_KEY),
    });
    this.#keys.set(name, keys);
    return keys;
  }
}
