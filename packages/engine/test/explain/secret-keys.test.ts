import { describe, expect, test } from "vitest";
import { call, output, thing, waitsOf, World } from "../world.ts";
import { why } from "./ask.ts";

const KEYS = 'for_each = toset(["acme", "globex", "initech"])';
const files = (customer, input) => ({
  "main.tf": `locals {\ncustomer = sensitive("${customer}")\nall = sim_thing.shard\n}
    ${thing("shard", KEYS)}${call("m", KEYS)}${thing("export", `input = ${input}`)}`,
  "m/main.tf": thing("inner") + output("id", "sim_thing.inner.id"),
});
const withoutSource = (answer) => JSON.stringify(answer, (name, value) => (name === "range" ? undefined : value));

test.for([
  "sim_thing.shard[local.customer].id",
  "local.all[local.customer].id",
  "module.m[local.customer].id",
  "lookup(sim_thing.shard, local.customer).id",
  "[for key in sensitive([nonsensitive(local.customer)]) : sim_thing.shard[key].id]",
  "[for key, each in module.m : each.id if key == local.customer]",
  "[for key in keys(local.all) : local.all[key].id if key == local.customer]",
])("neither why nor the plan's order tells the key of %s", async (input) => {
  const told = async (customer) => {
    const { plan } = await new World().plan(files(customer, input));
    const steps = plan.order.steps.map(({ name, waits }) => [name, waits]);
    expect(waitsOf(plan, "export")).toHaveLength(3);
    return [withoutSource(await why(files(customer, input), "sim_thing.export")), steps];
  };
  expect(await told("globex")).toEqual(await told("acme"));
});

test("why says that a key is sensitive", async () => {
  const answer = withoutSource(await why(files("globex", "sim_thing.shard[local.customer].id"), "sim_thing.export"));
  expect(answer).toContain("sim_thing.shard[(sensitive value)].id");
  expect(answer).not.toContain("globex");
});

describe("between instances of one block", () => {
  const main = (input) =>
    `locals {\nlead = sensitive("globex")\nids = { for key, each in sim_thing.a : key => each.id }\n}\n` +
    thing("a", KEYS, `input = each.key == "acme" ? ${input} : ""`);

  test.for([
    "sim_thing.a[local.lead].id",
    "local.ids[local.lead]",
    'try(sim_thing.a[local.lead].id, "")',
    "[for key in sensitive([nonsensitive(local.lead)]) : sim_thing.a[key].id][0]",
  ])("the sensitive key of %s is refused, since the order would tell it", async (input) => {
    const { problems } = await new World().plan(main(input));
    expect(problems).toEqual([expect.stringContaining("Sensitive key in a cycle")]);
  });

  test.for([
    "lookup(sim_thing.a, local.lead).id",
    "[for key in sensitive([nonsensitive(local.lead)]) : lookup(sim_thing.a, key).id][0]",
  ])("%s reads every instance, and so itself", async (input) => {
    expect((await new World().plan(main(input))).problems).toEqual([expect.stringContaining("Cycle: ")]);
  });

  test("a public key is followed inside a loop over a sensitive list", async () => {
    const input = '[for item in sensitive(["a"]) : "${item}${lookup(sim_thing.a, "globex").id}"][0]';
    expect((await new World().plan(main(input))).problems).toEqual([]);
  });

  test("a key that is declared public is followed, and its objects can be destroyed whatever it becomes", async () => {
    const world = new World();
    expect((await world.apply(main("sim_thing.a[nonsensitive(local.lead)].id"))).outcome).toBe("complete");
    expect((await world.apply(main("sim_thing.a[local.lead].id"), { mode: "destroy" })).outcome).toBe("complete");
  });
});
