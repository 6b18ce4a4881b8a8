import { parseInstance, parseTarget } from "@swale/addresses";
import { describe, expect, test } from "vitest";
import { moveInState, setTainted } from "../../src/index.ts";
import { actionsOf, FAILING, fleet, LOCAL, outputOf, reading } from "./support.ts";

/** An update of the network makes its `cidr` unknown, and so the subnet's replacement conditional. */
const network = ({ label = 1, cidr = "a", generation = 1, queues = 1, zone = "a" } = {}) => `${LOCAL}
  resource "terraform_data" "network" {
    input            = { cidr = "${cidr}", zone = "${zone}", label = ${label} }
    triggers_replace = ${generation}
  }
  resource "terraform_data" "subnet" {
    input            = "the same name"
    triggers_replace = terraform_data.network.output.cidr
  }
  resource "terraform_data" "disk" {
    input            = "disk"
    triggers_replace = terraform_data.network.output.zone
  }
  resource "terraform_data" "label" { input = ${label} }
  output "label" { value = terraform_data.label.output }
  resource "terraform_data" "queue" { count = ${queues} }
  output "cidr" { value = terraform_data.network.output.cidr }
  output "subnet" { value = terraform_data.subnet.output }
  output "disk" { value = terraform_data.disk.output }
  output "subnets" { value = toset([terraform_data.subnet.output]) }
  output "queues" { value = terraform_data.queue[*].id }
  output "all" { value = { cidr = terraform_data.network.output.cidr, queues = terraform_data.queue[*].id } }`;
const attached = (name, value) => `resource "terraform_data" "${name}" { triggers_replace = ${value} }\n`;
const APP = `${LOCAL}${reading("net")}
  ${attached("on_cidr", outputOf("net", "cidr"))}
  ${attached("on_part", outputOf("net", "all.cidr"))}
  ${attached("on_subnet", outputOf("net", "subnet"))}
  ${attached("on_set", outputOf("net", "subnets"))}
  resource "terraform_data" "list" { input = [${outputOf("net", "queues")}, ${outputOf("net", "disk")}] }
  output "subnet" { value = ${outputOf("net", "subnet")} }`;
const DNS = LOCAL + reading("app") + attached("passed_on", outputOf("app", "subnet"));

const WAYS = [
  { way: "at once", apply: (site) => site.apply() },
  { way: "from a saved plan", apply: (site) => site.save().then(() => site.applySaved()) },
];

const deletedIn = ({ done }) => done.flatMap((line) => /^(?!net)\w+ delete \w+\.(.*)/.exec(line)?.[1] ?? []).sort();

/** The names of the objects outside the network's roots that some edits delete. */
async function deletedBy(site, edits, apply) {
  await site.apply();
  site.done.length = 0;
  for (const [name, text] of Object.entries(edits)) site.write(name, text);
  expect([(await apply(site)).outcome, site.said]).toEqual(["complete", []]);
  return deletedIn(site);
}

describe.for(WAYS)("applied $way", ({ apply }) => {
  test.for([
    { edit: "only updates an object", settings: { label: 2 }, deleted: [] },
    { edit: "also creates an unrelated one", settings: { label: 2, queues: 2 }, deleted: [] },
    { edit: "replaces an unrelated one", settings: { zone: "b" }, deleted: [] },
    {
      edit: "replaces one under the same name",
      settings: { cidr: "b" },
      deleted: ["on_cidr", "on_part", "on_set", "on_subnet", "passed_on"],
    },
    {
      edit: "replaces all outright, with the same values",
      settings: { generation: 2 },
      deleted: ["on_cidr", "on_part", "on_set", "on_subnet", "passed_on"],
    },
  ])("readers replace what is attached to a new object, when an edit $edit", async ({ settings, deleted }) => {
    const site = await fleet({ "net/main.tf": network(), "app/main.tf": APP, "dns/main.tf": DNS }).init();
    expect(await deletedBy(site, { "net/main.tf": network(settings) }, apply)).toEqual(deleted);
  });

  const ATTACHED = ["on_cidr", "on_part", "on_set", "on_subnet", "passed_on"];
  const FILES = { "net/main.tf": network(), "app/main.tf": APP, "dns/main.tf": DNS };

  test.for([
    { settings: { label: 2, queues: 2 }, deleted: [] },
    { settings: { zone: "b" }, deleted: [] },
    { settings: { cidr: "b" }, deleted: ATTACHED },
    { settings: { generation: 2 }, deleted: ATTACHED },
  ])("the next run replaces the same, once, after a failure between the roots: $settings", async (row) => {
    const site = await fleet(FILES).init();
    await site.apply();
    site.write("net/main.tf", network(row.settings) + FAILING);
    expect((await apply(site)).outcome).toBe("failed");
    site.write("net/main.tf", network(row.settings));
    site.done.length = 0;
    expect((await apply(site)).outcome).toBe("complete");
    expect([deletedIn(site), actionsOf(await site.plan())]).toEqual([row.deleted, []]);
  });

  /** Its keys are unknown whenever the network's label changes, so its instances are deferred. */
  const deferredOn = (name, value) => `resource "terraform_data" "${name}" {
    for_each         = toset([substr(${outputOf("net", "label")}, 0, 0)])
    triggers_replace = ${value}
  }\n`;
  const DEFERRED = `${LOCAL}${reading("net")}
    ${deferredOn("on_subnet", outputOf("net", "subnet"))}
    ${deferredOn("on_key", "each.value")}`;

  test.for([
    { settings: { label: 2 }, deleted: [] },
    { settings: { zone: "b" }, deleted: [] },
    { settings: { cidr: "b" }, deleted: ['on_subnet[""]'] },
    { settings: { generation: 2 }, deleted: ['on_subnet[""]'] },
  ])("a deferred reader is replaced likewise, also after a failure between the roots: $settings", async (row) => {
    for (const failing of ["", FAILING]) {
      const site = await fleet({ "net/main.tf": network(), "app/main.tf": DEFERRED }).init();
      await site.apply();
      site.done.length = 0;
      const edited = network({ label: 2, ...row.settings });
      site.write("net/main.tf", edited + failing);
      expect((await apply(site)).outcome === "failed").toBe(failing !== "");
      site.write("net/main.tf", edited);
      expect((await site.apply()).outcome).toBe("complete");
      expect([deletedIn(site), actionsOf(await site.plan())]).toEqual([row.deleted, []]);
    }
  });

  test("a deferred reader is replaced where only its each.value, under keys of new objects, shows the attachment", async () => {
    const app = (zones) => `${LOCAL}${reading("net")}
      resource "terraform_data" "zone" { count = ${zones} }
      resource "terraform_data" "on_value" {
        for_each         = { for zone in terraform_data.zone : zone.id => ${outputOf("net", "subnet")} }
        triggers_replace = each.value
      }
      resource "terraform_data" "on_part" {
        for_each         = toset(terraform_data.zone[*].id)
        triggers_replace = "\${each.value}\${${outputOf("net", "all.cidr")}}"
      }`;
    const site = await fleet({ "net/main.tf": network(), "app/main.tf": app(1) }).init();
    await site.apply();
    site.done.length = 0;
    site.write(
      "net/main.tf",
      network({ label: 2, queues: 2 }).replace("= terraform_data.network.output.cidr\n", "= 2\n"),
    );
    site.write("app/main.tf", app(2));
    await apply(site);
    expect((await site.apply()).outcome).toBe("complete");
    expect(deletedIn(site).map((name) => name.split("[")[0])).toEqual(["on_value"]);
    expect(JSON.stringify(site.state("app"))).not.toContain("swale_re");
  });

  test("a reader that fails before its replacements still owes them, also after a move", async () => {
    const site = await fleet(FILES).init();
    await site.apply();
    const app = (first) => `${LOCAL}${first}${reading("net", "depends_on = [terraform_data.failing]")}
      ${attached("renamed", outputOf("net", "subnet"))}
      moved {
        from = terraform_data.on_subnet
        to   = terraform_data.renamed
      }
      output "subnet" { value = "fixed" }`;
    site.write("net/main.tf", network({ generation: 2 }));
    site.write(
      "app/main.tf",
      app(FAILING).replace(/(triggers_replace = .*) }/, "\n$1\nlifecycle { create_before_destroy = true }\n}"),
    );
    expect((await apply(site)).outcome).toBe("failed");
    const [{ instances }] = site.state("app").resources.filter(({ name }) => name === "renamed");
    expect(instances.map((each) => each.swale_replacement_owed)).toEqual(["attached"]);
  });

  test("nothing is owed for a replacement that a failure has kept from being made", async () => {
    const net = (generation, blocker) => `${LOCAL}${blocker}
      resource "terraform_data" "first" { triggers_replace = ${generation} }
      resource "terraform_data" "second" {
        input            = "name"
        triggers_replace = ${generation}
        depends_on       = [terraform_data.failing]
        lifecycle { create_before_destroy = true }
      }
      output "first" { value = substr(terraform_data.first.id, 8, 1) }
      output "second" { value = terraform_data.second.output }`;
    const app = `${LOCAL}${reading("net")}${["first", "second"].map((name) => attached(name, outputOf("net", name))).join("")}`;
    const site = await fleet({
      "net/main.tf": net(1, 'resource "terraform_data" "failing" {}'),
      "app/main.tf": app,
    }).init();
    await site.apply();
    site.write("net/main.tf", net(2, FAILING.replace("{", "{\ntriggers_replace = 2")));
    expect((await apply(site)).outcome).toBe("failed");
    const owing = site.state("app").resources.filter(({ instances }) => instances[0].swale_replacement_owed);
    expect(owing.map(({ name }) => name)).toEqual(["first"]);
  });

  test("each instance of a read gets the new objects of its own root", async () => {
    const app = `${LOCAL}
      data "terraform_remote_state" "each" {
        for_each = toset(["net", "net2"])
        backend  = "local"
        config   = { path = "../\${each.key}/terraform.tfstate" }
      }
      ${attached("on_first", 'data.terraform_remote_state.each["net"].outputs.subnet')}
      ${attached("on_second", 'data.terraform_remote_state.each["net2"].outputs.subnet')}`;
    const site = await fleet({ "net/main.tf": network(), "net2/main.tf": network(), "app/main.tf": app }).init();
    const edits = { "net/main.tf": network({ cidr: "b" }), "net2/main.tf": network({ label: 2 }) };
    expect(await deletedBy(site, edits, apply)).toEqual(["on_first"]);
  });

  test("a read that is renamed keeps what it gives the same value", async () => {
    const site = await fleet({ "net/main.tf": network(), "app/main.tf": APP }).init();
    const renamed = APP.replaceAll("remote_state.net.", "remote_state.other.").replace('"net"', '"other"');
    const edits = { "net/main.tf": network({ label: 2, queues: 2 }), "app/main.tf": renamed };
    expect(await deletedBy(site, edits, apply)).toEqual([]);
  });

  test.for([
    { settings: { label: 2 }, deleted: [] },
    { settings: { cidr: "b" }, deleted: ["on_subnet"] },
  ])("a read whose address is unknown follows the root in depends_on: $settings", async ({ settings, deleted }) => {
    const app = (label) => `${LOCAL}
      resource "terraform_data" "where" { input = { path = "../net/terraform.tfstate", label = ${label} } }
      data "terraform_remote_state" "net" {
        backend = "local"
        config  = { path = terraform_data.where.output.path }
      }
      ${attached("on_subnet", outputOf("net", "subnet"))}`;
    const files = {
      "net/main.tf": network(),
      "app/main.tf": app(1),
      "swale.hcl": 'root "app" { depends_on = ["net"] }',
    };
    const edits = { "net/main.tf": network(settings), "app/main.tf": app(2) };
    expect(await deletedBy(await fleet(files).init(), edits, apply)).toEqual(deleted);
  });

  test("an output that only the new object would have is unknown to its readers", async () => {
    const net = (version) => `${network({ label: version })}
      resource "terraform_data" "server" {
        input            = "image ${version}"
        triggers_replace = terraform_data.network.output.cidr
        lifecycle { ignore_changes = [input] }
      }
      output "image" { value = terraform_data.server.input }`;
    const app = LOCAL + reading("net") + attached("on_image", outputOf("net", "image"));
    const site = await fleet({ "net/main.tf": net(1), "app/main.tf": app }).init();
    expect([await deletedBy(site, { "net/main.tf": net(2) }, apply), site.output("net", "image")]).toEqual([
      [],
      "image 1",
    ]);
  });

  const nullable = (label) => `${LOCAL}
    resource "terraform_data" "it" { input = { key = null, label = ${label} } }
    output "key" { value = terraform_data.it.output.key }`;
  const KEY = outputOf("net", "key");
  const OUTPUTS = "data.terraform_remote_state.net.outputs";

  test.for([
    { body: `count = can(${KEY}) ? 0 : 1`, outcome: "failed" },
    { body: `triggers_replace = keys(${OUTPUTS})`, outcome: "failed" },
    { body: `triggers_replace = try(${KEY}, "none")`, outcome: "complete" },
    { body: `triggers_replace = lookup(${OUTPUTS}, "key", "none")`, outcome: "complete" },
  ])("an unknown output that turns out null deletes nothing: $body", async ({ body, outcome }) => {
    const app = `${LOCAL}${reading("net")}resource "terraform_data" "own" { ${body} }`;
    const site = await fleet({ "net/main.tf": nullable(1), "app/main.tf": app }).init();
    await site.apply({ names: ["net"] });
    await site.apply();
    site.done.length = 0;
    site.said.length = 0;
    site.write("net/main.tf", nullable(2));
    expect((await apply(site)).outcome).toBe(outcome);
    expect(site.said).toEqual(outcome === "failed" ? [expect.stringMatching(/^app: .*turned out null.*"key"/)] : []);
    expect([(await site.apply()).outcome, site.done]).toEqual(["complete", ["net update terraform_data.it"]]);
  });
});

test.for([
  { generation: 1, deleted: [] },
  { generation: 2, deleted: ["on_late"] },
])("a deferred output is new only if a later round renews its object: $generation", async ({ generation, deleted }) => {
  const net = (label, generation) => `${network({ label })}
    resource "terraform_data" "late" {
      for_each         = toset([terraform_data.network.output.zone])
      input            = "the same name"
      triggers_replace = ${generation}
    }
    output "late" { value = terraform_data.late["a"].output }`;
  const app = LOCAL + reading("net") + attached("on_late", outputOf("net", "late"));
  const site = await fleet({ "net/main.tf": net(1, 1), "app/main.tf": app }).init();
  expect(await deletedBy(site, { "net/main.tf": net(2, generation) }, WAYS[0].apply)).toEqual(deleted);
});

describe("a block that is renamed without a moved block", () => {
  const subnet = (name, input) => `resource "terraform_data" "${name}" { input = ${input} }\n`;
  const net = (used, blocks) => `${LOCAL}${blocks}output "name" { value = "arn:\${terraform_data.${used}.output}" }\n`;
  const APP = LOCAL + reading("net") + attached("server", outputOf("net", "name"));
  const OLD = net("old", subnet("old", '"name"') + subnet("other", '"other"'));

  test.for([
    {
      edit: "with a name that the plan does not know",
      next: net("new", subnet("new", "terraform_data.word.output[0]") + subnet("word", '["name"]')),
      deleted: ["server"],
    },
    { edit: "beside its old object", next: net("new", subnet("new", '"name"') + subnet("old", '"name"')), deleted: [] },
  ])(
    "has its readers' attachments replaced after a failure only if the old object is gone: $edit",
    async ({ next, deleted }) => {
      const site = await fleet({ "net/main.tf": OLD, "app/main.tf": APP }).init();
      await site.apply();
      site.write("net/main.tf", next + FAILING);
      expect((await site.apply()).outcome).toBe("failed");
      site.write("net/main.tf", next);
      await site.apply();
      expect([deletedIn(site), actionsOf(await site.plan())]).toEqual([deleted, []]);
    },
  );

  test.for([`jsonencode({ name = ${outputOf("net", "name")} })`, `"\${${outputOf("net", "name")}}.internal"`])(
    "is found inside %s, and two roots on",
    async (value) => {
      const app = `${LOCAL}${reading("net")}resource "terraform_data" "server" {
        input            = "server"
        triggers_replace = ${value}
      }
      output "server" { value = terraform_data.server.output }`;
      const dns = LOCAL + reading("app") + attached("record", outputOf("app", "server"));
      const site = await fleet({ "net/main.tf": OLD, "app/main.tf": app, "dns/main.tf": dns }).init();
      await site.apply();
      const next = net("new", subnet("new", '"name"'));
      site.write("net/main.tf", next + FAILING);
      await site.apply();
      site.write("net/main.tf", next);
      await site.apply({ names: ["app"] });
      await site.apply();
      expect(deletedIn(site)).toEqual(["record", "server"]);
    },
  );

  test("is not one whose old object only shares a part of its name with a deleted one", async () => {
    const blue = subnet("blue", '"eu:blue"');
    const site = await fleet({
      "net/main.tf": net("blue", blue + subnet("region", '"eu"')),
      "app/main.tf": APP,
    }).init();
    await site.apply();
    site.write("net/main.tf", net("green", blue + subnet("green", '"eu:green"')) + FAILING);
    await site.apply();
    site.write("net/main.tf", net("blue", blue));
    await site.apply();
    expect(deletedIn(site)).toEqual([]);
  });

  test("has them replaced where a saved plan leaves the old object's delete to a later command", async () => {
    const user = (name) => `resource "terraform_data" "user" { for_each = toset([terraform_data.${name}.output]) }`;
    const files = { "net/main.tf": net("old", subnet("old", '"name"')) + user("old"), "app/main.tf": APP };
    const site = await fleet(files).init();
    await site.apply();
    site.write("net/main.tf", net("new", subnet("new", '"name"')) + user("new"));
    await site.save();
    expect((await site.applySaved()).outcome).toBe("stopped");
    await site.apply();
    expect(deletedIn(site)).toEqual(["server"]);
  });
});

test("a block that an unknown output defers is planned without it once it has turned out null", async () => {
  const net = `${LOCAL}
    resource "terraform_data" "it" { input = { key = null } }
    output "key" { value = terraform_data.it.output.key }`;
  const app = `${LOCAL}${reading("net")}
    resource "terraform_data" "optional" { count = try(${outputOf("net", "key")}, null) == null ? 0 : 1 }`;
  const site = await fleet({ "net/main.tf": net, "app/main.tf": app }).init();
  expect([(await site.apply()).outcome, site.done]).toEqual(["complete", ["net create terraform_data.it"]]);
});

describe("a deferred reader with an instance for each object of another root", () => {
  const net = (count, version) => `${LOCAL}
    resource "terraform_data" "subnet" {
      count            = ${count}
      input            = "zone-\${count.index}"
      triggers_replace = count.index == 1 ? ${version} : 0
    }
    resource "terraform_data" "keys" { input = ${version} }
    output "size" { value = length(substr(terraform_data.keys.output, 0, 0)) + ${count} }
    output "names" { value = terraform_data.subnet[*].output }
    output "ids" { value = toset(terraform_data.subnet[*].id) }
    output "zones" { value = { for subnet in terraform_data.subnet : subnet.id => subnet.input } }`;
  const disk = (lines) => `${LOCAL}${reading("net")}resource "terraform_data" "disk" {\n${lines.join("\n")}\n}`;
  const BY_ID = [`for_each = ${outputOf("net", "ids")}`, `triggers_replace = ${outputOf("net", "zones")}[each.key]`];
  const BY_INDEX = [
    `count = ${outputOf("net", "size")}`,
    `triggers_replace = ${outputOf("net", "names")}[count.index]`,
  ];
  const GUARDED = "lifecycle { prevent_destroy = true }";
  const applyAtOnce = (site) => site.apply();

  test("loses only the instance whose key goes", async () => {
    const site = await fleet({ "net/main.tf": net(2, 1), "app/main.tf": disk(BY_ID) }).init();
    expect(await deletedBy(site, { "net/main.tf": net(2, 2) }, applyAtOnce)).toHaveLength(1);
    expect(site.state("app").swale_renewed_reads).toBeUndefined();
  });

  test("is not refused by prevent_destroy when an object is added", async () => {
    const site = await fleet({ "net/main.tf": net(2, 1), "app/main.tf": disk([...BY_ID, GUARDED]) }).init();
    expect(await deletedBy(site, { "net/main.tf": net(3, 1) }, applyAtOnce)).toEqual([]);
  });

  test("is refused by prevent_destroy before the other root replaces its object", async () => {
    const site = await fleet({ "net/main.tf": net(2, 1), "app/main.tf": disk([...BY_INDEX, GUARDED]) }).init();
    await site.apply();
    site.done.length = 0;
    site.write("net/main.tf", net(2, 2));
    expect([(await site.apply()).outcome, site.done]).toEqual(["failed", []]);
    expect(site.said.join()).toContain("Instance cannot be destroyed");
  });

  test("has each new part noted once, however many instances wait for a later command", async () => {
    const site = await fleet({ "net/main.tf": net(5, 1), "app/main.tf": disk(BY_INDEX) }).init();
    await site.apply();
    site.write("net/main.tf", net(5, 2));
    await site.save();
    await site.applySaved();
    expect(site.state("app").swale_renewed_reads).toHaveLength(1);
    site.done.length = 0;
    await site.apply();
    expect([deletedIn(site), site.state("app").swale_renewed_reads]).toEqual([["disk[1]"], undefined]);
  });
});

describe("a deferred reader of another root", () => {
  const net = ({ db = 1, keys = 1, label = 1, subnets = 1 }) => `${LOCAL}
    resource "terraform_data" "db" {
      input            = "main"
      triggers_replace = ${db}
    }
    resource "terraform_data" "settings" { input = { region = "eu", label = ${label} } }
    resource "terraform_data" "keys" {
      input            = ["a"]
      triggers_replace = [${keys}, terraform_data.settings.output.region]
    }
    resource "terraform_data" "subnet" {
      count = ${subnets}
      input = "subnet-\${count.index}"
    }
    output "db" { value = terraform_data.db.output }
    output "keys" { value = terraform_data.keys.output }
    output "mixed" { value = { db = terraform_data.db.id, names = sort(terraform_data.subnet[*].output) } }`;
  const app = (version, value, ...lines) => `${LOCAL}${reading("net")}
    resource "terraform_data" "own" { input = { keys = ["a"], version = ${version} } }
    resource "terraform_data" "disk" {
      for_each         = toset(concat(${outputOf("net", "keys")}, terraform_data.own.output.keys))
      triggers_replace = ${outputOf("net", value)}
      ${lines.join("\n")}
    }`;
  const GUARDED = "lifecycle { prevent_destroy = true }";

  test("is neither replaced nor refused for what a first create leaves unknown beside a replaced object", async () => {
    const site = await fleet({ "net/main.tf": net({}), "app/main.tf": app(1, "mixed.names[0]", GUARDED) }).init();
    const edits = { "net/main.tf": net({ db: 2, subnets: 2 }), "app/main.tf": app(2, "mixed.names[0]", GUARDED) };
    expect(await deletedBy(site, edits, (each) => each.apply())).toEqual([]);
  });

  test("is refused at once although its keys come from a conditional replacement", async () => {
    const site = await fleet({ "net/main.tf": net({}), "app/main.tf": app(1, "db", GUARDED) }).init();
    await site.apply();
    site.done.length = 0;
    site.write("net/main.tf", net({ db: 2, label: 2 }));
    expect([(await site.apply()).outcome, site.done]).toEqual(["failed", []]);
  });

  /** The other root has replaced the database, and the disk is left to a later command. */
  async function undecided() {
    const site = await fleet({ "net/main.tf": net({}), "app/main.tf": app(1, "db") }).init();
    await site.apply();
    site.write("net/main.tf", net({ db: 2 }));
    site.write("app/main.tf", app(2, "db"));
    await site.save();
    await site.applySaved();
    return site;
  }
  const INPUTS = { variables: [], lock: {} };

  test("is kept once it is untainted", async () => {
    const site = await undecided();
    expect(actionsOf(await site.plan())).toEqual(['app delete-then-create terraform_data.disk["a"]']);
    const address = parseInstance('terraform_data.disk["a"]').value;
    await setTainted(site.open("app"), INPUTS, { address, tainted: false });
    expect(actionsOf(await site.plan())).toEqual([]);
  });

  test("is still replaced after its read has been renamed", async () => {
    const site = await undecided();
    site.write(
      "app/main.tf",
      app(2, "db").replaceAll("remote_state.net.", "remote_state.other.").replace('"net"', '"other"'),
    );
    expect(actionsOf(await site.plan())).toEqual(['app delete-then-create terraform_data.disk["a"]']);
  });

  test("takes no number of a renewed read along to another state", async () => {
    const site = await undecided();
    const diskIn = (file) => site.state("app", file).resources.find(({ name }) => name === "disk").instances[0];
    expect(diskIn("terraform.tfstate").swale_reads_since).toBe(1);
    const disk = parseTarget("terraform_data.disk").value;
    await moveInState(site.open("app"), INPUTS, { from: disk, to: disk, destination: { state: "other" } });
    expect(diskIn("other")).not.toHaveProperty("swale_reads_since");
  });

  test("still follows one run's replacement after a later run has replaced what gives its keys", async () => {
    const site = await undecided();
    site.write("net/main.tf", net({ db: 2, keys: 2 }));
    site.done.length = 0;
    await site.apply();
    expect(deletedIn(site)).toEqual(['disk["a"]']);
  });
});
