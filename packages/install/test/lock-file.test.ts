import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { messages, need, site, TERRAFORM, TOFU } from "./site.ts";

// From: printf '%s  terraform-provider-demo\n' "$(printf program | sha256sum | cut -c1-64)" | openssl sha256 -binary | base64
const H1 = "h1:FMHNwrCOJjCKRQnLYGEtCkPyu2eqp8vFlSgYoE0ToSk=";
const block = (host, type = "demo") => `
provider "${host}/acme/${type}" {
  version = "1.0.0"
  hashes = [
    "${H1}",
    "zh:0123",
  ]
}
`;

test("a new file has the peers' layout", async () => {
  const { unpacked, install, lock } = site();
  unpacked("1.0.0");
  expect((await install([need("acme/demo", "~>1.0,>=1")])).lockFile).toBe("created");
  expect(lock().replace(/^#.*\n/, "")).toBe(`
provider "${TERRAFORM}/acme/demo" {
  version     = "1.0.0"
  constraints = ">= 1.0.0, ~> 1.0"
  hashes = [
    "${H1}",
  ]
}
`);
});

test.for([
  ["Terraform's", block(TERRAFORM)],
  ["OpenTofu's", block(TOFU)],
  ["both peers'", block(TOFU) + block(TERRAFORM)],
  ["a Windows editor's", `\ufeff# Note\n${block(TERRAFORM)}`.replaceAll("\n", "\r\n")],
])("%s file is used and left alone", async ([, text]) => {
  const { unpacked, write, install, find, lock } = site();
  unpacked("1.0.0");
  unpacked("2.0.0");
  write(".terraform.lock.hcl", text);
  expect(await install([need("acme/demo", ">= 1")])).toEqual({ lockFile: "unchanged", diagnostics: [] });
  expect((await find()).providers).toMatchObject([{ version: "1.0.0", hash: H1 }]);
  expect(lock()).toBe(text);
});

test("a new entry follows the file's host, and an unused one goes", async () => {
  const { unpacked, write, install, lock } = site();
  unpacked("1.0.0");
  unpacked("1.0.0", { type: "extra" });
  write(".terraform.lock.hcl", `# Ours\n${block(TOFU)}${block(TOFU, "unused")}`);
  await install([need("acme/extra"), need()]);
  expect(lock()).toContain(`# Ours\n${block(TOFU)}\nprovider "${TOFU}/acme/extra"`);
  expect(lock()).not.toContain("unused");
});

test("what is installed needs no mirror", async () => {
  const { packed, install, mirror } = site();
  packed("1.0.0");
  await install();
  rmSync(mirror, { recursive: true });
  expect(messages(await install())).toBe("");
});

test("a read-only file is never written", async () => {
  const { unpacked, write, install, lock } = site();
  unpacked("1.0.0");
  const text = block(TERRAFORM) + block(TERRAFORM, "unused");
  write(".terraform.lock.hcl", text);
  expect((await install([need()], { readonlyLock: true })).diagnostics).toMatchObject([{ severity: "error" }]);
  expect(messages(await install([need("acme/extra")], { readonlyLock: true }))).toContain("-lockfile=readonly");
  expect(lock()).toBe(text);
});

test.for([
  `<<<<<<< HEAD\n`,
  `provider "a/b" {\n}\n`,
  `provider "a/b" {\n version = "../../x"\n}\n`,
  `provider "../a/b" {\n version = "1.0.0"\n}\n`,
  `provider "a/b" {\n version = "1.0.0"\n hashes = "h1:x"\n}\n`,
  block(TERRAFORM) + block(TERRAFORM),
])("a damaged file is an error with a place: %j", async (text) => {
  const { write, install, lock } = site();
  write(".terraform.lock.hcl", text);
  expect((await install()).diagnostics[0]).toMatchObject({ subject: { file: { name: ".terraform.lock.hcl" } } });
  expect(lock()).toBe(text);
});
