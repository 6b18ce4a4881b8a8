// Generated histories, run by tofu and by swale: see ../test/simulation/README.md.
import { expect, test } from "vitest";
import { seedsFrom } from "../test/simulation/simulate.ts";
import { askTofu, compare, peerHistory } from "./comparison/compare.ts";
import type { Request, Summary } from "./comparison/summary.ts";
import { Swale } from "./comparison/swale.ts";

test.for(seedsFrom("SWALE_COMPARISON_SEEDS", "1-10"))("seed %i goes as in tofu", async (seed, { skip }) => {
  const answers = await askTofu(peerHistory(seed));
  const difference = await compare(answers);
  expect(difference?.lines ?? [], difference?.story).toEqual([]);
  if (answers.refusal === undefined) return;
  // The fixed seeds are all accepted, so a refusal there means that the generator or tofu's setup is broken.
  skip(process.env.SWALE_COMPARISON_SEEDS !== undefined, "tofu refuses a step");
  expect.fail(answers.refusal);
});

test("the comparison notices a lost action, wait or dependency", async () => {
  const answers = await askTofu(peerHistory(1));
  const spoilt = async (spoil: (summary: Summary) => Partial<Summary>) => {
    const swale = new Swale();
    const apply = (request: Request) => swale.apply(request).then((summary) => ({ ...summary, ...spoil(summary) }));
    return (await compare(answers, { apply }))?.lines[0];
  };
  expect(await spoilt(({ actions }) => ({ actions: actions.slice(1) }))).toMatch(/^tofu: .*: create/);
  expect(await spoilt(() => ({ waits: new Set() }))).toMatch(/^only in tofu, create .* waits for (?:create|delete) /);
  expect(await spoilt(({ state }) => ({ state: state.replaceAll('"dependencies"', '"lost"') }))).toMatch(
    /^tofu: +state/,
  );
});
