import { expect, test } from "vitest";
import { thing } from "../world.ts";
import { applied } from "./support.ts";

const main = (version, key) =>
  thing("source", 'for_each = toset(["a"])', `input = ${version}`) +
  thing("chooser", `input = { key = "a", version = ${version} }`) +
  thing(
    "watcher",
    'for_each = { x = { known = "a", none = null, late = sim_thing.chooser.output.key } }',
    `lifecycle { replace_triggered_by = [sim_thing.source[${key}]] }`,
  );

test.for([
  { key: "each.value.typo", problem: /Unsupported attribute/ },
  { key: "each.value.none", problem: /has no instance with this key/ },
  { key: "each.value.late", problem: /not known until apply/ },
])("a trigger's key that picks no instance is an error: $key", async ({ key, problem }) => {
  const world = await applied(main(1, "each.value.known"));
  expect((await world.plan(main(2, key))).problems).toEqual([expect.stringMatching(problem)]);
});

test("a known key from each.value fires", async () => {
  const world = await applied(main(1, "each.value.known"));
  const { plan } = await world.plan(main(2, "each.value.known"));
  expect(plan.changes.find(({ address }) => address.name === "watcher").reason).toBe("replace_by_triggers");
});
