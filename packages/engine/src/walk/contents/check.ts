import type { Check } from "@swale/config";
import { asWarnings } from "../../support/report.ts";
import { judge, recordVerdict } from "../evaluation/conditions.ts";
import { Trace, type Node } from "../trace.ts";
import type { ModuleInstance } from "./module-instance.ts";

/** A `check` block. What it finds is a warning, and stops nothing. */
export function checkNode(module: ModuleInstance, check: Check): Node<true> {
  const { walk } = module;
  const vertex = walk.context.graph.vertex(check);
  const trace = new Trace(module.qualify(`check.${check.name}`), vertex);
  trace.subject = { module: module.address, kind: "check", name: check.name };
  return walk.node<true>(trace, (attempt) =>
    walk.evaluate(
      trace,
      attempt,
      (reader) => {
        module.waitForOpening(reader);
        return judge(reader, { module, vertex, precision: "standard" }, check.asserts, "Check block assertion failed");
      },
      (verdict) => {
        recordVerdict(walk, check, trace, verdict);
        trace.pending = true;
        walk.report.add(
          walk.phase.name === "validate" && verdict.status === "error"
            ? verdict.diagnostics
            : asWarnings(verdict.diagnostics),
        );
        return true;
      },
    ),
  );
}
