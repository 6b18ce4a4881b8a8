import { isMapping, isSequence, type Path, type Value } from "@swale/values";

/**
 * One way in which a provider broke its contract. The message is a lower-case clause about the part at `path`.
 * It never quotes a value: these functions may be given values whose marks were taken off for the provider.
 */
export interface Violation {
  readonly path: Path;
  readonly message: string;
}

export function describe(value: Value): string {
  if (value.kind === "null" || value.kind === "unknown") return value.kind;
  if (value.kind === "object") return "an object";
  const empty = isSequence(value) || isMapping(value) ? value.size === 1 : value.kind === "string" && !value.value;
  return empty ? `an empty ${value.kind}` : `a ${value.kind}`;
}

/** The keys and lengths inside a secret are secret too, so all that is wrong in one becomes a single violation. */
export function concealed(secret: boolean, path: Path, violations: Violation[]): Violation[] {
  return secret && violations.length > 0
    ? [{ path, message: "inconsistent values for sensitive attribute" }]
    : violations;
}
