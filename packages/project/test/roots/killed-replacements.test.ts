// A kill is a copy of all roots, taken in the middle of an apply. The copy is then used as it would be the next day.
import { cpSync, readFileSync } from "node:fs";
import { formatInstance, parseInstance, parseTarget } from "@swale/addresses";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convergeFolder, removeFromState, setTainted } from "../../src/index.ts";
import { actionsOf, fleet, LOCAL, outputOf, reading, temporaryFolder } from "./support.ts";

const INPUTS = { variables: [], lock: {} };

/** Copies of a site, at each event of the root "net" that `isKill` picks. */
async function killsOf(site, isKill, options = {}) {
  const kills = [];
  const onEvent = (root, event) => {
    if (root !== "net" || !event.type.startsWith("operation-") || !isKill(event)) return;
    const killed = fleet({}, temporaryFolder());
    cpSync(site.directory, killed.directory, { recursive: true });
    kills.push(killed);
  };
  await site.apply({ onEvent, ...options });
  return kills;
}

const at = (type, operation, name) => (event) =>
  event.type === `operation-${type}` && event.operation === operation && formatInstance(event.address).endsWith(name);

/** Applies one root without -all. Gives the names of what it has deleted, and what it has said. */
async function applyAlone(site, root) {
  const [deleted, said] = [[], []];
  const emit = ({ type, operation, address }) =>
    type === "operation-complete" && operation === "delete" && deleted.push(formatInstance(address));
  const approve = async (_plan, warnings) => said.push(...warnings.map(({ detail }) => detail)) >= 0;
  const { outcome } = await convergeFolder(site.open(root, { emit }), INPUTS, { approve });
  expect(outcome).toBe("complete");
  return { deleted: deleted.sort(), said };
}

const deletedIn = ({ done }, root) =>
  done.flatMap((line) => line.split(`${root} delete terraform_data.`)[1] ?? []).sort();
const attached = (name, value, more = "") => `resource "terraform_data" "${name}" {
  triggers_replace = ${value}
  ${more}
}\n`;
const notesIn = (site, ...roots) =>
  roots.flatMap((root) => JSON.stringify(site.state(root)).match(/swale_(re|tick|announce|await)\w+/g) ?? []);

// Windows lets nobody copy a state while it is locked.
describe.skipIf(process.platform === "win32")("after a kill", () => {
  /** Its old object goes last, so a revert has nothing to create. `second` is replaced after `first`. */
  const net = (first, second) => `${LOCAL}
    resource "terraform_data" "first" {
      input            = "the same name"
      triggers_replace = ${first}
      lifecycle { create_before_destroy = true }
    }
    resource "terraform_data" "second" {
      input            = "the same name"
      triggers_replace = ${second}
      depends_on       = [terraform_data.first]
      lifecycle { create_before_destroy = true }
    }
    output "names" { value = [terraform_data.first.output, terraform_data.second.output] }`;
  const NAMES = outputOf("net", "names");
  const APP = `${LOCAL}${reading("net")}${attached("on_first", `${NAMES}[0]`)}${attached("on_second", `${NAMES}[1]`)}
    output "names" { value = ${NAMES} }`;
  const DNS =
    LOCAL + reading("app") + ["0", "1"].map((n) => attached(`on_${n}`, `${outputOf("app", "names")}[${n}]`)).join("");

  /** Both objects were to be replaced. The edit of the second is taken back after the kill. */
  async function killedBetween() {
    const site = await fleet({ "net/main.tf": net(1, 1), "app/main.tf": APP, "dns/main.tf": DNS }).init();
    await site.apply();
    site.write("net/main.tf", net(2, 2));
    const [killed] = await killsOf(site, at("start", "create", "second"));
    expect(notesIn(site, "net", "app", "dns")).toEqual([]);
    killed.write("net/main.tf", net(2, 1));
    return killed;
  }

  test.for([
    { way: "at once", apply: (site) => site.apply() },
    { way: "from a saved plan", apply: (site) => site.save().then(() => site.applySaved()) },
    { way: "after the other root alone", apply: (site) => applyAlone(site, "net").then(() => site.apply()) },
    { way: "in two parts", apply: (site) => site.apply({ names: ["app"] }).then(() => site.apply()) },
  ])("only what is attached to an object that did go is replaced, $way", async ({ apply }) => {
    const killed = await killedBetween();
    expect((await apply(killed)).outcome).toBe("complete");
    expect([deletedIn(killed, "app"), deletedIn(killed, "dns")]).toEqual([["on_first"], ["on_0"]]);
    expect([actionsOf(await killed.plan()), notesIn(killed, "net", "app", "dns")]).toEqual([[], []]);
  });

  test("a reader that is run alone asks the state that it reads, each time", async () => {
    const killed = await killedBetween();
    expect(await applyAlone(killed, "app")).toEqual({ deleted: ["terraform_data.on_first"], said: [] });
    killed.write("app/main.tf", APP.replace(`${NAMES}[1]`, `${NAMES}[1]\ninput = "updated"`));
    expect(await applyAlone(killed, "app")).toEqual({ deleted: [], said: [] });
    killed.write("net/main.tf", net(2, 2));
    await applyAlone(killed, "net");
    expect(await applyAlone(killed, "app")).toEqual({ deleted: ["terraform_data.on_second"], said: [] });
  });

  test("one that reads it only through a third root names what it cannot judge, and keeps the note", async () => {
    const killed = await killedBetween();
    expect(await applyAlone(killed, "dns")).toEqual({
      deleted: [],
      said: [expect.stringMatching(/attached to one: terraform_data.on_0, terraform_data.on_1\./)],
    });
    await killed.apply();
    expect(deletedIn(killed, "dns")).toEqual(["on_0"]);
  });

  test("a reader's notes outlive the renaming of its read", async () => {
    const killed = await killedBetween();
    killed.write("app/main.tf", APP.replaceAll("remote_state.net.", "remote_state.other.").replace('"net"', '"other"'));
    expect((await applyAlone(killed, "app")).deleted).toEqual(["terraform_data.on_first"]);
    killed.write("net/main.tf", net(2, 2));
    await applyAlone(killed, "net");
    expect((await applyAlone(killed, "app")).deleted).toEqual(["terraform_data.on_second"]);
  });

  test("untaint takes the note back", async () => {
    const killed = await killedBetween();
    const address = parseInstance("terraform_data.on_first").value;
    await setTainted(killed.open("app"), INPUTS, { address, tainted: false });
    await killed.apply();
    expect(deletedIn(killed, "app")).toEqual([]);
  });

  test("an old object that is updated or moved meanwhile is still the old one", async () => {
    const killed = await killedBetween();
    const moved = `${net(2, 1).replaceAll("second", "renamed")}
      moved {
        from = terraform_data.second
        to   = terraform_data.renamed
      }`;
    killed.write(
      "net/main.tf",
      moved
        .replace(/"the same name"(\s+triggers_replace = 1)/, '"another"$1')
        .replace("renamed.output", 'renamed.id == "" ? "" : "the same name"'),
    );
    await applyAlone(killed, "net");
    await killed.apply();
    expect(deletedIn(killed, "app")).toEqual(["on_first"]);
  });

  test("the plan asks once Terraform has dropped the other root's record", async () => {
    const killed = await killedBetween();
    await applyAlone(killed, "net");
    const text = readFileSync(killed.path("net/terraform.tfstate"), "utf8");
    const state = JSON.parse(text, (key, value) => (key.startsWith("swale_") ? undefined : value));
    killed.write("net/terraform.tfstate", JSON.stringify(state));
    await killed.apply();
    expect([deletedIn(killed, "app"), killed.said.join()]).toEqual([
      [],
      expect.stringMatching(/app: .*on_first, .*on_second/),
    ]);
    for (const [name, tainted] of [
      ["on_first", true],
      ["on_second", false],
    ])
      await setTainted(killed.open("app"), INPUTS, { address: parseInstance(`terraform_data.${name}`).value, tainted });
    await killed.apply();
    expect([deletedIn(killed, "app"), notesIn(killed, "app")]).toEqual([["on_first"], []]);
  });

  test("an old object that is taken out of the state has not been replaced", async () => {
    const killed = await killedBetween();
    await removeFromState(killed.open("net"), INPUTS, { targets: [parseTarget("terraform_data.second").value] });
    const rest = net(2, 1).replace(/resource "terraform_data" "second" [^]*?true }\s+}/, "");
    killed.write("net/main.tf", rest.replace("terraform_data.second.output", '"the same name"'));
    await killed.apply();
    expect(deletedIn(killed, "app")).toEqual(["on_first"]);
  });

  test("a reader that no longer reads the other root is judged all the same", async () => {
    const killed = await killedBetween();
    killed.write(
      "app/main.tf",
      APP.replace(reading("net"), "").replaceAll(NAMES, '["the same name", "the same name"]'),
    );
    await killed.apply();
    expect([deletedIn(killed, "app"), notesIn(killed, "net", "app", "dns")]).toEqual([["on_first"], []]);
  });

  test("an attachment two roots on is replaced also where the root between is applied alone first", async () => {
    const app = `${LOCAL}${reading("net")}${attached("server", `${NAMES}[0]`, 'input = "server"')}
      output "server" { value = terraform_data.server.output }`;
    const dns = LOCAL + reading("app") + attached("record", outputOf("app", "server"));
    const site = await fleet({ "net/main.tf": net(1, 1), "app/main.tf": app, "dns/main.tf": dns }).init();
    await site.apply();
    site.write("net/main.tf", net(2, 1));
    const [killed] = await killsOf(site, at("complete", "create", "first"));
    await applyAlone(killed, "app");
    await killed.apply();
    expect([deletedIn(killed, "app"), deletedIn(killed, "dns")]).toEqual([[], ["record"]]);
  });

  test.for([false, true])("a list that shifts meanwhile misleads no reader (deferred: %s)", async (isDeferred) => {
    const listing = (first, second, ...keys) => `${net(first, second)}
      locals { names = { new = "new", first = terraform_data.first.output, second = terraform_data.second.output } }
      output "list" { value = [for key in ${JSON.stringify(keys)} : { key = key, name = local.names[key] }] }`;
    const app = (label) => `${LOCAL}${reading("net")}
      resource "terraform_data" "keys" { input = { keys = ["first", "second"], label = ${label} } }
      locals { names = { for each in ${outputOf("net", "list")} : each.key => each.name } }
      ${attached("server", "local.names[each.key]", "for_each = toset(terraform_data.keys.output.keys)")}`;
    const site = await fleet({ "net/main.tf": listing(1, 1, "first", "second"), "app/main.tf": app(1) }).init();
    await site.apply();
    site.write("net/main.tf", listing(2, 2, "new", "first", "second"));
    site.write("app/main.tf", app(isDeferred ? 2 : 1));
    const [killed] = await killsOf(site, at("start", "create", "second"));
    killed.write("net/main.tf", listing(2, 1, "first", "second"));
    await killed.apply();
    expect(deletedIn(killed, "app")).toEqual(['server["first"]']);
  });

  test("a reader that goes over to a new output in the same change is replaced", async () => {
    const site = await fleet({ "net/main.tf": net(1, 1), "app/main.tf": APP }).init();
    await site.apply();
    site.write("net/main.tf", net(2, 2).replace('"names"', '"renamed"'));
    site.write("app/main.tf", APP.replaceAll("outputs.names", "outputs.renamed"));
    const [killed] = await killsOf(site, at("start", "create", "second"));
    killed.write("net/main.tf", net(2, 1).replace('"names"', '"renamed"'));
    await killed.apply();
    expect(deletedIn(killed, "app")).toEqual(["on_first"]);
  });

  test("a rename counts by its own old object, whatever else is deleted", async () => {
    const named = (...names) =>
      LOCAL +
      names.map((name) => `resource "terraform_data" "${name}" { input = "${name[0]}" }\n`).join("") +
      `output "name" { value = terraform_data.${names[0]}.output }`;
    const app = LOCAL + reading("net") + attached("on_name", outputOf("net", "name"));
    const site = await fleet({ "net/main.tf": named("a1", "b1"), "app/main.tf": app }).init();
    await site.apply();
    site.write("net/main.tf", named("a2"));
    for (const killed of await killsOf(site, () => true, { parallelism: 1 })) {
      killed.write("net/main.tf", named("a2", "b1"));
      await killed.apply();
      expect(deletedIn(killed, "app")).toEqual(["on_name"]);
    }
  });

  test.for([
    { next: "new", deleted: ["on_name"] },
    { next: "old", deleted: [] },
  ])("a block that is renamed replaces its readers' attachments only if it stays $next", async ({ next, deleted }) => {
    const named = (name) => `${LOCAL}
      resource "terraform_data" "${name}" { input = "the same name" }
      output "name" { value = terraform_data.${name}.output }`;
    const app = LOCAL + reading("net") + attached("on_name", outputOf("net", "name"));
    const site = await fleet({ "net/main.tf": named("old"), "app/main.tf": app }).init();
    await site.apply();
    site.write("net/main.tf", named("new"));
    const kills = await killsOf(site, () => true, { parallelism: 1 });
    let judged = 0;
    for (const killed of kills) {
      killed.write("net/main.tf", named(next));
      await killed.apply();
      // Where the old object had gone, the revert creates it again.
      if (killed.done.includes("net create terraform_data.old")) continue;
      expect(deletedIn(killed, "app")).toEqual(deleted);
      judged++;
    }
    expect(judged).toBeGreaterThan(0);
  });

  test("a reader of two blocks follows the instances that it reads in each", async () => {
    const block = (name, versions) => `resource "terraform_data" "${name}" {
      count            = 4
      input            = "${name}"
      triggers_replace = ${JSON.stringify(versions)}[count.index]
      lifecycle { create_before_destroy = true }
    }
    output "${name}" { value = terraform_data.${name}[*].output }\n`;
    const both = (a, b) => LOCAL + block("a", a) + block("b", b);
    const pair = `[${outputOf("net", "a")}[count.index], ${outputOf("net", "b")}[3 - count.index]]`;
    const app = LOCAL + reading("net") + attached("pair", pair, "count = 4");
    const site = await fleet({ "net/main.tf": both([1, 1, 1, 1], [1, 1, 1, 1]), "app/main.tf": app }).init();
    await site.apply();
    site.write("net/main.tf", both([2, 2, 2, 2], [2, 2, 2, 2]));
    for (const killed of await killsOf(site, at("complete", "create", "]"), { parallelism: 1 })) {
      const remaining = actionsOf(await killed.plan());
      const isMade = (name, index) => !remaining.includes(`net create-then-delete terraform_data.${name}[${index}]`);
      const versions = (name) => [0, 1, 2, 3].map((index) => (isMade(name, index) ? 2 : 1));
      killed.write("net/main.tf", both(versions("a"), versions("b")));
      await killed.apply();
      const due = [0, 1, 2, 3].filter((index) => isMade("a", index) || isMade("b", 3 - index));
      expect(deletedIn(killed, "app")).toEqual(due.map((index) => `pair[${index}]`));
    }
  });

  const SIZE = 11;
  const many = (versions, groups) => `${LOCAL}
    resource "terraform_data" "subnet" {
      count            = ${SIZE}
      input            = "zone-\${count.index}"
      triggers_replace = ${JSON.stringify(versions)}[count.index]
      lifecycle { create_before_destroy = true }
    }
    output "names" { value = terraform_data.subnet[*].output }
    output "sets" {
      value = [for group in ${JSON.stringify(groups)} : toset([for index in group : terraform_data.subnet[index].output])]
    }`;
  const indexes = fc.uniqueArray(fc.nat(SIZE - 1), { minLength: 1, maxLength: 4 });

  test("each of many readers follows exactly the objects that it reads", { timeout: 60_000 }, async () => {
    const scenario = fc.tuple(fc.array(indexes, { minLength: 3, maxLength: 3 }), fc.nat(SIZE - 1), fc.boolean());
    const holds = fc.asyncProperty(scenario, async ([groups, last, isDeferred]) => {
      const config = (versions) => many(versions, groups);
      const app = (label) => `${LOCAL}${reading("net")}
        resource "terraform_data" "size" { input = { size = ${SIZE}, label = ${label} } }
        ${attached("one", `${NAMES}[count.index]`, `count = ${isDeferred ? "terraform_data.size.output.size" : SIZE}`)}
        ${attached("set", `${outputOf("net", "sets")}[count.index]`, "count = 3")}`;
      const site = await fleet({ "net/main.tf": config(Array(SIZE).fill(1)), "app/main.tf": app(1) }).init();
      await site.apply();
      site.done.length = 0;
      site.write("net/main.tf", config(Array(SIZE).fill(2)));
      site.write("app/main.tf", app(2));
      const [killed] = await killsOf(site, at("complete", "create", `[${last}]`), { parallelism: 1 });
      // Only a plan shows all that the journal has.
      killed.write("net/main.tf", config(Array(SIZE).fill(1)));
      const made = actionsOf(await killed.plan())
        .flatMap((line) => /^net create-then-delete .*\[(\d+)]/.exec(line)?.[1] ?? [])
        .map(Number);
      killed.write("net/main.tf", config(Array.from({ length: SIZE }, (_, index) => (made.includes(index) ? 2 : 1))));
      expect((await killed.apply()).outcome).toBe("complete");
      const sets = groups.flatMap((group, index) => (group.some((each) => made.includes(each)) ? `set[${index}]` : []));
      expect(made).toContain(last);
      expect(deletedIn(killed, "app")).toEqual([...made.map((index) => `one[${index}]`), ...sets].sort());
      expect(notesIn(killed, "net", "app")).toEqual([]);
    });
    await fc.assert(holds, { seed: 17, numRuns: 12 });
  });
});
