import { FAILED } from "@swale/graph";
import type { Value } from "@swale/values";
import { conclude, reportInputMistakes } from "../walk/contents/outcome.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import { judge } from "../walk/evaluation/conditions.ts";
import type { InstanceValue } from "../walk/phase.ts";
import type { NodeAttempt, NodeResult } from "../walk/trace.ts";

/** Checks the conditions of an instance that has nothing to change, and gives its value. */
export function checkUnchanged(
  instance: ResourceInstance,
  value: Value,
  attempt: NodeAttempt,
): NodeResult<InstanceValue> {
  const { walk, trace, resource, frame } = instance;
  return walk.evaluate(
    trace,
    attempt,
    (reader) => judge(reader, frame, resource.lifecycle.preconditions, "Resource precondition failed"),
    (verdict) =>
      reportInputMistakes(instance, { preconditions: verdict, diagnostics: verdict.diagnostics })
        ? FAILED
        : conclude(instance, verdict, { value }),
  );
}
