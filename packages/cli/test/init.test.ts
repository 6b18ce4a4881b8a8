import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { folder } from "./support/folder.ts";

const STATE = JSON.stringify({
  version: 4,
  serial: 1,
  lineage: "lineage",
  resources: [
    {
      mode: "managed",
      type: "demo_thing",
      name: "left",
      provider: 'provider["example.test/acme/demo"]',
      instances: [{ schema_version: 0, attributes: {} }],
    },
  ],
});

test("init installs a provider that only the state needs", () => {
  const { ok, fails, read, write } = folder({ "main.tf": "", "terraform.tfstate": STATE });
  const { platform } = JSON.parse(ok("version -json"));
  const archive = zipSync({ "terraform-provider-demo": Buffer.from("program") });
  write(`mirror/example.test/acme/demo/terraform-provider-demo_1.0.0_${platform}.zip`, archive);
  expect(fails("plan")).toMatch(/The state needs the provider example.test\/acme\/demo.*Run "swale init"/);
  expect(fails("init")).toContain("example.test/acme/demo");
  expect(ok("init -plugin-dir=mirror")).toContain("Installed example.test/acme/demo v1.0.0");
  expect(read(".terraform.lock.hcl")).toContain('provider "example.test/acme/demo"');
});

test("init records modules in the data directory", () => {
  const { ok, read } = folder({ "main.tf": 'module "m" { source = "./m" }', "m/main.tf": "" }, { TF_DATA_DIR: "data" });
  expect(ok("init")).toContain("- m in m");
  expect(JSON.parse(read("data/modules/modules.json")).Modules[1]).toEqual({ Key: "m", Source: "./m", Dir: "m" });
});
