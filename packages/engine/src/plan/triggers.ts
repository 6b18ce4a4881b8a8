import type { InstanceKey } from "@swale/addresses";
import type { Trigger } from "@swale/config";
import { evaluate } from "@swale/eval";
import { error, type Diagnostic } from "@swale/syntax";
import { attributeStep, indexStep, numbers, valueAt, type Path, type Value } from "@swale/values";
import type { ResourceChange } from "../model/plan.ts";
import { isUnchanged } from "../objects/planning.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import type { Draft } from "./draft.ts";

export interface Triggering {
  readonly fired: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

const UNTRIGGERED: Triggering = { fired: false, diagnostics: [] };

/** Whether `replace_triggered_by` names something that this command updates or replaces, in any round. */
export function evaluateTriggers(draft: Draft, instance: ResourceInstance, reader: Reader): Triggering {
  const triggers = instance.resource.lifecycle.replaceTriggeredBy;
  if (triggers.length === 0) return UNTRIGGERED;
  const results = triggers.map((trigger) => evaluateTrigger(draft, instance, reader, trigger));
  return { fired: results.some((each) => each.fired), diagnostics: results.flatMap((each) => each.diagnostics) };
}

export function evaluateTrigger(
  draft: Pick<Draft, "history">,
  { frame }: ResourceInstance,
  reader: Reader,
  trigger: Trigger,
): Triggering {
  const scope = reader.scope(frame, trigger.references);
  const block = frame.module.block(trigger.resource);
  const expansion = block.repeater && reader.read(block.repeater.node);
  const picked = trigger.key && keyOf(evaluate(trigger.key, scope).value);
  if (picked !== undefined && expansion && expansion.shape !== "unknown" && !expansion.has(picked)) {
    const detail = `${block.name} has no instance with this key. Name one that exists, or the whole resource.`;
    return {
      fired: false,
      diagnostics: [error("Invalid replace_triggered_by reference", detail, trigger.expression.range)],
    };
  }
  const keys: readonly InstanceKey[] =
    picked === undefined ? (block.repeater ? (expansion?.keys ?? []) : [undefined]) : [picked];
  const steps = trigger.references.find((each) => each.kind === "resource")?.steps.slice(trigger.key ? 1 : 0) ?? [];
  const path = steps.flatMap((step) => {
    if (step.kind === "splat") return [];
    return step.kind === "attribute" ? [attributeStep(step.name)] : [indexStep(evaluate(step.key, scope).value)];
  });
  const changes = keys.flatMap((key) => {
    const { node, trace } = block.instance(key);
    if (expansion?.shape === "unknown" || !reader.read(node, trigger.expression.range)) return [];
    return trace.change ?? draft.history?.settled.get(trace.name) ?? [];
  });
  return { fired: changes.some((change) => alters(change, path)), diagnostics: [] };
}

function keyOf(value: Value): InstanceKey {
  if (value.kind === "number") return numbers.toDouble(value.value);
  return value.kind === "string" ? value.value : undefined;
}

function alters({ action, before, after }: ResourceChange, path: Path): boolean {
  if (action !== "update" && action !== "create-then-delete" && action !== "delete-then-create") return false;
  if (path.length === 0) return true;
  const [old, next] = [valueAt(before, path), valueAt(after, path)];
  return old && next ? !isUnchanged(old, next) : old !== next;
}
