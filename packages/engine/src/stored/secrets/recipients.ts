import type { Resource } from "@swale/config";
import type { PlacedObject, State, StoredOutput } from "@swale/state";
import { attributeStep, isWhollyKnown, valueAt, values, type Path, type Value } from "@swale/values";
import { isUnchanged } from "../../objects/planning.ts";
import { withCopies } from "../../secrets/derived.ts";
import { mayRead, secretBlocksIn } from "../../secrets/keys.ts";
import { sensitiveIn } from "../../secrets/marks.ts";
import { isRemoteState } from "../../secrets/recorded.ts";
import { textsAndKeysIn, textsIn, wordsOf } from "../../secrets/text/spellings.ts";
import { holdsDigest } from "../../secrets/text/text-shapes.ts";
import { blockOf } from "../../static/lookup.ts";
import type { Context } from "../../walk/walk.ts";
import { SecretFollower, type FollowedKeys, type FollowedObject, type FollowerInputs } from "./follower.ts";
import { Guesswork, type Guessing } from "./guesswork.ts";
import { shownTextsOf } from "./public-texts.ts";
import { schemaOf, searchableValue } from "./stored-values.ts";
import { argumentNames, isComputed, isExplained } from "./unexplained.ts";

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
  readonly keys?: FollowedKeys | undefined;
}

/** Finds the objects and outputs that have received the secrets which a state records. */
export class Recipients {
  readonly #context: Context;
  readonly #state: State;
  readonly #guesswork: Guesswork | undefined;
  readonly #follower: SecretFollower;
  /** The blocks that hold a secret, as `dependencies` spells them. */
  readonly #blocks: ReadonlySet<string>;

  /** The state must not change. With `guessing`, what only may have come from a secret is found too. */
  constructor(context: Context, state: State, inputs: FollowerInputs, guessing: Guessing | undefined) {
    this.#context = context;
    this.#state = state;
    this.#blocks = secretBlocksIn(state);
    const guesswork = guessing && new Guesswork(context, state, this.#blocks, guessing);
    this.#guesswork = guesswork;
    this.#follower = new SecretFollower(context, state, inputs, guesswork?.besideArguments.bind(guesswork));
  }

  async objects(): Promise<Recipient[]> {
    // An object that has read no secret has nothing to hide. A new mark there is an edit, which the plan must show.
    const dependents = [...this.#state.objects()].filter((placed) => mayRead(placed, this.#blocks));
    // All is evaluated before anything is searched, since the evaluation learns what functions make of the secrets.
    const evaluated = await Promise.all(dependents.map((placed) => this.#evaluate(placed)));
    const publicKeys = new Set(evaluated.flatMap(({ keys }) => keys?.public ?? []));
    return evaluated.map((each) => this.#recipientOf(each, publicKeys));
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
      if (!(await this.#isSuspectOutput(name, value, now))) return false;
      // A state does not say what an output has read. An old value is public if its words are shown anyway.
      const words = (shownWords ??= new Set(
        [...recorded.objects()].flatMap((placed) => shownTextsOf(this.#context, placed)).flatMap(wordsOf),
      ));
      const newWords = new Set(now ? textsIn(now).flatMap(wordsOf) : []);
      const keys = textsAndKeysIn(value).filter((text) => this.#guesswork?.resemblesSecret(text));
      return [...textsIn(value), ...keys].flatMap(wordsOf).some((word) => !words.has(word) && !newWords.has(word));
    };
    const verdicts = await Promise.all(outputs.map(isSecret));
    return outputs.filter((_, index) => verdicts[index]);
  }

  async #evaluate(placed: PlacedObject): Promise<Evaluated> {
    const { address } = placed;
    const block = blockOf(this.#context.configuration.root, address);
    if (!block) return { placed };
    const followed = await this.#follower.object(address);
    return { placed, block, followed, keys: await this.#follower.keys(address) };
  }

  #recipientOf(evaluated: Evaluated, publicKeys: ReadonlySet<string>): Recipient {
    const { placed, block, followed } = evaluated;
    const { address, deposed } = placed;
    const value = (deposed === undefined ? followed?.value : undefined) ?? searchableValue(this.#context, placed);
    const [paths, keys] = [[...(followed?.paths ?? [])], [...(evaluated.keys?.secret ?? [])]];
    // Another state's outputs are told apart by name, and may have the same text.
    if (isRemoteState(address)) return { placed, value, paths, keys };
    paths.push(...this.#quotingPaths(placed, value, followed));
    if (this.#guesswork) {
      // The arguments of such an instance were evaluated as if its key were public.
      const possible = this.#guesswork.possibleAmong(evaluated.keys?.doubtful ?? []);
      const lostKeys = [...this.#guesswork.lostKeys(placed, publicKeys), ...possible].filter(
        (key) => !keys.includes(key),
      );
      if (!followed || deposed !== undefined || lostKeys.length > 0)
        paths.push(...this.#guesswork.withoutArguments(placed, value));
      keys.push(...lostKeys, ...this.#guesswork.possibleKeys(placed, block !== undefined));
    }
    return { placed, value, paths, keys };
  }

  /** For an output that the configuration does not give as it is stored. One that only lacks a variable is likely to. */
  async #isSuspectOutput(name: string, stored: Value, now: Value | undefined): Promise<boolean> {
    const guesswork = this.#guesswork;
    if (!guesswork) return false;
    const output = this.#context.configuration.root.outputs.get(name);
    if (!output || !now || isWhollyKnown(now)) return true;
    if (textsAndKeysIn(stored).some((text) => guesswork.resemblesSecret(text))) return true;
    const { carriers } = guesswork;
    const frame = { module: this.#follower.walk.root, vertex: undefined, precision: "standard" } as const;
    return (await this.#follower.evaluate((reader) => carriers.readAny(reader, frame, output.references))) ?? true;
  }

  /** The parts that have the text of a secret, where the configuration does not give them. */
  #quotingPaths(placed: PlacedObject, value: Value, followed: FollowedObject | undefined): Path[] {
    // The names of an object's own attributes come from its schema.
    const found = this.#search(value).filter((path) => path.length > 0);
    if (!followed) return found;
    const { config, paths } = followed;
    const unexplained = found.filter((path) => !isExplained(value, config, path));
    const schema = schemaOf(this.#context, placed)?.block;
    // What a provider computes for a resource from public arguments alone has the text by chance.
    const isByChance = paths.length === 0 && unexplained.every((path) => isComputed(schema, config, path));
    const readBack = placed.address.mode === "data" ? this.#context.secrets.pathsInAnyValue(value) : [];
    const left = [...readBack, ...this.#leftInArguments(placed, value, config)];
    return [...(isByChance ? [] : unexplained), ...left.filter((path) => !isExplained(value, config, path))];
  }

  /** A provider keeps the value of an optional argument that has been removed. These hold a secret or a digest. */
  #leftInArguments(placed: PlacedObject, value: Value, config: Value): Path[] {
    const schema = schemaOf(this.#context, placed)?.block;
    const removed = argumentNames(schema, value).filter((name) => isComputed(schema, config, [attributeStep(name)]));
    const paths = removed.flatMap((name) => {
      const argument = valueAt(value, [attributeStep(name)]) ?? values.null();
      const isDigest = placed.address.mode === "managed" && argument.kind === "string" && holdsDigest(argument.value);
      return (isDigest ? [[]] : this.#context.secrets.pathsIn(argument)).map((rest) => [attributeStep(name), ...rest]);
    });
    return withCopies(value, paths);
  }

  #search(value: Value): Path[] {
    return [...this.#context.secrets.pathsRevealing(value), ...(this.#guesswork?.possibleIn(value) ?? [])];
  }
}
