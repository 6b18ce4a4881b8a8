import { expect, test } from "vitest";
import { folder } from "./support/folder.ts";

const ENCRYPTION = `terraform {
  encryption {
    key_provider "pbkdf2" "it" { passphrase = "correct-horse-battery-staple" }
    method "aes_gcm" "it" { keys = key_provider.pbkdf2.it }
    state {
      method   = method.aes_gcm.it
      enforced = true
    }
  }
}`;

test("a plan that was saved before the folder encrypted its state writes it encrypted", () => {
  const { ok, read, write } = folder({ "main.tf": 'resource "terraform_data" "it" { input = "hunter2" }' });
  ok("plan -out=saved");
  write("encryption.tf", ENCRYPTION);
  ok("apply saved");
  expect(read("terraform.tfstate")).not.toContain("hunter2");
  expect(ok("plan")).toContain("No changes");
});
