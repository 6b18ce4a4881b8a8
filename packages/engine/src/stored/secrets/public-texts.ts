import type { PlacedObject, State } from "@swale/state";
import { markPaths, SENSITIVE } from "@swale/values";
import { isTerraformData, repeatedPaths } from "../../secrets/holders.ts";
import { keysOf, mayRead } from "../../secrets/keys.ts";
import { isRemoteState } from "../../secrets/recorded.ts";
import { unmarkedTextsIn } from "../../secrets/text/spellings.ts";
import { termsOf } from "../../secrets/text/text-shapes.ts";
import type { Context } from "../../walk/walk.ts";
import { searchableValue } from "./stored-values.ts";

/** The texts of an object that are not hidden. */
export function shownTextsOf(context: Context, placed: PlacedObject): string[] {
  const value = searchableValue(context, placed);
  const repeated = isTerraformData(placed) ? repeatedPaths(value) : [];
  return unmarkedTextsIn(markPaths(value, [...(placed.object.concealedPaths ?? []), ...repeated], SENSITIVE));
}

/** What a state holds that cannot have come from one of its secrets. */
export class PublicTexts {
  /** The texts of other states' public outputs. */
  readonly outputs: ReadonlySet<string>;
  readonly #context: Context;
  readonly #state: State;
  readonly #blocks: ReadonlySet<string>;
  #terms: ReadonlySet<string> | undefined;

  /** `blocks` are those that hold a secret, as `dependencies` spells them. */
  constructor(context: Context, state: State, blocks: ReadonlySet<string>) {
    this.#context = context;
    this.#state = state;
    this.#blocks = blocks;
    const reads = [...state.objects()].filter(({ address }) => isRemoteState(address));
    this.outputs = new Set(reads.flatMap((placed) => shownTextsOf(context, placed)));
  }

  /** Whether a term stands in one of those outputs, or in an object that has read no secret. */
  hasTerm(term: string): boolean {
    this.#terms ??= this.#collectTerms();
    return this.#terms.has(term);
  }

  #collectTerms(): Set<string> {
    const apart = [...this.#state.objects()].filter((placed) => !mayRead(placed, this.#blocks));
    const texts = apart.flatMap((placed) => [...keysOf(placed.address), ...shownTextsOf(this.#context, placed)]);
    return new Set([...this.outputs, ...texts].flatMap(termsOf));
  }
}
