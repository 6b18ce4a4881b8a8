import { hasErrors, readBody, type Expression } from "@swale/syntax";
import { convert, isMapping, isWhollyKnown, toPlain, types, unmarkDeep, values, type Value } from "@swale/values";
import type { Module, ModuleCall } from "../model/module.ts";
import type { Repetition, Resource } from "../model/resource.ts";
import { EarlyEvaluator, type EarlyInstance, type EarlyOptions } from "./early.ts";

/** More instances than this are left to the plan, which has its own limit. */
const MAX_INSTANCES = 10_000;

type Arguments = ReadonlyMap<string, Value>;
type CallInstances = NonNullable<EarlyOptions["callInstances"]>;

function knownValue(
  early: EarlyEvaluator,
  expression: Expression,
  module: Module,
  instance?: EarlyInstance,
): Value | undefined {
  const { value, diagnostics } = early.evaluate(expression, module, instance);
  return hasErrors(diagnostics) || !isWhollyKnown(value) ? undefined : unmarkDeep(value);
}

/** An entry for each instance, which is undefined for a block without `count` or `for_each`. Undefined where not known. */
function instancesOf(
  early: EarlyEvaluator,
  repetition: Repetition | undefined,
  module: Module,
): readonly (EarlyInstance | undefined)[] | undefined {
  if (!repetition) return [undefined];
  const value = knownValue(early, repetition.expression, module);
  if (!value) return undefined;
  if (repetition.kind === "enabled") return value.kind === "bool" && !value.value ? [] : [undefined];
  if (repetition.kind === "for_each") {
    if (value.kind === "set") return value.elements.map((member) => ({ key: member, value: member }));
    if (!isMapping(value)) return undefined;
    return Array.from(value.entries, ([key, part]) => ({ key: values.string(key), value: part }));
  }
  const count = convert(value, types.number);
  const length = count.ok ? toPlain(count.value) : undefined;
  if (typeof length !== "number" || length > MAX_INSTANCES) return undefined;
  return Array.from({ length }, (_, index) => ({ key: values.number(index), value: values.number(index) }));
}

/** Each instance of a module, as the instance of each call on the way to it. Undefined stands for some that are not known. */
function moduleInstances({ call }: Module, options: EarlyOptions): (CallInstances | undefined)[] {
  if (!call) return [new Map<ModuleCall, EarlyInstance>()];
  const above = moduleInstances(call.parent, options);
  if (above.length > MAX_INSTANCES) return [undefined];
  return above.flatMap((callInstances) => {
    const early = new EarlyEvaluator({ ...options, callInstances });
    const instances = callInstances && instancesOf(early, call.repetition, call.parent);
    if (!instances) return [undefined];
    return instances.map((instance) => (instance ? new Map([...callInstances, [call, instance]]) : callInstances));
  });
}

/**
 * Some arguments of each instance of a block, as far as variables and locals tell them. An entry is undefined where only
 * a plan can tell those arguments, or which instances there are.
 */
export function earlyArguments(
  { module, repetition, body }: Resource,
  names: readonly string[],
  options: EarlyOptions,
): (Arguments | undefined)[] {
  const attributes = [...readBody(body, { attributes: names }).attributes.values()];
  return moduleInstances(module, options).flatMap((callInstances) => {
    const early = new EarlyEvaluator({ ...options, callInstances });
    const instances = callInstances && instancesOf(early, repetition, module);
    if (!instances) return [undefined];
    return instances.map((instance) => {
      const found = new Map<string, Value>();
      for (const { name, expression } of attributes) {
        const value = knownValue(early, expression, module, instance);
        if (!value) return undefined;
        found.set(name, value);
      }
      return found;
    });
  });
}

/**
 * Gives the values that an expression has in all instances of its module and of its block, as far as variables and locals
 * tell them. `repetition` gives that block's `count` or `for_each`. An entry is undefined where only a plan can tell.
 */
export type EarlyValues = (
  expression: Expression,
  module: Module,
  repetition: () => Repetition | undefined,
) => (Value | undefined)[];

/** Evaluates many expressions of one configuration, and each variable or local that they use once for each instance. */
export function earlyValues(options: EarlyOptions): EarlyValues {
  const forAll = new EarlyEvaluator(options);
  const byModule = new Map<Module, (EarlyEvaluator | undefined)[]>();
  return (expression, module, repetition) => {
    const common = knownValue(forAll, expression, module);
    if (common) return [common];
    const evaluators =
      byModule.get(module) ??
      moduleInstances(module, options).map((each) => each && new EarlyEvaluator({ ...options, callInstances: each }));
    byModule.set(module, evaluators);
    const repeated = repetition();
    return evaluators.flatMap((early) => {
      if (!early) return [undefined];
      const instances = instancesOf(early, repeated, module) ?? [undefined];
      return instances.map((instance) => knownValue(early, expression, module, instance));
    });
  };
}
