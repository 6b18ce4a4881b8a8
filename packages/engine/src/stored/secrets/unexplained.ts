// The configuration tells where a stored value has come from only while it still gives that value. These are the rules
// for the values that it does not give: after an edit, or for lack of a variable.
import type { BlockSchema } from "@swale/provider";
import {
  attributeStep,
  isMapping,
  SENSITIVE,
  valueAt,
  values,
  walk,
  type Path,
  type PathStep,
  type Value,
} from "@swale/values";
import { isUnchanged } from "../../objects/planning.ts";
import { textOf } from "../../secrets/spellings.ts";

/** Whether the configuration gives this very part of a stored object. */
export function isExplained(stored: Value, config: Value | undefined, path: Path): boolean {
  const [part, configured] = [valueAt(stored, path), config && valueAt(config, path)];
  return part !== undefined && configured !== undefined && isUnchanged(part, configured);
}

/** Whether a path leads into an attribute that the provider has chosen, since the configuration leaves it out. */
export function isComputed(schema: BlockSchema | undefined, config: Value, [step]: Path): boolean {
  const attribute = step?.kind === "attribute" ? schema?.attributes.get(step.name) : undefined;
  return step !== undefined && attribute?.computed === true && valueAt(config, [step])?.kind === "null";
}

/** The names of the attributes and nested blocks of a stored object that a configuration can have set. */
export function argumentNames(schema: BlockSchema | undefined, stored: Value): string[] {
  const isArgument = (name: string): boolean => {
    const attribute = schema?.attributes.get(name);
    // The older SDK calls `id` optional, although no configuration sets it.
    return name !== "id" && (!attribute || attribute.required || attribute.optional);
  };
  return isMapping(stored) ? [...stored.entries.keys()].filter(isArgument) : [];
}

/** A stored object beside its arguments as the configuration gives them now. */
export interface Comparison {
  readonly schema: BlockSchema | undefined;
  readonly stored: Value;
  /** Undefined where the block is gone. */
  readonly config: Value | undefined;
  /** Texts that are no secret wherever they stand. */
  readonly publicTexts: ReadonlySet<string>;
}

/**
 * The parts of these arguments that the configuration does not give, and whose text is not public. With `"missing"`, an
 * entry that has a new value under its old name is left out, as an ordinary edit. An element of a list never is, since
 * it may have moved.
 */
export function unexplainedParts(
  { schema, stored, config, publicTexts }: Comparison,
  names: readonly string[],
  which: "missing" | "missing or changed",
): Path[] {
  const paths: Path[] = [];
  for (const name of names) {
    const step = attributeStep(name);
    const hasFreeNames = schema?.attributes.get(name)?.type.hasDynamic ?? false;
    walk(valueAt(stored, [step]) ?? values.null(), (part, rest) => {
      const path = [step, ...rest];
      const configured = config && valueAt(config, path);
      // Inside an argument, a provider fills in what the configuration leaves null.
      const isFilledIn = rest.length > 0 && configured?.kind === "null";
      if (isFilledIn || isExplained(stored, config, path)) return false;
      const isEdited = configured !== undefined && textOf(configured) !== undefined && path.every(isName);
      if (isEdited && which === "missing") return false;
      // The keys of a map can hold a secret too, and only the whole map can be hidden.
      const isMap = isMapping(part) && part.entries.size > 0 && (part.kind === "map" || hasFreeNames);
      const isLostMap = isMap && !(configured && isMapping(configured));
      const text = textOf(part);
      if (isLostMap || (text && !publicTexts.has(text))) paths.push(path);
      return !isLostMap;
    });
  }
  return paths;
}

function isName(step: PathStep): boolean {
  return step.kind === "attribute" || step.key.kind === "string";
}

/** The strings and numbers of a value that have no mark. */
export function unmarkedTextsIn(value: Value): string[] {
  const texts: string[] = [];
  walk(value, (part) => {
    if (part.marks & SENSITIVE) return false;
    const text = textOf(part);
    if (text) texts.push(text);
    return true;
  });
  return texts;
}
