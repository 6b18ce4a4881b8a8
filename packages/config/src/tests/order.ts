import { walk, type Body } from "@swale/syntax";
import type { TestRun } from "./model.ts";

/** The names that follow `run` anywhere in these bodies. */
export function runsNamedIn(bodies: readonly Body[]): Set<string> {
  const names = new Set<string>();
  for (const body of bodies) {
    walk(body, (node) => {
      if (node.kind !== "traversal" || node.source.kind !== "variable" || node.source.name !== "run") return;
      const [step] = node.steps;
      if (step?.kind === "attribute") names.add(step.name);
      else if (step?.kind === "index" && step.key.kind === "string") names.add(step.key.value);
    });
  }
  return names;
}

/**
 * For each run, the earlier ones that must end before it starts. Parallel runs that follow one another overlap, unless
 * they share a state or one reads the other's outputs.
 */
export function runOrder(runs: readonly TestRun[]): Map<TestRun, readonly TestRun[]> {
  const order = new Map<TestRun, readonly TestRun[]>();
  let barrier: TestRun[] = [];
  let group: TestRun[] = [];
  for (const run of runs) {
    const related = (other: TestRun): boolean =>
      !run.parallel || other.stateKey === run.stateKey || run.reads.has(other.name) || other.reads.has(run.name);
    order.set(run, [...barrier, ...group.filter(related)]);
    if (run.parallel) group.push(run);
    else [barrier, group] = [[run], []];
  }
  return order;
}
