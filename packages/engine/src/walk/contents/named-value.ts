import type { Local, Output, Variable } from "@swale/config";
import type { Operand } from "@swale/eval";
import { FAILED } from "@swale/graph";
import { hasErrors, type SourceRange } from "@swale/syntax";
import { EPHEMERAL, isWhollyKnown, SENSITIVE, values, withMarks, type Value } from "@swale/values";
import type { StepSubject } from "../../model/order.ts";
import type { Vertex } from "../../static/vertex.ts";
import { judge, PASSED, recordVerdict } from "../evaluation/conditions.ts";
import { isEvaluatedAgain, mayDifferInMarks, type Precision } from "../evaluation/precision.ts";
import type { Reader } from "../evaluation/reader.ts";
import { forced, readFromCell } from "../groups/cell-values.ts";
import { PerPrecision } from "../groups/group.ts";
import { GroupHandle, type Access } from "../groups/handle.ts";
import type { CellIdentity } from "../identity.ts";
import { Trace, type Node } from "../trace.ts";
import { define, defineWhole, type Definition } from "./definitions.ts";
import type { ModuleInstance } from "./module-instance.ts";

export type Named = Variable | Local | Output;

/**
 * A variable, local or output in one module instance. Its cell holds a value; or an alias, if it is simply a resource
 * or a module; or, in a cycle, a handle whose elements are cells of their own.
 */
export class NamedValue {
  readonly module: ModuleInstance;
  readonly declaration: Named;
  readonly vertex: Vertex;
  readonly subject: StepSubject;
  readonly node: Node<Operand>;
  /** A variable's validation rules. */
  readonly validation: Node<true> | undefined;
  #further: PerPrecision<Operand> | undefined;
  #whole: PerPrecision<Value> | undefined;

  constructor(module: ModuleInstance, declaration: Named) {
    const { kind, name } = declaration;
    this.module = module;
    this.declaration = declaration;
    this.vertex = module.walk.context.graph.vertex(declaration);
    this.subject = { module: module.address, kind, name };
    this.node = this.#define({ kind: "value", subject: this.subject }, "standard");
    if (kind === "variable" && declaration.ephemeral) this.node.label.markVolatile();
    if (kind === "variable" && !module.caller && module.walk.variables.get(name)?.isUnknownInput)
      this.node.label.markAsOperation();
    this.validation =
      kind === "variable" && declaration.validations.length > 0 ? this.#validate(declaration) : undefined;
  }

  start(): void {
    const { runner } = this.module.walk;
    // Nothing reads a root output, and it mostly reads much, so an early attempt would be in vain.
    if (this.declaration.kind === "output" && !this.module.caller) runner.startLast(this.node);
    else runner.start(this.node);
    if (this.validation) runner.start(this.validation);
  }

  /** Its value. The reader also waits for its validation, unless that could lead back to the reader. */
  read(reader: Reader, access: Access): Operand {
    const operand = this.readUnchecked(reader, access);
    const { validation } = this;
    // A validation reads every element of a handle, and in a cycle one of those may need this reader.
    if (validation && !(access.onlyWhatIsRead && (operand.kind === "handle" || this.#validationIsCircular()))) {
      reader.later(() => reader.read(validation, access.via));
    }
    return operand;
  }

  /** Its value, without a wait for its validation. */
  readUnchecked(reader: Reader, access: Access): Operand {
    const standard = this.#readAt("standard", reader, access);
    const { declaration, module } = this;
    // What `swale validate` finds must be true for any inputs, so nothing known passes into or out of a module.
    if (module.walk.policies.assumesAnyInputs && declaration.kind !== "local") return placeholder(declaration);
    const cellValue = this.node.value;
    if (!isEvaluatedAgain(access.precision, this.vertex) || !cellValue || cellValue instanceof GroupHandle)
      return standard;
    const marksMayDiffer = mayDifferInMarks(access.precision, cellValue);
    if (cellValue.kind !== "handle" && isWhollyKnown(cellValue) && !marksMayDiffer) return standard;
    // What is left may be better known at the other precision. That includes a handle, whose elements cannot be looked at
    // here: each is a cell of its own, and reading it would add its waits.
    return this.#readAt(access.precision, reader, access);
  }

  /** Has the reader wait for all of it, as a reference to it does in the peers. */
  waitForWhole(reader: Reader, via: SourceRange | undefined, circular: boolean): void {
    const operand = this.read(reader, { frame: undefined, via, precision: "standard", onlyWhatIsRead: circular });
    if (this.validation && !circular) reader.read(this.validation, via);
    // In a cycle the value is a handle, whose elements are waited for only once they are read.
    if (circular) forced(operand);
  }

  #readAt(precision: Precision, reader: Reader, access: Access): Operand {
    const cellValue = reader.read(this.#at(precision), access.via);
    if (!cellValue) return values.dynamic;
    if (cellValue.kind !== "handle" || cellValue instanceof GroupHandle || access.onlyWhatIsRead)
      return readFromCell(cellValue, reader, access);
    return reader.read(this.#wholeAt(precision), access.via) ?? values.dynamic;
  }

  #at(precision: Precision): Node<Operand> {
    if (precision === "standard") return this.node;
    this.#further ??= new PerPrecision((each) => this.#define({ kind: "part", of: this.node.label.identity }, each));
    return this.#further.at(precision);
  }

  #define(identity: CellIdentity, precision: Precision): Node<Operand> {
    const { walk } = this.module;
    const trace = new Trace(identity, this.vertex);
    const finish = ({ operand, diagnostics, verdict }: Definition): Operand | typeof FAILED => {
      // What is wrong was reported at standard precision, or will be by apply.
      if (precision !== "standard") return hasErrors(diagnostics) ? (this.node.value ?? FAILED) : operand;
      if (verdict && this.declaration.kind === "output") recordVerdict(walk, this.declaration, trace, verdict);
      if (walk.report.addAndHasErrors(diagnostics))
        return walk.policies.continuesAfterMistakes ? values.dynamic : FAILED;
      if (operand.kind !== "handle") walk.observe?.(this.declaration.kind, trace.name, operand);
      const isLazy = operand.kind === "handle" && !(operand instanceof GroupHandle);
      // Elements that nothing reads may still hold mistakes.
      if (isLazy && walk.policies.checksUnusedElements) walk.runner.start(this.#wholeAt(precision));
      return operand;
    };
    return walk.node<Operand>(
      trace,
      (attempt) =>
        walk.phase.recall?.(trace.name) ??
        walk.evaluate(trace, attempt, (reader) => define(this, reader, precision), finish),
    );
  }

  /** All of a value whose elements are suspended. */
  #wholeAt(precision: Precision): Node<Value> {
    const { walk } = this.module;
    this.#whole ??= new PerPrecision((precision) => {
      const trace = new Trace({ kind: "part", of: this.node.label.identity }, this.vertex);
      return walk.evaluatedNode(
        trace,
        (reader) => defineWhole(this, reader.read(this.#at(precision)) ?? values.dynamic),
        ({ value, diagnostics }) =>
          precision === "standard" && walk.report.addAndHasErrors(diagnostics) ? FAILED : value,
      );
    });
    return this.#whole.at(precision);
  }

  #validationIsCircular(): boolean {
    const { declaration, vertex } = this;
    const validations = declaration.kind === "variable" ? declaration.validations : [];
    return validations.some(({ references }) => references.some((reference) => vertex.circular.has(reference)));
  }

  #validate(variable: Variable): Node<true> {
    const { module, vertex } = this;
    const { walk } = module;
    const trace = new Trace({ kind: "value", subject: { ...this.subject, kind: "validation" } }, vertex);
    const frame = { module, vertex, precision: "standard", validating: variable } as const;
    return walk.evaluatedNode(
      trace,
      (reader) => {
        if (!reader.read(this.node)) return PASSED;
        return judge(reader, frame, variable.validations, "Invalid value for variable");
      },
      (verdict) => {
        recordVerdict(walk, variable, trace, verdict);
        return walk.report.addAndHasErrors(verdict.diagnostics) && !walk.policies.continuesAfterMistakes
          ? FAILED
          : true;
      },
    );
  }
}

function placeholder(declaration: Variable | Output): Value {
  const marks = (declaration.sensitive ? SENSITIVE : 0) | (declaration.ephemeral ? EPHEMERAL : 0);
  return withMarks(declaration.type ? values.unknown(declaration.type) : values.dynamic, marks);
}
