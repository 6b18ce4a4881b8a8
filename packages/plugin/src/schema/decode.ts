import { defineBlock } from "@swale/provider";
import type {
  AttributeDefinition,
  BlockSchema,
  FunctionParameter,
  FunctionSchema,
  IdentitySchema,
} from "@swale/provider";
import type { NestedBlockDefinition, Nesting, ProviderSchema, ResourceMode, ResourceSchema } from "@swale/provider";
import { compareStrings, parseJson, typeFromJson, type Type } from "@swale/values";
import { invalidReply } from "../fault.ts";
import type { Protocol } from "../process/handshake.ts";
import { Message } from "../wire/protobuf.ts";
import type { RawSchema } from "./cache.ts";

const NESTINGS: readonly (Nesting | undefined)[] = [undefined, "single", "list", "set", "map", "group"];
const MAX_BLOCK_DEPTH = 100;

/**
 * Indexes a provider's replies by name, and decodes each resource type when it is first asked for. By then no error can
 * be returned, so a malformed type gets an empty schema and goes into `faults`, for every call about it to report.
 */
export function decodeSchema(raw: RawSchema, faults: Map<ResourceSchema, unknown>): ProviderSchema {
  const reply = new Message(raw.schema);
  const decoder = new Decoder(raw.protocol);
  const capabilities = reply.message(6);
  const encoded = { managed: reply.entries(2), data: reply.entries(3), ephemeral: reply.entries(8) };
  const identities = new Message(raw.identities).entries(1);
  const resources = lazily((mode: ResourceMode) =>
    lazily((type: string): ResourceSchema | undefined => {
      const bytes = encoded[mode].get(type);
      if (bytes === undefined) return undefined;
      try {
        return decoder.resource(bytes, mode === "managed" ? identities.get(type) : undefined);
      } catch (error) {
        const empty = { version: 0, block: defineBlock({}) };
        faults.set(empty, error);
        return empty;
      }
    }),
  );
  const functions = [...reply.entries(7)].sort(([a], [b]) => compareStrings(a, b));
  return {
    provider: decoder.block(reply.message(1).message(2), 0),
    providerMeta: reply.message(5).has(2) ? decoder.block(reply.message(5).message(2), 0) : undefined,
    capabilities: {
      planDestroy: capabilities.flag(1),
      schemaOptional: capabilities.flag(2),
      moveState: capabilities.flag(3),
    },
    functions: new Map(functions.map(([name, bytes]) => [name, decoder.function(new Message(bytes))])),
    resource: (mode, type) => resources(mode)(type),
    typeNames: lazily((mode: ResourceMode) => [...encoded[mode].keys()].sort(compareStrings)),
  };
}

function lazily<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** The field numbers are those of `Schema`, `Function` and `ResourceIdentitySchema` in the protocol's definition. */
class Decoder {
  readonly #protocol: Protocol;
  /** Equal types become one object, so comparing them is a pointer check. */
  readonly #type = lazily((text: string): Type => {
    const json = parseJson(text);
    const type = json.ok ? typeFromJson(json.value) : json;
    if (!type.ok) throw invalidReply(`a schema with an invalid type (${type.error.message})`);
    return type.value;
  });

  constructor(protocol: Protocol) {
    this.#protocol = protocol;
  }

  resource(bytes: Uint8Array, identity: Uint8Array | undefined): ResourceSchema {
    const message = new Message(bytes);
    return {
      version: message.number(1),
      block: this.block(message.message(2), 0),
      identity: identity && this.#identity(new Message(identity)),
    };
  }

  block(message: Message, depth: number): BlockSchema {
    return defineBlock({
      attributes: this.#attributes(message.messages(2), depth),
      blocks: byName(message.messages(3), (nested): NestedBlockDefinition => ({
        block: this.block(nested.message(2), deeper(depth)),
        nesting: nestingOf(nested),
        minItems: nested.number(4),
        maxItems: nested.number(5),
      })),
      description: message.text(4),
      descriptionKind: message.flag(5) ? "markdown" : "plain",
      deprecated: message.flag(6),
      deprecationMessage: message.text(7),
    });
  }

  #attributes(messages: Message[], depth: number): Record<string, AttributeDefinition> {
    const six = this.#protocol === 6;
    return byName(messages, (message): AttributeDefinition => {
      const flags = {
        description: message.text(3),
        required: message.flag(4),
        optional: message.flag(5),
        computed: message.flag(6),
        sensitive: message.flag(7),
        descriptionKind: message.flag(8) ? ("markdown" as const) : ("plain" as const),
        deprecated: message.flag(9),
        // Protocol 6 has the nested type in field 10, which moves the later fields up by one.
        writeOnly: message.flag(six ? 11 : 10),
        deprecationMessage: message.text(six ? 12 : 11),
      };
      if (!six || !message.has(10)) return { ...flags, type: this.#type(message.text(2)) };
      const object = message.message(10);
      const nesting = nestingOf(object);
      if (nesting === "group") throw invalidReply("a schema with an invalid nesting mode");
      const block = defineBlock({ attributes: this.#attributes(object.messages(1), deeper(depth)) });
      return { ...flags, nested: { nesting, block } };
    });
  }

  #identity(message: Message): IdentitySchema {
    const attributes = byName(message.messages(2), (attribute) => ({
      type: this.#type(attribute.text(2)),
      required: attribute.flag(3),
      optional: attribute.flag(4),
      description: attribute.text(5),
    }));
    return { version: message.number(1), block: defineBlock({ attributes }) };
  }

  function(message: Message): FunctionSchema {
    const parameter = (each: Message): FunctionParameter => ({
      name: each.text(1),
      type: this.#type(each.text(2)),
      allowNull: each.flag(3),
      allowUnknown: each.flag(4),
      description: each.text(5),
    });
    return {
      parameters: message.messages(1).map(parameter),
      variadic: message.has(2) ? parameter(message.message(2)) : undefined,
      returns: this.#type(message.message(3).text(1)),
      summary: message.text(4),
      description: message.text(5),
      deprecationMessage: message.text(7),
    };
  }
}

function byName<T>(messages: Message[], decode: (message: Message) => T): Record<string, T> {
  return Object.fromEntries(messages.map((message) => [message.text(1), decode(message)]));
}

function nestingOf(message: Message): Nesting {
  const nesting = NESTINGS[message.number(3)];
  if (nesting === undefined) throw invalidReply("a schema with an invalid nesting mode");
  return nesting;
}

function deeper(depth: number): number {
  if (depth >= MAX_BLOCK_DEPTH) throw invalidReply(`a schema that nests deeper than the limit of ${MAX_BLOCK_DEPTH}`);
  return depth + 1;
}
