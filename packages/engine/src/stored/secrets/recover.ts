import type { PlacedObject, State } from "@swale/state";
import { attributeStep, markPaths, SENSITIVE, type Path, type Value } from "@swale/values";
import type { ShowOptions } from "../../model/requests.ts";
import { withCopies } from "../../secrets/derived.ts";
import { learnHolders } from "../../secrets/holders.ts";
import { withSecretKeys } from "../../secrets/keys.ts";
import { isUnrecordedRead, learnRecorded, mayLackRecord, recordPaths } from "../../secrets/recorded.ts";
import { UnmarkedSecrets } from "../../secrets/unmarked-secrets.ts";
import type { Context } from "../../walk/walk.ts";
import { SecretFollower } from "./follower.ts";
import { Readers, type ReaderInputs, type Reading } from "./readers.ts";
import { importedBySecret, secretOutputs, type SecretOutputs } from "./sources.ts";
import { searchableValue } from "./stored-values.ts";

/** What the record of a state's unmarked secrets is made from, besides the configuration. */
export type RecoveryInputs = ReaderInputs & Pick<ShowOptions, "trustsStoredArguments">;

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
      const value = searchableValue(context, placed);
      recordPaths(state, placed, value, this.#importedPaths(value));
    }
    learnRecorded(state, secrets);
    for (const { value, possible } of outputs) this.#possible.learn(markPaths(value, possible, SENSITIVE));
    await this.#recordReaders(state, outputs);
    learnRecorded(state, secrets);
    return state;
  }

  async #outputsOf(asker: SecretFollower, read: PlacedObject): Promise<StoredRead> {
    const value = searchableValue(this.#context, read);
    return {
      read,
      value,
      ...(await secretOutputs(asker, read.address, value, this.#inputs.trustsStoredArguments ?? false)),
    };
  }

  /** The parts that hold the id of an import. Where that id has changed or is not known, the object's own stands for it. */
  #importedPaths(value: Value): Path[] {
    const found = this.#context.secrets.pathsIn(value);
    return found.length > 0 ? found : withCopies(value, [[attributeStep("id")]]);
  }

  /** Records what comes from the secrets that the state records. A part that is only suspected has readers too. */
  async #recordReaders(state: State, reads: readonly StoredRead[]): Promise<void> {
    const withPossible = (): State => {
      const suspecting = state.clone();
      for (const { read, value, possible } of reads) recordPaths(suspecting, read, value, possible);
      return suspecting;
    };
    const readers = new Readers(this.#context, withPossible(), this.#inputs, this.#possible);
    let hasNewSuspects = false;
    for (const reading of await readers.objects()) {
      const hasGrown = record(state, reading);
      hasNewSuspects ||= hasGrown && reading.hasSuspects;
    }
    if (hasNewSuspects) return this.#recordReaders(state, reads);
    for (const [name, output] of await readers.outputs(withPossible()))
      state.apply({ kind: "setOutput", name, ...output, concealed: true });
  }
}

/** Records what an object has read, and gives true if more of its parts are now hidden. */
function record(state: State, { placed, value, paths, keys }: Reading): boolean {
  const { address, deposed, provider } = placed;
  const before = state.object(address, deposed)?.concealedPaths?.length ?? 0;
  recordPaths(state, placed, value, paths);
  const object = state.object(address, deposed);
  if (object && keys.length > 0)
    state.apply({ kind: "put", address, deposed, provider, object: { ...object, secretKeys: [...new Set(keys)] } });
  return (object?.concealedPaths?.length ?? 0) > before;
}
