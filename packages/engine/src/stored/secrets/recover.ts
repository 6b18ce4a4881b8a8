import type { PlacedObject, State } from "@swale/state";
import { attributeStep, markPaths, SENSITIVE, unmarkDeep, type Value } from "@swale/values";
import type { RecordedState, ShowOptions } from "../../model/requests.ts";
import { withCopies } from "../../secrets/derived.ts";
import { learnHolders } from "../../secrets/holders.ts";
import { withSecretKeys } from "../../secrets/keys.ts";
import { asFollowed, isUnrecordedRead, learnRecorded, mayLackRecord, recordPaths } from "../../secrets/recorded.ts";
import { UnmarkedSecrets } from "../../secrets/unmarked-secrets.ts";
import type { Context } from "../../walk/walk.ts";
import { SecretFollower, type FollowerInputs } from "./follower.ts";
import type { Guessing } from "./guesswork.ts";
import { recordReadBack } from "./read-back.ts";
import { Recipients } from "./recipients.ts";
import { importedBySecret, possiblyImportedBySecret, secretOutputs, type SecretOutputs } from "./sources.ts";
import { searchableValue } from "./stored-values.ts";

/** What the record of a state's unmarked secrets is made from, besides the configuration. */
export interface RecoveryInputs extends FollowerInputs, Pick<ShowOptions, "trustsStoredArguments" | "unevaluated"> {
  readonly isDestroy?: boolean;
}

/**
 * A state with a record of its unmarked secrets. A peer drops that record when it writes the state. It is made anew before
 * the state is shown, and before a command's first plan refreshes any object, since the progress shows ids and keys.
 */
export async function withSecretsRecorded(
  context: Context,
  state: State,
  inputs: RecoveryInputs,
): Promise<RecordedState> {
  const found = mayLackRecord(state, inputs.unevaluated ?? context.configuration)
    ? await new Recovery(context, state, inputs).run()
    : undefined;
  const certain = withSecretKeys(found?.certain ?? state, context.secrets);
  return { certain, withGuesses: found ? withSecretKeys(found.withGuesses, context.secrets) : certain };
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

  constructor(context: Context, state: State, inputs: RecoveryInputs) {
    this.#context = context;
    this.#given = state;
    this.#inputs = inputs;
  }

  /** Undefined where the state has no such secret. */
  async run(): Promise<RecordedState | undefined> {
    const [context, given] = [this.#context, this.#given];
    const { secrets } = context;
    const reads = [...given.objects()].filter(isUnrecordedRead);
    const asker = new SecretFollower(context, given, this.#inputs);
    const [imported, outputs] = await Promise.all([
      importedBySecret(asker, given),
      Promise.all(reads.map((read) => this.#outputsOf(asker, read))),
    ]);
    const { unevaluated } = this.#inputs;
    const possiblyImported = unevaluated ? possiblyImportedBySecret(unevaluated, given) : [];
    const hasSecretOutputs = outputs.some(({ certain, possible }) => certain.length + possible.length > 0);
    const hasSecretIds = imported.length + possiblyImported.length > 0;
    if (!hasSecretOutputs && !hasSecretIds && learnHolders(given, secrets).size === 0) return undefined;

    const state = given.clone();
    for (const placed of given.objects()) {
      const object = asFollowed(placed);
      if (object !== placed.object) state.apply({ kind: "put", ...placed, object });
    }
    for (const { read, value, certain } of outputs) recordPaths(state, read, value, certain);
    for (const placed of imported) this.#recordImport(state, placed);
    learnRecorded(state, secrets);
    await this.#recordRecipients(state, [], undefined);
    learnRecorded(state, secrets);
    recordReadBack(context, state);

    // These are kept apart from the context's secrets, or they would hide their text in all that is shown.
    const possible = new UnmarkedSecrets();
    for (const each of outputs) possible.learn(markPaths(each.value, each.possible, SENSITIVE));
    const withGuesses = state.clone();
    for (const placed of possiblyImported) possible.learn(this.#recordImport(withGuesses, placed));
    await this.#recordRecipients(withGuesses, outputs, { possible, isDestroy: this.#inputs.isDestroy ?? false });
    for (const each of outputs) recordPaths(withGuesses, each.read, each.value, each.possible);
    return { certain: state, withGuesses };
  }

  async #outputsOf(asker: SecretFollower, read: PlacedObject): Promise<StoredRead> {
    const value = searchableValue(this.#context, read);
    return {
      read,
      value,
      ...(await secretOutputs(asker, read.address, value, this.#inputs.trustsStoredArguments ?? false)),
    };
  }

  /**
   * Records the parts that hold the id of an import, and gives the object with marks on them. Where that id has changed
   * or is not known, the object's own stands for it.
   */
  #recordImport(state: State, placed: PlacedObject): Value {
    const value = searchableValue(this.#context, placed);
    const found = this.#context.secrets.pathsIn(value);
    const paths = found.length > 0 ? found : withCopies(value, [[attributeStep("id")]]);
    recordPaths(state, placed, value, paths);
    return markPaths(unmarkDeep(value), paths, SENSITIVE);
  }

  /** Records what comes from the secrets that the state records, and from the possible ones of these reads. */
  async #recordRecipients(state: State, reads: readonly StoredRead[], guessing: Guessing | undefined): Promise<void> {
    const withPossible = (): State => {
      const sources = state.clone();
      for (const { read, value, possible } of reads) recordPaths(sources, read, value, possible);
      return sources;
    };
    const recipients = new Recipients(this.#context, withPossible(), this.#inputs, guessing);
    for (const { placed, value, paths, keys } of await recipients.objects()) {
      const { address, deposed, provider } = placed;
      recordPaths(state, placed, value, paths);
      const object = state.object(address, deposed);
      if (object && keys.length > 0)
        state.apply({ kind: "put", address, deposed, provider, object: { ...object, secretKeys: [...new Set(keys)] } });
    }
    for (const [name, output] of await recipients.outputs(withPossible()))
      state.apply({ kind: "setOutput", name, ...output, concealed: true });
  }
}
