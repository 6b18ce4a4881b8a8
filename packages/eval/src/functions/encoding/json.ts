import {
  EncodeError,
  fromJson,
  impliedType,
  isJsonArray,
  isJsonObject,
  isNotNull,
  isWhollyKnown,
  type Json,
  parseJson,
  quote,
} from "@swale/values";
import { refine, toJsonText, type Type, typeEquals, types, type Value, values } from "@swale/values";
import { defineFunction, FunctionError, param } from "../definition.ts";

const OPENERS: Partial<Record<Type["kind"], string>> = {
  string: '"',
  object: "{",
  map: "{",
  tuple: "[",
  list: "[",
  set: "[",
};

function unknownDocument(value: Value): Value {
  return values.unknown(types.string, { prefix: isNotNull(value) ? OPENERS[value.type.kind] : undefined });
}

export const jsonencode = defineFunction({
  description: "Encodes a value as compact JSON.",
  params: [param("val", types.dynamic, { allowNull: true, allowUnknown: true })],
  returns: types.string,
  call(value) {
    if (!isWhollyKnown(value)) return unknownDocument(value);
    try {
      return toJsonText(value);
    } catch (error) {
      throw error instanceof EncodeError ? new FunctionError("infinity cannot be written as JSON") : error;
    }
  },
  sharp: ([value = values.dynamic]) => refine(unknownDocument(value), { notEmpty: true }),
});

/** The peers work out a document's type before its value, so a key may repeat only with one type. */
function allowRepeat(earlier: Json, later: Json): boolean {
  return typeEquals(impliedType(earlier), impliedType(later));
}

function readDocument(text: string): Json {
  let parsed = parseJson(text, { allowRepeat });
  // The peers stop reading at a closing bracket that follows the whole value.
  if (!parsed.ok && /[\]}]/.test(text.charAt(parsed.error.offset))) {
    const before = parseJson(text.slice(0, parsed.error.offset), { allowRepeat });
    if (before.ok) parsed = before;
  }
  if (parsed.ok) return parsed.value;
  throw new FunctionError(
    `invalid JSON at line ${parsed.error.line}, column ${parsed.error.column}: ${parsed.error.message}`,
  );
}

/** The peers normalise a key in the type and not in the value, and then fail to find it. */
function checkKeys(json: Json): void {
  if (isJsonArray(json)) json.forEach(checkKeys);
  if (!isJsonObject(json)) return;
  for (const [key, member] of Object.entries(json)) {
    if (key !== key.normalize())
      throw new FunctionError(`the key ${quote(key)} is not in Unicode's composed form (NFC)`);
    checkKeys(member);
  }
}

export const jsondecode = defineFunction({
  description: "Decodes JSON, and keeps every digit of its numbers.",
  params: [param("str", types.string)],
  returns: types.dynamic,
  mayReturnNull: true,
  typeOf([text]) {
    const [first] = text?.kind === "unknown" ? (text.refinements.prefix ?? "").trim() : "";
    if (first === undefined || "{[n".includes(first)) return types.dynamic;
    if (first === '"') return types.string;
    if (first === "t" || first === "f") return types.bool;
    if (/[-.\d]/.test(first)) return types.number;
    throw new FunctionError(`a JSON document cannot begin with ${quote(first)}`, 0);
  },
  call(text) {
    const document = readDocument(text);
    if (/[\u0300-\uffff]|\\u/.test(text)) checkKeys(document);
    const result = fromJson(document);
    if (!result.ok) throw new FunctionError(result.error.message);
    return result.value;
  },
});
