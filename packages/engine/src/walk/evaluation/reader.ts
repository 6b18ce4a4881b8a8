import type { Reference } from "@swale/config";
import type { Diagnostic, SourceRange } from "@swale/syntax";
import type { Group } from "../groups/group.ts";
import { GroupHandle, type Access } from "../groups/handle.ts";
import { forced } from "../groups/cell-values.ts";
import type { Node, NodeAttempt, Trace } from "../trace.ts";
import type { Walk } from "../walk.ts";
import type { Frame } from "./frame.ts";
import { FrameScope, isCircular } from "./scope.ts";

/**
 * What the evaluation did with a reference.
 * - `evaluated`: it was never passed over.
 * - `unreached`: it was passed over because of a known value.
 * - `may be read`: it was passed over because of an unknown, so apply may read it.
 */
type Treatment = "evaluated" | "unreached" | "may be read";

/**
 * One evaluation of a cell, and the waits that follow from it.
 *
 * There are three ways to get another cell's value:
 * - `reader.read(node)` computes it if need be, and records a wait, so that apply runs this cell after that one.
 * - `reader.attempt.read(node)` computes it, and records no wait. It is for looking at what a plan has decided.
 * - `node.value` gives it only if it is there already.
 *
 * Beyond what is read, a reference waits as in the peers unless the evaluation saw it select an instance or an output,
 * so whatever goes unnoticed errs towards waiting longer. A circular reference is the exception: it waits only for what
 * it reads or may come to read.
 */
export class Reader {
  readonly walk: Walk;
  readonly trace: Trace;
  attempt: NodeAttempt;
  readonly waits = new Map<Node, SourceRange | undefined>();
  /** The errors of suspended elements that were read by the evaluation that made them. */
  readonly diagnostics: Diagnostic[] = [];
  /** The groups from which an instance or an output was picked. */
  readonly selected = new Set<Group>();
  readonly #mentioned: { readonly frame: Frame; readonly references: readonly Reference[] }[] = [];
  readonly #treatments = new Map<Reference, Treatment>();
  readonly #handles: GroupHandle[] = [];
  #ordinals: Map<string, number> | undefined;
  readonly #later: (() => void)[] = [];

  constructor(walk: Walk, trace: Trace, attempt: NodeAttempt) {
    this.walk = walk;
    this.trace = trace;
    this.attempt = attempt;
  }

  /** Reads a cell and waits for it. Without a value yet, it gives undefined and the evaluation will be repeated. */
  read<T>(node: Node<T>, via?: SourceRange): T | undefined {
    if (this.walk.policies.tracksWaits && this.waits.get(node) === undefined) this.waits.set(node, via);
    return this.attempt.read(node, via);
  }

  /** Adds a wait once the evaluation is complete, so that lacking it does not make the evaluation run again. */
  later(wait: () => void): void {
    if (this.walk.policies.tracksWaits) this.#later.push(wait);
  }

  /**
   * Asks ahead for each resource without `count` or `for_each` among these references. Outside a cycle the cell is sure
   * to wait for those, so while the attempt lacks one, the caller can skip an evaluation that would be discarded.
   */
  requestSingleResources({ module, vertex }: Frame, references: readonly Reference[]): void {
    if (!this.walk.policies.tracksWaits || vertex?.component.cyclic) return;
    for (const reference of references) {
      if (reference.kind === "resource" && !reference.resource.repetition)
        this.attempt.read(module.block(reference.resource).instance(undefined).node, reference.range);
    }
  }

  /** A scope in which to evaluate the expressions that hold these references. It notes them, as `noteReferences` does. */
  scope(frame: Frame, references: readonly Reference[]): FrameScope {
    this.noteReferences(frame, references);
    return new FrameScope(this, frame);
  }

  /** Any of these that is not then evaluated waits as in the peers. */
  noteReferences(frame: Frame, references: readonly Reference[]): void {
    if (references.length > 0 && this.walk.policies.tracksWaits) this.#mentioned.push({ frame, references });
  }

  /** Notes that a reference was evaluated, so that what it read is all that it waits for. */
  noteEvaluated(reference: Reference): void {
    if (this.walk.policies.tracksWaits && !this.#treatments.has(reference))
      this.#treatments.set(reference, "evaluated");
  }

  /** Notes that a reference was passed over. `mayBeRead` says that an unknown decided that, so apply may reach it. */
  notePassedOver(reference: Reference, mayBeRead: boolean): void {
    if (this.#treatments.get(reference) !== "may be read")
      this.#treatments.set(reference, mayBeRead ? "may be read" : "unreached");
  }

  /** Counts the things of one kind that this evaluation makes, from 1. A repeat of the evaluation counts alike. */
  nextOrdinal(kind: string): number {
    this.#ordinals ??= new Map();
    const ordinal = (this.#ordinals.get(kind) ?? 0) + 1;
    this.#ordinals.set(kind, ordinal);
    return ordinal;
  }

  /** A handle on a group for one reference. Making it adds a wait, which what is done with it may narrow. */
  openHandle(group: Group, access: Access): GroupHandle {
    const handle = new GroupHandle(this.walk, group, access);
    if (this.walk.policies.tracksWaits) this.#handles.push(handle);
    return handle;
  }

  handles(): readonly GroupHandle[] {
    return this.#handles;
  }

  /**
   * Whether to read a circular reference that an unknown condition or key may turn out not to need. A real instance
   * must, since apply may read it. A representative instance is never applied, and so need not. An attempt that lacks a
   * value must not, since the unknown may only stand in for that value.
   */
  speculates(frame: Frame | undefined): boolean {
    return this.walk.policies.readsOnSpeculation && !this.attempt.incomplete && !(frame && isRepresentative(frame));
  }

  /** Waits for what was referred to but not read. Returns whether all of it has finished. */
  addRemainingWaits(attempt: NodeAttempt): boolean {
    if (!this.walk.policies.tracksWaits) return true;
    this.attempt = attempt;
    this.walk.reading(this, () => {
      const { vertex } = this.trace;
      if (vertex && this.walk.orderMode === "blocks") this.read(this.walk.blocks.edgesOf(vertex));
      for (const { frame, references } of this.#mentioned) for (const each of references) this.#addWaitOf(frame, each);
      for (const wait of this.#later) wait();
      for (const handle of this.#handles) handle.addRemainingWait(this);
    });
    if (!attempt.incomplete) this.trace.waitFor(this.waits);
    return !attempt.incomplete;
  }

  /** Adds the wait of one reference, unless the evaluation has done so by reading it. */
  #addWaitOf(frame: Frame, reference: Reference): void {
    const treatment = this.#treatments.get(reference);
    if (treatment === "evaluated") return;
    const circular = isCircular(frame, reference);
    const scope = new FrameScope(this, frame);
    if (circular) {
      if (treatment === "may be read" && this.walk.policies.readsOnSpeculation && !isRepresentative(frame))
        scope.readAhead(reference);
      return;
    }
    // Neither `each.value` nor a variable in its own validation has a vertex to wait for. The whole value is read instead,
    // which waits for all that it comes from.
    const isChecked = reference.kind === "variable" && reference.variable === frame.validating;
    if (isChecked || reference.kind === "each") {
      forced(scope.resolve(reference.node).operand);
      return;
    }
    const target = this.walk.context.graph.target(reference);
    if (target) frame.module.waitFor(target, this, reference.range);
  }
}

function isRepresentative(frame: Frame): boolean {
  return typeof frame.key === "symbol" || frame.module.isRepresentative;
}
