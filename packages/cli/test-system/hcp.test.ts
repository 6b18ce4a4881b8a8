import { expect, test } from "vitest";
import { HOST, mockHcp, TOKEN } from "../../backends/test/support/clouds/hcp.ts";
import { NET_CALL, offerModule } from "../test/support/hcp-registry.ts";
import { HOLDING, teammate } from "./support/engines.ts";

const WORD = `variable "word" { default = "" }
output "word" { value = "\${var.word} in \${terraform.workspace}" }`;

const block = (type, workspaces) => `terraform {
  ${type === "cloud" ? "cloud" : 'backend "remote"'} {
    hostname     = "${HOST}"
    organization = "acme"
    workspaces { ${workspaces} }
  }
}`;

test.for([
  ["terraform", "cloud", 'tags = { team = "web" }', "app"],
  ["tofu", "cloud", 'tags = ["web"]', "app"],
  ["terraform", "remote", 'name = "app"', undefined],
  ["tofu", "remote", 'prefix = "a"', "pp"],
])("%s and swale exchange state and lock each other out with %s and %s", async ([peer, type, selection, selected]) => {
  const hcp = await mockHcp();
  hcp.add("app", { tags: ["web"], bindings: { team: "web" } });
  const files = { "main.tf": HOLDING, "word.tf": WORD, "backend.tf": block(type, selection) };
  const [ours, theirs] = ["swale", peer].map((engine) => teammate(engine, files, { ...hcp.environment, ...TOKEN }));
  for (const member of [ours, theirs]) await member.run("init", 0, selected && { TF_WORKSPACE: selected });
  if (selected) for (const member of [ours, theirs]) await member.run(`workspace select ${selected}`);
  for (const [word, writer, reader] of [
    ["one", ours, theirs],
    ["two", theirs, ours],
  ]) {
    await writer.run(`apply -auto-approve -var=word=${word}`);
    await reader.run(`plan -detailed-exitcode -var=word=${word}`);
    expect(await reader.run("output word")).toContain(`${word} in ${selected ?? "default"}`);
    const release = await writer.hold();
    expect(await reader.run("plan", 1)).toMatch(/Error acquiring the state lock.*acme\/app/);
    await reader.run("force-unlock -force acme/app");
    expect(hcp.workspaces.get("app").lock).toBeUndefined();
    // The server takes no state from a run that has lost its lock.
    await Promise.allSettled([release()]);
  }
  await ours.run("apply -auto-approve");
});

test.for([
  ["terraform", 'name = "app"'],
  ["terraform", 'tags = ["web", "app"]'],
  ["terraform", 'tags = { team = "web" }'],
  ["tofu", 'name = "app"'],
])("%s and swale each go on in a folder that the other set up with %s", async ([peer, selection]) => {
  const hcp = await mockHcp();
  hcp.add("app", { tags: ["web", "app"], bindings: { team: "web" } });
  const files = { "main.tf": WORD, "backend.tf": block("cloud", selection) };
  for (const engines of [
    ["swale", peer],
    [peer, "swale"],
  ]) {
    const [first, second] = engines.map((engine) => teammate(engine, files, { ...hcp.environment, ...TOKEN }));
    await first.run("init");
    for (const name of [".terraform/terraform.tfstate", ".terraform/environment"]) second.write(name, first.read(name));
    expect(await second.run("plan")).toContain(" in app");
  }
});

test("tofu and swale use each other's module from localterraform.com", async () => {
  const hcp = await mockHcp();
  hcp.add("app");
  offerModule(hcp);
  const files = { "main.tf": NET_CALL, "backend.tf": block("cloud", 'name = "app"') };
  const members = ["swale", "tofu"].map((engine) => teammate(engine, files, { ...hcp.environment, ...TOKEN }));
  const manifest = ".terraform/modules/modules.json";
  for (const member of members) await member.run("init");
  const records = members.map((member) => member.read(manifest));
  for (const [index, member] of members.entries()) {
    member.write(manifest, records[1 - index]);
    expect(await member.run("validate")).toContain("Success");
  }
});
