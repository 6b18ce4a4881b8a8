import type { ProgramSettings } from "@swale/net";
import type { JsonObject } from "@swale/values";
import type { BackendArguments, Environment } from "../../settings/arguments.ts";
import type { ArgumentTypes } from "../../settings/types.ts";

/** One type of OpenTofu's `key_provider` block. */
export interface KeyProviderDescriptor {
  /** The first label of the block. */
  readonly name: string;
  /** Every argument but `encrypted_metadata_alias` and `chain`, which are handled for it. */
  readonly arguments: ArgumentTypes;
  /** The arguments of each nested block, by its type. A block is passed on as an argument that is an object. */
  readonly blocks?: ReadonlyMap<string, ArgumentTypes>;
  /** Whether the block may have a `chain`: another key provider, whose key this one builds on. */
  readonly acceptsChain?: boolean;
  /** Checks the arguments. It contacts no service yet. */
  open(block: KeyProviderBlock): KeyProvider;
}

/** A `key_provider` block, evaluated. */
export interface KeyProviderBlock {
  readonly arguments: BackendArguments;
  /** The provider that `chain` names, if it is set. */
  readonly chain: Pick<KeyProvider, "keyLength"> | undefined;
  /** Where relative paths start. */
  readonly directory: string;
  readonly environment: Environment;
  readonly programs: ProgramSettings | undefined;
  /** Whether any part of an argument is sensitive or ephemeral. */
  readonly isSensitive: (argument: string) => boolean;
  /** Throws `"ARGUMENT" must be RULE.`, with the argument's place. `rule` must quote no secret. */
  readonly refuse: (argument: string, rule: string) => never;
}

/**
 * Makes keys and recovers them. `chainedKey` is the key of the provider that `chain` names. The caller remembers each
 * answer. Both methods reject with a `StateError` if a service fails.
 */
export interface KeyProvider {
  /** In bytes. Missing where it is known only once there is a key. */
  readonly keyLength?: number;
  /** A key to encrypt with. `metadata` is stored unencrypted beside the data, in the form that OpenTofu reads. */
  newKey(chainedKey: Buffer | undefined): Promise<{ readonly key: Buffer; readonly metadata: JsonObject }>;
  /** The key that `metadata` was stored for, or undefined if it describes none. It comes from a file: check it. */
  recoverKey(metadata: JsonObject, chainedKey: Buffer | undefined): Promise<Buffer | undefined>;
}
