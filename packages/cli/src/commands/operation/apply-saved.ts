import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { formatInstance } from "@swale/addresses";
import type { GivenVariable } from "@swale/config";
import { leavesWork, type Plan, type VariableValues } from "@swale/engine";
import { error, hasErrors, warning } from "@swale/syntax";
import { identical } from "@swale/values";
import type { PlanningFlag } from "../../catalog/flag-tables.ts";
import { decryptedPlan } from "../../project/backend/encryption.ts";
import { backendWith, withState } from "../../project/backend/open.ts";
import { configurationOf, stateBlocksOf } from "../../project/configuration.ts";
import { withEngine } from "../../project/engine.ts";
import { checkBasis, checkProviders, readPlan, type SavedPlan } from "../../project/plan-file.ts";
import { check, orRefuse, refuse } from "../../project/refusal.ts";
import type { Context } from "../context.ts";
import { gatherVariables, variableFlags } from "../variables.ts";
import { parallelismOf, stateAccess, statePaths } from "./options.ts";
import { withTimeline } from "./timeline.ts";

const STILL_DEFERRED = 3;

export function loadPlan({ directory, project, flags }: Context<PlanningFlag>, name: string): SavedPlan {
  const path = resolve(directory, name);
  return orRefuse(`Failed to load "${name}" as a plan file`, () => {
    if (statSync(path).isDirectory()) refuse("Not a plan file", `To apply a folder, run "swale -chdir=${name} apply".`);
    return readPlan(decryptedPlan(project, variableFlags(flags), readFileSync(path), name));
  });
}

/** Flags that would narrow or change a plan cannot change a saved one, and nobody may believe that they did. */
function checkFlags({ flags, project }: Context<PlanningFlag>, plan: Plan): void {
  const mode = (["destroy", "refresh-only"] as const).find((name) => flags.on(name) && plan.mode !== name);
  if (mode) refuse("Incompatible flags", `The saved plan was not made with -${mode}. Give that flag to "swale plan".`);
  const ignored = new Set(flags.all("target", "exclude", "replace", "order").map(({ name }) => `-${name}`));
  if (ignored.size === 0) return;
  const detail = `A saved plan is applied as it is. Give ${[...ignored].join(" and ")} to "swale plan".`;
  project.report([warning("Flags have no effect on a saved plan", detail)]);
}

/** Only ephemeral variables take a value now. A flag may repeat another variable's planned value, and no more. */
function ephemeralValues(
  context: Context<PlanningFlag>,
  plan: Plan,
  given: ReadonlyMap<string, GivenVariable>,
): VariableValues {
  const changed = [...given].filter(([name, { value, origin }]) => {
    if (plan.ephemeralVariables.includes(name) || origin === "environment" || origin === "automatic") return false;
    const planned = plan.variables.get(name);
    return !planned || !identical(planned, value);
  });
  const diagnostics = changed.map(([name]) => {
    const detail = `The plan was not made with this value for "${name}". Leave it out, or make a new plan.`;
    return error("Can't change variable when applying a saved plan", detail);
  });
  check(diagnostics, context.project.report);
  return new Map([...given].filter(([name]) => plan.ephemeralVariables.includes(name)));
}

function reportDeferred({ view }: Context<PlanningFlag>, plan: Plan): void {
  const addresses = [...plan.deferred, ...plan.held.map(({ change }) => change)].map(({ address }) =>
    formatInstance(address),
  );
  const names = [...new Set([...addresses, ...plan.unsettled.map(({ block }) => block)])].map((name) => `  - ${name}`);
  const detail = `The saved plan did not include:\n${names.join("\n")}\n\nPlan and apply again to go on with them.`;
  view.diagnostics([warning("Blocks remain deferred", detail)]);
}

export async function applySaved(context: Context<PlanningFlag | "timeline">, path: string): Promise<number> {
  const { flags, project, view } = context;
  const [parallelism, access] = [parallelismOf(flags), stateAccess(context, "Apply")];
  const saved = loadPlan(context, path);
  const { plan } = saved;
  if (plan.errored) refuse("Cannot apply incomplete plan", "Planning stopped at an error. Mend it, and plan again.");
  checkFlags(context, plan);
  const configuration = configurationOf(project, plan);
  const planned = new Map([...plan.variables].map(([name, value]) => [name, { value }]));
  const given = await gatherVariables(context, configuration.root, plan.ephemeralVariables);
  const variables = ephemeralValues(context, plan, given);
  const blocks = stateBlocksOf(project, configuration.root, new Map([...planned, ...variables]));
  const backend = backendWith(project, saved.backend, blocks, statePaths(flags));

  const { tally, diagnostics, state } = await withTimeline(context, plan.mode === "destroy", (timed, recorder) =>
    withState(project, backend, access, (session) => {
      checkBasis(project, saved, session.identity);
      return withEngine(
        timed.project,
        configuration,
        plan.priorState,
        async (engine, providers) => {
          checkProviders(project, saved, providers);
          view.savedPlan(plan);
          recorder.begin(plan, Date.now());
          const result = await engine.apply(plan, session, { variables, parallelism });
          view.diagnostics(result.diagnostics);
          return { ...result, state: session.state };
        },
        backend.encryption,
      );
    }),
  );
  if (hasErrors(diagnostics)) return 1;
  // As in the peers, the summary follows the flags rather than the plan.
  view.applied(tally, flags.on("destroy") ? "destroy" : "normal", state);
  if (!leavesWork(plan)) return 0;
  reportDeferred(context, plan);
  return STILL_DEFERRED;
}
