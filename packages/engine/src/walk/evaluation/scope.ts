import { ANY_KEY } from "@swale/addresses";
import type { Reference } from "@swale/config";
import {
  builtinFunctions,
  evaluate,
  referencesOf,
  type Cycle,
  type FunctionDefinition,
  type FunctionHost,
} from "@swale/eval";
import type { LazyOutcome, Operand, PartMarks, Precision, Resolution, Scope } from "@swale/eval";
import {
  error,
  type Diagnostic,
  type Expression,
  type SourceRange,
  type Step,
  type VariableExpression,
} from "@swale/syntax";
import { EPHEMERAL, types, values, withMarks, type Value } from "@swale/values";
import { entry } from "../../support/collections.ts";
import type { Access } from "../groups/handle.ts";
import type { Frame } from "./frame.ts";
import type { Reader } from "./reader.ts";
import { invariantsIn, isRepeated, readShared } from "./sharing.ts";
import { suspend } from "./suspension.ts";

/** Gives an expression's names their meaning in one frame, and tells the reader of each. */
export class FrameScope implements Scope {
  readonly precision: Precision;
  readonly partMarks: PartMarks | undefined;
  readonly host: FunctionHost;
  readonly cycle?: Cycle;
  readonly noteComputed: Scope["noteComputed"];
  readonly #reader: Reader;
  readonly #frame: Frame;
  /** The shared subexpression that this scope is itself computing. */
  readonly #computing: Expression | undefined;
  readonly #repeats: boolean;
  #invariants: ReadonlySet<Expression> | undefined;

  constructor(reader: Reader, frame: Frame, computing?: Expression) {
    this.precision = frame.precision === "standard" || frame.precision === "keyed" ? "standard" : "sharp";
    // A validation may refuse only what is sensitive for all inputs. A plan must mark all that may turn out sensitive.
    const partMarks = reader.walk.policies.assumesAnyInputs ? "certain" : "possible";
    this.partMarks = frame.precision === "partwise" ? partMarks : undefined;
    this.host = reader.walk.functionHost;
    this.#reader = reader;
    this.#frame = frame;
    this.#computing = computing;
    // A `count` or `for_each` itself, and a representative, are evaluated once, and so have nothing to share.
    const isOneOfMany = frame.key !== undefined && frame.key !== ANY_KEY;
    this.#repeats = frame.vertex ? isOneOfMany && isRepeated(frame.vertex) : frame.invariants !== undefined;
    const { context, noteComputed } = reader.walk;
    // Only a resource can give an expression an unmarked secret.
    const maySeeSecret = !context.secrets.isEmpty && (!frame.vertex || context.rules.isOrFollowsResource(frame.vertex));
    this.noteComputed = maySeeSecret ? noteComputed : undefined;
    if (!frame.vertex?.component.cyclic) return;
    this.cycle = {
      includes: (variable) => isCircular(frame, referenceAt(frame, variable)),
      readsOnSpeculation: () => reader.speculates(frame),
      suspend: (element, compute) => suspend(reader, frame, element, compute),
      noteSensitiveKey: ({ range }) => {
        if (reader.walk.policies.showsOrder) reader.walk.report.add([sensitiveKeyInCycle(range)]);
      },
    };
  }

  resolve(variable: VariableExpression): Resolution {
    const reference = referenceAt(this.#frame, variable);
    if (!reference) {
      // Loading has reported each name that means nothing, unless it stands where a run may never come, as in a
      // provisioner. Such a dormant mistake is reported here, now that it has been reached.
      const mistake = this.#frame.module.config.dormantMistakes.get(variable);
      const isReached = mistake && (mistake.errorIn === "evaluation" || !this.#reader.walk.policies.assumesAnyInputs);
      return { operand: values.dynamic, consumed: 0, ...(isReached && { diagnostics: [mistake.diagnostic] }) };
    }
    this.#reader.noteEvaluated(reference);
    return { operand: this.#read(reference), consumed: reference.consumed };
  }

  /** The evaluator looks a function up only in order to call it, so a cell that looks up `file` is volatile. */
  lookupFunction(name: string): FunctionDefinition | undefined {
    const builtin = builtinFunctions.get(name);
    if (builtin?.purity === "reads files") this.#reader.trace.markVolatile();
    if (builtin?.purity === "impure")
      return this.#reader.walk.context.memory?.withEarlierResults(name, builtin, this.#reader) ?? builtin;
    return builtin ?? this.#reader.walk.functions.provided(this.#frame.module.config, name);
  }

  unreached(variable: VariableExpression, mayBeRead: boolean): void {
    const reference = referenceAt(this.#frame, variable);
    if (reference) this.#reader.notePassedOver(reference, mayBeRead);
  }

  noteExtraAttribute(conditional: Expression): void {
    const { walk, trace } = this.#reader;
    entry(walk.keepingConditionals, trace, () => new Set()).add(conditional.range);
  }

  get dropsAttributes(): boolean {
    return this.#reader.walk.dropsAttributes;
  }

  shared(expression: Expression, discardsErrors: boolean, looping: boolean): LazyOutcome | undefined {
    if (expression === this.#computing || !(looping || this.#repeats)) return undefined;
    this.#invariants ??= invariantsIn(this.#frame);
    if (!this.#invariants?.has(expression)) return undefined;
    return readShared(this.#reader, this.#frame, expression, discardsErrors);
  }

  /** Reads all that a reference with its steps can come to read. A key that is not known here reads the whole. */
  readAhead({ node, consumed, steps, range }: Reference): Value {
    // The evaluator skips the steps that belong to the reference's name, such as the `.web` of `aws_instance.web`, so
    // blank ones serve.
    const name = Array.from({ length: consumed }, (): Step => ({ kind: "attribute", name: "", range }));
    return evaluate(
      consumed + steps.length > 0 ? { kind: "traversal", source: node, steps: [...name, ...steps], range } : node,
      this,
    ).value;
  }

  #read(reference: Reference): Operand {
    const frame = this.#frame;
    const reader = this.#reader;
    const { module, key } = frame;
    switch (reference.kind) {
      case "variable": {
        const variable = module.named(reference.variable);
        const isChecked = frame.validating === reference.variable;
        return isChecked
          ? variable.readUnchecked(reader, this.#access(reference))
          : variable.read(reader, this.#access(reference));
      }
      case "local":
        return module.named(reference.local).read(reader, this.#access(reference));
      case "resource":
        return module.block(reference.resource).read(reader, this.#access(reference));
      case "module":
        return module.call(reference.call).read(reader, { ...this.#access(reference), output: reference.output });
      case "count":
        return typeof key === "number" ? values.number(key) : values.unknown(types.number);
      case "each":
        if (frame.each) return frame.each[reference.attribute];
        if (reference.attribute === "key") {
          if (typeof key !== "string") return values.unknown(types.string);
          return frame.repeater?.readEachKey(reader, key) ?? values.string(key);
        }
        return key === ANY_KEY
          ? values.dynamic
          : (frame.repeater?.readEachValue(reader, key, this.#access(reference)) ?? values.dynamic);
      case "self":
        return frame.self ?? values.dynamic;
      case "path":
      case "terraform":
        // `terraform.applying` differs between the plan and the apply, so its reader must be evaluated again.
        if (reference.attribute === "applying") reader.trace.markVolatile();
        return this.#setting(reference.attribute);
    }
  }

  #access(reference: Reference): Access {
    const frame = this.#frame;
    return { frame, via: reference.range, precision: frame.precision, onlyWhatIsRead: isCircular(frame, reference) };
  }

  #setting(name: "module" | "root" | "cwd" | "workspace" | "applying"): Value {
    const { context, policies } = this.#reader.walk;
    switch (name) {
      case "module":
        return values.string(this.#frame.module.config.directory);
      case "root":
        return values.string(context.configuration.root.directory);
      case "cwd":
        return values.string(context.host.workingDirectory);
      case "workspace":
        return policies.assumesAnyInputs ? values.unknown(types.string) : values.string(context.host.workspace);
      case "applying":
        return withMarks(values.bool(policies.isApplying), EPHEMERAL);
    }
  }
}

export function referenceAt(frame: Frame, variable: VariableExpression): Reference | undefined {
  return (frame.references ?? frame.module.config.references).get(variable);
}

export function referencesIn(frame: Frame, expression: Expression): Reference[] {
  return referencesOf(expression).flatMap(({ variable }) => referenceAt(frame, variable) ?? []);
}

export function isCircular({ vertex, repeater, validating }: Frame, reference: Reference | undefined): boolean {
  if (!vertex?.component.cyclic || !reference) return false;
  if (reference.kind === "variable" && reference.variable === validating) return true;
  if (reference.kind !== "each") return vertex.circular.has(reference);
  return reference.attribute === "value" && repeater?.vertex.component === vertex.component && repeater.isCircular;
}

/** Elsewhere such a reference waits for every element. In a cycle it cannot, and its one wait would tell the key. */
function sensitiveKeyInCycle(range: SourceRange): Diagnostic {
  const detail =
    "This key is sensitive, and picks from blocks or values that refer back to this one. The order of the work would " +
    "show which one it picks. If the key is no secret, wrap it in nonsensitive().";
  return error("Sensitive key in a cycle", detail, range);
}
