import type { Formula } from "@swale/config";
import { evaluateLazily } from "@swale/eval";
import type { Diagnostic } from "@swale/syntax";
import { GroupHandle } from "../groups/handle.ts";
import type { Frame } from "./frame.ts";
import type { Reader } from "./reader.ts";

/** Waits for all that `depends_on` names. Gives the mistakes in its computed keys. */
export function waitForNamed(reader: Reader, frame: Frame, dependsOn: readonly Formula[]): Diagnostic[] {
  if (dependsOn.length === 0 || !reader.walk.policies.tracksWaits) return [];
  return dependsOn.flatMap(({ expression, references }) => {
    // The peers ignore a block's wait for itself.
    const [named] = references;
    if (named?.kind === "resource" && named.resource === frame.vertex?.subject && named.steps.length === 0) return [];
    const { operand, diagnostics } = evaluateLazily(
      expression,
      reader.scope({ ...frame, namesItself: true }, references),
    );
    if (operand instanceof GroupHandle) operand.waitForEverything();
    else if (operand.kind === "handle") operand.force();
    // Naming an instance that does not exist is no mistake in the peers. The whole block is waited for instead.
    // Only a mistake inside a computed key is reported.
    const key = named?.steps[0];
    const hasComputedKey = key?.kind === "index" && references.length > 1;
    if (!hasComputedKey) return [];
    const { start, end } = key.key.range;
    return diagnostics.filter(({ subject }) => subject && subject.start >= start && subject.end <= end);
  });
}
