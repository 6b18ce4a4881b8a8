import type { PlacedObject, State } from "@swale/state";
import { attributeStep, type Path, type Value } from "@swale/values";
import { unknownAttributes } from "../../objects/unknown-parts.ts";
import { addedMarks, withCopies, withOutputPaths } from "../../secrets/derived.ts";
import { isTerraformData } from "../../secrets/holders.ts";
import { keysLikeSecrets, keysOf } from "../../secrets/keys.ts";
import { Resemblance } from "../../secrets/text/resemblance.ts";
import { unmarkedTextsIn } from "../../secrets/text/spellings.ts";
import { termsOf } from "../../secrets/text/text-shapes.ts";
import type { UnmarkedSecrets } from "../../secrets/unmarked-secrets.ts";
import type { ResourceInstance } from "../../walk/contents/resource-block.ts";
import { referencesOfSome } from "../../walk/contents/some-arguments.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";
import type { Context } from "../../walk/walk.ts";
import { SecretCarriers } from "./carriers.ts";
import { PublicTexts } from "./public-texts.ts";
import { schemaOf } from "./stored-values.ts";
import { argumentNames, isComputed, unexplainedParts, type Comparison, type Suspicion } from "./unexplained.ts";

/** What a search needs in order to make guesses too. */
export interface Guessing {
  /** The texts of other states' outputs that may have been sensitive. */
  readonly possible: UnmarkedSecrets;
  /** Whether every object is to be deleted, so that no `for_each` will say which keys are secrets. */
  readonly isDestroy: boolean;
}

/** Picks the stored values and keys that an earlier configuration, or other variables, may have computed from a secret. */
export class Guesswork {
  readonly carriers: SecretCarriers;
  readonly #context: Context;
  readonly #state: State;
  readonly #blocks: ReadonlySet<string>;
  readonly #guessing: Guessing;
  readonly #public: PublicTexts;
  readonly #resemblance: Resemblance;

  /** `blocks` are those that hold a secret, as `dependencies` spells them. */
  constructor(context: Context, state: State, blocks: ReadonlySet<string>, guessing: Guessing) {
    this.carriers = new SecretCarriers(context.graph, blocks);
    this.#context = context;
    this.#state = state;
    this.#blocks = blocks;
    this.#guessing = guessing;
    this.#public = new PublicTexts(context, state, blocks);
    this.#resemblance = new Resemblance([...context.secrets.texts, ...guessing.possible.texts]);
  }

  /** The `Guesser` for an instance whose block the configuration has. */
  besideArguments(instance: ResourceInstance, reader: Reader, config: Value): (stored: Value) => Path[] {
    const { address, resource, block } = instance;
    const sources = this.#state.object(address)?.dependencies.filter((name) => this.#blocks.has(name)) ?? [];
    // A state does not say what a data source depends on.
    if (sources.length === 0 && address.mode !== "data") return () => [];
    const hasLostSource = sources.some((name) => !this.#context.rules.dependencies(resource).includes(name));
    const unknown = this.#unknownArguments(instance, reader, config);
    return (stored) => {
      const schema = block.schema.block;
      const comparison = this.#comparison(schema, stored, config);
      const takingSecret = new Set(addedMarks(config, stored).map(([step]) => step?.kind === "attribute" && step.name));
      const suspicionOf = (name: string): Suspicion => {
        if (hasLostSource) return "missing or changed";
        return takingSecret.has(name) || unknown.includes(name) ? "missing" : "none";
      };
      return argumentNames(schema, stored)
        .filter((name) => !isComputed(schema, config, [attributeStep(name)]))
        .flatMap((name) => unexplainedParts(comparison, name, suspicionOf(name)));
    };
  }

  /** For an object of which nothing says where its arguments came from. */
  withoutArguments(placed: PlacedObject, stored: Value): Path[] {
    const schema = schemaOf(this.#context, placed)?.block;
    const comparison = this.#comparison(schema, stored, undefined);
    const parts = argumentNames(schema, stored).flatMap((name) =>
      unexplainedParts(comparison, name, "missing or changed"),
    );
    return withCopies(stored, isTerraformData(placed) ? withOutputPaths(parts) : parts);
  }

  /** The keys of an object that resemble a secret. `given` are the public keys that the configuration still gives. */
  lostKeys({ address }: PlacedObject, given: ReadonlySet<string>): string[] {
    return keysOf(address).filter((key) => !given.has(key) && this.resemblesSecret(key));
  }

  resemblesSecret(text: string): boolean {
    return this.#resemblanceBeside(undefined)(text);
  }

  /** The keys of an object that have the text of a possible secret, where no `for_each` will tell. */
  possibleKeys({ address }: PlacedObject, hasBlock: boolean): string[] {
    return this.#guessing.isDestroy || !hasBlock ? keysLikeSecrets(this.#guessing.possible, keysOf(address)) : [];
  }

  /** Those of some keys that have the text of a possible secret, or of a key in one. */
  possibleAmong(keys: readonly string[]): string[] {
    const { possible } = this.#guessing;
    return keys.filter((key) => possible.isRevealedBy(key) || possible.maps.mayReveal(key));
  }

  /** The parts of a value that have the text of a possible secret. */
  possibleIn(value: Value): Path[] {
    return this.#guessing.possible.pathsRevealing(value);
  }

  #comparison(schema: Comparison["schema"], stored: Value, config: Value | undefined): Comparison {
    const resemblesSecret = this.#resemblanceBeside(config);
    return { schema, stored, config, publicOutputs: this.#public.outputs, resemblesSecret };
  }

  /** A term that the arguments still give without a mark is public too. */
  #resemblanceBeside(config: Value | undefined): (text: string) => boolean {
    let given: ReadonlySet<string> | undefined;
    const isPublic = (term: string): boolean => {
      given ??= new Set(config ? unmarkedTextsIn(config).flatMap(termsOf) : []);
      return given.has(term) || this.#public.hasTerm(term);
    };
    const hasMapKey = (text: string): boolean => {
      const terms = termsOf(text);
      // A short key is not found inside a text, only as one of its terms.
      const forms = [text, ...terms, ...terms.map((term) => term.toLowerCase())];
      const isKeyOf = ({ maps }: UnmarkedSecrets): boolean => forms.some((form) => maps.mayReveal(form));
      return [this.#context.secrets, this.#guessing.possible].some(isKeyOf) && !terms.every(isPublic);
    };
    return (text) => this.#resemblance.mayComeFromSecret(text, isPublic) || hasMapKey(text);
  }

  /** The arguments that are unknown, for lack of a variable or of the instance's key, and may come from a secret. */
  #unknownArguments(instance: ResourceInstance, reader: Reader, config: Value): string[] {
    return unknownAttributes(config).filter((name) =>
      this.carriers.readAny(reader, instance.frame, referencesOfSome(instance, [name])),
    );
  }
}
