import { expect, test } from "vitest";
import { folder, WORD } from "../test/support/folder.ts";
import { backendBlock } from "../test/support/state-server.ts";
import { teammate } from "./support/engines.ts";

const method = (name) => `
  key_provider "pbkdf2" "${name}" {
    passphrase    = "${name}-passphrase-for-tests"
    iterations    = 200000
    hash_function = "sha256"
  }
  method "aes_gcm" "${name}" { keys = key_provider.pbkdf2.${name} }`;

const settings = (main, fallback) => ({
  TF_ENCRYPTION: `${method("old")}${method("new")}
    method "unencrypted" "plain" {}
    state {
      method = method.${main}
      ${fallback ? `fallback { method = method.${fallback} }` : ""}
    }`,
});

test.for([
  ["swale", "tofu"],
  ["tofu", "swale"],
])("%s encrypts a state, changes its key and decrypts it, and %s follows", async (engines) => {
  const shared = folder();
  const files = { "main.tf": WORD, "backend.tf": backendBlock("local", { path: shared.path("state") }) };
  const [writer, reader] = engines.map((engine) => teammate(engine, files));
  for (const each of [writer, reader]) await each.run("init");
  await writer.run("apply -auto-approve -var=word=plainword");

  const steps = ["unencrypted.plain", "aes_gcm.old", "aes_gcm.new", "unencrypted.plain"];
  for (const [index, main] of steps.slice(1).entries()) {
    await writer.run("apply -auto-approve -var=word=plainword", 0, settings(main, steps[index]));
    expect(shared.read("state").includes("plainword")).toBe(main === "unencrypted.plain");
    expect(await reader.run("output -raw word", 0, settings(main))).toBe("plainword");
    expect(await reader.run("output -raw word", 1, settings(steps[index]))).not.toContain("plainword");
  }
});

test.for(["swale", "tofu"])("%s writes nothing where encryption is enforced and has no key", async (engine) => {
  const { run, has, read } = teammate(engine, {
    "main.tf": `${WORD}terraform {\n encryption {\n state { enforced = true }\n plan { enforced = true }\n }\n}`,
  });
  await run("apply -auto-approve", 1);
  expect(has("terraform.tfstate")).toBe(false);
  const env = { TF_ENCRYPTION: `${settings("aes_gcm.new").TF_ENCRYPTION}\nplan { method = method.aes_gcm.old }` };
  await run("plan -out=saved", 0, env);
  await run("apply saved", 0, env);
  for (const name of ["saved", "terraform.tfstate"]) expect(JSON.parse(read(name)).encryption_version).toBe("v0");
});
