import type { BodySchema, Diagnostic, Expression } from "@swale/syntax";
import { convert, deepMarks, isWhollyKnown, toPlain, types, unmarkDeep } from "@swale/values";
import type { Plain, Type, Value } from "@swale/values";
import type { ArgumentTypes } from "../settings/types.ts";
import { algorithmFor } from "./aes-gcm.ts";
import type { Method } from "./envelope.ts";
import { KEY_PROVIDERS } from "./key-providers/built-in.ts";
import type { KeyProviderBlock } from "./key-providers/descriptor.ts";
import { Keys } from "./keys.ts";
import { read, referenceIn, refuse, stopAtError, type Content, type Layered } from "./layers.ts";

/** Evaluates an expression that may use variables and locals. */
export type Evaluate = (expression: Expression) => {
  readonly value: Value;
  readonly diagnostics: readonly Diagnostic[];
};

/** What the blocks are evaluated with, and what their key providers may read. */
type Surroundings = Pick<KeyProviderBlock, "directory" | "environment" | "programs"> & { readonly evaluate: Evaluate };

const ALIAS = "encrypted_metadata_alias";
const AES_GCM: BodySchema = { attributes: ["keys", "aad"] };
const UNENCRYPTED: BodySchema = {};

/** The `method` and `key_provider` blocks. Each is read when something first refers to it. */
export class Methods {
  readonly #blocks: Content["blocks"];
  readonly #surroundings: Surroundings;
  readonly #keys = new Map<string, Keys>();

  constructor(blocks: Content["blocks"], surroundings: Surroundings) {
    this.#blocks = blocks;
    this.#surroundings = surroundings;
  }

  /** Undefined for an attribute that is missing or null. */
  value({ attributes }: Content, name: string, type: Type): Plain | undefined {
    const expression = attributes.get(name)?.expression;
    if (!expression) return undefined;
    const { value, diagnostics } = this.#surroundings.evaluate(expression);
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
    if (keys.keyLength !== undefined && !algorithmFor(keys.keyLength))
      refuse('aes_gcm needs a "key_length" of 16, 24 or 32.', provider.range);
    const aad = this.value(content, "aad", types.list(types.number));
    const numbers = Array.isArray(aad) ? aad.map(Number) : [];
    if (numbers.some((byte) => byte !== (byte & 255))) refuse('"aad" must be numbers from 0 to 255.', block.range);
    return { keys, aad: Uint8Array.from(numbers) };
  }

  #arguments(content: Content, wanted: ArgumentTypes): Record<string, Plain> {
    return Object.fromEntries(Array.from(wanted, ([name, type]) => [name, this.value(content, name, type) ?? null]));
  }

  #isSensitive({ attributes }: Content, name: string): boolean {
    const expression = attributes.get(name)?.expression;
    return expression !== undefined && deepMarks(this.#surroundings.evaluate(expression).value) !== 0;
  }

  #declared(reference: Expression, root: "method" | "key_provider"): { name: string; type: string; block: Layered } {
    const name = referenceIn(reference, root);
    const block = this.#blocks.get(name) ?? refuse(`${name} is not declared. Add its block.`, reference.range);
    return { name, type: name.split(".")[1] ?? "", block };
  }

  #keyProvider(reference: Expression, chained: readonly string[]): Keys {
    const { name, type, block } = this.#declared(reference, "key_provider");
    const known = this.#keys.get(name);
    if (known) return known;
    const descriptor = KEY_PROVIDERS.find((each) => each.name === type);
    if (!descriptor) {
      const supported = KEY_PROVIDERS.map((each) => `"${each.name}"`).join(", ");
      refuse(`Swale does not support the key provider "${type}", only ${supported}.`, block.range);
    }
    if (chained.includes(name)) refuse(`${name} is chained to itself. Break the cycle.`, reference.range);

    const attributes = [...descriptor.arguments.keys(), ALIAS, ...(descriptor.acceptsChain ? ["chain"] : [])];
    const nested = [...(descriptor.blocks ?? [])];
    const content = read(block, { attributes, blocks: nested.map(([blockType]) => ({ type: blockType })) });
    const refuseArgument = (argument: string, rule: string): never =>
      refuse(`"${argument}" must be ${rule}.`, content.attributes.get(argument)?.range ?? block.range);
    const link = content.attributes.get("chain");
    const chain = link && this.#keyProvider(link.expression, [...chained, name]);
    const alias = this.value(content, ALIAS, types.string);
    const storedName = typeof alias === "string" && alias !== "" ? alias : name;
    if (chain?.names.includes(storedName)) refuseArgument(ALIAS, "different for each provider in a chain");

    const given = this.#arguments(content, descriptor.arguments);
    for (const [blockType, wanted] of nested) {
      const inner = content.blocks.get(blockType);
      if (inner) given[blockType] = this.#arguments(read(inner, { attributes: [...wanted.keys()] }), wanted);
    }
    const isSensitive = (argument: string): boolean => this.#isSensitive(content, argument);
    const provider = descriptor.open({
      ...this.#surroundings,
      arguments: given,
      chain,
      isSensitive,
      refuse: refuseArgument,
    });
    const keys = new Keys(storedName, provider, chain);
    this.#keys.set(name, keys);
    return keys;
  }
}
