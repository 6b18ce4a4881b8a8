import { describe, expect, test } from "vitest";
import { actionsOf, call, target, thing, World } from "../world.ts";
import { CREATES_FIRST, errorsOf, KEYED, loop, source } from "./support.ts";

/** Its `output` is unknown in a replacement, and then the same as before. */
const database = (version, ...lines) =>
  thing("database", 'name = "database"', 'input = "main"', `replace_on = ${version}`, ...lines);
const ATTACHED = "replace_on = sim_thing.database.output";
const attachment = (...lines) => thing("attachment", KEYED, ...lines);
const REPLACED = ["delete-then-create attachment[p]", "create attachment[q]"];
const KEPT = ["create attachment[q]"];

async function applied(files, options) {
  const world = new World(options);
  await world.apply(files);
  return world;
}

/** Nothing is left to do, and the state has no note left. */
async function expectDone(world, files) {
  const noted = [...world.store.state.objects()].filter(
    ({ object }) => object.replacementOwed ?? object.undecidedSince ?? object.renewal,
  );
  expect([(await world.plan(files)).actions, noted]).toEqual([[], []]);
}

/** The actions after the first round, when the keys `p` become `p,q` and the version goes from 1 to 2. */
async function laterActions(main, options) {
  const world = await applied(main("p", 1));
  const result = await world.apply(main("p,q", 2), options);
  expect([result.outcome, errorsOf(result)]).toEqual(["complete", []]);
  await expectDone(world, main("p,q", 2));
  return result.rounds.slice(1).flatMap(actionsOf);
}

describe("a deferred instance, once an object has been replaced under the same name,", () => {
  const SITE = "replace_on = sim_thing.site.input";
  test.for([
    { is: "replaced if attached", rest: attachment(ATTACHED), actions: REPLACED },
    {
      is: "replaced through a function",
      rest: attachment("replace_on = md5(sim_thing.database.output)"),
      actions: REPLACED,
    },
    {
      is: "replaced through an object that is updated",
      rest: thing("site", "input = sim_thing.database.output") + attachment(SITE),
      actions: REPLACED,
    },
    {
      is: "kept if it reads what a provider computes for an object that stays",
      rest: thing("site", "input = sim_thing.database.output") + attachment("replace_on = sim_thing.site.output"),
      actions: KEPT,
    },
    {
      is: "replaced through the output of a terraform_data",
      rest:
        'resource "terraform_data" "copy" {\ninput = sim_thing.database.output\n}\n' +
        attachment("replace_on = terraform_data.copy.output"),
      actions: REPLACED,
    },
    {
      is: "replaced through a data source that waits for it",
      rest:
        'data "sim_lookup" "found" {\nname = "database"\ndepends_on = [sim_thing.database]\n}\n' +
        attachment("replace_on = data.sim_lookup.found.output"),
      actions: REPLACED,
    },
    {
      is: "replaced through each.value",
      rest: thing(
        "attachment",
        'for_each = { for key in split(",", sim_thing.source.output) : key => sim_thing.database.output }',
        "replace_on = each.value",
      ),
      actions: REPLACED,
    },
    {
      is: "kept if the argument can change in place",
      rest: attachment("input = sim_thing.database.output"),
      actions: KEPT,
    },
    {
      is: "kept if it reads what the plan knew",
      rest: attachment("replace_on = sim_thing.database.input"),
      actions: KEPT,
    },
    {
      is: "kept if it only waits for it",
      rest: attachment("replace_on = each.value", "depends_on = [sim_thing.database]"),
      actions: KEPT,
    },
    {
      is: "kept if it ignores the argument",
      rest: attachment(ATTACHED, "lifecycle {\nignore_changes = [replace_on]\n}"),
      actions: KEPT,
    },
    {
      is: "kept if it reads an object that ignores the argument",
      rest:
        thing("site", "input = sim_thing.database.output", "lifecycle {\nignore_changes = [input]\n}") +
        attachment(SITE),
      actions: KEPT,
    },
  ])("is $is", async ({ rest, actions }) => {
    expect(await laterActions((keys, version) => source(keys) + database(version) + rest)).toEqual(actions);
  });

  test.for([false, "minimal"])("is replaced with the refresh %s", async (refresh) => {
    const main = (keys, version) => source(keys) + database(version) + attachment(ATTACHED);
    expect(await laterActions(main, { refresh })).toEqual(REPLACED);
  });

  test("is replaced before the old object is deleted, where that is created first", async () => {
    const main = (keys, version) =>
      source(keys) +
      thing("database", 'input = "main"', `replace_on = ${version}`, CREATES_FIRST) +
      attachment(ATTACHED);
    expect(await laterActions(main)).toEqual([...REPLACED, "delete database"]);
  });

  test("is replaced only in the module instance that is attached to it", async () => {
    const main = (keys, version) => ({
      "main.tf":
        source(keys) +
        thing(
          "database",
          'for_each = toset(["p", "r"])',
          "input = each.key",
          `replace_on = each.key == "p" ? ${version} : 0`,
        ) +
        call(
          "m",
          'for_each = setintersection(split(",", "${sim_thing.source.output},r"), ["p", "r"])',
          "on = sim_thing.database[each.key].output",
        ),
      "m/main.tf": 'variable "on" {}\n' + thing("attachment", "replace_on = var.on"),
    });
    expect(await laterActions(main)).toEqual(["delete-then-create module.m[p].attachment"]);
  });

  test.for([
    { uses: "each.value", rest: attachment("replace_on = each.value") },
    {
      uses: "a map that is made of them",
      rest:
        'locals {\nsizes = { for key in split(",", sim_thing.source.output) : key => "small" }\n}\n' +
        thing("attachment", "for_each = local.sizes", "replace_on = local.sizes[each.key]"),
    },
    {
      uses: "a data source for each",
      rest:
        thing("zone", 'name = "zone"', 'input = "north"') +
        `data "sim_lookup" "found" {\n${KEYED}\nname = sim_thing.zone.name\n}\n` +
        thing("attachment", "for_each = data.sim_lookup.found", "replace_on = each.value.output"),
    },
  ])("is kept if its keys come from that object, and it uses $uses", async ({ rest }) => {
    const main = (keys, version) => source(keys, `replace_on = ${version}`) + rest;
    expect(await laterActions(main)).toEqual(KEPT);
  });

  test("is replaced although the object that gives its keys is replaced too", async () => {
    const keyed = 'for_each = { for key in split(",", sim_thing.source.output) : key => sim_thing.database.output }';
    const main = (keys, version) =>
      source(keys, `replace_on = ${version}`) +
      database(version) +
      thing("attachment", keyed, "replace_on = each.value");
    expect(await laterActions(main)).toEqual(REPLACED);
  });
});

describe("the plan that defers an attachment", () => {
  const REFUSED = [expect.stringContaining("Instance cannot be destroyed")];
  const GUARDED = "lifecycle {\nprevent_destroy = true\n}";
  const unnamed = (version) => thing("database", 'input = "main"', `replace_on = ${version}`, CREATES_FIRST);
  const previewsOf = ({ plan }) =>
    plan.deferred.flatMap(({ address, existing, preview }) => (existing ? `${preview.action} ${address.name}` : []));
  async function planned(main) {
    return (await applied(main("p", 1))).plan(main("p,q", 2));
  }

  test.for([
    {
      has: "unknown keys",
      main: (keys, version, rest) => source(keys) + unnamed(version) + attachment(ATTACHED, rest),
    },
    {
      has: "keys from another replaced object",
      main: (keys, version, rest) =>
        source(keys, `replace_on = ${version}`, CREATES_FIRST) + unnamed(version) + attachment(ATTACHED, rest),
    },
    {
      has: "keys from a created object",
      main: (keys, version, rest) =>
        thing("zone", `for_each = toset(split(",", "${keys}"))`) +
        unnamed(version) +
        thing("attachment", "for_each = toset([for zone in sim_thing.zone : zone.id])", ATTACHED, rest),
    },
    {
      has: "a known key",
      main: (keys, version, rest) =>
        source(keys) +
        unnamed(version) +
        thing("late", KEYED) +
        thing("attachment", ATTACHED, "depends_on = [sim_thing.late]", rest),
    },
  ])("with $has shows its replacement, and heeds its prevent_destroy", async ({ main }) => {
    expect(previewsOf(await planned((keys, version) => main(keys, version, "")))).toContain(
      "delete-then-create attachment",
    );
    const refused = await planned((keys, version) => main(keys, version, GUARDED));
    expect(errorsOf(refused)).toEqual(REFUSED);
  });

  test("follows it to what is attached to the attachment, and no further than the providers replace", async () => {
    const main = (keys, version) =>
      source(keys) +
      unnamed(version) +
      attachment(ATTACHED, 'input = "same"') +
      thing("second", KEYED, "replace_on = sim_thing.attachment[each.key].output") +
      thing("client", KEYED, "input = sim_thing.database.output") +
      thing("user", KEYED, "replace_on = sim_thing.client[each.key].id");
    expect(previewsOf(await planned(main))).toEqual([
      "delete-then-create attachment",
      "no-op client",
      "delete-then-create second",
      "no-op user",
    ]);
  });

  test("passes on only what the provider leaves unknown in the attachment's replacement", async () => {
    const main = (keys, version) =>
      source(keys) +
      unnamed(version) +
      `resource "sim_server" "attachment" {\n${KEYED}\nname = each.key\nimage = sim_thing.database.output\n}\n` +
      thing("volume", KEYED, "replace_on = sim_server.attachment[each.key].size", GUARDED);
    const result = await (await applied(main("p", 1))).apply(main("p,q", 2));
    expect([result.outcome, errorsOf(result)]).toEqual(["complete", []]);
  });

  test("heeds prevent_destroy for a replacement that an earlier command has made", async () => {
    const main = (keys, version, rest = "") => source(keys) + unnamed(version) + attachment(ATTACHED, rest);
    const world = await applied(main("p", 1));
    await world.apply(main("p,q", 2), { laterRounds: "none" });
    expect(errorsOf(await world.plan(main("p,q,r", 2, GUARDED)))).toEqual(REFUSED);
  });

  test("does not refuse a guarded one that has gone with its object", async () => {
    const main = (keys) => source(keys) + database(1) + attachment(ATTACHED, 'name = "to-${each.key}"', GUARDED);
    const world = await applied(main("p"));
    for (const name of ["database", "to-p"]) world.cloud.remove(world.cloud.find(name).id);
    const result = await world.apply(main("p,q"));
    expect([result.outcome, errorsOf(result)]).toEqual(["complete", []]);
  });

  test("evaluates a prevent_destroy that is an expression", async () => {
    const main = (guard) => (keys, version) =>
      `locals {\nguard = ${guard}\n}\n` +
      source(keys) +
      unnamed(version) +
      attachment(ATTACHED, "lifecycle {\nprevent_destroy = local.guard\n}");
    expect(errorsOf(await planned(main(true)))).toEqual(REFUSED);
    expect(errorsOf(await planned(main(false)))).toEqual([]);
  });

  test.for([
    { as: "may be dropped", version: "substr(sim_thing.source.output, 0, 1)", rest: ATTACHED },
    { as: "forces nothing", version: undefined, rest: "input = sim_thing.database.output" },
  ])("does not refuse a guarded one where the replacement above it $as", async ({ version: fixed, rest }) => {
    const main = (keys, version) => source(keys) + unnamed(fixed ?? version) + attachment(rest, GUARDED);
    const result = await (await applied(main("p", 1))).apply(main("p,q", 2));
    expect([result.outcome, errorsOf(result)]).toEqual(["complete", []]);
  });
});

test("a deferred instance whose value has changed is replaced for that", async () => {
  const main = (keys, version) => source(keys) + database(version) + attachment("replace_on = sim_thing.database.id");
  const { rounds } = await (await applied(main("p", 1))).apply(main("p,q", 2));
  expect(rounds[1].changes.flatMap(({ reason }) => reason ?? [])).toEqual(["replace_because_cannot_update"]);
});

test.for(["gone", "fail"])("an attachment that its provider defers (%s) is replaced", async (withoutRegion) => {
  const main = (keys, version) =>
    source(keys) +
    database(version) +
    `provider "sim" {\nalias = "b"\nregion = substr(sim_thing.source.output, 0, 1)\nwithout_region = "${withoutRegion}"\n}\n` +
    thing("attachment", "provider = sim.b", ATTACHED) +
    thing("client", "provider = sim.b", "input = sim_thing.database.output");
  expect(await laterActions(main)).toEqual(["delete-then-create attachment"]);
});

test("a deferred instance stays if the conditional replacement above it is dropped", async () => {
  const main = (keys) => source(keys) + database("substr(sim_thing.source.output, 0, 1)") + attachment(ATTACHED);
  expect(await laterActions(main)).toEqual(KEPT);
});

test("it is replaced if that replacement is made", async () => {
  const main = (keys) => source(keys) + database("sim_thing.source.output") + attachment(ATTACHED);
  expect(await laterActions(main)).toEqual(REPLACED);
});

describe("the replacement of a deferred attachment outlives", () => {
  const main = (keys, version, ...lines) => source(keys) + database(version, ...lines) + attachment(ATTACHED);

  test("a saved plan", async () => {
    const world = await applied(main("p", 1));
    const [, second] = await loop(world, main("p,q", 2));
    expect(actionsOf(second)).toEqual(REPLACED);
    expect(second.changes.flatMap(({ reason }) => reason ?? [])).toEqual(["replace_because_attached"]);
    await expectDone(world, main("p,q", 2));
  });

  test("a declined round, a refresh, an update of the object and another deferral", async () => {
    const world = await applied(main("p", 1));
    await world.apply(main("p,r", 2), { answers: [true, false] });
    await world.apply(main("p,r", 2), { mode: "refresh-only" });
    const last = main("p,q", 2, 'tags = { a = "b" }');
    expect(actionsOf((await world.apply(last)).rounds[1])).toEqual(REPLACED);
    await expectDone(world, last);
  });

  test("a failed create that is tried again with -target", async () => {
    let isFailing = false;
    const fail = ({ action, name }) =>
      isFailing && action === "create" && name === "database" ? { message: "Denied" } : undefined;
    const world = await applied(main("p", 1), { fail });
    isFailing = true;
    expect((await world.apply(main("p,r", 2))).outcome).toBe("failed");
    isFailing = false;
    await world.apply(main("p,r", 2), { targets: [target("sim_thing.database")] });
    expect((await world.apply(main("p,q", 2))).rounds.flatMap(actionsOf)).toEqual(expect.arrayContaining(REPLACED));
    await expectDone(world, main("p,q", 2));
  });

  test.for([
    { action: "create", name: "database" },
    { action: "delete", name: "attachment" },
  ])("a failed $action of the $name", async ({ action, name }) => {
    const named = (keys, version) => source(keys) + database(version) + attachment(ATTACHED, 'name = "attachment"');
    let isFailing = false;
    const fail = (made) =>
      isFailing && made.action === action && made.name === name ? { message: "Denied" } : undefined;
    const world = await applied(named("p", 1), { fail });
    isFailing = true;
    expect((await world.apply(named("p,r", 2))).outcome).toBe("failed");
    isFailing = false;
    expect(actionsOf((await world.apply(named("p,q", 2))).rounds[1])).toEqual(expect.arrayContaining(REPLACED));
    await expectDone(world, named("p,q", 2));
  });
});

describe("while another instance is undecided, one is not replaced", () => {
  const other = thing("other", KEYED, "input = sim_thing.database.output");

  test("for a replacement that it has already followed", async () => {
    const main = (keys, version, edition) =>
      source(keys) +
      database(version) +
      thing("certificate", `replace_on = ${edition}`) +
      attachment(ATTACHED, "input = sim_thing.certificate.id") +
      other;
    const world = await applied(main("p", 1, 1));
    await world.apply(main("p,q", 2, 1), { laterRounds: "none" });
    await world.apply(main("p,q", 2, 1), { targets: [target("sim_thing.attachment")] });
    const actions = (await world.apply(main("p,q,r", 2, 2))).rounds.slice(1).flatMap(actionsOf);
    expect(actions.filter((each) => each.includes("attachment"))).toEqual([
      "update attachment[p]",
      "update attachment[q]",
      "create attachment[r]",
    ]);
    await expectDone(world, main("p,q,r", 2, 2));
  });

  test("for an object that a saved plan only creates", async () => {
    const laterKeys = 'for_each = toset(split(",", sim_thing.second.output))';
    const main = (keys, version) =>
      source(keys) +
      database(version) +
      thing("middle", KEYED, "input = each.key") +
      thing("zone", 'name = "zone"', 'input = "north"') +
      'data "sim_lookup" "zone" {\nname = sim_thing.zone.name\ndepends_on = [sim_thing.middle]\n}\n' +
      thing("second", 'input = join(",", [for each in sim_thing.middle : each.input])') +
      thing("other", laterKeys, "input = sim_thing.database.output") +
      thing("volume", laterKeys, "replace_on = data.sim_lookup.zone.output");
    const world = await applied(main("p", 1));
    const actions = (await loop(world, main("p,q", 2))).flatMap(actionsOf);
    expect(actions.filter((each) => each.includes("volume"))).toEqual(["create volume[q]"]);
    await expectDone(world, main("p,q", 2));
  });
});
