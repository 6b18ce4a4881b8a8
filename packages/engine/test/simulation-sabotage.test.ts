// The simulation's checks can fail: each fault here is put in on purpose, and some early seed must show it.
import type { Plan, Step } from "@swale/engine";
import { fromPlain } from "@swale/values";
import { expect, test } from "vitest";
import { Violation, type Rule } from "./simulation/checks/violation.ts";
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
    return { ...whole, order: { steps: steps.map((step) => (step === victim ? { ...step, waits, via } : step)) } };
  };
  return { plan };
}

const FAULTS: { fault: string; sabotage: Sabotage; rule: Rule }[] = [
  {
    fault: "a create that does not wait for another",
    sabotage: dropWait((step, awaited) => step.kind === "create" && awaited.kind === "create"),
    rule: "nothing starts before what it waits for",
  },
  {
    fault: "a delete that does not wait for those of its dependents",
    sabotage: dropWait((step, awaited) => step.kind === "delete" && awaited.kind === "join"),
    rule: "nothing is deleted while a dependent uses it",
  },
  {
    fault: "a replacement that does not wait for its own delete",
    sabotage: dropWait((step, awaited) => step.kind === "create" && awaited.kind === "delete"),
    rule: "deletes and changes keep the peers' order",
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
  },
];

test.for(FAULTS)("the simulation notices $fault", async ({ fault, sabotage, rule }) => {
  for (let seed = 1; seed <= 100; seed++) {
    const { error } = await attempt(generateHistory(seed), sabotage);
    if (!(error instanceof Violation) || error.rule !== rule) continue;
    expect((await attempt(generateHistory(seed))).error).toBeUndefined();
    if (process.env.SWALE_SIMULATION_SEEDS) console.info(`Seed ${seed} is the first to show ${fault}.`);
    return;
  }
  expect.fail("No seed showed the fault.");
});

test("a failure names its seed, and is shrunk to the two resources that show it", async () => {
  const { sabotage, rule } = FAULTS[0]!;
  for (let seed = 1; seed <= 100; seed++) {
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
