import type { Check } from "@swale/config";
import { warning, type Diagnostic } from "@swale/syntax";
import type { Plan } from "../../model/plan.ts";
import { judge, recordVerdict } from "../evaluation/conditions.ts";
import { Trace, type Node } from "../trace.ts";
import type { ModuleInstance } from "./module-instance.ts";
import type { ResourceInstance } from "./resource-block.ts";

/** A warning from a `check` block. */
interface CheckWarning extends Diagnostic {
  readonly fromCheck: true;
}

function checkWarnings(found: readonly Diagnostic[]): CheckWarning[] {
  return found.map((each) => ({ ...each, severity: "warning", fromCheck: true }));
}

/** Leaves out what the `check` blocks found, where applying the plan will run them again and give the final word. */
export function lastingWarnings({ mode }: Plan, warnings: readonly Diagnostic[]): readonly Diagnostic[] {
  return mode === "normal" ? warnings.filter((each) => !("fromCheck" in each)) : warnings;
}

/**
 * For a check's own data source, records its errors as a failure of that check, and returns them as warnings. The
 * diagnostics of any other data source come back unchanged.
 */
export function recordCheckFailures(
  { resource, block, walk }: ResourceInstance,
  found: readonly Diagnostic[],
): readonly Diagnostic[] {
  if (!resource.check) return found;
  const messages = found.flatMap(({ severity, summary, detail }) =>
    severity === "error" ? `${summary}: ${detail}` : [],
  );
  if (messages.length > 0) walk.checks.fail(block.module.qualify(`check.${resource.check.name}`), messages);
  return checkWarnings(found);
}

/** A `check` block. What it finds is a warning, and stops nothing. */
export function checkNode(module: ModuleInstance, check: Check): Node<true> {
  const { walk } = module;
  const vertex = walk.context.graph.vertex(check);
  const trace = new Trace(
    { kind: "value", subject: { module: module.address, kind: "check", name: check.name } },
    vertex,
  );
  return walk.evaluatedNode(
    trace,
    (reader) => {
      module.waitForOpening(reader);
      return judge(reader, { module, vertex, precision: "standard" }, check.asserts, "Check block assertion failed");
    },
    (verdict) => {
      recordVerdict(walk, check, trace, verdict);
      // A check judges the world as the apply leaves it, so it always runs again then.
      trace.markForApply();
      if (walk.policies.announcesOpenChecks && verdict.status === "unknown" && !walk.checks.hasFailed(trace.name)) {
        const detail = "The condition reads something that is not known yet, so it is checked during apply.";
        const subject = check.asserts.length === 1 ? check.asserts[0]?.condition.range : check.range;
        walk.report.add(checkWarnings([warning("Check block assertion known after apply", detail, subject)]));
      }
      walk.report.add(
        walk.policies.assumesAnyInputs && verdict.status === "error"
          ? verdict.diagnostics
          : checkWarnings(verdict.diagnostics),
      );
      return true;
    },
  );
}
