import type { Module, Output } from "@swale/config";
import type { Operand } from "@swale/eval";
import { compareStrings, values, type Value } from "@swale/values";
import { entry } from "../../support/collections.ts";
import type { ModuleInstance } from "../contents/module-instance.ts";
import type { Precision } from "../evaluation/precision.ts";
import type { Reader } from "../evaluation/reader.ts";
import { described } from "../identity.ts";
import type { Node } from "../trace.ts";
import { forced } from "./cell-values.ts";
import { PerPrecision, type Group } from "./group.ts";
import type { Access } from "./handle.ts";
import { partialWait } from "./partial-wait.ts";

const sortedNames = new WeakMap<Module, readonly string[]>();

/** A module instance as an object of its outputs. */
export class OutputGroup implements Group {
  readonly shape = "object";
  readonly narrowsIteration = false;
  readonly hasInstances = false;
  readonly uniform = false;
  readonly #instance: ModuleInstance;
  readonly #partialWaits = new Map<Output, Node<true>>();
  #value: PerPrecision<Value> | undefined;

  constructor(instance: ModuleInstance) {
    this.#instance = instance;
  }

  get size(): number {
    return this.#instance.config.outputs.size;
  }

  unnarrowed(): Node<true> {
    return this.#instance.closing;
  }

  keys(): readonly string[] {
    const { config: module } = this.#instance;
    return entry(sortedNames, module, () => [...module.outputs.keys()].sort(compareStrings));
  }

  pick(key: string | number, reader: Reader, access: Access): Operand | undefined {
    const output = this.#instance.config.outputs.get(String(key));
    if (!output) return undefined;
    const peersWaitForModule = !access.onlyWhatIsRead && access.output !== output;
    if (peersWaitForModule) reader.later(() => this.#waitBeyond(output, reader, access));
    return this.#instance.named(output).read(reader, access);
  }

  /**
   * Adds what a reader waits for besides the output. A module may give out the id of a bucket while it is still to set
   * that bucket's encryption, and a reader that waited for the output alone would upload too early.
   *
   * - `auto`, an instance picked by a computed key: all of that instance.
   * - `auto`, an output collected from every instance: the resources connected to it. To wait for all of each instance
   *   would be to wait for the whole module, as the peers do.
   * - `instances`: the output alone.
   * - `blocks`: nothing here, since the reference itself waits for the whole module.
   */
  #waitBeyond(output: Output, reader: Reader, { collected, via }: Access): void {
    const instance = this.#instance;
    const { orderMode } = instance.walk;
    if (orderMode === "blocks") return;
    const waitsForAll = orderMode === "auto" && !collected;
    const beyond = waitsForAll
      ? instance.closing
      : entry(this.#partialWaits, output, () => partialWait(instance, output));
    reader.read(beyond, via);
  }

  value(precision: Precision): Node<Value> {
    const { walk, name, caller } = this.#instance;
    this.#value ??= new PerPrecision((precision) =>
      walk.derive(described(name), caller?.closing, (reader) => {
        this.#instance.waitForOpening(reader);
        // This cell waits only for the values. Its reader adds the wait for the whole module instance.
        const access = { frame: undefined, via: undefined, precision, onlyWhatIsRead: true };
        return values.object(
          new Map(this.keys().map((key) => [key, forced(this.pick(key, reader, access) ?? values.dynamic)])),
        );
      }),
    );
    return this.#value.at(precision);
  }
}
