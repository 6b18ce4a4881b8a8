import { ANY_KEY, type InstanceKey } from "@swale/addresses";
import type { Repetition, Uses } from "@swale/config";
import { evaluateLazily, functionCallsOf, type LazyOutcome, type Operand } from "@swale/eval";
import { Continuation, FAILED } from "@swale/graph";
import { error, hasErrors } from "@swale/syntax";
import { isMapping, isWhollyKnown, SENSITIVE, unmarkDeep, values, withMarks, type Value } from "@swale/values";
import { keysLikeSecrets } from "../../secrets/keys.ts";
import type { Vertex } from "../../static/vertex.ts";
import type { Frame } from "../evaluation/frame.ts";
import { isEvaluatedAgain, mayDifferInMarks, type Precision } from "../evaluation/precision.ts";
import type { Reader } from "../evaluation/reader.ts";
import { readFromCell, keepInCell } from "../groups/cell-values.ts";
import { PerPrecision } from "../groups/group.ts";
import { GroupHandle, type Access } from "../groups/handle.ts";
import type { CellIdentity } from "../identity.ts";
import { Trace, type Node, type NodeAttempt, type NodeResult } from "../trace.ts";
import { instanceKeys, MAX_INSTANCES, type Keys } from "./instance-keys.ts";
import type { ModuleInstance } from "./module-instance.ts";

/** The instances of a block. */
export interface Expansion extends Keys {
  /** That at which its managed instances are evaluated: sharp if standard precision left the keys unknown. */
  readonly precision: Precision;
  /** What `each.value` is taken from. */
  readonly source: Operand | undefined;
}

/** One representative instance stands for whatever keys there will be. */
export const UNKNOWN_EXPANSION: Expansion = {
  shape: "unknown",
  keys: [ANY_KEY],
  has: () => false,
  precision: "standard",
  source: undefined,
};

/** A `count`, `for_each` or `enabled` argument in one module instance. */
export class Repeater {
  readonly module: ModuleInstance;
  readonly vertex: Vertex;
  readonly repetition: Repetition;
  readonly node: Node<Expansion>;
  readonly isCircular: boolean;
  /** The blocks of which a `count` takes the `length`, or a `for_each` the `keys`. See `#moveMeasuredWaits`. */
  #measured: readonly GroupHandle[] = [];
  #further: PerPrecision<LazyOutcome> | undefined;
  /** Whether its expression is sensitive as a whole, as it is where a key comes from a secret. */
  #isSensitive = false;
  #hasSecretKeys: boolean | undefined;
  /**
   * In a validation, its number of instances times those of the calls around it. Where its own number is unknown this is 1,
   * since it may have no instances at all.
   */
  #foreseen = 1;

  constructor(module: ModuleInstance, vertex: Vertex, repetition: Repetition, identity: CellIdentity) {
    this.module = module;
    this.vertex = vertex;
    this.repetition = repetition;
    this.isCircular = repetition.references.some((reference) => vertex.circular.has(reference));
    this.node = module.walk.node(
      new Trace(identity, vertex),
      (attempt) => module.walk.phase.expansion?.(this) ?? this.#expand(attempt),
    );
  }

  /** What `each.value` gives for the instance with this key. */
  readEachValue(reader: Reader, key: InstanceKey, access: Access): Operand {
    let source = reader.read(this.node, access.via)?.source;
    if (!source || typeof key !== "string") return values.dynamic;
    const marksMayDiffer = mayDifferInMarks(access.precision, source);
    if (
      isEvaluatedAgain(access.precision, this.vertex) &&
      source.kind !== "handle" &&
      (marksMayDiffer || !isWhollyKnown(source))
    ) {
      const again = reader.read(this.#at(access.precision), access.via);
      if (again && !hasErrors(again.diagnostics) && again.operand.kind === source.kind) source = again.operand;
    }
    const operand = readFromCell(source, reader, access);
    if (operand.kind === "handle") return operand.element(key) ?? values.dynamic;
    return isMapping(operand)
      ? withMarks(operand.entries.get(key) ?? values.dynamic, operand.marks)
      : this.readEachKey(reader, key);
  }

  /** What `each.key` gives. Where a walk accepts a sensitive `for_each`, a key that holds a secret is marked. */
  readEachKey(reader: Reader, key: string): Value {
    const expansion = this.module.walk.policies.acceptsSensitive ? reader.read(this.node) : undefined;
    return withMarks(values.string(key), expansion && this.isSecretKey(expansion, key) ? SENSITIVE : 0);
  }

  /**
   * For a walk that accepts a sensitive `for_each`: whether a key holds a secret. One that the expression gives does so
   * if the expression's value is sensitive and the key has a secret's text. A key can also come from the state, where the
   * expression is unknown or has lost it. One of those two signs is then enough.
   */
  isSecretKey(expansion: Expansion, key: string): boolean {
    const looksSecret = this.module.walk.context.secrets.isRevealedBy(key);
    const isGiven = expansion.source !== undefined && expansion.has(key);
    return isGiven ? this.#isSensitive && looksSecret : this.#isSensitive || looksSecret;
  }

  /** For a walk that accepts a sensitive `for_each`: whether the expression gives a key, and whether it is marked then. */
  gives(key: string): "openly" | "marked" | undefined {
    const expansion = this.node.value;
    if (expansion?.source === undefined || !expansion.has(key)) return undefined;
    return this.#isSensitive ? "marked" : "openly";
  }

  /** Whether the walk follows the marks of secrets, and one of the block's keys holds one. */
  hasSecretKeys(expansion: Expansion): boolean {
    if (!this.module.walk.policies.acceptsSensitive) return false;
    this.#hasSecretKeys ??= expansion.keys.some((key) => typeof key === "string" && this.isSecretKey(expansion, key));
    return this.#hasSecretKeys;
  }

  /** Adds the waits that one instance has through the repetition. `parts` are where that instance may use `each`. */
  waitForKey(reader: Reader, frame: Frame, parts: () => readonly Uses[]): void {
    const via = this.repetition.expression.range;
    const source = reader.read(this.node, via)?.source;
    for (const { group, access } of this.#measured) {
      reader.later(() => {
        if (!reader.selected.has(group)) reader.read(group.unnarrowed(access), access.via);
      });
    }
    if (!(source instanceof GroupHandle) || this.isCircular || typeof frame.key !== "string") return;
    if (!reader.walk.policies.tracksWaits) return;
    const own = this.readEachValue(reader, frame.key, { frame, via, precision: "standard", onlyWhatIsRead: false });
    // With `for_each = module.a`, `own` is one instance of that module. Picking the outputs that `each.value` names narrows
    // the wait to those. If none is picked, the whole instance is waited for.
    if (own instanceof GroupHandle) for (const name of pickedOutputs(parts())) own.element(name);
  }

  #expand(attempt: NodeAttempt): NodeResult<Expansion> {
    const { walk } = this.module;
    const evaluate = (reader: Reader): LazyOutcome => {
      const outcome = this.#evaluate(reader, "standard");
      if (this.vertex.subject.kind === "resource") this.#moveMeasuredWaits(reader);
      return outcome;
    };
    return walk.evaluate<LazyOutcome, Expansion>(this.node.label, attempt, evaluate, (outcome) => {
      const isRefused = this.repetition.kind === "for_each" && isSensitive(outcome.operand);
      if (!isRefused || hasErrors(outcome.diagnostics)) return this.#expandBy(outcome, "standard");
      return new Continuation((next: NodeAttempt) => this.#expandPartwise(outcome, next));
    });
  }

  /** `precision` is that at which the instances are to be evaluated. */
  #expandBy({ operand, diagnostics }: LazyOutcome, precision: Precision): NodeResult<Expansion> {
    const { walk } = this.module;
    this.#isSensitive = isSensitive(operand);
    const keys = this.#keysOf(operand);
    const failed = walk.report.addAndHasErrors(hasErrors(diagnostics) || !keys.mistake ? diagnostics : [keys.mistake]);
    if (walk.policies.assumesAnyInputs) return this.#foresee(keys.keys);
    if (failed) return walk.policies.continuesAfterMistakes ? UNKNOWN_EXPANSION : FAILED;
    if (keys.keys) return this.#accept({ ...keys.keys, precision, source: operand });
    return new Continuation((next: NodeAttempt) => this.#expandSharply(next));
  }

  #keysOf(operand: Operand): ReturnType<typeof instanceKeys> {
    const isAccepted = this.module.walk.policies.acceptsSensitive && operand.kind !== "handle" && isSensitive(operand);
    return instanceKeys(this.repetition, isAccepted ? unmarkDeep(operand) : operand);
  }

  /** Gives a `for_each` that is sensitive as a whole a second try. If that fails too, the first result is reported. */
  #expandPartwise(refused: LazyOutcome, attempt: NodeAttempt): NodeResult<Expansion> {
    const again = attempt.read(this.#at("partwise"));
    if (!again) return undefined;
    if (hasErrors(again.diagnostics)) return this.#expandBy(refused, "standard");
    // Partwise precision knows all that sharp does. If the first value was unknown, that knowledge gave the keys, and the
    // instances need it too. If it was only sensitive, they stay at standard precision.
    const precision = refused.operand.kind === "unknown" ? "sharp" : "standard";
    return this.#expandBy({ operand: again.operand, diagnostics: refused.diagnostics }, precision);
  }

  /** The standard evaluation has waited for all that this one can read, so it adds no waits. */
  #expandSharply(attempt: NodeAttempt): NodeResult<Expansion> {
    const sharp = attempt.read(this.#at("sharp"));
    if (!sharp) return undefined;
    const keys = hasErrors(sharp.diagnostics) ? undefined : this.#keysOf(sharp.operand).keys;
    if (keys) return this.#accept({ ...keys, precision: "sharp", source: sharp.operand });
    return this.module.walk.phase.whenKeysUnknown(this) ?? FAILED;
  }

  #accept(expansion: Expansion): NodeResult<Expansion> {
    const { walk } = this.module;
    const { label } = this.node;
    label.recordKeys(expansion.keys);
    this.#noteSecretKeys(expansion.keys);
    // Keys that come from a file may have changed by the time of the apply, which then compares them with the plan's.
    if (label.volatile) label.markForApply();
    walk.instanceCount += expansion.keys.length;
    return walk.instanceCount <= MAX_INSTANCES ? this.#withMapKeysHidden(expansion) : this.#refuse();
  }

  /** A key that has the text of a secret map's key is hidden if the expression is computed from such a map. */
  #withMapKeysHidden(expansion: Expansion): NodeResult<Expansion> {
    const { walk } = this.module;
    const { secrets, rules, publicNames } = walk.context;
    const { isApplying, acceptsSensitive } = walk.policies;
    // An apply has the keys from its plan.
    if (secrets.maps.isEmpty || (isApplying && !acceptsSensitive) || !rules.isOrFollowsResource(this.vertex))
      return expansion;
    const suspects = expansion.keys
      .filter((key) => typeof key === "string")
      .filter((key) => secrets.maps.mayReveal(key) && !secrets.maps.isName(key, publicNames));
    const hideIf = (isFromSecret: boolean): Expansion => {
      for (const key of isFromSecret ? suspects : []) {
        secrets.learnTransformedKey(key);
        secrets.maps.learnInstanceKey(key);
        walk.noteSecretKey(key);
      }
      return expansion;
    };
    if (suspects.length === 0 || acceptsSensitive) return hideIf(this.#isSensitive);
    // In a cycle, a mark could change what is read.
    if (this.vertex.component.cyclic) return hideIf(true);
    return new Continuation((attempt: NodeAttempt) => {
      const keyed = attempt.read(this.#at("keyed"));
      return keyed && hideIf(isSensitive(keyed.operand) || hasErrors(keyed.diagnostics));
    });
  }

  /** A key may equal a secret by chance. It counts as one only if a resource, which could supply it, is behind the keys. */
  #noteSecretKeys(keys: readonly InstanceKey[]): void {
    const { walk } = this.module;
    const { secrets, graph, rules } = walk.context;
    const found = keysLikeSecrets(secrets, keys);
    if (found.length === 0) return;
    const starts = this.repetition.references.flatMap((reference) => graph.target(reference) ?? []);
    if (!starts.some((start) => rules.isOrFollowsResource(start))) return;
    for (const key of found) walk.noteSecretKey(key);
  }

  /** Refuses nested calls that would multiply past the limit on instances, before a plan makes any of them. */
  #foresee(keys: Keys | undefined): NodeResult<Expansion> {
    let above = this.module.caller;
    while (above && !above.repeater) above = above.module.caller;
    if (keys) this.#foreseen = keys.keys.length * (above?.repeater ? above.repeater.#foreseen : 1);
    return this.#foreseen <= MAX_INSTANCES ? UNKNOWN_EXPANSION : this.#refuse();
  }

  #refuse(): NodeResult<Expansion> {
    const { walk } = this.module;
    walk.runner.halt();
    const detail = `With this block the configuration has more than ${MAX_INSTANCES} instances. Split it into several.`;
    walk.report.add([error("Too many instances", detail, this.repetition.expression.range)]);
    return FAILED;
  }

  /** Its expression, evaluated again at another precision. */
  #at(precision: Precision): Node<LazyOutcome> {
    const identity = { kind: "part", of: this.node.label.identity } as const;
    this.#further ??= new PerPrecision((each) =>
      this.module.walk.derive(identity, this.vertex, (reader) => this.#evaluate(reader, each)),
    );
    return this.#further.at(precision);
  }

  #evaluate(reader: Reader, precision: Precision): LazyOutcome {
    const { module, vertex, repetition } = this;
    module.waitForOpening(reader);
    const scope = reader.scope({ module, vertex, precision }, repetition.references);
    const outcome = evaluateLazily(repetition.expression, scope);
    if (outcome.operand.kind !== "handle") return outcome;
    // A `for_each` over the outputs of one module instance is not narrowed: it waits for all of that instance.
    if (outcome.operand instanceof GroupHandle && !outcome.operand.group.hasInstances) outcome.operand.note("iterated");
    return keepInCell(outcome, reader, this.isCircular);
  }

  /**
   * With `count = length(aws_subnet.a)` and `subnet_id = aws_subnet.a[count.index].id`, each instance needs only its own
   * subnet. A wait of the expansion for all subnets would hold every instance back, so it is moved to the instances:
   * `waitForKey` adds it to each one that does not select from that block. A handle counts only if its reference
   * starts the argument of `length` in a `count`, or of `keys` in a `for_each`. Any other keeps its wait.
   */
  #moveMeasuredWaits(reader: Reader): void {
    const { kind, expression } = this.repetition;
    const measured = reader.handles().filter((handle) => handle.onlyMeasured);
    if (measured.length === 0) return;
    const name = kind === "count" ? "length" : kind === "for_each" ? "keys" : undefined;
    const starts = functionCallsOf(expression).flatMap((call) =>
      call.name === name ? [call.args[0]?.range.start] : [],
    );
    this.#measured = measured.filter(({ access }) => starts.includes(access.via?.start));
    for (const handle of this.#measured) handle.handOverWait();
  }
}

function isSensitive(operand: Operand): boolean {
  return operand.kind !== "handle" && (operand.marks & SENSITIVE) !== 0;
}

/** The outputs that every use of `each.value` names. None, if any use could take more. */
function pickedOutputs(parts: readonly Uses[]): string[] {
  const uses = parts
    .flatMap((part) => part.references)
    .filter((each) => each.kind === "each" && each.attribute === "value");
  const names = uses.flatMap(({ steps: [step] }) => {
    if (step?.kind === "attribute") return [step.name];
    return step?.kind === "index" && step.key.kind === "string" ? [step.key.value] : [];
  });
  return names.length === uses.length ? names : [];
}
