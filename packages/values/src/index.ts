export { LimitError, MAX_DEPTH, MAX_EXPONENT, MAX_JSON_DEPTH, MAX_SIZE } from "./limits.ts";
export { EncodeError, type Result, type ValueError } from "./result.ts";

export { isCollectionType, isPrimitiveType, partType, types, withoutOptional } from "./types/type.ts";
export type { CollectionType, DynamicType, ListType, MapType, ObjectType } from "./types/type.ts";
export type { PrimitiveType, SetType, TupleType, Type } from "./types/type.ts";
export { conforms, typeEquals } from "./types/compare.ts";
export { constraintName, formatType, friendlyName } from "./types/names.ts";

export { values } from "./values/construct.ts";
export {
  deepMarks,
  depthOf,
  EPHEMERAL,
  isMapping,
  isNotNull,
  isSequence,
  isWhollyKnown,
  SENSITIVE,
} from "./values/value.ts";
export type { BoolValue, ListValue, MappingValue, MapValue, Marks, NullValue, NumberBound } from "./values/value.ts";
export type { NumberValue, ObjectValue, Refinements, SequenceValue, SetValue, StringValue } from "./values/value.ts";
export type { TupleValue, UnknownValue, Value } from "./values/value.ts";
export { lengthBounds, refine } from "./values/refine.ts";
export { markedPaths, markPaths, unmark, unmarkDeep, withMarks } from "./values/marks.ts";
export { attributeStep, formatPath, indexStep, type Path, type PathStep } from "./values/path.ts";
export {
  keyOf,
  mapParts,
  pathEquals,
  pathsOverlap,
  pathStartsWith,
  transform,
  unknownAsNull,
  valueAt,
  walk,
} from "./values/walk.ts";
export { withAttributes } from "./values/update.ts";
export { partByKey, partsOf } from "./values/collect.ts";
export { equals, holdsUntyped, identical, satisfies } from "./values/equality.ts";
export { hashKey, hashText, setHas } from "./values/sets.ts";

export { numbers } from "./numbers/index.ts";
export type { Num } from "./numbers/num.ts";

export type { Entries } from "./entries/arrange.ts";
export type { SortedMap } from "./entries/sorted-map.ts";

export { compareStrings } from "./text/order.ts";
export { graphemeCount, graphemes, safePrefix } from "./text/graphemes.ts";
export { parseDuration, parseTimeout } from "./text/duration.ts";
export { quote } from "./text/quote.ts";

export { convert } from "./convert/convert.ts";
export { convertKeepingUnlike } from "./convert/unlike.ts";
export { canConvert } from "./convert/convertible.ts";
export { unify } from "./convert/unify.ts";
export { type DroppedAttribute, droppedAttributes, dropsAttribute } from "./convert/dropped.ts";
export { applyDefaults, type Defaults } from "./convert/defaults.ts";

export { isJsonArray, isJsonObject, type Json, JsonNumber, type JsonObject } from "./json/json.ts";
export { parseJson, type ParseJsonOptions } from "./json/parse.ts";
export type { JsonSyntaxError } from "./json/reader.ts";
export { stringifyJson, type StringifyJsonOptions, type WritableJson } from "./json/stringify.ts";
export { impliedType, typeFromJson, typeToJson } from "./json/types.ts";
export { toJson } from "./json/encode.ts";
export { toJsonText } from "./json/text.ts";
export { fromJson } from "./json/decode.ts";
export { encodeMsgpack } from "./msgpack/encode.ts";
export { decodeMsgpack } from "./msgpack/decode.ts";
export { fromPlain, type Plain, toPlain } from "./plain.ts";
export { isValue } from "./values/nodes.ts";
export { holdsInfinity, tooLargeToStore } from "./values/storable.ts";
