import { compareText } from "@swale/addresses";
import type { Module } from "@swale/config";
import type { Operand, Precision } from "@swale/eval";
import { values, type Value } from "@swale/values";
import type { ModuleInstance } from "../contents/module-instance.ts";
import type { Reader } from "../evaluation/reader.ts";
import type { Node } from "../trace.ts";
import { PerPrecision, type Group } from "./group.ts";
import type { Access } from "./handle.ts";
import { forced } from "./held.ts";

const sortedNames = new WeakMap<Module, readonly string[]>();

/** A module instance as an object of its outputs. */
export class OutputGroup implements Group {
  readonly shape = "object";
  readonly narrowsIteration = false;
  readonly hasInstances = false;
  readonly uniform = false;
  readonly #instance: ModuleInstance;
  #value: PerPrecision<Value> | undefined;

  constructor(instance: ModuleInstance) {
    this.#instance = instance;
  }

  get size(): number {
    return this.#instance.module.outputs.size;
  }

  unnarrowed(): Node<true> {
    return this.#instance.closing;
  }

  keys(): readonly string[] {
    const { module } = this.#instance;
    let names = sortedNames.get(module);
    if (!names) sortedNames.set(module, (names = [...module.outputs.keys()].sort(compareText)));
    return names;
  }

  pick(key: string | number, reader: Reader, access: Access): Operand | undefined {
    const output = this.#instance.module.outputs.get(String(key));
    return output && this.#instance.named(output).read(reader, access);
  }

  value(precision: Precision): Node<Value> {
    const { walk, name, caller } = this.#instance;
    this.#value ??= new PerPrecision((precision) =>
      walk.derive(name, caller?.closing, (reader) => {
        this.#instance.waitForOpening(reader);
        const access = { frame: undefined, via: undefined, precision, circular: true };
        return values.object(
          new Map(this.keys().map((key) => [key, forced(this.pick(key, reader, access) ?? values.dynamic)])),
        );
      }),
    );
    return this.#value.at(precision);
  }
}
