import { formatResource } from "@swale/addresses";
import { evaluateLazily, invariantSubexpressions, type LazyOutcome } from "@swale/eval";
import type { Body, Expression, VariableExpression } from "@swale/syntax";
import { values } from "@swale/values";
import type { Vertex } from "../../static/vertex.ts";
import { entry } from "../../support/collections.ts";
import type { Group } from "../groups/group.ts";
import { described } from "../identity.ts";
import { Trace, type Node, type NodeAttempt } from "../trace.ts";
import type { Frame } from "./frame.ts";
import type { Precision } from "./precision.ts";
import { Reader } from "./reader.ts";
import { FrameScope, isCircular, referenceAt, referencesIn } from "./scope.ts";

interface Evaluated {
  /** Undefined for a handle, which costs nothing and which each reader must select from by itself. */
  readonly outcome: LazyOutcome | undefined;
  readonly selected: ReadonlySet<Group>;
}

/** A subexpression that is computed once for its module instance. Its waits are one node for all who use it. */
export interface SharedValue {
  readonly node: Node<Evaluated>;
  /** Set where its first reader could compute it on the spot. The node then only has to wait. */
  readonly immediate: Evaluated | undefined;
}

/** Each precision has two variants of a shared value: one whose errors are reported, and one whose are discarded. */
const FIRST_VARIANT: Record<Precision, number> = { standard: 0, sharp: 2, partwise: 4, keyed: 6 };

const invariants = new WeakMap<Vertex, ReadonlySet<Expression>>();

/**
 * The outcome of one of the subexpressions that `invariantsIn` gives, from a cell of its own. Undefined where it is a
 * handle. `discardsErrors` says that its errors would be discarded, as inside `try`, which can change its outcome.
 */
export function readShared(
  reader: Reader,
  frame: Frame,
  expression: Expression,
  discardsErrors: boolean,
): LazyOutcome | undefined {
  const variants = frame.module.sharedValues(expression);
  const variant = FIRST_VARIANT[frame.precision] + (discardsErrors ? 1 : 0);
  variants[variant] ??= share(reader, frame, expression, discardsErrors);
  const { node, immediate } = variants[variant];
  const evaluated = immediate ?? reader.attempt.read(node, expression.range);
  if (!evaluated) return { operand: values.dynamic, diagnostics: [] };
  if (!evaluated.outcome) return undefined;
  if (reader.walk.policies.tracksWaits && !reader.waits.has(node)) {
    reader.waits.set(node, expression.range);
    reader.later(() => reader.read(node));
    for (const reference of referencesIn(frame, expression)) reader.noteEvaluated(reference);
    for (const group of evaluated.selected) reader.selected.add(group);
  }
  return evaluated.outcome;
}

function share(first: Reader, readingFrame: Frame, expression: Expression, discardsErrors: boolean): SharedValue {
  const { walk } = first;
  const frame = {
    module: readingFrame.module,
    vertex: readingFrame.vertex,
    precision: readingFrame.precision,
    invariants: readingFrame.invariants,
  };
  // It serves every instance of a block, and so is not named after the one that came first.
  const owner = first.trace.identity;
  const trace = new Trace(
    owner.kind === "instance" ? described(formatResource(owner.address)) : { kind: "part", of: owner },
  );
  const evaluate = (reader: Reader): Evaluated => {
    reader.noteReferences(frame, referencesIn(frame, expression));
    const outcome = evaluateLazily(expression, new FrameScope(reader, frame, expression), { discardsErrors });
    return { outcome: outcome.operand.kind === "handle" ? undefined : outcome, selected: reader.selected };
  };

  const probe = new Probe();
  const reader = new Reader(walk, trace, probe);
  const immediate = walk.reading(reader, evaluate);
  if (!probe.incomplete)
    return {
      immediate,
      node: walk.node(trace, (attempt) => (reader.addRemainingWaits(attempt) ? immediate : undefined)),
    };
  const node = walk.evaluatedNode(trace, evaluate, (evaluated) => evaluated);
  return { immediate: undefined, node };
}

/** Reads what is there, and starts nothing. */
export class Probe implements NodeAttempt {
  incomplete = false;

  read<T>(node: Node<T>): T | undefined {
    this.incomplete ||= node.status !== "done";
    return node.value;
  }
}

/** The subexpressions that are the same for every instance or iteration that is evaluated in a frame. */
export function invariantsIn(frame: Frame): ReadonlySet<Expression> | undefined {
  const { vertex } = frame;
  return vertex ? entry(invariants, vertex, () => findInvariants(vertex, frame)) : frame.invariants;
}

function findInvariants(vertex: Vertex, readingFrame: Frame): ReadonlySet<Expression> {
  const repeated = isRepeated(vertex);
  // A variable's argument is written in the calling module.
  const home = vertex.subject.kind === "variable" ? vertex.module.parent : vertex.module;
  const frame = { ...readingFrame, references: home?.references };
  const varies = (variable: VariableExpression): boolean => {
    const reference = referenceAt(frame, variable);
    return !reference || ["each", "count", "self"].includes(reference.kind) || isCircular(frame, reference);
  };
  return new Set(
    shareableIn(vertex).flatMap((expression) => invariantSubexpressions(expression, { repeated, varies })),
  );
}

/** Whether its expressions are evaluated more than once in the module instance where they are written. */
export function isRepeated({ subject, module }: Vertex): boolean {
  if (subject.kind === "variable") return module.call?.repetition !== undefined;
  return subject.kind === "resource" && subject.repetition !== undefined;
}

function shareableIn({ subject, module }: Vertex): Expression[] {
  switch (subject.kind) {
    case "resource": {
      const { preconditions, postconditions } = subject.lifecycle;
      const bodies = [subject.body, ...subject.provisioners.map((provisioner) => provisioner.body)];
      const conditions = [...preconditions, ...postconditions].flatMap((each) => [each.condition, each.errorMessage]);
      return [...bodies.flatMap(expressionsOf), ...conditions];
    }
    case "variable": {
      const argument = module.call?.arguments.get(subject.name);
      return argument ? [argument.expression] : [];
    }
    case "local":
    case "output":
      return [subject.expression];
    default:
      return [];
  }
}

function expressionsOf(body: Body): Expression[] {
  const own = body.attributes.map((attribute) => attribute.expression);
  return own.concat(body.blocks.flatMap((block) => expressionsOf(block.body)));
}
