import { impliedType, type IdentitySchema, type ProviderDiagnostic, type RawState } from "@swale/provider";
import { attributeStep, decodeMsgpack, encodeMsgpack, formatPath, fromJson, holdsInfinity } from "@swale/values";
import { indexStep, parseJson, stringifyJson, values } from "@swale/values";
import type { Path, Result, Type, Value } from "@swale/values";
import { infiniteNumber, invalidReply } from "../fault.ts";
import type { Fields, Message } from "./protobuf.ts";

/** A `DynamicValue`. */
export function encodeValue(value: Value, type: Type): Fields {
  return { 1: encodeMsgpack(value, type) };
}

/** A `DynamicValue`, in either of its encodings. An absent one is null. */
export function decodeValue(message: Message, type: Type): Value {
  const packed = message.bytes(1);
  const decoded = packed ? decodeMsgpack(packed, type) : decodeJson(message.text(2) || "null", type);
  if (decoded.ok) return decoded.value;
  const { path, message: problem } = decoded.error;
  // A key further in may be part of a sensitive value.
  const place = path.length === 0 ? "" : ` in ${formatPath(path.slice(0, 1)).replace(/^\./, "")}`;
  throw invalidReply(`a value that does not fit its own schema${place}: ${problem}`);
}

function decodeJson(text: string, type: Type): Result<Value> {
  if (text === "null") return { ok: true, value: values.null(type) };
  const json = parseJson(text);
  return json.ok ? fromJson(json.value, type) : { ok: false, error: { path: [], message: json.error.message } };
}

/** A `ResourceIdentityData`. */
export function encodeIdentity(identity: Value | undefined, schema: IdentitySchema | undefined): Fields | undefined {
  if (schema === undefined || identity === undefined || identity.kind === "null") return undefined;
  return { 1: encodeValue(identity, impliedType(schema.block)) };
}

export function decodeIdentity(message: Message, schema: IdentitySchema | undefined): Value | undefined {
  const identity = schema && decodeValue(message.message(1), impliedType(schema.block));
  if (identity && holdsInfinity(identity)) throw infiniteNumber();
  return identity?.kind === "null" ? undefined : identity;
}

/** A `RawState`. */
export function encodeStored({ json, flatmap = {} }: RawState): Fields {
  return {
    1: json === undefined ? undefined : stringifyJson(json),
    2: Object.entries(flatmap).map(([key, text]) => ({ 1: key, 2: text })),
  };
}

/** An `AttributePath`. */
export function decodePath(message: Message): Path {
  return message
    .messages(1)
    .map((step) =>
      step.has(1) ? attributeStep(step.text(1)) : indexStep(step.has(2) ? step.text(2) : step.number(3)),
    );
}

export function decodeDiagnostics(reply: Message, field: number): ProviderDiagnostic[] {
  return reply.messages(field).map((message) => {
    const path = decodePath(message.message(4));
    return {
      severity: message.number(1) === 2 ? "warning" : "error",
      summary: message.text(2),
      detail: message.text(3),
      ...(path.length > 0 && { path }),
    };
  });
}

export function hasError(diagnostics: readonly ProviderDiagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

/** A `google.protobuf.Timestamp` field, in milliseconds since 1970. */
export function decodeTime(reply: Message, field: number): number | undefined {
  const time = reply.message(field);
  return reply.has(field) ? time.number(1) * 1000 + Math.floor(time.number(2) / 1e6) : undefined;
}
