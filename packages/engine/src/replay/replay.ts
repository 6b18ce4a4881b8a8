import { BUILTIN_PROVIDER, formatInstance, sameProviderSource } from "@swale/addresses";
import type { Import } from "@swale/config";
import { values, type Value } from "@swale/values";
import { Imports } from "../imports/imports.ts";
import { changesByInstance } from "../model/changes-by-instance.ts";
import type { Deferral, Plan, ResourceChange } from "../model/plan.ts";
import { deferredValue } from "../plan/deferral/previews.ts";
import { Selection } from "../static/selection.ts";
import { storedValue } from "../stored/stored-value.ts";
import { Report } from "../support/report.ts";
import { UNKNOWN_EXPANSION, type Expansion, type Repeater } from "../walk/contents/expansion.ts";
import { gatherInputs } from "../walk/contents/inputs.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import type { CellIdentity } from "../walk/identity.ts";
import type { InstanceValue, Phase } from "../walk/phase.ts";
import { PLANNING, type Policies } from "../walk/policies.ts";
import type { Node, NodeAttempt, NodeResult, Trace } from "../walk/trace.ts";
import { Walk, type Context } from "../walk/walk.ts";
import { PlannedKeys } from "./planned-keys.ts";

export interface ReplayedInstance {
  readonly instance: ResourceInstance;
  /** Its arguments, as the plan saw them. Undefined where `-target` or `-exclude` left it out. */
  readonly config: Value | undefined;
  /** The `import` block that names it. */
  readonly importedBy?: Import | undefined;
}

/** Ways in which a replay may differ from the plan's own evaluation, to learn what depends on something. */
export interface Variation {
  readonly dropsAttributes?: boolean;
  /** See the policy of this name. */
  readonly acceptsSensitive?: boolean;
  /** Alters the value that the plan has for an instance. */
  readonly answer?: (replayed: ReplayedInstance, planned: Value) => Value;
}

/**
 * A plan's evaluation, run again with the plan's answers in place of the providers'. It brings back what a plan does
 * not keep: every value, and the waits of what has nothing to do. No provider is configured and no object is read.
 */
export class Replay implements Phase {
  readonly policies: Policies;
  readonly plan: Plan;
  readonly walk: Walk;
  readonly instances = new Map<Trace, ReplayedInstance>();
  /** The expansions that are not known, by the name of their block. */
  readonly unknownExpansions = new Map<string, Repeater>();
  readonly #changes: ReadonlyMap<string, ResourceChange>;
  readonly #deferred: ReadonlyMap<string, Deferral>;
  readonly #selection: Selection;
  readonly imports: Imports;
  readonly #variation: Variation;
  readonly #plannedKeys: PlannedKeys;

  /** A destroy or refresh-only plan follows the state alone, so nothing of it is evaluated. */
  static async of(context: Context, plan: Plan, variation: Variation = {}): Promise<Replay> {
    const replay = new Replay(context, plan, variation);
    if (plan.mode === "normal") replay.walk.root.start();
    await replay.walk.runner.idle();
    return replay;
  }

  private constructor(context: Context, plan: Plan, variation: Variation) {
    this.policies = { ...PLANNING, providers: "ignored", acceptsSensitive: variation.acceptsSensitive ?? false };
    this.plan = plan;
    this.#variation = variation;
    this.#plannedKeys = new PlannedKeys(plan);
    this.#changes = changesByInstance(plan.changes);
    const configured = plan.deferred.filter(({ existing }) => (existing?.fate ?? "stays") === "stays");
    this.#deferred = new Map(configured.map((each) => [formatInstance(each.address), each]));
    this.#selection = new Selection(context.graph, plan.targets, plan.excludes);
    const ephemeral = plan.ephemeralVariables.map((name) => [name, values.dynamic] as const);
    this.walk = new Walk(context, {
      phase: this,
      report: new Report(),
      variables: new Map([...plan.variables, ...ephemeral].map(([name, value]) => [name, { value }])),
      timestamp: plan.timestamp,
      dropsAttributes: variation.dropsAttributes,
      includes: (vertex) => this.#selection.includes(vertex),
      uncreated: this.#selection.uncreatedIn(plan.priorState),
      orderMode: plan.orderMode,
    });
    this.imports = new Imports(this.walk, plan.priorState);
  }

  /** Undefined where the root module has no such output, or it could not be evaluated. */
  rootOutput(name: string): Value | undefined {
    const { root } = this.walk;
    const output = root.config.outputs.get(name);
    const value = output && root.named(output).node.value;
    return value?.kind === "handle" ? undefined : value;
  }

  /** The cell of the variable, local or output that a cell is a part of, if it is of one. */
  namedCell(identity: CellIdentity): Node | undefined {
    if (identity.kind === "part") return this.namedCell(identity.of);
    if (identity.kind !== "value") return undefined;
    const { module, kind, name } = identity.subject;
    const instance = this.walk.moduleInstanceAt(module);
    const { variables, locals, outputs } = instance.config;
    const declarations =
      kind === "local" ? locals : kind === "output" ? outputs : kind === "variable" ? variables : undefined;
    const declaration = declarations?.get(name);
    return declaration && instance.named(declaration).node;
  }

  instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
    const { walk, trace, block, address } = instance;
    if (!this.#selection.includesInstance(block.vertex, address)) {
      this.instances.set(trace, { instance, config: undefined });
      return storedValue(instance, this.plan.priorState);
    }
    const gather = (reader: Reader): ReplayedInstance => {
      const importedBy = this.imports.requestFor(instance, reader)?.block;
      return { instance, config: gatherInputs(instance, reader).config, importedBy };
    };
    return walk.evaluate(trace, attempt, gather, (replayed) => {
      this.instances.set(trace, replayed);
      const [planned, { answer }] = [this.#answer(instance, replayed.config ?? values.dynamic), this.#variation];
      return !answer || planned instanceof Promise ? planned : { ...planned, value: answer(replayed, planned.value) };
    });
  }

  whenKeysUnknown(repeater: Repeater): Expansion {
    const { label } = repeater.node;
    const { kind, expression } = repeater.repetition;
    const planned = this.#plannedKeys.expansionOf(repeater);
    if (planned) return planned;
    label.defer({ kind, block: label.name, range: expression.range, errors: [] });
    this.unknownExpansions.set(label.name, repeater);
    return UNKNOWN_EXPANSION;
  }

  #answer(instance: ResourceInstance, config: Value): ReturnType<typeof storedValue> {
    const { trace, block } = instance;
    const deferral = this.#deferred.get(trace.name);
    if (deferral) {
      trace.defer(deferral.cause);
      trace.recordPreview(deferral.preview);
      return { value: deferredValue(block.schema.block, deferral, config) };
    }
    const change = this.#changes.get(trace.name);
    if (change) trace.recordChange(change);
    if (!change || change.reason === "read_because_check_nested") return storedValue(instance, this.plan.priorState);
    return { value: change.after, getsId: this.#getsId(change) };
  }

  /**
   * A plan does not say which providers promise an id. Where nothing is deferred, every expansion was settled, so
   * assuming the promise can settle none that the plan left open. Elsewhere `unsettled` takes the planned keys.
   */
  #getsId({ action, provider }: ResourceChange): boolean {
    const hasId = this.plan.deferred.length === 0 || sameProviderSource(provider.source, BUILTIN_PROVIDER);
    return hasId && action.includes("create");
  }
}
