import { expect, test } from "vitest";
import { folder } from "../test/support/folder.ts";

const { TF_CLI_CONFIG_FILE } = process.env;

test("a short secret is hidden where a provider builds it into an id", () => {
  const main = `resource "terraform_data" "user" { input = sensitive("bob") }
    resource "random_pet" "name" { prefix = terraform_data.user.output }`;
  const { ok, read } = folder({ "main.tf": main }, { TF_CLI_CONFIG_FILE });
  ok("init");
  const text = ["apply -auto-approve", "show", "plan -destroy"].map((command) => ok(command)).join("");
  expect(read("terraform.tfstate")).toContain('"id": "bob-');
  expect(text).not.toContain("bob-");
});
