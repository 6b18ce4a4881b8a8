import { isJsonArray, isJsonObject, type Json, type JsonObject, type Result } from "@swale/values";

/** JSON that is not what the format asks for. The message never quotes an attribute or an output, which may be secret. */
export class FormatError extends Error {
  /** Where in the document, as in `resources[2].instances[0].status`. It grows as the error passes outwards. */
  readonly place: string[];

  constructor(message: string, ...place: string[]) {
    super(message);
    this.place = place;
  }
}

function placed(fault: unknown, step: string): unknown {
  if (fault instanceof FormatError) fault.place.unshift(step);
  return fault;
}

export function unwrap<T>(result: Result<T>, key: string): T {
  if (result.ok) return result.value;
  throw new FormatError(`is not valid: ${result.error.message}`, key);
}

export function asObject(json: Json | undefined): JsonObject {
  if (isJsonObject(json)) return json;
  throw new FormatError("must be an object");
}

export function asText(json: Json): string {
  if (typeof json === "string") return json;
  throw new FormatError("must be a string");
}

// In each reader below, null means the same as absent.

export function optionalText(object: JsonObject, key: string): string | undefined {
  const field = object[key] ?? "";
  if (typeof field === "string") return field || undefined;
  throw new FormatError("must be a string", key);
}

export function text(object: JsonObject, key: string): string {
  const field = optionalText(object, key);
  if (field === undefined) throw new FormatError("is missing", key);
  return field;
}

export function flag(object: JsonObject, key: string): boolean {
  const field = object[key] ?? false;
  if (typeof field === "boolean") return field;
  throw new FormatError("must be true or false", key);
}

export function count(object: JsonObject, key: string): number {
  const field = object[key] ?? 0;
  if (typeof field === "number" && Number.isSafeInteger(field) && field >= 0) return field;
  throw new FormatError("must be a whole number from 0 to 2^53 - 1", key);
}

const NONE: readonly never[] = [];

export function list<T>(object: JsonObject, key: string, read: (item: Json) => T): readonly T[] {
  const field = object[key] ?? NONE;
  if (!isJsonArray(field)) throw new FormatError("must be a list", key);
  if (field.length === 0) return NONE;
  return field.map((item, index) => {
    try {
      return read(item);
    } catch (fault) {
      throw placed(fault, `${key}[${index}]`);
    }
  });
}

export function mapping<T>(object: JsonObject, key: string, read: (item: Json) => T): Map<string, T> {
  const field = object[key] ?? {};
  if (!isJsonObject(field)) throw new FormatError("must be an object", key);
  return new Map(
    Object.entries(field).map(([name, item]) => {
      try {
        return [name, read(item)];
      } catch (fault) {
        throw placed(fault, `${key}[${JSON.stringify(name)}]`);
      }
    }),
  );
}

/** The members that `known` does not name, if there are any. */
export function otherFields(object: JsonObject, known: readonly string[]): JsonObject | undefined {
  for (const key in object) {
    if (!known.includes(key)) return Object.fromEntries(Object.entries(object).filter(([it]) => !known.includes(it)));
  }
  return undefined;
}
