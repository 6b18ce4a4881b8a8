// A saved plan takes some values only at apply: those of its unknown inputs and its ephemeral variables. Apply would meet
// a mistake in one of them only at the step that reads it, by which time it may have deleted the object to be replaced.
import { FAILED } from "@swale/graph";
import { plannedDataObject } from "@swale/provider";
import type { Diagnostic } from "@swale/syntax";
import { isMapping, isSequence, isWhollyKnown, mapParts, unmarkDeep, withMarks, type Value } from "@swale/values";
import type { Step } from "../model/order.ts";
import { changesByInstance } from "../model/changes-by-instance.ts";
import { lateVariables, type Plan, type ResourceChange } from "../model/plan.ts";
import type { ApplyOptions } from "../model/requests.ts";
import { validateObject } from "../objects/reading.ts";
import { PlannedKeys } from "../replay/planned-keys.ts";
import { markLike } from "../secrets/marks.ts";
import { Selection } from "../static/selection.ts";
import { StoredPhase } from "../stored/phase.ts";
import { required } from "../support/collections.ts";
import { Report } from "../support/report.ts";
import { recordCheckFailures } from "../walk/contents/check.ts";
import { UNKNOWN_EXPANSION, type Expansion, type Repeater } from "../walk/contents/expansion.ts";
import { gatherInputs, type Inputs } from "../walk/contents/inputs.ts";
import { conclude, reportInputMistakes } from "../walk/contents/outcome.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import { resourceInstanceAt } from "../walk/instance-at.ts";
import type { InstanceValue } from "../walk/phase.ts";
import { APPLYING, type Policies } from "../walk/policies.ts";
import type { NodeAttempt, NodeResult } from "../walk/trace.ts";
import { Walk, type Context } from "../walk/walk.ts";
import { computeCell, runValueStep } from "./steps.ts";
import { checkUnchanged } from "./unchanged.ts";

/** A planned value, with each unknown part taken from `configured` if that sets it. */
function completed(planned: Value, configured: Value | undefined): Value {
  if (!configured || configured.kind === "null" || isWhollyKnown(planned)) return planned;
  if (planned.kind === "unknown") return isWhollyKnown(configured) ? withMarks(configured, planned.marks) : planned;
  if (isMapping(planned) && isMapping(configured))
    return mapParts(planned, (part, key) => completed(part, configured.entries.get(String(key))));
  // The members of a set have no position by which to pair them.
  if (planned.kind !== "set" && isSequence(configured) && configured.kind !== "set")
    return mapParts(planned, (part, index) => completed(part, configured.elements[Number(index)]));
  return planned;
}

/** Evaluates instances as an apply does, and takes the plan's answers in place of the operations. */
class DryPhase extends StoredPhase {
  override readonly policies: Policies = { ...APPLYING, providers: "ignored" };
  readonly #plan: Plan;
  readonly #keys: PlannedKeys;
  readonly #changes: ReadonlyMap<string, ResourceChange>;

  constructor(plan: Plan) {
    super(plan.priorState);
    this.#plan = plan;
    this.#keys = new PlannedKeys(plan);
    this.#changes = changesByInstance(plan.changes);
  }

  override instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
    const { walk, trace } = instance;
    const change = this.#changes.get(trace.name);
    if (!change) return super.instance(instance, attempt);
    if (change.action === "no-op") return checkUnchanged(instance, change.after, attempt);
    return walk.evaluate(
      trace,
      attempt,
      (reader) => gatherInputs(instance, reader),
      (inputs) => this.#validate(instance, change, inputs),
    );
  }

  override whenKeysUnknown(repeater: Repeater): Expansion {
    if (this.#plan.mode !== "normal") return super.whenKeysUnknown(repeater);
    return this.#keys.expansionOf(repeater) ?? UNKNOWN_EXPANSION;
  }

  #validate(instance: ResourceInstance, { after }: ResourceChange, inputs: Inputs): NodeResult<InstanceValue> {
    const { walk, resource, block } = instance;
    const { provider, config, preconditions } = inputs;
    if (reportInputMistakes(instance, inputs) || !provider.bound) return FAILED;
    const client = walk.clientFor(instance, provider.bound, resource);
    return walk.limiter.run(async () => {
      await validateObject(client, config);
      if (walk.report.addAndHasErrors(recordCheckFailures(instance, client.diagnostics))) return FAILED;
      const schema = block.schema.block;
      const configured = markLike(schema, plannedDataObject(schema, unmarkDeep(config)), config);
      return conclude(instance, preconditions, { value: completed(after, configured) });
    });
  }
}

function evaluateStep(walk: Walk, plan: Plan, step: Step): boolean | Promise<boolean> {
  if (step.kind === "value") return runValueStep(walk, step, plan.mode);
  if (step.kind === "join" || step.kind === "invoke" || step.kind === "delete" || step.kind === "forget") return true;
  const { address } = required(plan.changes[step.change], "a step's change");
  return computeCell(walk, resourceInstanceAt(walk, address).node);
}

/**
 * The errors that an apply would run into, as far as the values that the plan lacks decide them: in validations,
 * conditions, expressions and the providers' checks of arguments. No provider is configured and no object is read.
 * `options` has a value for every variable that the plan was given.
 */
export async function mistakesInLateValues(context: Context, plan: Plan, options: ApplyOptions): Promise<Diagnostic[]> {
  if (lateVariables(plan).length === 0) return [];
  const selection = new Selection(context.graph, plan.targets, plan.excludes);
  const walk = new Walk(context, {
    phase: new DryPhase(plan),
    report: new Report(),
    variables: options.variables,
    parallelism: options.parallelism,
    timestamp: plan.timestamp,
    includes: (vertex) => selection.includes(vertex),
    uncreated: plan.mode === "normal" ? selection.uncreatedIn(plan.priorState) : undefined,
  });
  // The order of a destroy has only what the providers read, although its plan validates every root variable.
  if (plan.mode === "destroy")
    for (const variable of context.configuration.root.variables.values()) walk.root.named(variable).start();
  await Promise.all(plan.order.steps.map(async (step) => evaluateStep(walk, plan, step)));
  await walk.runner.idle();
  // The apply gives the warnings itself.
  return walk.report.sorted().filter(({ severity }) => severity === "error");
}
