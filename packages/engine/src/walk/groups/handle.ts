import type { Output } from "@swale/config";
import type { Handle, HandleUse, Operand } from "@swale/eval";
import type { SourceRange } from "@swale/syntax";
import { values, type Value } from "@swale/values";
import type { Frame } from "../evaluation/frame.ts";
import type { Precision } from "../evaluation/precision.ts";
import type { Reader } from "../evaluation/reader.ts";
import type { Walk } from "../walk.ts";
import type { Group } from "./group.ts";

/** The circumstances of one read. */
export interface Access {
  readonly frame: Frame | undefined;
  /** The reference that makes it. */
  readonly via: SourceRange | undefined;
  readonly precision: Precision;
  /**
   * Whether the read waits for nothing but the cells that it takes a value from. That is so for a circular reference,
   * where any further wait might lead back to the reader, and for a cell whose own readers add the further waits.
   */
  readonly onlyWhatIsRead: boolean;
  /** The output that a module reference names outright. The peers then wait for that alone, in every instance. */
  readonly output?: Output | undefined;
  /** Whether the instance was reached by going through all of its block's, with `for`, a splat or `values()`. */
  readonly collected?: boolean | undefined;
}

/**
 * A group as one evaluation of one reference sees it. It follows what is done with the reference, to decide its wait:
 * - `unused`, at first. Nothing was seen of how it is used, so it waits for the whole group, as in the peers.
 * - `narrowed`, once an element has been picked. It waits only for the elements that were read.
 * - `everything`, once it has been used in any other way, such as whole or with an unknown key. No later pick undoes that.
 */
export class GroupHandle implements Handle {
  readonly kind = "handle";
  readonly group: Group;
  readonly access: Access;
  /** Whether `length` or `keys` was taken, and nothing else was done with it. */
  onlyMeasured = false;
  readonly #walk: Walk;
  #wait: "unused" | "narrowed" | "everything" = "unused";
  /** How its elements are read. */
  #elementAccess: Access;

  constructor(walk: Walk, group: Group, access: Access) {
    this.#walk = walk;
    this.group = group;
    this.access = access;
    this.#elementAccess = access.collected && group.hasInstances ? { ...access, collected: false } : access;
  }

  get shape(): "object" | "tuple" {
    return this.group.shape;
  }

  get size(): number {
    return this.group.size;
  }

  get uniform(): boolean {
    return this.group.uniform;
  }

  keys(): readonly string[] {
    return this.group.keys();
  }

  /** Picks an element, and narrows the wait to what is picked. Outside a cycle, a missing key widens it to the whole group. */
  element(key: string | number): Operand | undefined {
    const { reader } = this.#walk;
    const element = this.group.pick(key, reader, this.#elementAccess);
    if (element !== undefined) {
      this.narrow();
      if (this.#walk.policies.tracksWaits) reader.selected.add(this.group);
    } else if (!this.access.onlyWhatIsRead) this.waitForEverything();
    return element;
  }

  force(): Value {
    const { onlyWhatIsRead, precision, via } = this.access;
    if (!onlyWhatIsRead) this.waitForEverything();
    const { reader } = this.#walk;
    const within = this.group.valueFromWithin?.(reader, this.access);
    return within ?? reader.read(this.group.value(precision), via) ?? values.dynamic;
  }

  /** The evaluator reports here each use of the handle other than picking an element, so that the wait can follow. */
  note(use: HandleUse): void {
    const { onlyWhatIsRead, frame } = this.access;
    const first = this.#wait === "unused";
    if (use === "secret" && this.access.via) this.#walk.secretSelections.add(this.access.via);
    if (use === "iterated" && this.group.narrowsIteration) this.#elementAccess = { ...this.access, collected: true };
    if (onlyWhatIsRead) {
      // Inside a cycle nothing is waited for until it is read. An unknown key could read any element.
      if (use === "unpredictable" && this.#walk.reader.speculates(frame)) this.force();
    } else if (use !== "iterated" || !this.group.narrowsIteration) {
      // Outside a cycle only an iteration keeps the wait narrow.
      this.waitForEverything();
    }
    // A wait that comes from `length` or `keys` alone may still be dropped, so that case is remembered.
    this.onlyMeasured = use === "measured" && first && !onlyWhatIsRead;
  }

  /** Notes that an element was picked, or that the handle became an alias whose readers will pick for themselves. */
  narrow(): void {
    if (this.#wait === "unused") this.#wait = "narrowed";
    this.onlyMeasured = false;
  }

  /** Drops the wait for the whole group that `length` or `keys` has caused. The caller must add it where it is needed. */
  handOverWait(): void {
    this.#wait = "narrowed";
  }

  waitForEverything(): void {
    this.#wait = "everything";
    this.onlyMeasured = false;
  }

  /** Adds the wait for the whole group, unless the reference was narrowed. */
  addRemainingWait(reader: Reader): void {
    const { onlyWhatIsRead, via } = this.access;
    if (this.#wait === "everything" || (this.#wait === "unused" && !onlyWhatIsRead))
      reader.read(this.group.unnarrowed(this.access), via);
  }
}
