import { expect, test } from "vitest";
import { inTerminal } from "./support/tmux.ts";

/** Runs until the test writes an exit status into the file of this name. */
const gate = (name) =>
  `provisioner "local-exec" { command = "until [ -s ${name} ]; do sleep 0.1; done; exit $(cat ${name})" }`;
const PANEL = /Applying|Planning|[·✗]|Provisioning +\d/;

test("the panel follows prompts, rounds, a resize, a failure and Ctrl-C, and leaves nothing behind", async () => {
  const { type, shows, write, resize, history } = inTerminal({
    "main.tf": `
      variable "region" {}
      resource "terraform_data" "net" {
        for_each = toset([var.region])
        input    = ["a", "b"]
        ${gate("net")}
      }
      resource "terraform_data" "dns" { depends_on = [terraform_data.net] }
      resource "terraform_data" "app" {
        for_each = toset(terraform_data.net[var.region].output)
        ${gate("${each.key}")}
      }
      resource "terraform_data" "last" { depends_on = [terraform_data.app] }`,
  });
  type("swale apply; echo status=$?", "Enter");
  await shows(/Enter a value:$/);
  type("東京🚀", "Enter");
  await shows(/approve\.\s+Enter a value:$/);
  type("yes", "Enter");
  await shows(/0\/2 done, 1 running, 1 waiting\n.*Provisioning +\d+s.*東京🚀"\]\n.*dns waits for terraform_data.net/);
  resize(40, 20);
  await shows(/\n {2}\S Provisioning +\d+s {2}terra\S*…\S*🚀"\]\n/);
  type("C-z");
  await shows(/Stopped.*status=148/s);
  resize(100, 30);
  type("until stty size | grep -q ' 100'; do sleep 0.1; done; fg; echo status=$?", "Enter");
  await shows(/status=148.*dns waits for/s);
  write("net", "0");

  await shows(/Plan: 3 to add.*Enter a value:$/s);
  type("yes", "Enter");
  await shows(/Applying round 2 .*2 running, 1 waiting/);
  write("a", "7");
  await shows(/1 failed, 1 running, 1 skipped\n {2}✗ terraform_data.app\["a"\]: Failed: local-exec/);
  type("C-c");
  await shows(/status=1\n/);
  expect(history()).not.toMatch(PANEL);
  expect(history()).toMatch(/dns: Creation complete.*Round 2.*app\["a"\]: Failed.*Interrupt received/s);
});

test("one panel shows the roots that are applied side by side", async () => {
  const root = `terraform {\nbackend "local" {}\n}\nresource "terraform_data" "it" {\n${gate("../go")}\n}`;
  const { type, shows, write, history } = inTerminal({ "east/main.tf": root, "west/main.tf": root });
  type("swale init -all && swale apply -all -auto-approve; echo status=$?", "Enter");
  await shows(/\[east\] Applying.*\n.*Provisioning.*\n\[west\] Applying.*\n.*Provisioning/);
  write("go", "0");
  await shows(/2 added.*status=0\n/s);
  expect(history()).not.toMatch(PANEL);
});

test("each of 5,000 operations leaves its one line", async () => {
  const { type, shows, write, history } = inTerminal({
    "main.tf": `
      resource "terraform_data" "first" {
        ${gate("first")}
      }
      resource "terraform_data" "many" {
        count      = 5000
        depends_on = [terraform_data.first]
      }`,
  });
  type("swale apply -auto-approve", "Enter");
  await shows(/many\[\d+\] and 4999 more wait for terraform_data.first/);
  write("first", "0");
  await shows(/Apply complete! Resources: 5001 added/);
  expect(new Set(history().match(/^\S+(?=: Creation complete after \w+ \[id=[\w-]+\] *$)/gm)).size).toBe(5001);
  expect(history()).not.toMatch(PANEL);
});

test.for([
  "swale apply -auto-approve | cat",
  "swale apply -auto-approve -no-color",
  "CI=true swale apply -auto-approve",
])("%s prints the peers' plain lines", async (line) => {
  const { type, shows } = inTerminal({ "main.tf": 'resource "terraform_data" "a" {}' });
  type(line, "Enter");
  await shows(/a: Creating\.\.\.\n.*a: Creation complete/);
});

test("output -raw shows a control character on a terminal, and gives it to a pipe", async () => {
  const { ok, type, shows } = inTerminal({ "main.tf": 'output "o" { value = "a\\u001b[2Jb" }' });
  ok("apply -auto-approve");
  expect(ok("output -raw o")).toBe("a\x1b[2Jb");
  type("swale output -raw o", "Enter");
  await shows(/a␛\[2Jb/);
});
