import { formatKey, type InstanceKey } from "@swale/addresses";
import { FAILED } from "@swale/graph";
import { error, type Diagnostic } from "@swale/syntax";
import type { StepSubject, ValueWork } from "../model/order.ts";
import type { PlanMode } from "../model/plan.ts";
import { required } from "../support/collections.ts";
import type { Repeater } from "../walk/contents/expansion.ts";
import type { Node } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";

/** Computes a cell, and says whether it has a value. */
export function computeCell(walk: Walk, node: Node): boolean | Promise<boolean> {
  if (node.status === "done") return true;
  return walk.runner.run(node.label, (attempt) => attempt.read(node)).then((value) => value !== FAILED);
}

/** Evaluates a `value` step again, now that what it waits for is known. */
export async function runValueStep(walk: Walk, { subject, keys }: ValueWork, mode: PlanMode): Promise<boolean> {
  const found = locate(walk, subject);
  if (!("repetition" in found)) return computeCell(walk, found);
  if (!(await computeCell(walk, found.node))) return false;
  // A destroy takes its instances from the state, so it has planned no expansion that this one could differ from.
  if (mode === "destroy") return true;
  return !walk.report.addAndHasErrors(compareKeys(found, keys ?? [], found.node.value?.keys ?? []));
}

function locate(walk: Walk, { module: address, kind, name }: StepSubject): Node | Repeater {
  const instance = walk.moduleInstanceAt(address);
  const { config: module } = instance;
  const declared = <T>(byName: ReadonlyMap<string, T>): T => required(byName.get(name), "a planned declaration");
  switch (kind) {
    case "variable":
      return instance.named(declared(module.variables)).node;
    case "validation":
      return required(instance.named(declared(module.variables)).validation, "a planned validation");
    case "local":
      return instance.named(declared(module.locals)).node;
    case "output":
      return instance.named(declared(module.outputs)).node;
    case "check":
      return instance.check(declared(module.checks));
    case "resource":
      return required(
        instance.block(module.actions.get(name) ?? declared(module.resources)).repeater,
        "a planned expansion",
      );
    case "call":
      return required(instance.call(declared(module.calls)).repeater, "a planned expansion");
  }
}

function compareKeys(
  { node, repetition }: Repeater,
  planned: readonly InstanceKey[],
  actual: readonly InstanceKey[],
): Diagnostic[] {
  if (planned.length === actual.length && planned.every((key, index) => key === actual[index])) return [];
  const only = (these: readonly InstanceKey[], others: readonly InstanceKey[]): string => {
    const known = new Set(others);
    return (
      these
        .filter((key) => !known.has(key))
        .slice(0, 10)
        .map(formatKey)
        .join(", ") || "none"
    );
  };
  const detail = `The ${repetition.kind} of ${node.label.name} gives other instances than were planned (missing: ${only(planned, actual)}; new: ${only(actual, planned)}). None of them has been created or updated. Plan again, now that more is known.`;
  return [error("Instances differ from the plan", detail, repetition.expression.range)];
}
