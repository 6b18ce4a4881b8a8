import type { ProgramSettings } from "@swale/net";
import { parseFile, parseJsonFile, type Body, type BodySchema } from "@swale/syntax";
import { types } from "@swale/values";
import type { Environment } from "../settings/arguments.ts";
import { EnvelopeCipher, type Method } from "./envelope.ts";
import { read, refuse, stopAtError, type Layered } from "./layers.ts";
import { Methods, type Evaluate } from "./methods.ts";

/** Where encryption settings come from, and what they are evaluated with. */
export interface EncryptionSources {
  /** The body of the `encryption` block. */
  readonly body?: Body | undefined;
  /** The text of TF_ENCRYPTION, in HCL or JSON. It overrides the block. */
  readonly override?: string | undefined;
  readonly evaluate: Evaluate;
  /** Where a key provider's relative paths start. The working directory if not given. */
  readonly directory?: string | undefined;
  /** Where key providers find their credentials. `process.env` if not given. */
  readonly environment?: Environment | undefined;
  /** How a program that prints their credentials is run. If not given, it cannot ask the user. */
  readonly programs?: ProgramSettings | undefined;
}

/** Each method gives nothing where that target is not configured, and throws a `StateError` for a mistake in it. */
export interface Encryption {
  readonly state: () => EnvelopeCipher | undefined;
  readonly plan: () => EnvelopeCipher | undefined;
  /** For the `terraform_remote_state` at this address. */
  readonly remoteState: (address: string | undefined) => EnvelopeCipher | undefined;
}

const TOP: BodySchema = {
  blocks: [
    { type: "key_provider", labels: ["type", "name"] },
    { type: "method", labels: ["type", "name"] },
    { type: "state" },
    { type: "plan" },
    { type: "remote_state_data_sources" },
  ],
};
const REMOTE: BodySchema = { blocks: [{ type: "default" }, { type: "remote_state_data_source", labels: ["name"] }] };
const TARGET: BodySchema = { attributes: ["method"], blocks: [{ type: "fallback" }] };
const ENFORCEABLE: BodySchema = { attributes: ["method", "enforced"], blocks: [{ type: "fallback" }] };

function parseOverride(text: string): Body {
  const { body, diagnostics } = (text.trimStart().startsWith("{") ? parseJsonFile : parseFile)(text, "TF_ENCRYPTION");
  stopAtError(diagnostics);
  return body;
}

/** A target's own method, then those of its fallbacks. */
function methodsOf(target: Layered, schema: BodySchema, methods: Methods): Method[] {
  const { attributes, blocks } = read(target, schema);
  const method =
    attributes.get("method") ?? refuse('This block needs a "method", here or from TF_ENCRYPTION.', target.range);
  // The fallbacks of two layers are not merged: the later one wins whole.
  const fallback = blocks.get("fallback");
  const later = fallback ? methodsOf({ ...fallback, bodies: fallback.bodies.slice(-1) }, TARGET, methods) : [];
  return [methods.method(method.expression), ...later];
}

function cipherOf(target: Layered | undefined, schema: BodySchema, methods: Methods): EnvelopeCipher | undefined {
  if (!target) return undefined;
  const list = methodsOf(target, schema, methods);
  // No layer can lift another's enforcement.
  const layers = target.bodies.map((body) => read({ ...target, bodies: [body] }, schema));
  if (layers.some((layer) => methods.value(layer, "enforced", types.bool)) && list.includes("unencrypted")) {
    refuse('The "unencrypted" method is forbidden where "enforced" is set. Remove one of the two.', target.range);
  }
  return new EnvelopeCipher(list);
}

/** Reads OpenTofu's encryption settings. A target's expressions are evaluated only when that target is asked for. */
export function readEncryption(sources: EncryptionSources): Encryption {
  const { body, override, evaluate, directory = "", environment = process.env, programs } = sources;
  const bodies = [...(body ? [body] : []), ...(override?.trim() ? [parseOverride(override)] : [])];
  const { blocks } = read({ bodies, range: undefined }, TOP);
  const methods = new Methods(blocks, { evaluate, directory, environment, programs });
  const remote = blocks.get("remote_state_data_sources");
  const readers = remote && read(remote, REMOTE).blocks;
  return {
    state: () => cipherOf(blocks.get("state"), ENFORCEABLE, methods),
    plan: () => cipherOf(blocks.get("plan"), ENFORCEABLE, methods),
    remoteState(address = "") {
      // module.app[0].data.terraform_remote_state.net goes by "app[0].net".
      const name = address.replace("data.terraform_remote_state.", "").replace(/^module\./, "");
      return cipherOf(readers?.get(`remote_state_data_source.${name}`) ?? readers?.get("default"), TARGET, methods);
    },
  };
}
