import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FIXTURE, NAME, temporaryDirectory } from "../test/support/fixture.ts";
import { runPeer } from "./peers.ts";

const CONFIGURATION = `
terraform {
  required_providers {
    fixture = { source = "${NAME}" }
  }
}
provider "fixture" { prefix = "eu-" }
data "fixture_echo" "a" { text = provider::fixture::shout("hi") }
ephemeral "fixture_token" "a" { text = "abcd" }
resource "fixture_thing" "a" {
  name        = "a"
  note        = data.fixture_echo.a.echo
  password_wo = ephemeral.fixture_token.a.echo
  owner       = { key = "o" }
  ports       = [{ key = "p" }]
  rules       = [{ key = "r1" }, { key = "r2" }]
  disks       = { root = { key = "d" } }
  step { key = "s" }
}
`;

// The default tests trust the fixture to be a lawful provider. This is the evidence.
test.for([
  { peer: "tofu", network: "unix" },
  { peer: "tofu", network: "tcp" },
  { peer: "terraform", network: "unix" },
])("$peer runs the protocol 6 fixture over $network", ({ peer, network }) => {
  const directory = temporaryDirectory();
  const write = (name, text) => writeFileSync(join(directory, name), text, { mode: 0o755 });
  write("terraform-provider-fixture", `#!/bin/sh\nexec '${process.execPath}' '${FIXTURE}' --start=${network}\n`);
  write(
    "cli.tfrc",
    `disable_checkpoint = true\nprovider_installation {\n  dev_overrides { "${NAME}" = "${directory}" }\n}\n`,
  );
  write("main.tf", CONFIGURATION);
  // Making a certificate takes most of each of the fixture's starts, so only one row does.
  const env = { TF_CLI_CONFIG_FILE: join(directory, "cli.tfrc"), TF_DISABLE_PLUGIN_TLS: network === "unix" ? "1" : "" };
  const run = (...args) => runPeer(peer, directory, [...args, "-no-color"], env);

  run("apply", "-auto-approve");
  const state = JSON.parse(readFileSync(join(directory, "terraform.tfstate"), "utf8"));
  const [instance] = state.resources.find(({ mode }) => mode === "managed").instances;
  expect(instance.attributes).toMatchObject({
    id: "eu-a",
    note: "eu-HI",
    password_wo: null,
    password_length: 7,
    owner: { serial: "#o" },
    ports: [{ serial: "#p" }],
    rules: [{ serial: "#r1" }, { serial: "#r2" }],
    disks: { root: { serial: "#d" } },
    step: [{ serial: "#s" }],
  });

  const { name: title, ...rest } = instance.attributes;
  Object.assign(instance, { schema_version: 0, attributes: { ...rest, title } });
  write("terraform.tfstate", JSON.stringify(state));
  expect(run("plan")).toContain("No changes.");
  expect(run("destroy", "-auto-approve")).toMatch(/Deleting eu-a.*1 destroyed/s);
});
