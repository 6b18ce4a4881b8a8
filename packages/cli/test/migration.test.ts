import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, WORD } from "./support/folder.ts";
import { backendBlock, exits, stateServer } from "./support/state-server.ts";

const stateWith = (word) =>
  JSON.stringify({ version: 4, serial: 3, lineage: word, outputs: { word: { value: word, type: "string" } } });
const local = (settings) => backendBlock("local", settings);

test("a state in the default place is copied once the user agrees", () => {
  const { ok, fails, read, has } = folder({ "main.tf": local({ path: "new" }), "terraform.tfstate": stateWith("old") });
  for (const flags of ["", "-reconfigure"]) expect(fails(`init -input=false ${flags}`)).toContain("-force-copy");
  ok("init", { input: "yes\n" });
  expect(JSON.parse(read("new"))).toMatchObject({ lineage: "old", serial: 3 });
  expect([has("terraform.tfstate"), read("terraform.tfstate.backup")]).toEqual([false, stateWith("old")]);
});

test("a migration keeps the state that it overwrites, and none is made on a no", () => {
  const files = { "main.tf": local(), a: stateWith("a"), b: stateWith("b"), c: stateWith("c") };
  const { ok, fails, read, path } = folder(files);
  ok("init -backend-config=path=a");
  expect(fails("init -backend-config=path=b")).toContain("-migrate-state");
  expect(ok("init -backend-config=path=b -migrate-state", { input: "no\n" })).toContain("OVERWRITE");
  expect(ok("output -raw word")).toBe("b");
  ok("init -backend-config=path=c -force-copy");
  expect(JSON.parse(read("c")).lineage).toBe("b");
  const kept = readdirSync(path(".terraform")).find((name) => name.startsWith("overwritten-"));
  expect(JSON.parse(read(`.terraform/${kept}`)).lineage).toBe("c");
});

test("all workspaces move together, or none", () => {
  const { ok, fails, has } = folder({
    "main.tf": local({ workspace_dir: "new" }),
    "terraform.tfstate.d/blue/terraform.tfstate": stateWith("blue"),
    ".terraform/environment": "blue",
  });
  expect(fails("init", { input: "no\n" })).toContain("Migration aborted");
  expect(has("new")).toBe(false);
  ok("init -force-copy");
  expect([has("new/blue/terraform.tfstate"), ok("output -raw word")]).toEqual([true, "blue"]);
});

test("init does not stay in a workspace that the backend lacks", () => {
  const { ok, fails, write } = folder({ "main.tf": local({ workspace_dir: "new" }), ".terraform/environment": "gone" });
  expect(ok("init")).toContain('Switched to workspace "default"');
  ok("workspace new blue");
  write(".terraform/environment", "gone");
  expect(fails("init")).toContain('workspace "gone" does not exist');
  ok("workspace select blue");
});

test.for([
  ["settings.hcl", '\uFEFF# saved on Windows\r\npath\t= "état"\r\n'],
  ["settings.json", '{"path": "état"}'],
])("-backend-config reads %s, and a later init remembers it", ([name, text]) => {
  const { ok, has } = folder({ "main.tf": local({ path: "unused" }) + WORD, [name]: text });
  ok(`init -backend-config=path=earlier -backend-config=${name}`);
  ok("init");
  ok("apply -auto-approve");
  expect(has("état")).toBe(true);
});

test.for([
  ["-backend-config=pasword=hunter2", 'Did you mean "password"?'],
  ["-backend-config=secrets.hcl", "secrets.hcl"],
  ["-backend-config=password=hunter2", '"address" is required'],
  ["-reconfigure -migrate-state", "mutually-exclusive"],
])("init %s is refused, and shows no password", ([flags, message]) => {
  const errors = folder({ "main.tf": backendBlock("http"), "secrets.hcl": 'password = "hunter2" oops' }).fails(
    `init ${flags}`,
  );
  expect([errors.includes(message), errors.includes("hunter2")], errors).toEqual([true, false]);
});

test("a copy that the new backend refused is made by the next init", async () => {
  const server = await stateServer();
  const site = folder({ "main.tf": server.block, "terraform.tfstate": stateWith("old") });
  server.takesWrites = false;
  expect(await exits(1, site, "init -force-copy")).toContain("run init again");
  await exits(1, site, "init -force-copy");
  server.takesWrites = true;
  await exits(0, site, "init -force-copy");
  expect([JSON.parse(server.state).lineage, site.has("terraform.tfstate")]).toEqual(["old", false]);
});

test("the workspaces that stay behind are named even if the selected one has nothing to copy", async () => {
  const server = await stateServer();
  const site = folder({ "main.tf": "", "terraform.tfstate": stateWith("old") });
  site.ok("workspace new empty");
  site.write("main.tf", server.block);
  expect(await exits(0, site, "init -force-copy")).toMatch(/Workspaces not copied.*previous one: default/);
});
