import type { ResourceSchema } from "@swale/provider";
import type { PlacedObject, State, StoredOutput } from "@swale/state";
import { fromJson, impliedType, markPaths, SENSITIVE, valueAt, values, type Path, type Value } from "@swale/values";
import type { ShowOptions } from "../../model/requests.ts";
import { isUnchanged } from "../../objects/planning.ts";
import { decodeStored } from "../../objects/storage.ts";
import { learnHolders } from "../../secrets/holders.ts";
import { keysLikeSecrets, keysOf, mayRead, secretBlocksIn, withSecretKeys } from "../../secrets/keys.ts";
import { sensitiveIn } from "../../secrets/marks.ts";
import { isRemoteState, isUnrecordedRead, learnRecorded, mayLackRecord, recordPaths } from "../../secrets/recorded.ts";
import { UnmarkedSecrets } from "../../secrets/unmarked-secrets.ts";
import { blockOf } from "../../static/lookup.ts";
import type { Context } from "../../walk/walk.ts";
import { SecretFollower, type FollowedObject, type FollowerInputs } from "./follower.ts";
import { importedBySecret, secretOutputs, type SecretOutputs } from "./sources.ts";

/** What the record of a state's unmarked secrets is made from, besides the configuration. */
export interface RecoveryInputs extends FollowerInputs, Pick<ShowOptions, "trustsStoredArguments"> {
  /** Whether every object is to be deleted, so that no `for_each` will say which keys are secrets. */
  readonly isDestroy?: boolean;
}

/**
 * A state with a record of its unmarked secrets. A peer drops that record when it writes the state. It is made anew before
 * the state is shown, and before a command's first plan refreshes any object, since the progress shows ids and keys.
 */
export async function withSecretsRecorded(context: Context, state: State, inputs: RecoveryInputs): Promise<State> {
  const isSuspect = mayLackRecord(state, context.configuration);
  return withSecretKeys(isSuspect ? await new Recovery(context, state, inputs).run() : state, context.secrets);
}

/** A stored `terraform_remote_state`. */
interface StoredRead extends SecretOutputs {
  readonly read: PlacedObject;
  readonly value: Value;
}

/** Makes the record of one state's unmarked secrets, as far as the configuration and the other states tell them. */
class Recovery {
  readonly #context: Context;
  readonly #given: State;
  readonly #inputs: RecoveryInputs;
  /** Outputs that may have been secrets. They are kept apart, or they would hide their text in all that is shown. */
  readonly #possible = new UnmarkedSecrets();

  constructor(context: Context, state: State, inputs: RecoveryInputs) {
    this.#context = context;
    this.#given = state;
    this.#inputs = inputs;
  }

  async run(): Promise<State> {
    const [context, given] = [this.#context, this.#given];
    const { secrets } = context;
    const reads = [...given.objects()].filter(isUnrecordedRead);
    const asker = new SecretFollower(context, given, this.#inputs);
    const [imported, outputs] = await Promise.all([
      importedBySecret(asker, given),
      Promise.all(reads.map((read) => this.#outputsOf(asker, read))),
    ]);
    const hasSecretOutputs = outputs.some(({ certain, possible }) => certain.length + possible.length > 0);
    if (!hasSecretOutputs && imported.length === 0 && learnHolders(given, secrets).size === 0) return given;

    const state = given.clone();
    for (const { read, value, certain } of outputs) recordPaths(state, read, value, certain);
    for (const placed of imported) {
      const value = this.#valueOf(placed);
      recordPaths(state, placed, value, secrets.pathsIn(value));
    }
    learnRecorded(state, secrets);
    const suspecting = state.clone();
    for (const { read, value, possible } of outputs) {
      recordPaths(suspecting, read, value, possible);
      this.#possible.learn(markPaths(value, possible, SENSITIVE));
    }
    await this.#recordReaders(state, suspecting);
    learnRecorded(state, secrets);
    return state;
  }

  async #outputsOf(asker: SecretFollower, read: PlacedObject): Promise<StoredRead> {
    const value = this.#valueOf(read);
    return {
      read,
      value,
      ...(await secretOutputs(asker, read.address, value, this.#inputs.trustsStoredArguments ?? false)),
    };
  }

  /** Records in `state` what comes from the secrets that `sources` records. */
  async #recordReaders(state: State, sources: State): Promise<void> {
    const follower = new SecretFollower(this.#context, sources, this.#inputs);
    const blocks = secretBlocksIn(sources);
    const { isDestroy = false } = this.#inputs;
    const record = async (placed: PlacedObject): Promise<void> => {
      const { address, deposed, provider } = placed;
      const block = blockOf(this.#context.configuration.root, address);
      const followed = block && (await follower.object(address));
      const value = (deposed === undefined ? followed?.value : undefined) ?? this.#valueOf(placed);
      // Another state's outputs are told apart by name, and may have the same text.
      const isSearched = mayRead(placed, blocks) && !isRemoteState(address);
      const quoting = isSearched ? this.#quotingPaths(placed, value, followed) : [];
      // In an object that has read no secret, a new mark is the user's own edit, which the plan must show as such.
      const derived = mayRead(placed, blocks) ? (followed?.paths ?? []) : [];
      recordPaths(state, placed, value, [...derived, ...quoting]);

      const object = state.object(address, deposed);
      const secretKeys = isSearched && (isDestroy || !block) ? keysLikeSecrets(this.#possible, keysOf(address)) : [];
      if (object && secretKeys.length > 0)
        state.apply({ kind: "put", address, deposed, provider, object: { ...object, secretKeys } });
    };
    await Promise.all([...this.#given.objects()].map(record));
    for (const [name, output] of this.#given.outputs) {
      if (!output.sensitive && this.#isSecretOutput(output, await follower.output(name)))
        state.apply({ kind: "setOutput", name, ...output, concealed: true });
    }
  }

  #isSecretOutput({ value }: StoredOutput, configured: Value | undefined): boolean {
    if (configured && sensitiveIn(configured).length > 0) return true;
    return !(configured && isUnchanged(value, configured)) && this.#search(value).length > 0;
  }

  /** The parts that have the text of a secret, where the configuration no longer says what they come from. */
  #quotingPaths(placed: PlacedObject, value: Value, followed: FollowedObject | undefined): Path[] {
    const found = this.#search(value);
    if (!followed) return found;
    const { config, paths } = followed;
    const unexplained = found.filter((path) => {
      const [stored, configured] = [valueAt(value, path), valueAt(config, path)];
      return !stored || !configured || !isUnchanged(stored, configured);
    });
    const isComputed = ([step]: Path): boolean =>
      step?.kind === "attribute" &&
      this.#schemaOf(placed)?.block.attributes.get(step.name)?.computed === true &&
      valueAt(config, [step])?.kind === "null";
    // What a provider computes from public arguments alone has the text by chance.
    return paths.length === 0 && unexplained.every(isComputed) ? [] : unexplained;
  }

  #search(value: Value): Path[] {
    return [...this.#context.secrets.pathsInReader(value), ...this.#possible.pathsInReader(value)];
  }

  #schemaOf({ address, provider }: PlacedObject): ResourceSchema | undefined {
    return this.#context.providers.schema(provider.source)?.resource(address.mode, address.type);
  }

  /** An object that was stored under another version of its schema is read as plain JSON. */
  #valueOf(placed: PlacedObject): Value {
    const schema = this.#schemaOf(placed);
    const decoded = schema && decodeStored(schema, placed.object);
    if (decoded) return decoded;
    const { attributes } = placed.object;
    const plain = fromJson(attributes, impliedType(attributes));
    return plain.ok ? plain.value : values.null();
  }
}
