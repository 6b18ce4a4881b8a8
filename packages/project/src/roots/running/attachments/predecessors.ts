// A block that is renamed without a `moved` block is a delete and a create, and nothing in a plan connects the two. What does
// is the reader's object: it holds a text of the old object, in an argument that now comes from the new one.
import type { ResourceChange } from "@swale/engine";
import { formatPath, valueAt, walk, type Path, type Value } from "@swale/values";

/** What stands between the parts of an ARN, a URL or a list in one text. */
const SEPARATORS = /[\s:/,]+/;

/** Finds the objects that a root deletes, and that an object in another root has been attached to. */
export class Predecessors {
  readonly #byText = new Map<string, ResourceChange[]>();

  /** `changes` are all those of the plan. A text tells nothing if an object that stays has it in the same attribute. */
  constructor(deletes: readonly ResourceChange[], changes: readonly ResourceChange[]) {
    const types = new Set(deletes.map(({ address }) => address.type));
    const staying = changes.filter(({ action, address }) => action !== "delete" && types.has(address.type));
    const keyOf = ({ address }: ResourceChange, { path, text }: Found): string =>
      `${address.type}${formatPath(path)} ${text}`;
    const common = new Set(staying.flatMap((change) => stringsIn(change.before).map((found) => keyOf(change, found))));
    for (const change of deletes) {
      for (const found of stringsIn(change.before).filter((each) => !common.has(keyOf(change, each)))) {
        const holders = this.#byText.get(found.text) ?? [];
        holders.push(change);
        this.#byText.set(found.text, holders);
      }
    }
  }

  /** For a replacement in the other root. */
  of({ before, replacePaths }: ResourceChange): Set<ResourceChange> {
    const found = replacePaths.flatMap((path) => valueAt(before, path) ?? []).flatMap(stringsIn);
    const pieces = found.flatMap(({ text }) => (this.#byText.has(text) ? text : text.split(SEPARATORS)));
    return new Set(pieces.flatMap((piece) => this.#byText.get(piece) ?? []));
  }
}

interface Found {
  readonly path: Path;
  readonly text: string;
}

function stringsIn(value: Value): Found[] {
  const found: Found[] = [];
  walk(value, (part, path) => {
    if (part.kind === "string" && part.value !== "") found.push({ path, text: part.value });
  });
  return found;
}
