import { describe, expect, test } from "vitest";
import { target, thing } from "../world.ts";
import { applied, condition, expectSettled, farewell, FIRST, hcl, imports, lifecycle } from "./support.ts";
import { moved, movesOf, removed, statusesOf } from "./support.ts";

// Each feature must do the same to the block `r` wherever that stands. Every command updates `seed`, so that its
// output is not known in the first round.

const UNKNOWN_ZERO = "(length(S.seed.output) - 1)";
const SETTINGS = [
  { name: "a plain block", rounds: 1, lines: (_name, count) => [`count = ${count}`] },
  { name: "a deferred block", rounds: 2, lines: (_name, count) => [`count = ${count} + ${UNKNOWN_ZERO}`] },
  {
    name: "a block of a later round",
    rounds: 2,
    around: thing("gate", hcl(`count = 1 + ${UNKNOWN_ZERO}`)),
    lines: (_name, count) => [`count = ${count}`, "depends_on = [S.gate]"],
  },
  {
    name: "instances that refer to each other",
    rounds: 1,
    lines: (name, count) => [`count = ${count}`, `tags = count.index == 0 ? null : S.${name}[count.index - 1].tags`],
  },
];

const REPLACED = ["delete r[0]", "create r[0]", "delete r[1]", "create r[1]"];
const UPDATED = ["update r[0]", "update r[1]"];
const source = (input) => thing("source", `input = ${input}`);
const targets = (...names) => names.map(target);
const assertion = (test) => hcl(`check "c" {;${condition("assert", test)}}`);

/** `before` and `after` get `r`, which declares the block. `operations` are in order for each instance. */
const FEATURES = [
  { name: "no change", operations: [] },
  {
    name: "create_before_destroy",
    after: (r) => r({}, "replace_on = 1", FIRST),
    operations: ["create r[0]", "delete r[0]", "create r[1]", "delete r[1]"],
  },
  {
    name: "a deposed object",
    prepare: (world) =>
      world.store.commit([{ kind: "depose", address: target("sim_thing.r[1]"), deposed: "0000000a" }]),
    operations: ["create r[1]", "delete r[1]"],
  },
  {
    name: "prevent_destroy",
    after: (r) => r({ count: 1 }, lifecycle("prevent_destroy = true")),
    error: "Instance cannot be destroyed",
    operations: [],
  },
  { name: "ignore_changes", after: (r) => r({}, "replace_on = 1", lifecycle("ignore_changes = all")), operations: [] },
  {
    name: "replace_triggered_by",
    before: (r) => r({}) + source(1),
    after: (r) => r({}, lifecycle("replace_triggered_by = [S.source.input]")) + source(2),
    operations: REPLACED,
  },
  {
    name: "being a trigger",
    before: (r) => r({}) + thing("watcher"),
    after: (r) => r({}, "input = 1") + thing("watcher", lifecycle("replace_triggered_by = [S.r]")),
    operations: [...UPDATED, "delete watcher", "create watcher"],
  },
  {
    name: "a precondition",
    after: (r) => r({}, "input = 1", lifecycle(condition("precondition", "count.index > 5"))),
    error: "Resource precondition failed",
    operations: [],
  },
  {
    name: "a postcondition",
    after: (r) => r({}, "input = 1", lifecycle(condition("postcondition", "self.output == 1"))),
    operations: UPDATED,
    checks: { r: "pass" },
  },
  {
    name: "a check block",
    after: (r) => r({}, "input = 1") + assertion("S.r[1].output == 2"),
    operations: UPDATED,
    checks: { "check.c": "fail" },
  },
  {
    name: "a taint",
    prepare({ store }) {
      const placed = [...store.state.objects()].find(({ address }) => address.name === "r" && address.key === 1);
      return store.commit([{ kind: "put", ...placed, object: { ...placed.object, tainted: true } }]);
    },
    operations: REPLACED.slice(2),
  },
  {
    name: "a destroy-time provisioner",
    after: (r) => r({ count: 1 }, farewell("bye ${count.index}")),
    operations: ["delete r[1]"],
    notes: ["bye 1"],
  },
  {
    name: "moved",
    before: (r) => r({ name: "old" }),
    after: (r) => r({}) + moved("S.old", "S.r"),
    operations: [],
    moves: ["old[0] -> r[0]", "old[1] -> r[1]"],
  },
  {
    name: "moved, from an instance",
    after: (r) => r({ count: 1 }) + thing("single") + moved("S.r[1]", "S.single"),
    operations: [],
    moves: ["r[1] -> single"],
  },
  {
    name: "moved, from an instance that still exists",
    after: (r) => r({}) + thing("single") + moved("S.r[1]", "S.single"),
    error: "Moved object still exists",
    operations: [],
  },
  {
    name: "removed",
    before: (r) => source(1) + r({}, "input = S.source.name"),
    after: (r) => removed("S.source", false) + r({}, 'input = "unnamed"'),
    operations: [],
    untracked: 1,
  },
  {
    name: "import",
    prepare: ({ cloud }) => cloud.add("sim_thing", { name: "unnamed" }),
    after: (r, id) => r({ count: 3 }) + imports("S.r[2]", `id = "${id}"`),
    operations: [],
  },
  { name: "-replace", options: { replace: targets("sim_thing.r[1]") }, operations: REPLACED.slice(2) },
  {
    name: "-target",
    before: (r) => r({}) + source(1),
    after: (r) => r({}, "input = 1") + source(2),
    options: { targets: targets("sim_thing.r") },
    operations: UPDATED,
    remains: ["update source"],
  },
  {
    name: "-exclude",
    before: (r) => r({}) + source(1),
    after: (r) => r({}, "input = 1") + source(2),
    options: { excludes: targets("sim_thing.source") },
    operations: UPDATED,
    remains: ["update source"],
  },
  { name: "-parallelism=1", after: (r) => r({}, "replace_on = 1"), options: { parallelism: 1 }, operations: REPLACED },
  { name: "drift", prepare: loseLast, operations: ["create r[1]"] },
  { name: "-refresh=false", prepare: loseLast, options: { refresh: false }, operations: [], remains: ["create r[1]"] },
  { name: "-refresh-only", prepare: loseLast, options: { mode: "refresh-only" }, operations: [], left: ["r[0]"] },
  { name: "-destroy", options: { mode: "destroy" }, operations: ["delete r[0]", "delete r[1]"], left: [] },
];

function loseLast(world) {
  world.cloud.remove(world.object("sim_thing.r[1]").attributes.id);
}

const isOurs = (text) => !/seed|gate|source/.test(text);
const byInstance = (a, b) => a.split(" ")[1].localeCompare(b.split(" ")[1]);

describe.for(SETTINGS)("with $name", (setting) => {
  const block = ({ name = "r", count = 2 }, ...lines) =>
    thing(name, ...[...setting.lines(name, count), ...lines].map(hcl));
  const files = (seed, text) => thing("seed", `input = "${seed}"`) + (setting.around ?? "") + text;

  test.for(FEATURES)("$name", async (feature) => {
    const { before = (r) => r({}), after = (r) => r({}), options = {}, error } = feature;
    const world = await applied(files("1", before(block)));
    const prepared = await feature.prepare?.(world);
    const main = files("2", after(block, prepared?.id));
    const { rounds, operations, problems } = await world.apply(main, options);

    expect(problems.filter((each) => each.startsWith("error"))).toEqual(error ? [expect.stringContaining(error)] : []);
    expect(operations.filter(isOurs).sort(byInstance)).toEqual(feature.operations);
    if (error) return;
    expect(rounds).toHaveLength(options.mode ? 1 : setting.rounds);
    expect([rounds.flatMap(movesOf), world.notes]).toEqual([feature.moves ?? [], feature.notes ?? []]);
    expect(statusesOf(world.store.state.checkResults)).toEqual(feature.checks ?? {});
    if (feature.left) expect(world.addresses.filter(isOurs)).toEqual(feature.left);
    else if (feature.remains)
      expect((await world.plan(main)).actions.filter((each) => !each.includes("seed"))).toEqual(feature.remains);
    else await expectSettled(world, main, feature.untracked);
  });
});
