// The paths of `ignore_changes` and `replace_triggered_by` are not expressions: see `namedPart`.
import { warning, type Diagnostic, type SourceRange } from "@swale/syntax";
import { numbers, partType, quote, type Path, type PathStep, type Type } from "@swale/values";

/** The remedy for a step that is written in a way which never goes into this type. */
function remedyFor(type: Type, step: PathStep): string | undefined {
  if (step.kind === "attribute")
    return type.kind === "map" ? `A map's key counts only in brackets. Write [${quote(step.name)}].` : undefined;
  const { key } = step;
  if (key.kind === "number" && type.kind === "map")
    return `A map's key counts only as a string. Write [${quote(numbers.format(key.value))}].`;
  if (key.kind !== "string") return undefined;
  if (type.kind === "object") return `An object's attribute counts only after a dot. Write .${key.value}.`;
  return type.kind === "list" || type.kind === "tuple"
    ? "A list's index counts only as a number. Write it without quotes."
    : undefined;
}

function keyOf(step: PathStep): string | number {
  if (step.kind === "attribute") return step.name;
  return step.key.kind === "string"
    ? step.key.value
    : step.key.kind === "number"
      ? numbers.toDouble(step.key.value)
      : -1;
}

/** Where a path can never name a part of this type for the way in which it is written, what to write instead. */
export function misspelling(type: Type, path: Path): string | undefined {
  let reached: Type | undefined = type;
  for (const step of path) {
    if (!reached) return undefined;
    const remedy = remedyFor(reached, step);
    if (remedy) return remedy;
    reached = partType(reached, keyOf(step));
  }
  return undefined;
}

/** The part of an `ignore_changes` path that must be found. A last key in brackets takes effect on anything. */
export function withoutLastKey(path: Path): Path {
  const last = path.at(-1);
  return last?.kind === "index" && last.key.kind === "string" ? path.slice(0, -1) : path;
}

export function ineffectiveIgnore(remedy: string, range: SourceRange): Diagnostic {
  return warning("Redundant ignore_changes element", `This entry has no effect. ${remedy}`, range);
}

export function ineffectiveTrigger(remedy: string, range: SourceRange): Diagnostic {
  return warning("Redundant replace_triggered_by element", `This entry never causes a replacement. ${remedy}`, range);
}
