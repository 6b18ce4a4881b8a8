// The fixture shares no code with the client, so that the two cannot agree on a mistake.
import { decode, encode, ExtData } from "@msgpack/msgpack";
import { PbfReader, PbfWriter } from "pbf";

export const UNKNOWN = new ExtData(0, Uint8Array.of(0));
export const isUnknown = (value) => value instanceof ExtData;

/** Encodes `[field, content]` pairs. Content that is an array is an inner message. */
export function write(pairs) {
  const writer = new PbfWriter();
  for (const [field, content] of pairs) {
    if (content === undefined) continue;
    if (Array.isArray(content)) writer.writeBytesField(field, write(content));
    else if (content instanceof Uint8Array) writer.writeBytesField(field, content);
    else if (typeof content === "string") writer.writeStringField(field, content);
    else writer.writeVarintField(field, Number(content));
  }
  return writer.finish();
}

export function read(bytes = new Uint8Array()) {
  const last = new PbfReader(bytes).readFields((field, found, reader) => {
    found[field] = reader.type === 0 ? reader.readVarint() : reader.readBytes();
  }, {});
  return {
    raw: (field) => last[field],
    text: (field) => Buffer.from(last[field] ?? []).toString(),
    inner: (field) => read(last[field]),
    value: (field) => (last[field]?.length ? decode(read(last[field]).raw(1)) : null),
  };
}

export const dynamic = (value) => [[1, encode(value)]];
export const identity = (id) => [[1, dynamic({ id })]];
export const path = (...steps) => steps.map((step) => [1, [[typeof step === "string" ? 1 : 3, step]]]);
export const diagnostic = (severity, summary, at) => [
  [1, severity === "error" ? 1 : 2],
  [2, summary],
  [4, at],
];

export function frame(message) {
  const prefix = Buffer.alloc(5);
  prefix.writeUInt32BE(message.length, 1);
  return Buffer.concat([prefix, message]);
}
