// The configuration tells where a stored value has come from only while it still gives that value. These are the rules
// for the values that it does not give: after an edit, or for lack of a variable.
import type { BlockSchema } from "@swale/provider";
import { attributeStep, isMapping, SENSITIVE, valueAt, walk, type Path, type Value } from "@swale/values";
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

/**
 * The parts of these arguments that nothing shows to be public: the configuration does not give them, and their text is
 * not among `publicTexts`. A map that the configuration does not give at all counts whole, for the sake of its keys.
 */
export function unexplainedParts(
  stored: Value,
  config: Value | undefined,
  names: readonly string[],
  publicTexts: ReadonlySet<string>,
): Path[] {
  const paths: Path[] = [];
  for (const step of names.map(attributeStep)) {
    const argument = valueAt(stored, [step]);
    if (!argument) continue;
    walk(argument, (part, rest) => {
      const path = [step, ...rest];
      const configured = config && valueAt(config, path);
      // Inside an argument, a provider fills in what the configuration leaves null.
      const isFilledIn = rest.length > 0 && configured?.kind === "null";
      if (isFilledIn || isExplained(stored, config, path)) return false;
      const text = textOf(part);
      const isLostMap = part.kind === "map" && part.entries.size > 0 && !(configured && isMapping(configured));
      if (isLostMap || (text && !publicTexts.has(text))) paths.push(path);
      return !isLostMap;
    });
  }
  return paths;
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
