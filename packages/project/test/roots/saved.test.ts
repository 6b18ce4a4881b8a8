import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { convergeFolder, loadPlanFile } from "../../src/index.ts";
import { fleet, LOCAL, outputOf, reading, refusalOf } from "./support.ts";

const FILES = {
  "net/main.tf": `${LOCAL}resource "terraform_data" "subnet" {}\noutput "id" { value = terraform_data.subnet.id }`,
  "app/main.tf": `${LOCAL}${reading("net")}output "id" { value = ${outputOf("net", "id")} }`,
};

test("a file of version 1 is applied whole", async () => {
  const saved = readFileSync(new URL("fixtures/roots-plan-v1", import.meta.url));
  const site = fleet({ "net/.keep": "", "app/.keep": "", saved });
  expect((await site.applySaved()).outcome).toBe("complete");
  expect(site.output("app", "id")).toBe(site.state("net").resources[0].instances[0].attributes.id);
});

test("a plan is stale once any root's state has moved on, and then changes nothing", async () => {
  const site = await fleet({ ...FILES, "zone/main.tf": `${LOCAL}output "a" { value = 1 }` }).init();
  await site.save();
  await convergeFolder(site.open("zone"), { variables: [], lock: {} }, { approve: async () => true });
  expect((await site.applySaved()).outcome).toBe("failed");
  expect([site.done, site.said]).toEqual([[], [expect.stringMatching(/^zone: Saved plan is stale/)]]);
});

test.for([
  ["is missing", [], /^app: No value for required variable/],
  ["fails its validation", [{ kind: "var", text: "token=bad" }], /^app: Invalid value for variable: No/],
])("no root is changed if a reader's ephemeral variable %s", async ([, variables, message]) => {
  const token = `variable "token" {
    ephemeral = true
    default   = "default"
    validation {
      condition     = var.token != "bad"
      error_message = "No."
    }
  }`;
  const good = { variables: [{ kind: "var", text: "token=good" }] };
  const site = await fleet({ ...FILES, "app/token.tf": token }).init();
  await site.save(good);
  expect((await site.applySaved({ variables })).outcome).toBe("failed");
  expect([site.done, site.said]).toEqual([[], [expect.stringMatching(message)]]);
  expect((await site.applySaved(good)).outcome).toBe("complete");
});

test("a saved destroy goes in reverse", async () => {
  const site = await fleet({ ...FILES, "app/more.tf": 'resource "terraform_data" "server" {}' }).init();
  await site.apply();
  await site.save({ mode: "destroy" });
  await site.applySaved();
  expect(site.done.slice(2)).toEqual(["app delete terraform_data.server", "net delete terraform_data.subnet"]);
});

test("a file that is damaged, newer or of the other kind is refused", async () => {
  const site = await fleet(FILES).init();
  await site.save();
  if (process.platform !== "win32") expect(statSync(site.path("saved")).mode & 0o777).toBe(0o600);
  expect(await refusalOf(loadPlanFile(site.open("net"), [], "../saved"))).toMatch(/Add -all/);
  const text = readFileSync(site.path("saved"), "utf8");
  for (const [content, message] of [
    [text.slice(0, -9), /damaged/],
    [text.replace('"upstream":["net"]', '"upstream":[]'), /damaged/],
    [text.replace("plan 1 ", "plan 2 "), /newer Swale/],
    [text.slice(text.indexOf("swale-plan ")), /Not a plan of many roots/],
  ]) {
    site.write("saved", content);
    expect(await refusalOf(site.applySaved())).toMatch(message);
  }
});

test("a root that encrypts its plans has its part encrypted", async () => {
  const encryption = `terraform {
    encryption {
      key_provider "pbkdf2" "key" {
        passphrase = "a passphrase that is long"
        iterations = 200000
      }
      method "aes_gcm" "method" { keys = key_provider.pbkdf2.key }
      plan { method = method.aes_gcm.method }
    }
  }
  output "private" { value = "for this root alone" }`;
  const site = await fleet({ ...FILES, "app/encryption.tf": encryption }).init();
  await site.save();
  expect(readFileSync(site.path("saved"), "utf8")).not.toContain("for this root alone");
  await site.applySaved();
  expect(site.output("app", "private")).toBe("for this root alone");
});
