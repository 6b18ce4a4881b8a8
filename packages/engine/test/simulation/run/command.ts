import { formatInstance, parseInstance, parseTarget } from "@swale/addresses";
import { loadSnapshot, type Configuration } from "@swale/config";
import { decodePlan, encodePlan, hasChanges, leavesWork, type Plan, type PlanOptions } from "@swale/engine";
import { objectId, parseState, stringifyState, type State } from "@swale/state";
import { checkChanges } from "../checks/changes.ts";
import { checkConditional } from "../checks/conditional.ts";
import { checkDeletes } from "../checks/deletes.ts";
import { checkDestroy } from "../checks/destroy.ts";
import { checkDiagnostics } from "../checks/diagnostics.ts";
import { checkOutcome } from "../checks/outcome.ts";
import { noteOwedReplacements } from "../checks/owed.ts";
import type { CommandRecord, Standing } from "../checks/record.ts";
import { checkReviewed } from "../checks/reviewed.ts";
import { checkSecrets } from "../checks/secrets.ts";
import { checkState } from "../checks/state.ts";
import { demand } from "../checks/violation.ts";
import { withoutKeys } from "../description/addresses.ts";
import type { World } from "./world.ts";

/** Faults put in on purpose, to show that the checks notice them. */
export interface Sabotage {
  /** Changes the options of each command. */
  options?(options: PlanOptions, state: State): PlanOptions;
  /** Changes each saved plan before it is applied. */
  plan?(plan: Plan): Plan;
  /** Changes the plan of each round as it is shown, and not as it is applied. */
  shown?(plan: Plan): Plan;
  /** Changes the state after each command. */
  state?(state: State): void;
}

/** More rounds than this, in one command or in a loop of them, count as never ending. */
export const MAX_ROUNDS = 20;

/** The objects in the ledger, by id, with what the state records of each. */
export function standing({ ledger, store }: World): Map<string, Standing> {
  const stored = [...store.state.objects()];
  const entries = ledger.all().map((entry): [string, Standing] => {
    const placed = stored.find((each) => objectId(each.object) === entry.facts.id);
    const object = placed?.object;
    const followed = stored.filter(
      ({ address, deposed }) => !deposed && object?.after.includes(formatInstance(address)),
    );
    const after = followed.flatMap((each) => ledger.withId(objectId(each.object))?.facts.id ?? []);
    const { dependencies: recorded = [], createBeforeDestroy = false } = object ?? {};
    // A dependency follows its objects through this step's moves, which only the ledger has made yet.
    const used = stored.filter(({ address }) => recorded.includes(withoutKeys(formatInstance(address))));
    const moved = used.flatMap((each) => ledger.withId(objectId(each.object))?.address ?? []).map(withoutKeys);
    const dependencies = [...new Set([...recorded, ...moved])];
    return [entry.facts.id, { ...entry, dependencies, after, createBeforeDestroy, provider: placed?.provider.alias }];
  });
  return new Map(entries);
}

/** Runs the command that a record describes, fills the record in, and checks it. */
export async function runCommand(
  world: World,
  configuration: Configuration,
  record: CommandRecord,
  luck: number,
  sabotage: Sabotage,
): Promise<void> {
  const { command, limit, replace } = record;
  const limits = limit ? [parseTarget(limit).value!] : [];
  const options: PlanOptions = {
    mode: command.mode,
    order: command.order,
    laterRounds: command.laterRounds,
    refresh: command.refresh,
    parallelism: command.parallelism,
    [command.limit?.flag === "target" ? "targets" : "excludes"]: limits,
    replace: replace ? [parseInstance(replace).value!] : [],
  };
  world.watch(record, luck);
  const run = command.saved ? applySaved : converge;
  await world.clock
    .run(run(world, configuration, record, sabotage.options?.(options, world.store.state) ?? options, sabotage))
    .catch((error) => (world.broken ??= error));
  if (world.broken) throw world.broken;
  // A round that is planned again reads its imports again.
  const refreshes = new Set(world.cloud.log.filter(({ method }) => method === "read").map(({ id }) => id)).size;
  const imports = [...record.before.values()].filter(({ transit }) => transit === "arriving").length;
  demand(command.refresh !== false || refreshes <= imports, "a command keeps to its mode", () => "it refreshed");
  world.watch(undefined);

  const { state, unsettled } = world.store;
  sabotage.state?.(state);
  checkDiagnostics(record);
  checkChanges(record);
  checkReviewed(record);
  checkDestroy(record);
  checkDeletes(record);
  checkSecrets(record, state, world.cloud.openTokens());
  checkState(record, state);
  checkOutcome(record, state);
  checkConditional(record);
  demand(unsettled.length === 0, "the state holds every object", () => "the journal has an intent without a result");
  noteOwedReplacements(record);
}

async function converge(
  world: World,
  configuration: Configuration,
  record: CommandRecord,
  options: PlanOptions,
  sabotage: Sabotage,
) {
  const { store } = world;
  // A round ends with a flush, and the next round's reads belong to its plan.
  store.flush = async () => void (world.applying = false);
  const result = await world.withEngine(configuration, (engine) =>
    engine.converge({
      ...options,
      store,
      async approve(plan, warnings) {
        if (plan.round === record.command.declines) return false;
        const rounds = record.plans.push(sabotage.shown?.(plan) ?? plan);
        demand(rounds <= MAX_ROUNDS, "every command ends", () => `${MAX_ROUNDS} rounds did not do`);
        record.diagnostics.push(...warnings);
        world.beginApply(plan);
        return true;
      },
    }),
  );
  record.diagnostics.push(...result.diagnostics);
  record.outcome = result.outcome;
  if (result.outcome === "stopped" && result.plan.round > record.plans.length) record.unapplied = result.plan;
}

async function applySaved(
  world: World,
  configuration: Configuration,
  record: CommandRecord,
  options: PlanOptions,
  sabotage: Sabotage,
) {
  const { store } = world;
  const planned = await world.withEngine(configuration, (engine) => engine.plan(store.state, options));
  record.diagnostics.push(...planned.diagnostics);
  if (!planned.plan || planned.plan.errored) return;
  const { plan, diagnostics } = decodePlan(encodePlan(planned.plan, null));
  record.diagnostics.push(...diagnostics);
  if (!plan) return;

  record.plans.push(plan);
  world.beginApply(plan);
  const applied = await world.withEngine(loadSnapshot(plan.configuration).configuration, (engine) =>
    engine.apply(sabotage.plan?.(plan) ?? plan, store, { parallelism: options.parallelism }),
  );
  record.diagnostics.push(...applied.diagnostics);
  if (applied.diagnostics.every(({ severity }) => severity !== "error"))
    record.outcome = leavesWork(plan) ? "stopped" : "complete";
}

/** Plans from the state as it would be read back from its file. */
export async function checkNextPlan(world: World, configuration: Configuration): Promise<void> {
  const text = stringifyState({ lineage: "simulation", serial: 1, state: world.store.state });
  const { state } = parseState(text, "terraform.tfstate").file!;
  const { plan, diagnostics } = await world.clock.run(world.withEngine(configuration, (engine) => engine.plan(state)));
  const [first] = diagnostics;
  demand(plan && !first, "no unexpected diagnostic", () => `${first?.summary} (next plan) ${first?.detail}`);
  demand(!hasChanges(plan) && plan.drift.length === 0, "the next plan is empty", () => {
    const changes = [...plan.changes, ...plan.drift].map(
      ({ action, address }) => `${action} ${formatInstance(address)}`,
    );
    const outputs = plan.outputs.map(({ action, name }) => `${action} output ${name}`);
    const deferred = plan.deferred.map(({ address }) => `defer ${formatInstance(address)}`);
    return [...changes, ...outputs, ...deferred].filter((each) => !each.startsWith("no-op")).join(", ");
  });
}
