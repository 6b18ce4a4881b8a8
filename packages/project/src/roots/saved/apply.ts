import { existsSync } from "node:fs";
import { lateVariables, leavesWork, type Plan } from "@swale/engine";
import { hasErrors, type Diagnostic } from "@swale/syntax";
import { diagnosticsOf } from "../../failures/failure.ts";
import { refuse } from "../../failures/refusal.ts";
import type { Project } from "../../folder/project.ts";
import { checkBasis, checkProviders } from "../../planning/plan-file.ts";
import { prepareSaved } from "../../planning/saved-plan.ts";
import { RootOrder } from "../order.ts";
import { lateReads } from "../reads/locations.ts";
import { sharingSchemas, type Root } from "../root.ts";
import { applyInOrder, NOTHING_DONE, waitsBetween, type Approved } from "../running/apply.ts";
import { mayHaveAttachments } from "../running/attachments/owed-attachments.ts";
import type { AppliedRoots, RunRequest, SavedRoot } from "../running/model.ts";
import { bareOutlook } from "../running/outlook.ts";
import { allFinished, requireDeclared, Run, withRun } from "../running/run.ts";

/** How to apply a saved plan of many roots. */
export interface SavedRootsRequest extends Omit<RunRequest, "names" | "changedSince"> {
  /** Told of each root's plan just before it is applied, with the roots that it had to wait for. */
  readonly onApply?: ((root: Root, plan: Plan, waited: readonly Root[]) => void) | undefined;
}

const NOT_APPLIED: AppliedRoots = { outcome: "failed", roots: [], tally: NOTHING_DONE };

/** Does one step for every root, so that the mistake of one hides no other's. Undefined where any had one. */
async function forEvery<Item extends { readonly root: Root }, Result>(
  run: Run,
  items: readonly Item[],
  step: (item: Item, project: Project) => Promise<Result>,
): Promise<Result[] | undefined> {
  const results: Result[] = [];
  for (const item of items) {
    const project = run.projectOf(item.root);
    try {
      results.push(await step(item, project));
    } catch (fault) {
      project.report(diagnosticsOf(fault));
    }
  }
  return results.length === items.length ? results : undefined;
}

/** A root that is ready to be applied, but for the values that its plan takes only now. */
interface Ready extends Approved {
  checkValues(): Promise<Diagnostic[]>;
}

/** Whether a root can be applied with the values given for its ephemeral variables and unknown inputs. It reports why not. */
async function acceptsValues(run: Run, ready: Ready): Promise<boolean> {
  if (lateVariables(ready.plan).length === 0) return true;
  const diagnostics = await run.inTurn(ready.open, () => ready.checkValues()).catch(diagnosticsOf);
  if (!hasErrors(diagnostics)) return true;
  ready.open.project.report(diagnostics);
  return false;
}

/**
 * Does what a plan of many roots holds, and no more. If any root's state has moved on, or any root refuses the value of a
 * variable, nothing is changed in any.
 */
export async function applySavedRoots(
  outer: Project,
  roots: readonly SavedRoot[],
  request: SavedRootsRequest,
): Promise<AppliedRoots> {
  const order = new RootOrder(roots.map(({ root }) => root));
  for (const { root, upstream } of roots) for (const each of upstream) order.add(root, each);
  const byLocation = new Map<string, Root>();
  const chosen = new Set(roots.map(({ root }) => root));
  const run = new Run(sharingSchemas(outer), request, {
    mode: roots[0]?.saved.plan.mode ?? "normal",
    chosen,
    order,
    byLocation,
  });

  const loaded = await forEvery(run, roots, async (each, given) => {
    const { root, saved } = each;
    if (!existsSync(root.directory))
      refuse("No such folder", `The plan has this root in "${root.path}". Apply it in the folder where it was made.`);
    const project = { ...given, workspace: saved.plan.workspace };
    const prepared = await prepareSaved(project, run.inputsOf(root), saved);
    const location = await prepared.backend.locate(project.workspace);
    byLocation.set(location, root);
    return { ...each, ...prepared, project, location };
  });
  if (!loaded) return NOT_APPLIED;
  requireDeclared(
    request,
    loaded.map(({ configuration }) => configuration),
  );

  return withRun(run, async () => {
    const opened = await run.open(loaded, "Apply");
    const inOrder = roots.flatMap(({ root }) => opened.find((each) => each.root === root) ?? []);
    const waits = waitsBetween(run);
    const followsRenewals = roots.some(({ saved }) => mayHaveAttachments(saved.plan));
    const approved = await forEvery(run, inOrder, async (open): Promise<Ready> => {
      const { root, project, saved, store, providers, variables } = open;
      const { plan } = saved;
      checkBasis(project, saved, store.identity);
      const engine = await providers.engine(plan.priorState);
      checkProviders(project, saved, providers.installed);
      for (const read of open.reads) run.handover.noteRead(root, read);
      // A saved plan does not say which root each instance of a `terraform_remote_state` reads.
      for (const [address, state] of followsRenewals ? await lateReads(project, open.backend.encryption, plan) : [])
        await run.handover.noteState(root, address, state);
      const options = { variables, parallelism: request.parallelism };
      // Which of its outputs are new is worked out when it has been applied, before any reader asks.
      run.handover.offer(root, bareOutlook(plan));
      return {
        open,
        plan,
        checkValues: () => engine.checkApply(plan, options),
        async apply() {
          request.onApply?.(root, plan, waits.get(root) ?? []);
          const result = await engine.apply(plan, open.holding, options);
          return {
            ...result,
            outcome: hasErrors(result.diagnostics) ? "failed" : leavesWork(plan) ? "stopped" : "complete",
          };
        },
      };
    });
    if (!approved) return NOT_APPLIED;
    const accepted = await allFinished(approved.map((each) => acceptsValues(run, each)));
    return accepted.every(Boolean) ? applyInOrder(run, approved) : NOT_APPLIED;
  });
}
