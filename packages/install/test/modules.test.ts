import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadConfiguration, memoryFiles } from "@swale/config";
import { installedModules, recordModules } from "@swale/install";
import { expect, test } from "vitest";
import { messages, site, TOFU } from "./site.ts";

const ROOT = { Key: "", Source: "", Dir: "." };
const DOWNLOADED = { Key: "net", Source: `${TOFU}/acme/net/aws`, Version: "1.2.0", Dir: ".terraform/modules/net" };

function load(call, records) {
  const { folders, write, dataDirectory } = site();
  if (records) write(".terraform/modules/modules.json", JSON.stringify({ Modules: records }));
  const files = memoryFiles({
    "main.tf": `module "net" {\n${call}\n}`,
    "net/main.tf": 'module "inner" { source = "../inner" }',
    "inner/main.tf": "",
    ".terraform/modules/net/main.tf": "",
  });
  const loaded = loadConfiguration(files, { locateModule: installedModules(folders) });
  const record = () => {
    recordModules(folders, loaded.configuration);
    return JSON.parse(readFileSync(join(dataDirectory, "modules/modules.json"), "utf8")).Modules;
  };
  return { errors: messages(loaded), record };
}

test("local modules are recorded as the peers record them", () => {
  expect(load('source = "./net"').record()).toEqual([
    ROOT,
    { Key: "net", Source: "./net", Dir: "net" },
    { Key: "net.inner", Source: "../inner", Dir: "inner" },
  ]);
});

test("a module that a peer downloaded is used, and its record kept", () => {
  const { errors, record } = load('source = "acme/net/aws"\nversion = "~> 1.0"', [ROOT, DOWNLOADED]);
  expect(errors).toBe("");
  expect(record()).toEqual([ROOT, DOWNLOADED]);
});

test.for([
  ['source = "acme/net/aws"', undefined],
  ['source = "git::https://example.test/net.git"', [DOWNLOADED]],
  ['source = "acme/net/aws"\nversion = "2.0.0"', [DOWNLOADED]],
])("any other remote module is refused: %j", ([call, records]) => {
  expect(load(call, records).errors).toContain("Remote module sources are not supported yet");
});
