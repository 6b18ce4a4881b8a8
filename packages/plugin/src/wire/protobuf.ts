import { PbfReader, PbfWriter } from "pbf";
import { invalidReply } from "../fault.ts";

const VARINT = 0;
const LENGTH_DELIMITED = 2;
const NO_BYTES = new Uint8Array(0);

/** A message to send, by field number. An array is a repeated field, and an undefined field is left out. */
export interface Fields {
  readonly [field: number]: Field | Field[] | undefined;
}
type Field = string | number | boolean | Uint8Array | Fields;

/** Most requests fit, and a buffer of its own would cost each more than all its fields do. */
const SCRATCH_BYTES = 64 * 1024;
let scratch: PbfWriter | undefined;

/** The bytes last only until the next message is encoded. */
export function encodeMessage(fields: Fields): Uint8Array {
  if (scratch?.length !== SCRATCH_BYTES) scratch = new PbfWriter(Buffer.allocUnsafeSlow(SCRATCH_BYTES));
  scratch.pos = 0;
  writeFields(fields, scratch);
  return scratch.buf.subarray(0, scratch.pos);
}

function writeFields(fields: Fields, writer: PbfWriter): void {
  for (const key of Object.keys(fields)) {
    const tag = Number(key);
    const content = fields[tag];
    if (Array.isArray(content)) for (const field of content) writeField(tag, field, writer);
    else if (content !== undefined) writeField(tag, content, writer);
  }
}

function writeField(tag: number, field: Field, writer: PbfWriter): void {
  if (typeof field === "string") writer.writeStringField(tag, field);
  else if (field instanceof Uint8Array) writer.writeBytesField(tag, field);
  else if (typeof field === "object") writer.writeMessage(tag, writeFields, field);
  else writer.writeVarintField(tag, Number(field));
}

/**
 * A received message, split into its fields one level deep. Inner messages stay views of the same bytes until they
 * are asked for, which is what makes a 7 MB schema cheap. An absent field reads as its zero value.
 */
export class Message {
  readonly #fields = new Map<number, (number | Uint8Array)[]>();

  constructor(bytes: Uint8Array) {
    if (bytes.length === 0) return;
    const reader = new PbfReader(bytes);
    try {
      for (let tag = reader.nextField(); tag !== 0; tag = reader.nextField()) {
        if (reader.type !== VARINT && reader.type !== LENGTH_DELIMITED) continue;
        const field = reader.type === VARINT ? reader.readVarint(true) : reader.readBytes();
        const earlier = this.#fields.get(tag);
        if (earlier) earlier.push(field);
        else this.#fields.set(tag, [field]);
      }
    } catch {
      throw invalidReply("a message that is not valid Protocol Buffers");
    }
    if (reader.pos !== bytes.length) throw invalidReply("a message that is not valid Protocol Buffers");
  }

  has(tag: number): boolean {
    return this.#fields.has(tag);
  }

  number(tag: number): number {
    const field = this.#fields.get(tag)?.at(-1);
    return typeof field === "number" ? field : 0;
  }

  flag(tag: number): boolean {
    return this.number(tag) !== 0;
  }

  /** Undefined if absent or empty. */
  bytes(tag: number): Uint8Array | undefined {
    const field = this.#fields.get(tag)?.at(-1);
    return field instanceof Uint8Array && field.length > 0 ? field : undefined;
  }

  text(tag: number): string {
    const bytes = this.bytes(tag);
    return bytes ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString() : "";
  }

  message(tag: number): Message {
    return new Message(this.bytes(tag) ?? NO_BYTES);
  }

  messages(tag: number): Message[] {
    return (this.#fields.get(tag) ?? []).map((field) => new Message(field instanceof Uint8Array ? field : NO_BYTES));
  }

  /** A `map<string, M>` field, with each M still encoded. */
  entries(tag: number): Map<string, Uint8Array> {
    return new Map(this.messages(tag).map((entry) => [entry.text(1), entry.bytes(2) ?? NO_BYTES]));
  }
}
