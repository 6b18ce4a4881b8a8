import type { Operand } from "@swale/eval";
import type { Value } from "@swale/values";
import { entry } from "../../support/collections.ts";
import type { Precision } from "../evaluation/precision.ts";
import type { Reader } from "../evaluation/reader.ts";
import type { Node } from "../trace.ts";
import type { Access } from "./handle.ts";

/** Something that a reference can select from: the instances of a resource or a call, or a module's outputs. */
export interface Group {
  readonly shape: "object" | "tuple";
  readonly size: number;
  /** Whether its whole value is a list or a map, where otherwise it is a tuple or an object. */
  readonly uniform: boolean;
  /** Whether a `for`, a splat or `values()` over it still waits only for what is picked. */
  readonly narrowsIteration: boolean;
  /** Whether its elements are instances, rather than outputs. */
  readonly hasInstances: boolean;
  keys(): readonly string[];
  pick(key: string | number, reader: Reader, access: Access): Operand | undefined;
  /** All its elements. It waits for what they read, and no more. */
  value(precision: Precision): Node<Value>;
  /** All its elements, for a reader that is itself one of them. The cell of `value` would wait for that reader. */
  valueFromWithin?(reader: Reader, access: Access): Value | undefined;
  /** The cell that this reference to the group waits for unless it is narrowed: all that it waits for in the peers. */
  unnarrowed(access: Access): Node<true>;
}

/** A cell for each precision, made on first use. */
export class PerPrecision<T> {
  readonly #make: (precision: Precision) => Node<T>;
  readonly #cells = new Map<Precision, Node<T>>();

  constructor(make: (precision: Precision) => Node<T>) {
    this.#make = make;
  }

  at(precision: Precision): Node<T> {
    return entry(this.#cells, precision, this.#make);
  }
}
