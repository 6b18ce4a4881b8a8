import { formatInstance } from "@swale/addresses";
import { decidingArguments, decodePlan, encodePlan } from "@swale/engine";
import { attributeStep, isWhollyKnown, mapParts, values } from "@swale/values";
import { describe, expect, test } from "vitest";
import { CREATES_FIRST, KEYED, source } from "../rounds/support.ts";
import { call, output, short, target, thing, World } from "../world.ts";
import { applied } from "./support.ts";

/** An update makes the network's whole `output` unknown, its `cidr` included. */
const network = (label, cidr = "a", ...lines) =>
  thing("network", 'name = "network"', `input = { cidr = "${cidr}", label = "${label}" }`, ...lines);
const CIDR = "replace_on = sim_thing.network.output.cidr";
const database = (...lines) => thing("database", 'name = "database"', CIDR, ...lines);
const attachment = (...lines) => thing("attachment", "replace_on = sim_thing.database.id", ...lines);

/** Each replacement of a plan, with the arguments that it hangs on or the reason why it is outright. */
function replacements({ changes }) {
  const entries = changes
    .filter(({ action }) => action.includes("-then-"))
    .map((change) => [short(formatInstance(change.address)), decidingArguments(change)?.join() ?? change.outright]);
  return Object.fromEntries(entries);
}

/** Applies `before`, and then `after` through a saved plan. The plan after that must be empty. */
async function edit(before, after, options = {}, world = new World()) {
  await world.apply(before);
  const { plan, problems } = await world.plan(after, options);
  world.cloud.log.length = 0;
  problems.push(...(await world.applySaved(after, decodePlan(encodePlan(plan, null)).plan)));
  const calls = world.cloud.log
    .filter(({ method }) => method === "apply")
    .map(({ action, name }) => `${action} ${name}`);
  expect([problems, (await world.plan(after)).actions]).toEqual([[], []]);
  return { planned: replacements(plan), calls };
}

describe.for([
  { does: "deletes first", lifecycle: "", order: ["delete database", "create database"] },
  { does: "creates first", lifecycle: CREATES_FIRST, order: ["create database", "delete database"] },
])("a replacement that $does", ({ lifecycle, order }) => {
  const main = (label, cidr, ...lines) => network(label, cidr) + database(lifecycle, ...lines);

  test("is dropped if the unknown turns out the same", async () => {
    const { planned, calls } = await edit(main(1), main(2));
    expect([planned, calls]).toEqual([{ database: "replace_on" }, ["update network"]]);
  });

  test("leaves an update if another argument has changed", async () => {
    const { calls } = await edit(main(1, "a", "input = 1"), main(2, "a", "input = 2"));
    expect(calls).toEqual(["update network", "update database"]);
  });

  test("is made, once the value is known, if that has changed", async () => {
    expect((await edit(main(1), main(1, "b"))).calls).toEqual(["update network", ...order]);
  });

  test("touches nothing if the value never becomes known", async () => {
    const world = new World({ fail: ({ action }) => (action === "update" ? { message: "Denied" } : undefined) });
    await world.apply(main(1));
    const { operations, problems } = await world.apply(main(1, "b"));
    expect([operations, problems]).toEqual([[], [expect.stringContaining("Denied")]]);
  });
});

test("the tally counts what was done, and an event tells of the object that stays", async () => {
  const world = await applied(network(1) + database());
  const { tally } = await world.apply(network(2) + database());
  expect(tally).toMatchObject({ added: 0, changed: 1, destroyed: 0 });
  expect(world.events.filter(({ type }) => type === "object-kept").map(({ address }) => address.name)).toEqual([
    "database",
  ]);
});

/** A world whose provider passes each plan for an existing object through `change`, while an argument is unknown. */
function whileUnknown(change) {
  const world = new World();
  world.alter = (provider) => {
    const plan = provider.plan.bind(provider);
    provider.plan = async (request) => {
      const reply = await plan(request);
      return request.prior.kind === "null" || isWhollyKnown(request.config) ? reply : change(reply);
    };
    return provider;
  };
  return world;
}

test("an object that stays is not held to what its provider guessed from an unknown argument", async () => {
  const guess = (part, name) => (name === "output" ? values.string("a guess") : part);
  const world = whileUnknown((reply) => ({ ...reply, planned: mapParts(reply.planned, guess) }));
  const main = (label) => network(label) + database("input = sim_thing.network.output.cidr");
  expect((await edit(main(1), main(2), {}, world)).calls).toEqual(["update network"]);
});

test("the condition names no attribute that only the provider sets", async () => {
  const computed = [attributeStep("output")];
  const world = whileUnknown((reply) => ({ ...reply, requiresReplace: [computed, ...reply.requiresReplace] }));
  const main = (label) => network(label) + database("input = sim_thing.network.output.cidr");
  const { planned, calls } = await edit(main(1), main(2), {}, world);
  expect([planned, calls]).toEqual([{ database: "input,replace_on" }, ["update network"]]);
});

test("a file whose path is unknown is read only after all that may write it", async () => {
  const world = new World();
  const isBuilt = () => world.cloud.log.some(({ method, name }) => method === "apply" && name === "build");
  let built = "first";
  world.disk = { stat: () => "file", read: () => new TextEncoder().encode(isBuilt() ? built : "first") };
  const main = (version) =>
    network(version) +
    thing("sources", 'name = "sources"', "input = sim_thing.network.output.label") +
    thing("build", 'name = "build"', "input = sim_thing.sources.output") +
    thing("function", "replace_on = file(sim_thing.network.output.cidr)", "depends_on = [sim_thing.build]");
  await world.apply(main(1));
  world.cloud.log.length = 0;
  built = "second";
  const { problems, tally } = await world.apply(main(2));
  expect([problems, tally]).toMatchObject([[], { added: 1, changed: 3, destroyed: 1 }]);
});

describe("what is attached to it", () => {
  const main = (label, cidr, ...lines) => network(label, cidr) + database(...lines) + attachment();

  test("stays with it, also after its update", async () => {
    const { planned, calls } = await edit(main(1, "a", "input = 1"), main(2, "a", "input = 2"));
    expect(planned).toEqual({ database: "replace_on", attachment: "replace_on" });
    expect(calls).toEqual(["update network", "update database"]);
  });

  test("is deleted before it, and replaced even under the same name", async () => {
    const byName = (cidr) =>
      network(1, cidr) + database('input = "same"') + thing("attachment", "replace_on = sim_thing.database.output");
    const { calls } = await edit(byName("a"), byName("b"));
    expect(calls).toEqual(["update network", "delete unnamed", "delete database", "create database", "create unnamed"]);
  });

  test("is replaced without it where only its own held delete closes a cycle", async () => {
    const counted = (label, count) =>
      network(label) +
      thing("database", `count = ${count}`, 'name = "database${count.index}"', CIDR) +
      thing("attachment", `count = ${count}`, "replace_on = sim_thing.database[count.index].id");
    const { planned, calls } = await edit(counted(1, 2), counted(2, 1));
    expect(planned).toEqual({ "database[0]": "replace_on", "attachment[0]": "cycle" });
    expect(calls.filter((each) => each.includes("database"))).toEqual(["delete database1"]);
  });

  test("goes by its own instance alone", async () => {
    const chain = (cidrs) =>
      thing("network", "count = 2", `input = { cidr = ${JSON.stringify(cidrs)}[count.index], all = "${cidrs}" }`) +
      ["database", "attachment", "last"]
        .map((name, index, names) => {
          const value = index === 0 ? "network[count.index].output.cidr" : `${names[index - 1]}[count.index].id`;
          return thing(name, "count = 2", `name = "${name}\${count.index}"`, `replace_on = sim_thing.${value}`);
        })
        .join("");
    const { calls } = await edit(chain(["a", "b"]), chain(["c", "b"]));
    expect(calls.filter((each) => each.startsWith("delete"))).toEqual([
      "delete last0",
      "delete attachment0",
      "delete database0",
    ]);
  });
});

describe("a data source under a module's depends_on", () => {
  const files = (base) => ({
    "main.tf": `module "base" { source = "./base" }\n${call("app", "depends_on = [module.base]")}`,
    "base/main.tf": base,
    "m/main.tf":
      'data "sim_lookup" "it" { name = "network" }\n' + thing("database", "replace_on = data.sim_lookup.it.id"),
  });
  const extra = (...lines) => thing("extra", ...lines);

  test.for([
    ["an update", network(1), network(2), "replace_on"],
    ["a create", network(1), network(1) + extra(), "replace_on"],
    ["a delete", network(1) + extra("count = 1"), network(1) + extra("count = 0"), "source"],
    ["the delete of a block", network(1) + extra(), network(2), "source"],
    ["a replacement", network(1) + extra("replace_on = 1"), network(1) + extra("replace_on = 2"), "source"],
  ])("that waits for %s", async ([, before, after, expected]) => {
    expect((await edit(files(before), files(after))).planned["module.app.database"]).toBe(expected);
  });
});

describe("a new object", () => {
  const group = (version, ...lines) =>
    thing("group", 'name = "group"', `replace_on = ${version}`, 'input = "g"', ...lines);

  test.for([[[]], [[CREATES_FIRST]]])("in an argument that forces nothing does not matter (%#)", async ([lines]) => {
    const main = (version) => network(version) + group(version, ...lines) + database("input = sim_thing.group.id");
    const { planned, calls } = await edit(main(1), main(2));
    expect(planned.database).toBe("replace_on");
    expect(calls.filter((each) => each.endsWith("database"))).toEqual(["update database"]);
  });

  test("in another part of the same local does not matter", async () => {
    const main = (label, count) =>
      network(label) +
      thing("group", `count = ${count}`) +
      "locals { all = { cidr = sim_thing.network.output.cidr, groups = sim_thing.group[*].id } }\n" +
      thing("database", "replace_on = local.all.cidr");
    expect((await edit(main(1, 0), main(2, 1))).planned).toEqual({ database: "replace_on" });
  });

  test.for([[[]], [[CREATES_FIRST]]])("forces a replacement even under the same name (%#)", async ([lines]) => {
    const main = (version) =>
      group(version, ...lines) +
      thing("relay", "input = sim_thing.group.output") +
      thing("database", 'name = "database"', "replace_on = sim_thing.relay.output");
    const { planned, calls } = await edit(main(1), main(2));
    expect([planned.database, calls.includes("delete database")]).toEqual(["source", true]);
  });

  test("forces one where it stands in for an object that was deleted by hand", async () => {
    const main = group(1) + thing("database", "replace_on = sim_thing.group.output");
    const world = await applied(main);
    world.cloud.remove("group");
    expect(replacements((await world.plan(main)).plan)).toEqual({ database: "source" });
  });

  test("that the value waits for, and whose old one must outlive the object, closes a cycle", async () => {
    const main = (version) => group(version) + network(version, "a", "depends_on = [sim_thing.group]") + database();
    const { planned, calls } = await edit(main(1), main(2));
    expect([planned.database, calls[0]]).toEqual(["cycle", "delete database"]);
  });
});

describe("a replacement is outright", () => {
  const PROVISIONED = 'provisioner "note" {\ncommand = "set up"\n}';
  const TRIGGERED = "lifecycle {\nreplace_triggered_by = [sim_thing.network]\n}";
  test.for([
    ["with a provisioner", database(PROVISIONED), {}, "provisioner"],
    ["where it is triggered", database(TRIGGERED), {}, undefined],
    ["where it is requested", database(), { replace: [target("sim_thing.database")] }, undefined],
  ])("%s", async ([, block, options, reason]) => {
    const { planned, calls } = await edit(network(1) + block, network(2) + block, options);
    expect([planned, calls.includes("delete database")]).toEqual([{ database: reason }, true]);
  });

  test("where a known part of the value has changed", async () => {
    const main = (label) =>
      network(label) + thing("database", `replace_on = [sim_thing.network.output.cidr, ${label}]`);
    expect((await edit(main(1), main(2))).planned).toEqual({ database: undefined });
  });

  test("where the value comes from a function that never gives the same", async () => {
    const main = thing("database", "replace_on = timestamp()");
    expect(replacements((await (await applied(main)).plan(main)).plan)).toEqual({ database: "source" });
  });

  test("where another instance, but not where only an output, takes a value that the old object lacks", async () => {
    const main = (version, reader) =>
      network(version) + database(`input = ${version}`, "lifecycle {\nignore_changes = [input]\n}") + reader;
    const reader = thing("reader", "input = sim_thing.database.input");
    expect((await edit(main(1, reader), main(2, reader))).planned).toEqual({ database: "read" });
    const [world, shown] = [new World(), output("input", "sim_thing.database.input")];
    expect((await edit(main(1, shown), main(2, shown), {}, world)).planned).toEqual({ database: "replace_on" });
    expect(world.output("input")).toBe(1);
  });
});

test("a plan holds no write-only value, and apply evaluates it before it decides", async () => {
  const main = (label) =>
    network(label) +
    `resource "sim_account" "database" {\nname = "database"\n${CIDR}\npassword_wo = lower("HUNTER2")\n}`;
  const { plan } = await (await applied(main(1))).plan(main(2));
  expect(new TextDecoder().decode(encodePlan(plan, null))).not.toContain("hunter2");
  expect((await edit(main(1), main(2))).calls).toEqual(["update network"]);
});

test("a later round keeps an object too, and one that holds a delete finds none left", async () => {
  const main = (label, keys) =>
    network(label) +
    source(keys) +
    database(CREATES_FIRST) +
    thing("keyed", KEYED, "input = sim_thing.database.id") +
    thing("second", KEYED, `input = { cidr = "a", label = "${label}" }`) +
    thing("late", "for_each = sim_thing.second", "replace_on = each.value.output.cidr");
  const world = await applied(main(1, "x"));
  const { operations, problems, rounds } = await world.apply(main(2, "x,y"));
  expect([problems, rounds[0].held.length, replacements(rounds[1])]).toEqual([[], 1, { "late[x]": "replace_on" }]);
  expect(operations.filter((each) => each.startsWith("delete"))).toEqual([]);
  expect((await world.plan(main(2, "x,y"))).actions).toEqual([]);
});

test("an object that stays keeps its attachment, although it is updated with the id of a new one", async () => {
  const main = (label, groups) =>
    network(label) + thing("group", `count = ${groups}`) + database("input = sim_thing.group[*].id") + attachment();
  const { calls } = await edit(main(1, 1), main(2, 2));
  expect(calls.filter((line) => !line.startsWith("create")).sort()).toEqual(["update database", "update network"]);
});
