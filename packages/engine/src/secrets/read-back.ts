// A data source may return a secret that an object was given. A password is known by its text wherever it turns up. A PIN
// or a user's name is not, so these count only where the data source has to do with that object.
import { configResourceOf, formatConfigResource } from "@swale/addresses";
import type { PlacedObject } from "@swale/state";
import { attributeStep, isMapping, valueAt, values, walk, type Path, type Value } from "@swale/values";
import { entry } from "../support/collections.ts";
import { plainValue } from "./recorded.ts";
import { spellingsOf, textOf, textsIn } from "./text/spellings.ts";
import { MIN_ENCODED_LENGTH } from "./text/text-shapes.ts";
import { standsAlone, TextSet } from "./text/text-set.ts";
import type { UnmarkedSecrets } from "./unmarked-secrets.ts";

/** The attributes by which a data source commonly finds an object, or tells which it has found. */
const IDENTIFIERS = ["id", "arn", "name"];

/** Finds what a data source returns of the unmarked secrets that stored objects hold. */
export class ReadBack {
  readonly #secrets: UnmarkedSecrets;
  readonly #texts = new TextSet(spellingsOf);
  /** By each spelling of a text, the blocks that hold it, as `dependencies` spells them. */
  readonly #blocks = new Map<string, Set<string>>();
  /** By each spelling of a text, the identifiers of the objects that hold it. */
  readonly #identifiers = new Map<string, Set<string>>();

  constructor(secrets: UnmarkedSecrets, objects: Iterable<PlacedObject>) {
    this.#secrets = secrets;
    for (const placed of objects) this.add(placed);
  }

  /** Takes an object as it is stored. A secret in a sensitive argument counts too, since a data source may not mark it. */
  add({ address, object }: Pick<PlacedObject, "address" | "object">): void {
    const { concealedPaths = [], sensitivePaths } = object;
    const sensitive = this.#secrets.isEmpty ? [] : sensitivePaths;
    if (address.mode !== "managed" || concealedPaths.length + sensitive.length === 0) return;
    const value = plainValue(object);
    const textsAt = (path: Path): string[] => textsIn(valueAt(value, path) ?? values.null());
    const block = formatConfigResource(configResourceOf(address));
    const identifiers = IDENTIFIERS.flatMap((name) => textsAt([attributeStep(name)]));
    const held = sensitive.flatMap(textsAt).filter((text) => this.#secrets.isRevealedBy(text));
    for (const text of [...concealedPaths.flatMap(textsAt), ...held]) {
      this.#texts.add(text);
      for (const spelling of [text, ...spellingsOf(text)]) {
        entry(this.#blocks, spelling, () => new Set()).add(block);
        for (const identifier of identifiers) entry(this.#identifiers, spelling, () => new Set()).add(identifier);
      }
    }
  }

  /** The parts of a data source's result that have such a secret. `dependencies` are those of its block. */
  pathsIn(result: Value, dependencies: readonly string[]): Path[] {
    const paths: Path[] = [];
    if (this.#blocks.size === 0 || !isMapping(result)) return paths;
    const attributes = [...result.entries.values()].flatMap((attribute) => textOf(attribute) ?? []);
    const isReadBack = (text: string): boolean => {
      const [blocks, identifiers] = [this.#blocks.get(text), this.#identifiers.get(text)];
      if (!blocks) return false;
      return (
        dependencies.some((block) => blocks.has(block)) ||
        attributes.some((each) => each !== text && identifiers?.has(each))
      );
    };
    walk(result, (part, path) => {
      const text = textOf(part);
      if (!text) return;
      const inside = this.#texts.spansIn(text).flatMap((span) => {
        const found = text.slice(span.start, span.end);
        // A short word is often part of another, as "prod" is of "production".
        const isShortWord = found.length < MIN_ENCODED_LENGTH && /^\p{L}+$/u.test(found);
        return !isShortWord || standsAlone(text, span) ? found : [];
      });
      if ([text, ...inside].some(isReadBack)) paths.push(path);
    });
    return paths;
  }
}
