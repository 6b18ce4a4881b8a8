import type { Output, Resource } from "@swale/config";
import type { PlacedObject, State, StoredOutput } from "@swale/state";
import { attributeStep, isMapping, isWhollyKnown, markPaths, SENSITIVE } from "@swale/values";
import type { Path, Value } from "@swale/values";
import { isUnchanged } from "../../objects/planning.ts";
import { addedMarks, withCopies, withOutputPaths } from "../../secrets/derived.ts";
import { isTerraformData, repeatedPaths } from "../../secrets/holders.ts";
import { keysLikeSecrets, keysOf, mayRead, secretBlocksIn } from "../../secrets/keys.ts";
import { sensitiveIn } from "../../secrets/marks.ts";
import { isRemoteState } from "../../secrets/recorded.ts";
import { textsIn, wordsOf } from "../../secrets/spellings.ts";
import type { UnmarkedSecrets } from "../../secrets/unmarked-secrets.ts";
import { blockOf } from "../../static/lookup.ts";
import type { ResourceInstance } from "../../walk/contents/resource-block.ts";
import { referencesOfSome } from "../../walk/contents/some-arguments.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";
import type { Context } from "../../walk/walk.ts";
import { SecretCarriers } from "./carriers.ts";
import { SecretFollower, type FollowedObject, type FollowerInputs, type Guesser } from "./follower.ts";
import { schemaOf, searchableValue } from "./stored-values.ts";
import { argumentNames, isComputed, isExplained, unexplainedParts, unmarkedTextsIn } from "./unexplained.ts";

/** What a search needs in order to make guesses too. */
export interface Guessing {
  /** The texts of other states' outputs that may have been sensitive. */
  readonly possible: UnmarkedSecrets;
  /** Whether every object is to be deleted, so that no `for_each` will say which keys are secrets. */
  readonly isDestroy: boolean;
}

/** The parts and the keys of one stored object that hold a secret. */
export interface Recipient {
  readonly placed: PlacedObject;
  readonly value: Value;
  readonly paths: readonly Path[];
  readonly keys: readonly string[];
}

/** A stored object, with what the configuration says of it if that still has its block. */
interface Evaluated {
  readonly placed: PlacedObject;
  readonly block?: Resource | undefined;
  readonly followed?: FollowedObject | undefined;
  readonly keys: readonly string[];
}

/** Finds the objects and outputs that have received the secrets which a state records. */
export class Recipients {
  readonly #context: Context;
  readonly #state: State;
  readonly #guessing: Guessing | undefined;
  readonly #follower: SecretFollower;
  /** The blocks that hold a secret, as `dependencies` spells them. */
  readonly #blocks: ReadonlySet<string>;
  readonly #carriers: SecretCarriers;
  /** The texts of other states' public outputs. */
  readonly #publicTexts: ReadonlySet<string>;

  /** The state must not change. With `guessing`, what only may have come from a secret is found too. */
  constructor(context: Context, state: State, inputs: FollowerInputs, guessing: Guessing | undefined) {
    this.#context = context;
    this.#state = state;
    this.#guessing = guessing;
    const guess: Guesser = (instance, reader, config) => {
      const unknown = this.#unknownArguments(instance, reader, config);
      return (stored) => this.#guessIn(instance, config, stored, unknown);
    };
    this.#follower = new SecretFollower(context, state, inputs, guessing && guess);
    this.#blocks = secretBlocksIn(state);
    this.#carriers = new SecretCarriers(context.graph, this.#blocks);
    const reads = [...state.objects()].filter(({ address }) => isRemoteState(address));
    this.#publicTexts = new Set(reads.flatMap((placed) => this.#shownTextsOf(placed)));
  }

  async objects(): Promise<Recipient[]> {
    // An object that has read no secret has nothing to hide. A new mark there is an edit, which the plan must show.
    const dependents = [...this.#state.objects()].filter((placed) => mayRead(placed, this.#blocks));
    // All is evaluated before anything is searched, since the evaluation learns what functions make of the secrets.
    const evaluated = await Promise.all(dependents.map((placed) => this.#evaluate(placed)));
    return evaluated.map((each) => this.#recipientOf(each));
  }

  /** The outputs to hide, with their names. `recorded` is the state with what `objects` has found. */
  async outputs(recorded: State): Promise<[string, StoredOutput][]> {
    const outputs = [...this.#state.outputs].filter(([, { sensitive }]) => !sensitive);
    const configured = await Promise.all(outputs.map(([name]) => this.#follower.output(name)));
    let shownWords: ReadonlySet<string> | undefined;
    const isSecret = async ([name, { value }]: [string, StoredOutput], index: number): Promise<boolean> => {
      const now = configured[index];
      if (now && sensitiveIn(now).length > 0) return true;
      if (now && isUnchanged(value, now)) return false;
      if (this.#search(value).length > 0) return true;
      const block = this.#context.configuration.root.outputs.get(name);
      if (!this.#guessing || (block && now && !isWhollyKnown(now) && !(await this.#mayGiveSecret(block)))) return false;
      // A state does not say what an output has read. An old value is public if its words are shown anyway.
      const words = (shownWords ??= new Set(
        [...recorded.objects()].flatMap((placed) => this.#shownTextsOf(placed)).flatMap(wordsOf),
      ));
      const newWords = new Set(now ? textsIn(now).flatMap(wordsOf) : []);
      return textsIn(value)
        .flatMap(wordsOf)
        .some((word) => !words.has(word) && !newWords.has(word));
    };
    const verdicts = await Promise.all(outputs.map(isSecret));
    return outputs.filter((_, index) => verdicts[index]);
  }

  async #evaluate(placed: PlacedObject): Promise<Evaluated> {
    const { address } = placed;
    const block = blockOf(this.#context.configuration.root, address);
    if (!block) return { placed, keys: [] };
    const followed = await this.#follower.object(address);
    return { placed, block, followed, keys: await this.#follower.secretKeys(address) };
  }

  #recipientOf(evaluated: Evaluated): Recipient {
    const { placed, block, followed } = evaluated;
    const { address, deposed } = placed;
    const value = (deposed === undefined ? followed?.value : undefined) ?? searchableValue(this.#context, placed);
    const [paths, keys] = [[...(followed?.paths ?? [])], [...evaluated.keys]];
    // Another state's outputs are told apart by name, and may have the same text.
    if (isRemoteState(address)) return { placed, value, paths, keys };
    paths.push(...this.#quotingPaths(placed, value, followed));
    if (this.#guessing) {
      if (!followed || deposed !== undefined) paths.push(...this.#guessWithoutArguments(placed, value));
      if (this.#guessing.isDestroy || !block) keys.push(...keysLikeSecrets(this.#guessing.possible, keysOf(address)));
    }
    return { placed, value, paths, keys };
  }

  /** Nothing says where the arguments of an object came from if its block is gone, or it has been replaced. */
  #guessWithoutArguments(placed: PlacedObject, stored: Value): Path[] {
    const schema = schemaOf(this.#context, placed)?.block;
    const comparison = { schema, stored, config: undefined, publicTexts: this.#publicTexts };
    const parts = unexplainedParts(comparison, argumentNames(schema, stored), "missing or changed");
    return withCopies(stored, isTerraformData(placed) ? withOutputPaths(parts) : parts);
  }

  /** The parts that an earlier configuration, or other variables, may have filled from a secret. */
  #guessIn(
    { address, resource, block }: ResourceInstance,
    config: Value,
    stored: Value,
    unknown: readonly string[],
  ): Path[] {
    const schema = block.schema.block;
    const comparison = { schema, stored, config, publicTexts: this.#publicTexts };
    const names = argumentNames(schema, stored);
    const sources = this.#state.object(address)?.dependencies.filter((name) => this.#blocks.has(name)) ?? [];
    if (sources.some((name) => !this.#context.rules.dependencies(resource).includes(name))) {
      const settable = names.filter((name) => !isComputed(schema, config, [attributeStep(name)]));
      return unexplainedParts(comparison, settable, "missing or changed");
    }
    const takingSecret = new Set(addedMarks(config, stored).map(([step]) => step?.kind === "attribute" && step.name));
    return unexplainedParts(
      comparison,
      names.filter((name) => takingSecret.has(name) || unknown.includes(name)),
      "missing",
    );
  }

  /** The arguments that are unknown, for lack of a variable or of the instance's key, and may come from a secret. */
  #unknownArguments(instance: ResourceInstance, reader: Reader, config: Value): string[] {
    const unknown = isMapping(config) ? [...config.entries].filter(([, value]) => !isWhollyKnown(value)) : [];
    return unknown
      .map(([name]) => name)
      .filter((name) => this.#carriers.readAny(reader, instance.frame, referencesOfSome(instance, [name])));
  }

  async #mayGiveSecret(output: Output): Promise<boolean> {
    const frame = { module: this.#follower.walk.root, vertex: undefined, precision: "standard" } as const;
    return (
      (await this.#follower.evaluate((reader) => this.#carriers.readAny(reader, frame, output.references))) ?? true
    );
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

  #search(value: Value): Path[] {
    return [...this.#context.secrets.pathsRevealing(value), ...(this.#guessing?.possible.pathsRevealing(value) ?? [])];
  }

  /** The texts of an object that are not hidden. */
  #shownTextsOf(placed: PlacedObject): string[] {
    const value = searchableValue(this.#context, placed);
    const repeated = isTerraformData(placed) ? repeatedPaths(value) : [];
    return unmarkedTextsIn(markPaths(value, [...(placed.object.concealedPaths ?? []), ...repeated], SENSITIVE));
  }
}
