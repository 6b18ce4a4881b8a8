// The parts of an object that are computed from an unmarked secret, and so need not have its text.
import type { ResourceAddress } from "@swale/addresses";
import {
  attributeStep,
  identical,
  isMapping,
  unmarkDeep,
  markPaths,
  SENSITIVE,
  valueAt,
  values,
  walk,
  withMarks,
  type Path,
  type Value,
} from "@swale/values";
import { isMarkedAt, sensitiveIn } from "./marks.ts";
import { isRemoteState } from "./recorded.ts";
import { MIN_CONTAINED_LENGTH, textOf, textsIn } from "./text/spellings.ts";
import { termsOf } from "./text/text-shapes.ts";
import { UnmarkedSecrets } from "./unmarked-secrets.ts";

/** The parts that are sensitive in a value that was evaluated with marks on unmarked secrets, and not in the real one. */
export function addedMarks(followed: Value, real: Value): Path[] {
  return sensitiveIn(followed).filter((path) => !isMarkedAt(real, path));
}

/** The parts of an object that hold the whole text of one of these secrets. A short word must stand alone there. */
export function pathsHolding(object: Value, secrets: readonly Value[]): Path[] {
  const whole = new UnmarkedSecrets((text) => [text]);
  const shortWords = new Set<string>();
  for (const text of secrets.flatMap(textsIn)) {
    if (text.length >= MIN_CONTAINED_LENGTH) whole.learn(withMarks(values.string(text), SENSITIVE));
    else if (/\p{L}/u.test(text)) shortWords.add(text);
  }
  const paths = whole.pathsIn(object);
  if (shortWords.size === 0) return paths;
  walk(object, (part, path) => {
    if (part.kind === "string" && termsOf(part.value).some((term) => shortWords.has(term))) paths.push(path);
    return !(part.marks & SENSITIVE);
  });
  return paths;
}

/**
 * These parts of an object, and those into which its provider has copied one, as an id may repeat a name and `tags_all` the
 * `tags`. Only whole strings and maps are looked for, since a document or a set that holds a secret is mostly public.
 */
export function withCopies(object: Value, paths: readonly Path[]): Path[] {
  if (paths.length === 0) return [];
  const parts = paths.flatMap((path) => valueAt(object, path) ?? []);
  const strings = parts.filter(({ kind }) => kind === "string");
  return [...paths, ...pathsHolding(object, strings), ...pathsRepeating(object, parts)];
}

/** The maps of an object that have every entry of one of the maps among some values. */
function pathsRepeating(object: Value, originals: readonly Value[]): Path[] {
  const maps = originals.flatMap((each) => (each.kind === "map" && each.entries.size > 0 ? [[...each.entries]] : []));
  const paths: Path[] = [];
  if (maps.length === 0) return paths;
  walk(object, (part, path) => {
    if (part.kind !== "map") return;
    const isThere = ([key, value]: readonly [string, Value]): boolean => {
      const copy = part.entries.get(key);
      return copy !== undefined && identical(unmarkDeep(copy), unmarkDeep(value));
    };
    if (maps.some((entries) => entries.every(isThere))) paths.push(path);
  });
  return paths;
}

/** These paths of a `terraform_data`, and for each that leads into its `input`, the same part of its `output`. */
export function withOutputPaths(paths: readonly Path[]): Path[] {
  return paths.flatMap((path): Path[] => {
    const [first, ...rest] = path;
    return first?.kind === "attribute" && first.name === "input" ? [path, [attributeStep("output"), ...rest]] : [path];
  });
}

/**
 * Marks the parts of an object that its state records as concealed. It marks their strings and numbers, so that the length of
 * a list stays public, and a map that is recorded as a whole. In another state's output it also marks bools and every map.
 */
export function markRecorded(address: ResourceAddress, value: Value, paths: readonly Path[]): Value {
  const isInOutput = isRemoteState(address);
  const secret: Path[] = [];
  for (const path of paths) {
    const recorded = valueAt(value, path);
    if (!recorded) continue;
    if (isMapping(recorded) || (isInOutput && textsIn(recorded).length === 0)) secret.push(path);
    walk(recorded, (part, rest) => {
      const isSecret = textOf(part) !== undefined || (isInOutput && (part.kind === "bool" || isMapping(part)));
      if (isSecret) secret.push([...path, ...rest]);
    });
  }
  return markPaths(value, secret, SENSITIVE);
}
