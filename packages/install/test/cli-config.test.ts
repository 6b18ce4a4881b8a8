import { join } from "node:path";
import { readCliConfig } from "@swale/install";
import fc from "fast-check";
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
  [mirrorWith(`include = ["*/demo"]`), 'line 2: "*/demo" is no provider pattern'],
  [mirrorWith(`inclued = []`), "include"],
  [mirrorWith("") + mirrorWith(""), "only one"],
  ['credentials "example.test" { token = secret }', "line 1: expected a quoted string"],
  ['credentials "example.test" {\n token = "secret\n}', "line 2: expected a quoted string"],
  ['credentials "https://example.test" { token = "secret" }', "must be a host name"],
  ['plugin_cache_dir = "C:\\Users"', "write a backslash twice"],
  [`a = ${"[".repeat(100_000)}`, "levels of nesting"],
  [Buffer.from("a = 1", "utf16le"), "UTF-16"],
])("a mistake is reported without its line's text, and allows no method: %#", ([text, message]) => {
  const { diagnostics, methods } = configure(site(), text);
  expect(messages({ diagnostics })).toContain(message);
  expect(JSON.stringify(diagnostics)).not.toContain("secret");
  expect(methods).toEqual([]);
});

test("the older syntax, a byte order mark and CRLF are read", () => {
  const text = `\ufeff/* a */ "provider_installation" = { // b\r\n\tfilesystem_mirror { path = "é", include = ["a/b",] } direct {} }\r\n`;
  const place = site();
  expect(configure(place, text).methods).toMatchObject([{ location: join(place.directory, "é") }, { kind: "direct" }]);
});

test("a provider in a plugin folder is not asked of its registry", () => {
  const { directory, write } = site();
  write("terraform.d/plugins/registry.opentofu.org/acme/demo/1.0.0/file", "");
  const { methods } = readCliConfig(directory, { HOME: directory, XDG_DATA_DIRS: directory });
  expect(methods.at(-1)).toMatchObject({ kind: "direct", exclude: [need().source] });
});

test("any text gives settings or a diagnostic", () => {
  const place = site();
  const words = [
    "provider_installation",
    "direct",
    "credentials",
    "host",
    "services",
    "include",
    '"a/b"',
    "1",
    ...'{}[]=,"#\n'.split(""),
  ];
  const text = fc.array(fc.constantFrom(...words), { maxLength: 12 }).map((parts) => parts.join(" "));
  const property = fc.property(text, (each) =>
    configure(place, each).diagnostics.every(({ detail }) => detail.startsWith("In ")),
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a folder in the file's place is named", () => {
  const { directory } = site();
  expect(() => readCliConfig(directory, { TF_CLI_CONFIG_FILE: directory })).toThrow(`${directory} is a folder`);
});
