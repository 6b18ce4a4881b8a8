// The three shapes that values have at run time. So few keep every read of `kind`, `marks` or `type` inlined.
// Nothing here normalises, sorts or checks types: `values` does that.
import { checkDepth, LimitError, MAX_SIZE } from "../limits.ts";
import { mapEntries, sortedObjectType, types } from "../types/type.ts";
import type { ListType, MapType, ObjectType, SetType, TupleType, Type } from "../types/type.ts";
import { ALL_MARKS, DEPTH_SHIFT, HOLDS_UNKNOWN } from "./value.ts";
import type { ListValue, MapValue, Marks, ObjectValue, Refinements, SetValue, TupleValue, Value } from "./value.ts";

export const UNREFINED: Refinements = {};

export class Leaf<Kind extends string, Payload> {
  readonly kind: Kind;
  readonly marks: Marks;
  readonly summary: number;
  readonly type: Type;
  readonly value: Payload;

  constructor(kind: Kind, type: Type, value: Payload, marks: Marks) {
    this.kind = kind;
    this.marks = marks;
    this.summary = marks | (kind === "unknown" ? HOLDS_UNKNOWN : 0) | (type.depth << DEPTH_SHIFT);
    this.type = type;
    this.value = value;
  }

  get size(): number {
    return typeof this.value === "string" ? 1 + (this.value.length >> 3) : 1;
  }

  remarked(marks: Marks): Leaf<Kind, Payload> {
    return new Leaf(this.kind, this.type, this.value, marks);
  }

  /** An unknown's payload is its refinements. */
  get refinements(): Payload {
    return this.value;
  }
}

/** What a container knows of its parts, apart from its own marks. */
interface Contents {
  readonly summary: number;
  readonly size: number;
}

function survey(parts: Iterable<Value>, typeDepth: number): Contents {
  let flags = 0;
  let deepest = 0;
  let size = 1;
  for (const part of parts) {
    const summary = part.summary;
    flags |= summary;
    if (summary > deepest) deepest = summary;
    size += part.size;
  }
  if (size > MAX_SIZE)
    throw new LimitError(
      `A value may hold at most ${MAX_SIZE} elements at all its levels (8 characters count as one).`,
    );
  const depth = checkDepth(Math.max((deepest >> DEPTH_SHIFT) + 1, typeDepth));
  return { summary: (flags & ((1 << DEPTH_SHIFT) - 1)) | (depth << DEPTH_SHIFT), size };
}

type Lazy<T, Parts> = T | ((parts: Parts) => T);

class SequenceNode<Kind, T extends Type> {
  readonly kind: Kind;
  readonly marks: Marks;
  readonly summary: number;
  readonly size: number;
  readonly elements: readonly Value[];
  readonly #partMarks: Marks;
  #type: Lazy<T, readonly Value[]>;

  constructor(kind: Kind, type: Lazy<T, readonly Value[]>, elements: readonly Value[], marks: Marks, known?: Contents) {
    const contents = known ?? survey(elements, typeof type === "function" ? 0 : type.depth);
    this.#partMarks = contents.summary & ALL_MARKS;
    this.kind = kind;
    this.marks = marks;
    this.summary = contents.summary | marks;
    this.size = contents.size;
    this.elements = elements;
    this.#type = type;
  }

  get type(): T {
    if (typeof this.#type === "function") this.#type = this.#type(this.elements);
    return this.#type;
  }

  remarked(marks: Marks): SequenceNode<Kind, T> {
    const contents = { summary: (this.summary & ~ALL_MARKS) | this.#partMarks, size: this.size };
    return new SequenceNode(this.kind, this.#type, this.elements, marks, contents);
  }
}

type EntryMap = ReadonlyMap<string, Value>;

class MappingNode<Kind, T extends Type> {
  readonly kind: Kind;
  readonly marks: Marks;
  readonly summary: number;
  readonly size: number;
  readonly entries: EntryMap;
  readonly #partMarks: Marks;
  #type: Lazy<T, EntryMap>;

  constructor(kind: Kind, type: Lazy<T, EntryMap>, entries: EntryMap, marks: Marks, known?: Contents) {
    const contents = known ?? survey(entries.values(), typeof type === "function" ? 0 : type.depth);
    this.#partMarks = contents.summary & ALL_MARKS;
    this.kind = kind;
    this.marks = marks;
    this.summary = contents.summary | marks;
    this.size = contents.size;
    this.entries = entries;
    this.#type = type;
  }

  get type(): T {
    if (typeof this.#type === "function") this.#type = this.#type(this.entries);
    return this.#type;
  }

  remarked(marks: Marks): MappingNode<Kind, T> {
    const contents = { summary: (this.summary & ~ALL_MARKS) | this.#partMarks, size: this.size };
    return new MappingNode(this.kind, this.#type, this.entries, marks, contents);
  }
}

const typeOf = (value: Value): Type => value.type;
const tupleTypeOf = (elements: readonly Value[]): TupleType => types.tuple(elements.map(typeOf));
const objectTypeOf = (entries: EntryMap): ObjectType => sortedObjectType(mapEntries(entries, typeOf));

export function listNode(type: ListType, elements: readonly Value[], marks: Marks = 0): ListValue {
  return new SequenceNode("list", type, elements, marks);
}

export function setNode(type: SetType, elements: readonly Value[], marks: Marks = 0): SetValue {
  return new SequenceNode("set", type, elements, marks);
}

export function tupleNode(elements: readonly Value[], marks: Marks = 0): TupleValue {
  return new SequenceNode("tuple", tupleTypeOf, elements, marks);
}

export function mapNode(type: MapType, entries: EntryMap, marks: Marks = 0): MapValue {
  return new MappingNode("map", type, entries, marks);
}

/** Give `type` only if it is exactly the entries' type. Objects of one schema then share it, and compare in O(1). */
export function objectNode(entries: EntryMap, marks: Marks = 0, type?: ObjectType): ObjectValue {
  return new MappingNode("object", type ?? objectTypeOf, entries, marks);
}

/** The same value with exactly these marks of its own. O(1). */
export function remark(value: Value, marks: Marks): Value {
  return value.marks === marks ? value : value.remarked(marks);
}

export function isValue(data: unknown): data is Value {
  return data instanceof Leaf || data instanceof SequenceNode || data instanceof MappingNode;
}
