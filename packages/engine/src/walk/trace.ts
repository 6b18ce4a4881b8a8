import type { InstanceKey } from "@swale/addresses";
import type { Attempt, Cell, Compute, Result } from "@swale/graph";
import type { SourceRange } from "@swale/syntax";
import type { StepSubject } from "../model/order.ts";
import type { DeferralCause, ResourceChange } from "../model/plan.ts";
import type { Vertex } from "../static/vertex.ts";
import { formatIdentity, type CellIdentity } from "./identity.ts";

/** A cell of a walk. A read is described by the range of the reference that makes it. */
export type Node<T = unknown> = Cell<T, Trace, SourceRange>;
export type NodeAttempt = Attempt<Trace, SourceRange>;
export type NodeCompute<T> = Compute<T, Trace, SourceRange>;
export type NodeResult<T> = Result<T, Trace, SourceRange> | Promise<Result<T, Trace, SourceRange>> | undefined;

/** The cells that one cell waits for, each with the reference that causes the wait, if one does. */
export type Waits = ReadonlyMap<Node, SourceRange | undefined>;

const NO_WAITS: Waits = new Map();

/**
 * The label of a cell: what it stands for, what it waits for, and what the plan has found out about it. The order of a
 * plan is read from these.
 */
export class Trace {
  readonly identity: CellIdentity;
  /** The declaration that it belongs to. A cell that serves several declarations has none. */
  readonly vertex: Vertex | undefined;
  #name: string | undefined;
  #waits: Waits = NO_WAITS;
  #change: ResourceChange | undefined;
  #preview: ResourceChange | undefined;
  #keys: readonly InstanceKey[] | undefined;
  #deferral: DeferralCause | undefined;
  #needsApply = false;
  #followsOperation = false;
  #followsProvisioner = false;
  #followsAssumedMove = false;
  #volatile = false;
  #takesEphemeral = false;

  constructor(identity: CellIdentity, vertex?: Vertex) {
    this.identity = identity;
    this.vertex = vertex;
  }

  /** How messages and the plan's order name it. */
  get name(): string {
    this.#name ??= formatIdentity(this.identity);
    return this.#name;
  }

  /** Set for a variable, local, output, expansion or check. */
  get stepSubject(): StepSubject | undefined {
    return this.identity.kind === "value" ? this.identity.subject : undefined;
  }

  /** Whether it is an instance of a `resource` block. */
  get isManaged(): boolean {
    return this.identity.kind === "instance" && this.identity.address.mode === "managed";
  }

  /** Whether it is an instance of an `ephemeral` block. */
  get isEphemeral(): boolean {
    return this.identity.kind === "instance" && this.identity.address.mode === "ephemeral";
  }

  get waits(): Waits {
    return this.#waits;
  }

  /** The traces of the cells that it waits for directly. */
  get awaited(): Trace[] {
    return Array.from(this.#waits.keys(), ({ label }) => label);
  }

  /** The change that is planned for an instance. */
  get change(): ResourceChange | undefined {
    return this.#change;
  }

  /** The change that a deferred instance is likely to get. */
  get preview(): ResourceChange | undefined {
    return this.#preview;
  }

  /** The instance keys of an expansion. */
  get keys(): readonly InstanceKey[] | undefined {
    return this.#keys;
  }

  /** Set where it, or anything that it waits for, is left to a later round. */
  get deferral(): DeferralCause | undefined {
    return this.#deferral;
  }

  /** Whether it is an operation or waits for one, however indirectly. Only then can an apply settle its unknowns. */
  get followsOperation(): boolean {
    return this.#followsOperation;
  }

  /**
   * Whether apply has something to do for it, so that it belongs in the order. That is true of all that follows an
   * operation, of a condition that has to be checked again, and of all that waits for such a condition.
   */
  get needsApply(): boolean {
    return this.#needsApply;
  }

  /**
   * Whether its value may differ in the apply although nothing has been changed, because it comes from a file or an
   * ephemeral value. This does not pass through a managed instance, since apply holds that to its plan.
   */
  get volatile(): boolean {
    return this.#volatile;
  }

  /** Whether it is a managed instance whose arguments or create-time provisioners hold an ephemeral value. */
  get takesEphemeral(): boolean {
    return this.#takesEphemeral;
  }

  /** Whether it is an instance with a create-time provisioner that this command creates, or may create in a later round. */
  get runsProvisioner(): boolean {
    const subject = this.vertex?.subject;
    if (!this.isManaged || subject?.kind !== "resource" || subject.provisioners.length === 0) return false;
    const isCreated = this.#deferral !== undefined || this.#change?.action.includes("create") === true;
    return isCreated && subject.provisioners.some(({ when }) => when === "create");
  }

  get isOrFollowsProvisioner(): boolean {
    return this.#followsProvisioner || this.runsProvisioner;
  }

  /** In a search for moves, whether it is an instance that is assumed to have moved, or waits for one. */
  get followsAssumedMove(): boolean {
    return this.#followsAssumedMove;
  }

  /** Records its waits, which must all have finished, and inherits what they pass on to those who wait for them. */
  waitFor(waits: Waits): void {
    this.#waits = waits;
    for (const { label } of waits.keys()) {
      this.#deferral ??= label.deferral;
      this.#needsApply ||= label.needsApply;
      this.#followsOperation ||= label.followsOperation;
      this.#followsProvisioner ||= label.isOrFollowsProvisioner;
      this.#followsAssumedMove ||= label.followsAssumedMove;
      this.#volatile ||= label.volatile && !label.isManaged;
    }
  }

  recordChange(change: ResourceChange): void {
    this.#change = change;
    if (change.action !== "no-op") this.markAsOperation();
  }

  recordPreview(preview: ResourceChange | undefined): void {
    this.#preview = preview;
  }

  recordKeys(keys: readonly InstanceKey[]): void {
    this.#keys = keys;
  }

  /** Leaves it to a later round. If it is deferred already, the earlier cause stands. */
  defer(cause: DeferralCause): void {
    this.#deferral ??= cause;
  }

  /**
   * Says that apply may settle its unknowns, and must evaluate it and all that waits for it. That is so for an instance
   * with an operation, for one that would have one in an ordinary plan, and for an unknown input.
   */
  markAsOperation(): void {
    this.#followsOperation = true;
    this.#needsApply = true;
  }

  /** Has apply evaluate it again. */
  markForApply(): void {
    this.#needsApply = true;
  }

  markAssumedMove(): void {
    this.#followsAssumedMove = true;
  }

  markVolatile(): void {
    this.#volatile = true;
  }

  markTakesEphemeral(): void {
    this.#takesEphemeral = true;
  }
}
