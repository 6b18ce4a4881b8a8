import type { InstanceKey } from "@swale/addresses";
import type { Module } from "@swale/config";
import type { Operand } from "@swale/eval";
import { SENSITIVE, typeEquals, types, values, withMarks, withoutOptional, type Type, type Value } from "@swale/values";
import type { Vertex } from "../../static/vertex.ts";
import type { Expansion, Repeater } from "../contents/expansion.ts";
import type { Precision } from "../evaluation/precision.ts";
import type { Reader } from "../evaluation/reader.ts";
import { described } from "../identity.ts";
import type { Node } from "../trace.ts";
import { forced } from "./cell-values.ts";
import { PerPrecision, type Group } from "./group.ts";
import type { Access } from "./handle.ts";

/** A resource block or a module call, in one module instance. */
export interface Repeatable {
  readonly name: string;
  readonly repeater: Repeater | undefined;
  unnarrowed(access: Access): Node<true>;
  readInstance(key: InstanceKey, reader: Reader, access: Access): Operand;
  groupOf(expansion: Expansion): Group;
}

/** What a reference to a block or call stands for: its one instance, a handle on all, or an unknown. */
export function readRepeatable(block: Repeatable, reader: Reader, access: Access): Operand {
  if (!block.repeater) return block.readInstance(undefined, reader, access);
  const expansion = reader.read(block.repeater.node, access.via);
  if (!expansion) return values.dynamic;
  // A key can carry no mark, so the whole value takes it, as any map with a sensitive key does. A reference that names one
  // output reads no key. One inside a cycle cannot wait for the whole value, and gets an unknown with the mark.
  if (!access.output && block.repeater.hasSecretKeys(expansion)) {
    const whole = access.onlyWhatIsRead ? values.dynamic : reader.openHandle(block.groupOf(expansion), access).force();
    return withMarks(whole, SENSITIVE);
  }
  if (expansion.shape === "tuple" || expansion.shape === "object")
    return reader.openHandle(block.groupOf(expansion), access);
  if (expansion.has(undefined)) return block.readInstance(undefined, reader, access);
  if (!access.onlyWhatIsRead) reader.later(() => reader.read(block.unnarrowed(access), access.via));
  return expansion.shape === "single" ? values.null() : values.dynamic;
}

/** The type of a module's instances, if each of its outputs declares one. */
function declaredType({ outputs, isMissing }: Module): Type | undefined {
  if (isMissing) return undefined;
  const attributes = new Map<string, Type>();
  for (const [name, { type }] of outputs) {
    if (!type || type.hasDynamic) return undefined;
    attributes.set(name, withoutOptional(type));
  }
  return types.object(attributes);
}

/** The instances of a block or call that has `count` or `for_each`. */
export class InstanceGroup implements Group {
  readonly shape: "object" | "tuple";
  readonly size: number;
  readonly narrowsIteration: boolean;
  readonly hasInstances = true;
  /** As in Terraform, the instances of a module whose outputs all declare a type make a list or a map. */
  readonly uniform: boolean;
  readonly #block: Repeatable;
  readonly #vertex: Vertex;
  readonly #declared: Type | undefined;
  readonly #expansion: Expansion;
  readonly #value: PerPrecision<Value>;
  #names: readonly string[] | undefined;

  constructor(block: Repeatable, repeater: Repeater, expansion: Expansion, vertex: Vertex) {
    this.shape = expansion.shape === "tuple" ? "tuple" : "object";
    this.size = expansion.keys.length;
    this.narrowsIteration = vertex.subject.kind !== "resource";
    this.#declared = this.narrowsIteration ? declaredType(vertex.module) : undefined;
    this.uniform = this.#declared !== undefined;
    this.#vertex = vertex;
    this.#block = block;
    this.#expansion = expansion;
    this.#value = new PerPrecision((precision) =>
      repeater.module.walk.derive(described(block.name), vertex, (reader) => {
        reader.read(repeater.node);
        // This cell waits only for the values. Its reader adds the wait for the whole block.
        return this.#assemble(reader, { frame: undefined, via: undefined, precision, onlyWhatIsRead: true });
      }),
    );
  }

  unnarrowed(access: Access): Node<true> {
    return this.#block.unnarrowed(access);
  }

  keys(): readonly string[] {
    return (this.#names ??= this.#expansion.keys.filter((key) => typeof key === "string"));
  }

  pick(key: string | number, reader: Reader, access: Access): Operand | undefined {
    return this.#expansion.has(key) ? this.#block.readInstance(key, reader, access) : undefined;
  }

  value(precision: Precision): Node<Value> {
    return this.#value.at(precision);
  }

  valueFromWithin(reader: Reader, access: Access): Value | undefined {
    const { frame } = access;
    return frame?.namesItself && frame.vertex === this.#vertex ? this.#assemble(reader, access) : undefined;
  }

  #assemble(reader: Reader, access: Access): Value {
    const elements = this.#expansion.keys.map((key) => forced(this.#block.readInstance(key, reader, access)));
    if (reader.attempt.incomplete) return values.dynamic;
    const type = this.#declared && (elements[0]?.type ?? this.#declared);
    const isCollection = type && elements.every((element) => typeEquals(element.type, type));
    if (this.shape === "tuple") return isCollection ? values.list(type, elements) : values.tuple(elements);
    const entries = new Map(this.keys().map((key, index) => [key, elements[index] ?? values.dynamic]));
    return isCollection ? values.map(type, entries) : values.object(entries);
  }
}
