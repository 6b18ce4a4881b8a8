import { conformed } from "../convert/convert.ts";
import { stringifyJson } from "../json/stringify.ts";
import { typeToJson } from "../json/types.ts";
import { encoded } from "../result.ts";
import { partType, type Type } from "../types/type.ts";
import type { Value } from "../values/value.ts";
import { writeNumber } from "./numbers.ts";
import { writeUnknown } from "./unknowns.ts";
import { encodeUtf8, Writer } from "./writer.ts";

/**
 * A value in the plugin protocol's MessagePack, with its unknowns and their refinements. Marks are ignored.
 * A value that does not conform to `type` is converted first; if that fails, this throws an `EncodeError`.
 */
export function encodeMsgpack(value: Value, type: Type): Uint8Array {
  const writer = new Writer();
  write(
    writer,
    encoded(() => conformed(value, type)),
    type,
  );
  return writer.finish();
}

/** `type` only says where a value must carry its own type, so it is undefined where no `dynamic` lies below. */
function write(writer: Writer, value: Value, type: Type | undefined): void {
  if (type?.kind === "dynamic" && value.type.kind !== "dynamic") {
    writer.arrayHeader(2);
    writer.binary(encodeUtf8(stringifyJson(typeToJson(value.type))));
    return write(writer, value, undefined);
  }
  const open = type?.hasDynamic ? type : undefined;
  switch (value.kind) {
    case "null":
      return writer.nil();
    case "unknown":
      return writeUnknown(writer, value.refinements);
    case "bool":
      return writer.bool(value.value);
    case "number":
      return writeNumber(writer, value.value);
    case "string":
      return writer.string(value.value);
    case "list":
    case "set":
    case "tuple":
      writer.arrayHeader(value.elements.length);
      return value.elements.forEach((element, i) => write(writer, element, open && partType(open, i)));
    case "map":
    case "object":
      writer.mapHeader(value.entries.size);
      value.entries.forEach((part, key) => {
        writer.string(key);
        write(writer, part, open && partType(open, key));
      });
  }
}
