import { decodePlan, encodePlan, shownOutputs } from "@swale/engine";
import { diagnosticsText, instanceText, outputsText, PLAIN_STYLE, planMarkdown, planText } from "@swale/render";
import { diagnosticsJson, stateJson, stateText } from "@swale/render";
import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { World } from "./support/world.ts";

const SECRET = /s3cr3t|czNjcjN0|t3rc3s/i;
const OUTPUT = "terraform_data.holder.output";

const holder = (token: string) => `
  resource "terraform_data" "holder" { input = { token = ${token}, user = "public-user" } }`;
const reading = (value: string) => `
  resource "sim_thing" "reader" {
    name       = "reader"
    replace_on = ${value}
  }
  output "read" { value = ${value} }`;
const main = (version: string, value: string) => holder(`sensitive("s3cr3t-${version}")`) + reading(value);

/** A plan as text and as Markdown, after it was saved and read again. */
async function rendered(world: World, source: string, options = {}) {
  const { plan: made, schemas } = await world.plan(source, options);
  const { plan } = decodePlan(encodePlan(made, null));
  return planText(plan, schemas, PLAIN_STYLE) + planMarkdown(plan, schemas);
}

test.for([
  OUTPUT,
  `${OUTPUT}.token`,
  `"postgres://app:\${${OUTPUT}.token}@db"`,
  `jsonencode(${OUTPUT})`,
  `base64encode(${OUTPUT}.token)`,
  `upper(${OUTPUT}.token)`,
  `substr(${OUTPUT}.token, 0, 8)`,
  `strrev(${OUTPUT}.token)`,
])("no plan and no view of the state shows a secret that %s reads", async (value) => {
  const world = new World();
  const { rounds, schemas, diagnostics } = await world.apply(main("one", value));
  const { state } = world.store;
  expect(diagnostics).toEqual([]);
  expect(JSON.stringify(state.outputs.get("read"))).toMatch(SECRET);
  expect(state.outputs.get("read").sensitive).toBe(false);
  expect((await world.plan(main("one", value))).text).toContain("No changes");

  const views = [
    ...rounds,
    stateText(state, schemas, PLAIN_STYLE),
    ...state.instances().map(({ address }) => instanceText(state, address, schemas, PLAIN_STYLE)),
    outputsText(shownOutputs(state)),
    await rendered(world, main("two", value)),
    await rendered(world, main("one", '"plain"')),
    await rendered(world, main("one", value), { mode: "destroy" }),
    await rendered(world, ""),
  ];
  for (const view of views) expect(view).not.toMatch(SECRET);
  expect(views[1]).toContain("public-user");
  expect(stateText(state, schemas, { ...PLAIN_STYLE, showSensitive: true })).toMatch(SECRET);
});

test("a plan follows the secret through any function, and shows the parts that are public", async () => {
  const world = new World();
  const value = `[strrev(${OUTPUT}.token), ${OUTPUT}.user]`;
  await world.apply(holder('sensitive("s3cr3t-one")'));
  const added = await rendered(world, main("one", value));
  expect(added).toMatch(/\+ \(sensitive value\),\s+\+ "public-user"/);
  await world.apply(main("one", value));
  expect(added + (await rendered(world, main("two", value)))).not.toMatch(SECRET);
});

test("an input that becomes sensitive hides the old output too", async () => {
  const world = new World();
  await world.apply(holder('"s3cr3t-one"') + reading(OUTPUT));
  expect(await rendered(world, main("two", OUTPUT))).not.toMatch(SECRET);
});

test("an object that is left to a later round hides it too", async () => {
  const world = new World();
  const source = (version: string, count: string) =>
    main(version, `${OUTPUT}.token`).replace('name       = "reader"', `name = "reader"\ncount = ${count}`);
  await world.apply(source("one", "2"));
  const changed = `${source("two", "length(terraform_data.new.id)")}\nresource "terraform_data" "new" {}`;
  expect(await rendered(world, changed)).not.toMatch(SECRET);
  const { deferred_changes: deferred } = (await world.plan(changed)).json;
  const existing = deferred.map(({ resource_change }) => resource_change.change).filter(({ before }) => before);
  expect(existing.map(({ before_sensitive }) => before_sensitive.replace_on)).toEqual([true, true]);
});

test("JSON says which parts repeat the secret", async () => {
  const world = new World();
  const { schemas } = await world.apply(main("one", `${OUTPUT}.token`));
  const { json } = await world.plan(main("two", `${OUTPUT}.token`));
  const expected = [{ replace_on: true }, { input: { token: true }, output: { token: true } }];
  expect(json.resource_changes.map(({ change }) => change.before_sensitive)).toMatchObject(expected);
  expect(json.output_changes.read.before_sensitive).toBe(true);
  const { values } = JSON.parse(stateJson(world.store.state, schemas));
  expect(values.root_module.resources.map((each) => each.sensitive_values)).toMatchObject(expected);
});

test("an error does not quote the secret", async () => {
  const world = new World();
  await world.apply(holder('sensitive("s3cr3t-one")'));
  const { diagnostics } = await world.apply(main("one", `tonumber(${OUTPUT}.token)`));
  const text = diagnosticsText(diagnostics, PLAIN_STYLE);
  expect(text).toContain("has a sensitive value");
  expect(text).not.toMatch(SECRET);
});

test("a provider's error does not quote what is computed from the secret", async () => {
  let failing = "create";
  const world = new World({
    fail: ({ action }) => (action === failing ? { message: "The value eno-t3rc3s is refused." } : undefined),
  });
  const source = main("one", `strrev(${OUTPUT}.token)`);
  const created = await world.apply(source);
  failing = "delete";
  await world.apply(source);
  const deleted = await world.apply(source, { mode: "destroy" });
  for (const { diagnostics } of [created, deleted])
    expect(diagnosticsText(diagnostics, PLAIN_STYLE)).toContain("The value (sensitive value) is refused.");
});

test("what a provider copies from such an argument stays hidden, also after a second apply", async () => {
  const world = new World();
  const source = `${holder('sensitive("s3cr3t-one")')}
    resource "sim_thing" "copying" {
      name  = "public-name"
      input = strrev(${OUTPUT}.token)
    }
    output "copy" { value = sim_thing.copying.output }`;
  for (const _ of ["first", "second"]) {
    const { rounds, schemas } = await world.apply(source);
    const text = rounds.join("") + stateText(world.store.state, schemas, PLAIN_STYLE);
    expect(text).toContain("public-name");
    expect(text).not.toMatch(SECRET);
  }
});

test("a sensitive import id stays hidden where the provider repeats it", async () => {
  const source = `
    import {
      to = terraform_data.a
      id = sensitive("s3cr3t-id")
    }
    resource "terraform_data" "a" {}
    ${reading("strrev(terraform_data.a.id)")}`;
  const text = await rendered(new World(), source);
  expect(text).toContain("1 to import");
  expect(text).not.toMatch(SECRET);
});

test("an excerpt leaves out a literal that is given to a sensitive argument", async () => {
  const source = 'resource "sim_server" "a" {\n  name = "a"\n  password_wo = ["s3cr3t"]\n}';
  const { diagnostics } = await new World().apply(source);
  const text = diagnosticsText(diagnostics, PLAIN_STYLE);
  expect(text).toContain("password_wo = (hidden)");
  expect(text + JSON.stringify(diagnosticsJson(diagnostics))).not.toMatch(SECRET);
});

const HELD = holder('sensitive("s3cr3t-one")');

/** Leaves the state as Terraform would have written it. */
function dropRecord({ store: { state } }: World) {
  for (const placed of Array.from(state.objects()))
    state.apply({ kind: "put", ...placed, object: { ...placed.object, concealedPaths: undefined } });
}

test.for([true, false])(
  "a secret that a data source reads back stays hidden (record dropped: %s)",
  async (isDropped) => {
    const source = (host: string) => `${HELD}
    resource "sim_thing" "store" {
      name  = "store"
      input = ${OUTPUT}.token
    }
    data "sim_lookup" "store" { name = sim_thing.store.name }
    resource "sim_record" "url" {
      name  = "url"
      value = "${host} \${strrev(data.sim_lookup.store.output)}"
    }`;
    const world = new World();
    const { rounds, schemas } = await world.apply(source("one"));
    expect(rounds.join() + stateText(world.store.state, schemas, PLAIN_STYLE)).not.toMatch(SECRET);
    if (isDropped) dropRecord(world);
    const text = await rendered(world, source("two"));
    expect(text).toContain("1 to change");
    expect(text).not.toMatch(SECRET);
  },
);

test.for([
  { how: "after its object", name: "sim_thing.store.name", isHidden: true },
  { how: "by that object's name", name: '"store"', isHidden: true },
  { how: "from another object", name: '"other"', isHidden: false },
])("a short secret that a data source reads $how is hidden: $isHidden", async ({ name, isHidden }) => {
  const stored = `resource "terraform_data" "pin" { input = sensitive("orange") }
    resource "sim_thing" "store" {
      name  = "store"
      input = strrev(terraform_data.pin.output)
    }
    resource "sim_thing" "other" {
      name  = "other"
      input = "egnaro"
    }`;
  const source = (host: string) => `${stored}
    data "sim_lookup" "found" { name = ${name} }
    resource "sim_record" "url" {
      name  = "url"
      value = "${host} \${upper(data.sim_lookup.found.output)}"
    }`;
  const world = new World();
  // Only a read that waits for the object can be made by the apply that creates it.
  if (name.startsWith('"')) await world.apply(stored);
  const { rounds, schemas } = await world.apply(source("one"));
  const views = [
    rounds.join() + stateText(world.store.state, schemas, PLAIN_STYLE),
    await rendered(world, source("two")),
  ];
  await world.apply(source("one"), { mode: "refresh-only" });
  views.push(stateText(world.store.state, schemas, PLAIN_STYLE));
  dropRecord(world);
  views.push(await rendered(world, source("two")), await rendered(world, source("one"), { mode: "destroy" }));
  expect(views.map((text) => !text.includes("EGNARO"))).toEqual(views.map(() => isHidden));
});

test.for(["normal", "refresh-only"])(
  "a read-back secret that was rotated outside is hidden in a %s plan",
  async (mode) => {
    const source = `${HELD}
    resource "sim_thing" "store" {
      name  = "store"
      input = ${OUTPUT}.token
      lifecycle { ignore_changes = [input] }
    }
    data "sim_lookup" "store" { name = sim_thing.store.name }
    output "read" { value = upper(data.sim_lookup.store.output) }`;
    const world = new World();
    await world.apply(source);
    world.cloud.drift("store", { input: "rotated-two", output: "rotated-two" });
    const { rounds, schemas } = await world.apply(source, { mode });
    expect(world.store.state.outputs.get("read").value.value).toBe("ROTATED-TWO");
    expect(rounds.join() + stateText(world.store.state, schemas, PLAIN_STYLE)).not.toMatch(/rotated-two/i);
  },
);

test("a digest that a provider keeps of a removed argument stays hidden, after an apply too", async () => {
  const server = (size: string) =>
    `${HELD}\nresource "sim_server" "web" {\nname = "web"\n${size}\ndepends_on = [terraform_data.holder]\n}`;
  const digest = createHash("md5").update("s3cr3t-one").digest("hex");
  const world = new World();
  await world.apply(server(`size = "size-\${md5(${OUTPUT}.token)}"`));
  dropRecord(world);
  expect(await rendered(world, server(""), { mode: "destroy" })).not.toContain(digest);
  const { schemas } = await world.apply(server(""));
  expect(stateText(world.store.state, schemas, PLAIN_STYLE)).not.toContain(digest);
  expect(stateText(world.store.state, schemas, { ...PLAIN_STYLE, showSensitive: true })).toContain(digest);
});

test("the new blocks of a set are shown where an old one held a secret", async () => {
  const server = (port: string) => `resource "terraform_data" "pin" { input = sensitive(73519) }
    resource "sim_server" "web" {
      name = "web"
      rule { port = ${port} }
      rule { port = 80 }
    }`;
  const world = new World();
  await world.apply(server("terraform_data.pin.output"));
  const text = await rendered(world, server("22"));
  expect(text).toMatch(/\+ port = 22\b/);
  expect(text).not.toContain("73519");
});

test("a secret that a removed expression has rearranged or encoded stays hidden, and its successor is shown", async () => {
  const secrets = fc.stringMatching(/^[a-zA-Z0-9]{6}[a-zA-Z0-9!@ -]{2,14}$/);
  const rearranging = fc.constantFrom("tostring", "upper", "strrev");
  const encoding = fc.constantFrom("tostring", "md5", "sha1", "base64sha256", "urlencode");
  const property = fc.asyncProperty(secrets, rearranging, encoding, async (secret, inner, outer) => {
    const source = (value: string) => `${holder(`sensitive("${secret}")`)}
      resource "sim_record" "app" {
        name       = "app"
        value      = ${value}
        depends_on = [terraform_data.holder]
      }`;
    const world = new World();
    await world.apply(source(`${outer}(${inner}(${OUTPUT}.token))`));
    dropRecord(world);
    expect(await rendered(world, source('"?"'))).toContain('value = (sensitive value) -> "?"');
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
