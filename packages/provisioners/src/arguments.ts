import { isMapping, type Value } from "@swale/values";

/** Undefined for an argument that is absent or null. */
export function argument(config: Value, name: string): Value | undefined {
  const value = isMapping(config) ? config.entries.get(name) : undefined;
  return value?.kind === "null" ? undefined : value;
}

export function text(value: Value | undefined): string | undefined {
  return value?.kind === "string" ? value.value : undefined;
}

/** Whether exactly one of the arguments is set, or may turn out to be: an unknown one can still be null. */
export function mayHaveOneOf(config: Value, names: readonly string[]): boolean {
  const given = names.flatMap((name) => argument(config, name) ?? []);
  return given.length > 0 && given.filter(({ kind }) => kind !== "unknown").length <= 1;
}
