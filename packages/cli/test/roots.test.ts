import { describe, expect, test } from "vitest";
import { folder } from "./support/folder.ts";
import { examplesOf, expectSession } from "./support/manual.ts";
import { withProvider } from "./support/provider.ts";

const EXAMPLES = examplesOf("guide/roots.md", "hcl hcl console hcl console console hcl console");
const [NETWORK, APP, FIRST, SETTINGS, CHOOSING, WHY, WITH_SUBNET, UNKNOWN] = EXAMPLES;
const FILES = { "network/main.tf": NETWORK, "app/main.tf": APP };
const eventsOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function initialized(files = {}) {
  const site = folder({ ...FILES, ...files });
  site.ok("init -all");
  return site;
}

describe("the manual's page", () => {
  test("plans, applies, chooses and explains", async () => {
    const site = folder(FILES);
    for (const session of [FIRST, CHOOSING, WHY]) await expectSession(site, session);
  });

  test("declares roots", () => {
    const { ok } = folder({
      ...FILES,
      "swale.hcl": SETTINGS,
      "dns/main.tf": 'terraform {\nbackend "local" {}\n}',
      "dns/eu.tfvars": "",
    });
    expect(
      JSON.parse(ok("graph -all -json"))
        .nodes.map(({ address }) => address)
        .sort(),
    ).toEqual(["app", "dns-eu", "dns-us", "network"]);
  });

  test("plans an unknown input", async () => {
    await expectSession(folder({ "main.tf": WITH_SUBNET }), UNKNOWN);
  });
});

test("a plan names the root in which a change starts", () => {
  const { ok, write } = initialized({ "network/terraform.tfvars": 'zones = ["a", "b", "c"]' });
  ok("apply -all -auto-approve");
  write("network/terraform.tfvars", 'zones = ["a"]');
  expect(ok("plan -all -out=saved")).toContain("1 change (var.zones in root network) causes 2 deletes");
  const [, { plan }] = JSON.parse(ok("show -json saved")).roots;
  expect(plan.root_causes[0].causes).toEqual([{ kind: "variable", name: "var.zones", root: "network" }]);
});

test("a saved plan is shown as text, JSON and one comment, and applied with events that name their root", () => {
  const { ok, run, read } = initialized({ "idle/main.tf": 'terraform {\nbackend "local" {}\n}' });
  expect(run("plan -all -detailed-exitcode -out=saved").status).toBe(2);
  const text = ok("show saved");
  expect(text.match(/^(?:Root|Unchanged|Plan).*/gm)).toEqual([
    "Root network: 1 to add, 0 to change, 0 to destroy.",
    "Root app: 1 to add, 0 to change, 0 to destroy.",
    "Unchanged: idle",
    "Plan: 2 to add, 0 to change, 0 to destroy. Changes in 2 of 3 roots.",
  ]);
  expect(JSON.parse(ok("show -json saved"))).toMatchObject({
    format_version: "1.0",
    roots: ["network", "app", "idle"].map((name) => ({ name, path: name, plan: { format_version: "1.2" } })),
  });
  expect(ok("show -markdown saved").match(/^## .*/gm)).toHaveLength(3);
  expect(Buffer.byteLength(ok("show -markdown -max-size=2000 saved"))).toBeLessThanOrEqual(2000);

  const events = eventsOf(ok("apply -all -json -timeline=time.html saved"));
  const rootsOf = (wanted) => events.filter(({ type }) => type === wanted).map(({ root }) => root);
  expect([rootsOf("version"), rootsOf("apply_complete")]).toEqual([[undefined], ["network", "app", "app"]]);
  expect(events.filter(({ type }) => type === "root_result")).toMatchObject(
    ["network", "app", "idle"].map((root) => ({ root, outcome: "complete", behind: [] })),
  );
  expect(events.at(-1)).toMatchObject({ type: "change_summary", changes: { add: 2, operation: "apply" } });
  expect(read("time.html")).toMatch(/\[network\] terraform_data.subnet[^]*\[app\] terraform_data.server/);
  expect(ok("plan -all -detailed-exitcode")).toContain("No changes.");
});

test("one prompt covers all roots, and a destroy lists them first", () => {
  const { ok, run, has } = initialized();
  expect(run("apply -all", { input: "no\n" }).status).toBe(1);
  expect(has("network/terraform.tfstate")).toBe(false);
  expect(ok("apply -all", { input: "yes\n" }).match(/Enter a value/g)).toHaveLength(1);
  expect(ok("destroy -all", { input: "yes\n" })).toMatch(
    /app: 1 to destroy\s+- network: 1 to destroy[^]*Enter a value[^]*2 destroyed/,
  );
});

test("each root's errors name it, and flags for one root are refused", () => {
  const { fails, run, write } = initialized();
  expect(fails("plan -all -target=terraform_data.subnet")).toMatch(/-target is for one root/);
  write("network/bad.tf", 'output "a" { value = var.absent }');
  write("app/bad.tf", 'resource "terraform_data" "a" { wrong = 1 }');
  expect(fails("plan -all")).toMatch(/\[network\] Reference to undeclared.*\[app\] Unsupported argument/);
  expect(JSON.parse(run("validate -all -json").stdout).diagnostics.map(({ root }) => root)).toEqual(["network", "app"]);
});

test("no command shows a sensitive output of another root", () => {
  const { ok } = initialized({
    "network/secret.tf":
      'output "key" {\nvalue = file("key")\nsensitive = true\n}\noutput "made" {\nvalue = terraform_data.subnet["a"].id\nsensitive = true\n}',
    "network/key": "correct horse",
    "app/user.tf": `
      locals { network = data.terraform_remote_state.network.outputs }
      resource "terraform_data" "user" { input = "key: \${local.network.key}" }
      output "copy" { value = local.network.made }`,
  });
  const shown = [
    "plan -all -out=saved",
    "show saved",
    "show -markdown saved",
    "apply -all -json saved",
    "-chdir=app show",
    "destroy -all -auto-approve",
  ].map((line) => ok(line));
  expect(shown.join("")).not.toContain("correct horse");
  expect(eventsOf(shown[3]).find(({ type, root }) => type === "outputs" && root === "app").outputs.copy.sensitive).toBe(
    true,
  );
});

test("a test is given no unknown input", () => {
  const { fails } = folder({ "main.tf": 'variable "subnet" {}', "a.tftest.hcl": 'run "it" {}' });
  expect(fails("test -var subnet=swale:unknown")).toMatch(/var.subnet holds "swale:unknown"/);
});

test("each root's providers end before the next root's start, and share one schema", () => {
  const site = withProvider("");
  const count =
    'resource "terraform_data" "count" {\nprovisioner "local-exec" { command = "sh ../count.sh" }\ndepends_on = [fixture_thing.a]\n}';
  site.write(
    "count.sh",
    "for pid in $(cat ../?/pids); do if kill -0 $pid 2>/dev/null; then echo alive >>../alive; fi; done",
  );
  for (const root of ["a", "b", "c"]) {
    site.write(
      `${root}/main.tf`,
      `${site.read("settings.tf")}terraform {\nbackend "local" {}\n}\nresource "fixture_thing" "a" { name = "web" }\n${count}`,
    );
    site.write(`${root}/flags`, "");
  }
  site.ok("init -all -plugin-dir=mirror");
  site.ok("apply -all -auto-approve -parallel-roots=1");
  expect(site.read("alive")).toBe("alive\n".repeat(3));
  const traces = ["a", "b", "c"].map((root) => site.read(`${root}/trace`)).join("");
  expect(traces.match(/GetProviderSchema$/gm)).toHaveLength(1);
  // The folder's own check of its provider needs one to have run there.
  site.ok("plan");
});
