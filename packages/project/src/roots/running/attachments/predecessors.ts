// A block that is renamed without a `moved` block is a delete and a create, and nothing in a plan connects the two. What does
// is the reader's object: it holds a text of the old object, in an argument that now comes from the new one.
import type { ResourceChange } from "@swale/engine";
import { valueAt, walk, type Value } from "@swale/values";

/** What stands between the parts of an ARN, a URL or a list in one text. */
const SEPARATORS = /[\s:/,]+/;

/** Finds the objects that a root deletes, and that an object in another root has been attached to. */
export class Predecessors {
  readonly #byText = new Map<string, ResourceChange[]>();

  /** `changes` are all those of the plan that has the `deletes`. A text that a staying object of the same type has tells nothing. */
  constructor(deletes: readonly ResourceChange[], changes: readonly ResourceChange[]) {
    const types = new Set(deletes.map(({ address }) => address.type));
    const staying = changes.filter(({ action, address }) => action !== "delete" && types.has(address.type));
    const common = new Set(
      staying.flatMap(({ address, before }) => stringsIn(before).map((text) => `${address.type} ${text}`)),
    );
    for (const change of deletes) {
      for (const text of new Set(stringsIn(change.before))) {
        if (common.has(`${change.address.type} ${text}`)) continue;
        const holders = this.#byText.get(text) ?? [];
        holders.push(change);
        this.#byText.set(text, holders);
      }
    }
  }

  /** For a replacement in the other root. */
  of({ before, replacePaths }: ResourceChange): Set<ResourceChange> {
    const texts = replacePaths.flatMap((path) => valueAt(before, path) ?? []).flatMap(stringsIn);
    const pieces = texts.flatMap((text) => (this.#byText.has(text) ? text : text.split(SEPARATORS)));
    return new Set(pieces.flatMap((piece) => this.#byText.get(piece) ?? []));
  }
}

function stringsIn(value: Value): string[] {
  const strings: string[] = [];
  walk(value, (part) => {
    if (part.kind === "string" && part.value !== "") strings.push(part.value);
  });
  return strings;
}
