import { expect, test } from "vitest";
import { applied, hcl } from "./lifecycle/support.ts";
import { thing, World } from "./world.ts";

const regional = (...keys) => hcl(`provider "sim" {;alias = "in";for_each = toset(${JSON.stringify(keys)});}`);
const inEast = thing("a", 'provider = sim.in["east"]');

test("a key that the provider's for_each lacks is refused at the key", async () => {
  const { problems } = await new World().plan(regional("west") + inEast);
  expect(problems).toEqual([expect.stringMatching(/^error 6: Provider instance not present.*\["east"\]/)]);
});

test.for([
  ["its block", ""],
  ["its key", regional("west")],
])("an object is not deleted through another provider once %s is gone", async ([, rest]) => {
  const world = await applied(regional("east", "west") + inEast);
  const { problems, operations } = await world.apply(rest);
  expect(problems).toEqual([expect.stringMatching(/Provider configuration not present.*sim_thing\.a/)]);
  expect([operations, world.addresses]).toEqual([[], ["a"]]);
});
