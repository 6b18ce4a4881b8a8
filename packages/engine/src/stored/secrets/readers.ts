import type { Resource } from "@swale/config";
import type { PlacedObject, State, StoredOutput } from "@swale/state";
import { attributeStep, isWhollyKnown, markPaths, SENSITIVE, valueAt, type Path, type Value } from "@swale/values";
import { isUnchanged } from "../../objects/planning.ts";
import { withCopies, withOutputPaths } from "../../secrets/derived.ts";
import { isTerraformData, repeatedPaths } from "../../secrets/holders.ts";
import { keysLikeSecrets, keysOf, mayRead, secretBlocksIn } from "../../secrets/keys.ts";
import { sensitiveIn } from "../../secrets/marks.ts";
import { isRemoteState } from "../../secrets/recorded.ts";
import { textsIn } from "../../secrets/spellings.ts";
import type { UnmarkedSecrets } from "../../secrets/unmarked-secrets.ts";
import { blockOf } from "../../static/lookup.ts";
import { referencesOfSome } from "../../walk/contents/some-arguments.ts";
import type { Context } from "../../walk/walk.ts";
import { SecretFollower, type FollowedKeys, type FollowedObject, type FollowerInputs } from "./follower.ts";
import { SecretReach } from "./reach.ts";
import { schemaOf, searchableValue } from "./stored-values.ts";
import { argumentNames, isComputed, isExplained, unexplainedParts, unmarkedTextsIn } from "./suspects.ts";

/** What the readers of a state's secrets are found from, besides the configuration. */
export interface ReaderInputs extends FollowerInputs {
  /**
   * What the state is about to be used for.
   * - `show`: it is only printed, and variables may be missing.
   * - `destroy`: every object is to be deleted, so no `for_each` will say which keys are secrets.
   */
  readonly purpose: "plan" | "destroy" | "show";
}

/** What of one stored object comes, or may come, from a secret. */
export interface Reading {
  readonly placed: PlacedObject;
  readonly value: Value;
  readonly paths: readonly Path[];
  readonly keys: readonly string[];
  /** Whether some of `paths` were found without a mark, so that the readers of those have not been followed. */
  readonly hasSuspects: boolean;
}

/** A stored object, with what the configuration says of it if that still has its block. */
interface Evaluated {
  readonly placed: PlacedObject;
  readonly block?: Resource | undefined;
  readonly followed?: FollowedObject | undefined;
  readonly keys?: FollowedKeys | undefined;
}

/** Finds the objects and outputs that have read the secrets which a state records. What may have read one counts. */
export class Readers {
  readonly #context: Context;
  readonly #state: State;
  readonly #purpose: ReaderInputs["purpose"];
  readonly #possible: UnmarkedSecrets;
  readonly #follower: SecretFollower;
  /** The blocks that hold a secret, as `dependencies` spells them. */
  readonly #blocks: ReadonlySet<string>;
  readonly #reach: SecretReach;

  /** `possible` has the texts that may be secrets, and that the context does not have. The state must not change. */
  constructor(context: Context, state: State, inputs: ReaderInputs, possible: UnmarkedSecrets) {
    this.#context = context;
    this.#state = state;
    this.#purpose = inputs.purpose;
    this.#possible = possible;
    this.#follower = new SecretFollower(context, state, inputs);
    this.#blocks = secretBlocksIn(state);
    this.#reach = new SecretReach(context.graph, this.#blocks);
  }

  async objects(): Promise<Reading[]> {
    // An object that has read no secret has nothing to hide. A new mark there is an edit, which the plan must show.
    const readers = [...this.#state.objects()].filter((placed) => mayRead(placed, this.#blocks));
    // All is evaluated before anything is searched, since the evaluation learns what functions make of the secrets.
    const evaluated = await Promise.all(readers.map((placed) => this.#evaluate(placed)));
    const publicTexts = this.#unhiddenTexts(this.#state, ({ address }) => isRemoteState(address));
    return evaluated.map((each) => this.#readingOf(each, publicTexts));
  }

  /** The outputs to hide, with their names. `recorded` is the state with what `objects` has found. */
  async outputs(recorded: State): Promise<[string, StoredOutput][]> {
    const outputs = [...this.#state.outputs].filter(([, { sensitive }]) => !sensitive);
    const configured = await Promise.all(outputs.map(([name]) => this.#follower.output(name)));
    const publicTexts = this.#unhiddenTexts(recorded, () => true);
    return outputs.filter(([name, output], index) =>
      this.#isSecretOutput(name, output, configured[index], publicTexts),
    );
  }

  async #evaluate(placed: PlacedObject): Promise<Evaluated> {
    const { address } = placed;
    const block = blockOf(this.#context.configuration.root, address);
    if (!block) return { placed };
    return { placed, block, followed: await this.#follower.object(address), keys: await this.#follower.keys(address) };
  }

  #readingOf(evaluated: Evaluated, publicTexts: ReadonlySet<string>): Reading {
    const { placed, block, followed } = evaluated;
    const { address, deposed } = placed;
    const value = (deposed === undefined ? followed?.value : undefined) ?? searchableValue(this.#context, placed);
    const derived = followed?.paths ?? [];
    const keys = [...(evaluated.keys?.secret ?? [])];
    // Another state's outputs are told apart by name, and may have the same text.
    if (isRemoteState(address)) return { placed, value, paths: derived, keys, hasSuspects: false };

    const parts = unexplainedParts(value, followed?.config, this.#suspectArguments(evaluated, value), publicTexts);
    const suspects = withCopies(value, isTerraformData(placed) ? withOutputPaths(parts) : parts);
    if (this.#purpose === "destroy" || !block) keys.push(...keysLikeSecrets(this.#possible, keysOf(address)));
    const paths = [...derived, ...this.#quotingPaths(placed, value, followed), ...suspects];
    return { placed, value, paths, keys, hasSuspects: suspects.length > 0 };
  }

  /** The arguments in which a part that the configuration does not give may have come from a secret. */
  #suspectArguments({ placed, block, followed, keys }: Evaluated, value: Value): string[] {
    const schema = schemaOf(this.#context, placed)?.block;
    const names = argumentNames(schema, value);
    if (!block || !followed) return names;
    const { config, paths } = followed;
    const present = this.#context.rules.dependencies(block);
    if (placed.object.dependencies.some((name) => this.#blocks.has(name) && !present.includes(name)))
      return names.filter((name) => !isComputed(schema, config, [attributeStep(name)]));

    // In a plan, an unknown of an instance that stays is new, and says nothing of what is stored.
    const lacksInputs = this.#purpose === "show" || keys?.isGone === true;
    const isUnknown = (name: string): boolean => !isWhollyKnown(valueAt(config, [attributeStep(name)]) ?? config);
    return names.filter(
      (name) =>
        paths.some(
          ([step]) => step?.kind === "attribute" && step.name === name && valueAt(config, [step])?.kind !== "null",
        ) ||
        (lacksInputs && isUnknown(name) && this.#canReadSecret(placed, name)),
    );
  }

  #canReadSecret({ address }: PlacedObject, name: string): boolean {
    const instance = this.#follower.instanceAt(address);
    const references = referencesOfSome(instance, [name]);
    const readsEach = references.some(({ kind }) => kind === "each");
    const repeating = readsEach ? (instance.resource.repetition?.references ?? []) : [];
    return this.#reach.includesAny([...references, ...repeating]);
  }

  /** The parts that have the text of a secret, where the configuration does not give them. */
  #quotingPaths(placed: PlacedObject, value: Value, followed: FollowedObject | undefined): Path[] {
    // The names of an object's own attributes come from its schema.
    const found = this.#search(value).filter((path) => path.length > 0);
    if (!followed) return found;
    const { config, paths } = followed;
    const unexplained = found.filter((path) => !isExplained(value, config, path));
    const schema = schemaOf(this.#context, placed)?.block;
    // What a provider computes from public arguments alone has the text by chance.
    return paths.length === 0 && unexplained.every((path) => isComputed(schema, config, path)) ? [] : unexplained;
  }

  #isSecretOutput(
    name: string,
    { value }: StoredOutput,
    configured: Value | undefined,
    publicTexts: ReadonlySet<string>,
  ): boolean {
    if (configured && sensitiveIn(configured).length > 0) return true;
    if (configured && isUnchanged(value, configured)) return false;
    if (this.#search(value).length > 0) return true;
    const block = this.#context.configuration.root.outputs.get(name);
    const lacksInputs = !configured || (this.#purpose === "show" && !isWhollyKnown(configured));
    const isSuspect = !block || (lacksInputs && this.#reach.includesAny(block.references));
    return isSuspect && !textsIn(value).every((text) => publicTexts.has(text));
  }

  #search(value: Value): Path[] {
    return [...this.#context.secrets.pathsRevealing(value), ...this.#possible.pathsRevealing(value)];
  }

  /** The texts that some objects of a state show anyway. */
  #unhiddenTexts(state: State, includes: (placed: PlacedObject) => boolean): Set<string> {
    const textsOf = (placed: PlacedObject): string[] => {
      const value = searchableValue(this.#context, placed);
      const repeated = isTerraformData(placed) ? repeatedPaths(value) : [];
      return unmarkedTextsIn(markPaths(value, [...(placed.object.concealedPaths ?? []), ...repeated], SENSITIVE));
    };
    return new Set([...state.objects()].filter(includes).flatMap(textsOf));
  }
}
