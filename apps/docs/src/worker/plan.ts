import { joinPath } from "@swale/config";
import { totalOf, hasChanges } from "@swale/engine";
import { foundMovesSource, laterDestroysText, plannedTally, planText, rootsPlanText } from "@swale/render";
import { hasErrors, type Diagnostic } from "@swale/syntax";
import { withBrowserAdvice } from "./advice.ts";
import { layOut } from "./graph/layout.ts";
import { waitsOf } from "./graph/waits.ts";
import { FOREIGN_PROVIDER, load, missingConfiguration, type LoadedProject } from "./load.ts";
import { clipped, diagnosed, problemsOf, refusal, STYLE } from "./output.ts";
import type { Planned, Project, ProjectFile } from "./protocol.ts";
import { planRoots, type RootPlan } from "./roots/plan-roots.ts";
import { Session } from "./session.ts";

function summaryOf(roots: readonly RootPlan[]): string {
  const plans = roots.map(({ plan }) => plan);
  if (!plans.some(hasChanges)) return "No changes.";
  const { added, changed, destroyed } = totalOf(plans.map(plannedTally));
  // An existing object whose key may go belongs to the block's `[*]`, which is counted.
  const { length } = plans
    .flatMap(({ deferred }) => deferred)
    .filter(({ existing }) => existing?.fate !== "key may go");
  const later = [length > 0 && `${length} deferred`, ...plans.map((plan) => laterDestroysText(plan))].filter(Boolean);
  return `Plan: ${[`${added} to add`, `${changed} to change`, `${destroyed} to destroy`, ...later].join(", ")}.`;
}

function textOf(plans: readonly RootPlan[]): string {
  const [first] = plans;
  if (first && first.root.name === undefined) return planText(first.plan, first.schemas, STYLE);
  const shown = plans.map(({ root: { name = ".", configuration }, plan, schemas }) => ({
    root: { name, path: name },
    plan,
    configuration,
    schemas,
  }));
  return rootsPlanText(shown, [], STYLE);
}

function movesOf({ root, plan }: RootPlan): ProjectFile[] {
  const text = plan.foundMoves && foundMovesSource(plan.foundMoves);
  return text ? [{ name: joinPath(root.name ?? ".", "moves.tf"), text }] : [];
}

function failed(diagnostics: readonly Diagnostic[], { secretVariables }: LoadedProject): Planned {
  const count = diagnostics.filter(({ severity }) => severity === "error").length;
  return {
    ...refusal(diagnostics, secretVariables),
    problems: problemsOf(diagnostics),
    summary: count === 1 ? "1 error." : `${count} errors.`,
    graph: "There is no graph while the configuration has errors.",
    moves: [],
    needsRealProvider: diagnostics.some(({ summary }) => summary === FOREIGN_PROVIDER),
  };
}

export async function plan(project: Project): Promise<Planned> {
  const loaded = load(project.files);
  const mistakes = [...loaded.diagnostics, ...missingConfiguration(loaded)];
  if (hasErrors(mistakes)) return failed(mistakes, loaded);
  return Session.with(project, loaded, async (session) => {
    const { plans, diagnostics } = await planRoots(session);
    if (!plans) return failed(diagnostics, loaded);
    const waits = await waitsOf(plans);
    return {
      ok: true,
      problems: problemsOf(diagnostics),
      summary: summaryOf(plans),
      text: clipped(withBrowserAdvice(textOf(plans)) + diagnosed(diagnostics, loaded.secretVariables)),
      graph: typeof waits === "string" ? waits : layOut(waits),
      moves: plans.flatMap(movesOf),
      needsRealProvider: false,
    };
  });
}
