// The simulation's checks can fail: each fault here is put in on purpose, and some seed must show it.
import { contains, formatInstance, parseTarget } from "@swale/addresses";
import type { Plan, PlanOptions, Step } from "@swale/engine";
import type { State } from "@swale/state";
import { fromPlain } from "@swale/values";
import { expect, test } from "vitest";
import { Violation, type Rule } from "./simulation/checks/violation.ts";
import { withoutKeys } from "./simulation/description/addresses.ts";
import { generateHistory } from "./simulation/generate/history.ts";
import type { Sabotage } from "./simulation/run/command.ts";
import { attempt, explain } from "./simulation/simulate.ts";

/** Takes one wait out of each saved plan: the last of the last step that has one of this sort. */
function dropWait(fits: (step: Step, awaited: Step) => boolean): Sabotage {
  const plan = (whole: Plan): Plan => {
    const { steps } = whole.order;
    const chosen = (step: Step) => step.waits.findLastIndex((wait) => fits(step, steps[wait]!));
    const victim = steps.findLast((step) => chosen(step) >= 0);
    if (!victim) return whole;
    const [waits, via] = [victim.waits.toSpliced(chosen(victim), 1), victim.via.toSpliced(chosen(victim), 1)];
    return {
      ...whole,
      order: { ...whole.order, steps: steps.map((step) => (step === victim ? { ...step, waits, via } : step)) },
    };
  };
  return { plan };
}

/** Widens a targeted destroy to every object that names a targeted object's block, in whatever module instance. */
function destroyByBlockName(options: PlanOptions, state: State): PlanOptions {
  const { mode, targets = [] } = options;
  if (mode !== "destroy") return options;
  const objects = [...state.objects()];
  const named = objects.filter(({ address }) => targets.some((target) => contains(target, address)));
  const blocks = named.map(({ address }) => withoutKeys(formatInstance(address)));
  const users = objects.filter(({ object }) => object.dependencies.some((block) => blocks.includes(block)));
  return {
    ...options,
    targets: [...targets, ...users.map(({ address }) => parseTarget(formatInstance(address)).value!)],
  };
}

/** Drops from the refreshed state each object for which a provider with unknown configuration could not vouch. */
function believeGone(plan: Plan): Plan {
  const priorState = plan.priorState.clone();
  for (const { address, cause, direct, existing } of plan.deferred)
    if (existing && direct && cause.kind === "provider") priorState.apply({ kind: "remove", address });
  return { ...plan, priorState };
}

/** Has the state forget the replacements that it owes. */
function forgetOwed(state: State): void {
  for (const placed of Array.from(state.objects()))
    state.apply({ kind: "put", ...placed, object: { ...placed.object, replacementOwed: false } });
}

/** Has the state forget which objects were replaced while others were deferred. */
function forgetRenewals(state: State): void {
  for (const placed of Array.from(state.objects()))
    state.apply({ kind: "put", ...placed, object: { ...placed.object, renewal: undefined } });
}

/** `seed` is the first that shows the fault. The search starts there, and so outlasts most changes to the generator. */
const FAULTS: { fault: string; sabotage: Sabotage; rule: Rule; seed: number }[] = [
  {
    fault: "a create that does not wait for another",
    sabotage: dropWait((step, awaited) => step.kind === "create" && awaited.kind === "create"),
    rule: "nothing starts before what it waits for",
    seed: 177,
  },
  {
    fault: "a delete that does not wait for those of its dependents",
    sabotage: dropWait((step, awaited) => step.kind === "delete" && awaited.kind === "join"),
    rule: "nothing is deleted while a dependent uses it",
    seed: 8,
  },
  {
    fault: "a replacement that does not wait for its own delete",
    sabotage: dropWait((step, awaited) => step.kind === "create" && awaited.kind === "delete"),
    rule: "deletes and changes keep the peers' order",
    seed: 2,
  },
  {
    fault: "an object that drops out of the state",
    sabotage: {
      state(state) {
        const last = state.instances().findLast(({ address }) => address.mode === "managed");
        if (last) state.apply({ kind: "remove", address: last.address });
      },
    },
    rule: "the state holds every object",
    seed: 1,
  },
  {
    fault: "a state that loses its dependencies",
    sabotage: {
      state(state) {
        for (const placed of Array.from(state.objects()))
          state.apply({ kind: "put", ...placed, object: { ...placed.object, dependencies: [] } });
      },
    },
    rule: "the state records the dependencies",
    seed: 1,
  },
  {
    fault: "an output with a wrong value",
    sabotage: {
      state(state) {
        for (const name of state.outputs.keys())
          state.apply({ kind: "setOutput", name, value: fromPlain("wrong"), sensitive: false });
      },
    },
    rule: "a planned value never changes",
    seed: 3,
  },
  {
    fault: "a targeted destroy that goes by block name",
    sabotage: { options: destroyByBlockName },
    rule: "a targeted destroy deletes no more than tofu's",
    seed: 29,
  },
  {
    fault: "an object that is dropped on the word of a provider with unknown configuration",
    sabotage: { plan: believeGone },
    rule: "the state holds every object",
    seed: 69,
  },
  {
    fault: "a plan that is silent on the existing objects of a deferred block",
    sabotage: { shown: (plan) => ({ ...plan, deferred: plan.deferred.filter(({ existing }) => !existing) }) },
    rule: "no object is deleted that the reviewed plan did not name",
    seed: 33,
  },
  {
    fault: "a state that forgets an owed replacement",
    sabotage: { state: forgetOwed },
    rule: "a replacement has a reason, and a reason a replacement",
    seed: 84,
  },
  {
    fault: "a state that forgets a replacement under a deferred attachment",
    sabotage: { state: forgetRenewals },
    rule: "no attachment is kept on a replaced object",
    seed: 63,
  },
  {
    fault: "a saved plan that parts the readers of an ephemeral value",
    sabotage: { options: (options) => ({ ...options, laterRounds: options.laterRounds ?? "all" }) },
    rule: "one ephemeral value serves all of its readers",
    seed: 33,
  },
  {
    fault: "a default order that waits for a module's output alone",
    sabotage: { options: (options) => ({ ...options, order: options.order ?? "instances" }) },
    rule: "nothing starts before what it waits for",
    seed: 65,
  },
];

test.for(FAULTS)("the simulation notices $fault", async ({ fault, sabotage, rule, seed: first }) => {
  for (let seed = first; seed < first + 100; seed++) {
    const { error } = await attempt(generateHistory(seed), sabotage);
    if (!(error instanceof Violation) || error.rule !== rule) continue;
    expect((await attempt(generateHistory(seed))).error).toBeUndefined();
    if (process.env.SWALE_SIMULATION_SEEDS) console.info(`Seed ${seed} is the first to show ${fault}.`);
    return;
  }
  expect.fail("No seed showed the fault.");
});

test("a failure names its seed, and is shrunk to the two resources that show it", async () => {
  const { sabotage, rule, seed: first } = FAULTS[0]!;
  for (let seed = first; seed < first + 100; seed++) {
    const { error } = await attempt(generateHistory(seed), sabotage);
    if (!(error instanceof Violation) || error.rule !== rule) continue;
    const report = await explain(seed, error, sabotage);
    expect(report).toMatch(new RegExp(`^Seed ${seed}\\b.*${rule}`));
    expect(report.match(/^resource /gm)).toHaveLength(2);
    expect(report.match(/^\$ /gm)).toHaveLength(1);
    return;
  }
  expect.fail("No seed showed the fault.");
});
