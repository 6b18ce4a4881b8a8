import type { StoredObject } from "@swale/state";
import { pathsOverlap, valueAt, type Path, type Value } from "@swale/values";
import type { ResourceChange } from "../model/plan.ts";
import { sensitiveIn } from "../secrets/marks.ts";
import { unchangedPaths } from "../secrets/recorded.ts";
import { Resemblance } from "../secrets/text/resemblance.ts";
import { textsAndKeysIn } from "../secrets/text/spellings.ts";
import { termsOf } from "../secrets/text/text-shapes.ts";
import type { UnmarkedSecrets } from "../secrets/unmarked-secrets.ts";

/** Finds the hidden parts of an object whose new value a plan can show. */
export class PublicNewValues {
  readonly #secrets: UnmarkedSecrets;
  #resemblance: Resemblance | undefined;

  constructor(secrets: UnmarkedSecrets) {
    this.#secrets = secrets;
  }

  /** `config` are the instance's arguments, evaluated with marks on the unmarked secrets too. */
  pathsIn({ before, after, deposed }: ResourceChange, stored: StoredObject | undefined, config: Value): Path[] {
    if (!stored?.concealedPaths || deposed !== undefined) return [];
    const marked = sensitiveIn(config);
    const unchanged = new Set(unchangedPaths(stored.concealedPaths, before, after));
    return stored.concealedPaths.filter((path) => {
      const [planned, configured] = [valueAt(after, path), valueAt(config, path)];
      if (unchanged.has(path) || !planned || !configured || configured.kind === "null") return false;
      const takesSecret = marked.some((each) => pathsOverlap(path, each));
      return !takesSecret && this.#isPublic(planned, configured);
    });
  }

  /** A secret loses its mark where a provider reads it back, and a provider may fill in parts from the old value. */
  #isPublic(planned: Value, configured: Value): boolean {
    if (this.#secrets.pathsRevealing(planned).length > 0) return false;
    const resemblance = (this.#resemblance ??= new Resemblance(this.#secrets.texts));
    const given = new Set(textsAndKeysIn(configured).flatMap(termsOf));
    const isFilledIn = (text: string): boolean => termsOf(text).some((term) => !given.has(term));
    return !textsAndKeysIn(planned)
      .filter(isFilledIn)
      .some((text) => resemblance.mayComeFromSecret(text, (term) => given.has(term)));
  }
}
