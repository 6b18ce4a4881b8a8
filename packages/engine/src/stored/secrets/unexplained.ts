// The configuration tells where a stored value has come from only while it still gives that value. These are the rules
// for the values that it does not give: after an edit, or for lack of a variable.
import type { BlockSchema } from "@swale/provider";
import { attributeStep, isMapping, valueAt, values, walk, type Path, type PathStep, type Value } from "@swale/values";
import { isUnchanged } from "../../objects/planning.ts";
import { textOf } from "../../secrets/text/spellings.ts";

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
  /** The texts of other states' public outputs, which are no secret wherever they stand. */
  readonly publicOutputs: ReadonlySet<string>;
  /** Whether a text looks as if it had been computed from a secret. */
  readonly resemblesSecret: (text: string) => boolean;
}

/**
 * Which of the parts that the configuration does not give are taken for secrets whatever they look like. `"missing"`
 * leaves out an entry that has a new value under its old name, as an ordinary edit. An element of a list is never such an
 * entry, since it may have moved.
 */
export type Suspicion = "missing or changed" | "missing" | "none";

/** The parts of one argument that the configuration does not give, and that are under suspicion or resemble a secret. */
export function unexplainedParts(
  { schema, stored, config, publicOutputs, resemblesSecret }: Comparison,
  name: string,
  suspicion: Suspicion,
): Path[] {
  const paths: Path[] = [];
  const step = attributeStep(name);
  const hasFreeNames = schema?.attributes.get(name)?.type.hasDynamic ?? false;
  walk(valueAt(stored, [step]) ?? values.null(), (part, rest) => {
    const path = [step, ...rest];
    const configured = config && valueAt(config, path);
    if (isExplained(stored, config, path)) return false;
    // Inside an argument, a provider fills in what the configuration leaves null.
    const isFilledIn = rest.some((_, depth) => config && valueAt(config, path.slice(0, depth + 2))?.kind === "null");
    const isEdited = configured !== undefined && textOf(configured) !== undefined && path.every(isName);
    const isSuspect = !isFilledIn && (suspicion === "missing or changed" || (suspicion === "missing" && !isEdited));
    const isSecret = (text: string): boolean => !publicOutputs.has(text) && (isSuspect || resemblesSecret(text));
    const text = textOf(part);
    if (text && isSecret(text)) paths.push(path);
    if (!isMapping(part) || !(part.kind === "map" || hasFreeNames)) return true;
    // The keys of a map can hold a secret too, and only the whole map can be hidden.
    const entries = configured && isMapping(configured) ? configured.entries : undefined;
    const lostKeys = [...part.entries.keys()].filter((key) => !entries?.has(key));
    const isHidden = lostKeys.some((key) => (isSuspect && !entries) || resemblesSecret(key));
    if (isHidden) paths.push(path);
    return !isHidden;
  });
  return paths;
}

function isName(step: PathStep): boolean {
  return step.kind === "attribute" || step.key.kind === "string";
}
