import { join } from "node:path";
import { readCliConfig } from "@swale/install";
import { expect, test } from "vitest";
import { messages, need, site } from "./site.ts";

function configure({ directory, write }, text) {
  return readCliConfig(directory, { TF_CLI_CONFIG_FILE: write("cli.tfrc", text) });
}

const mirrorWith = (settings) =>
  `provider_installation {\n filesystem_mirror {\n path = "mirror"\n ${settings}\n }\n}\n`;

test.for([
  ["", true],
  [`include = ["acme/*"]`, true],
  [`include = ["registry.opentofu.org/*/*"]`, true],
  [`include = ["*/*/*"]`, true],
  [`include = ["example.test/*/*", "acme/other"]`, false],
  [`exclude = ["ACME/demo"]`, false],
  [`include = ["acme/*"]\nexclude = ["acme/demo"]`, false],
])("a mirror with %j serves acme/demo: %s", async ([settings, serves]) => {
  const place = site();
  place.unpacked("1.0.0");
  const config = configure(place, `disable_checkpoint = true\ncredentials "example.test" {}\n${mirrorWith(settings)}`);
  expect(messages(config)).toBe("");
  expect((await place.install([need()], config)).lockFile).toBe(serves ? "created" : "unchanged");
});

test("the file may be JSON", () => {
  const place = site();
  const { methods } = configure(place, '{"provider_installation": [{"filesystem_mirror": [{"path": "mirror"}]}]}');
  expect(methods).toMatchObject([{ kind: "filesystem_mirror", location: place.mirror }]);
});

test.for([".terraformrc", ".tofurc", ".terraform.d/extra.tfrc"])("~/%s is read by default", (name) => {
  const { directory, write, mirror } = site();
  write(`home/${name}`, mirrorWith(""));
  expect(readCliConfig(directory, { HOME: join(directory, "home") }).methods).toMatchObject([{ location: mirror }]);
});

test("without a block, the peers' plugin folders are mirrors", () => {
  const { directory, write } = site();
  const folders = ["terraform.d/plugins", "home/.terraform.d/plugins", "data/terraform/plugins"];
  for (const folder of folders) write(`${folder}/file`, "");
  const { methods } = readCliConfig(directory, {
    HOME: join(directory, "home"),
    XDG_DATA_DIRS: join(directory, "data"),
  });
  expect(methods.map(({ location }) => location)).toEqual([...folders.map((folder) => join(directory, folder)), ""]);
});

test.for([
  [mirrorWith(`include = ["*/demo"]`), "Invalid provider pattern"],
  [mirrorWith(`inclued = []`), "include"],
  [mirrorWith("") + mirrorWith(""), "Only one"],
  [`provider_installation {\n dev_overrides {\n "acme/demo" = "x"\n }\n}`, '"dev_overrides" yet'],
])("a mistake is reported: %#", ([text, message]) => {
  expect(messages(configure(site(), text))).toContain(message);
});
