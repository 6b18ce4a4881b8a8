import { expect, test } from "vitest";
import { folder, WORD } from "./support/folder.ts";

test.for(["version", "-version", "--version", "-v"])("%s starts with the line that wrappers read", (line) => {
  expect(folder().ok(line)).toMatch(/^Terraform v1\.15\.5 compatible\nswale v\d+\.\d+\.\d+\non [a-z]+_[a-z0-9]+\n$/);
});

test("version -json names the locked providers", () => {
  const { ok } = folder({ ".terraform.lock.hcl": 'provider "example.test/acme/demo" { version = "1.2.3" }' });
  expect(JSON.parse(ok("version -json"))).toMatchObject({
    terraform_version: "1.15.5",
    provider_selections: { "example.test/acme/demo": "1.2.3" },
  });
});

test.for([
  { command: "destroy", conflicting: ["-refresh-only", "-replace=a.b", "-invoke=action.a.b"], ignored: ["-destroy"] },
  {
    command: "refresh",
    conflicting: ["-minimal-refresh", "-invoke=action.a.b"],
    ignored: ["-destroy", "-refresh=false", "-replace=a.b", "-order=blocks"],
  },
])("the help of $command leaves out the flags that it has no use for", ({ command, conflicting, ignored }) => {
  const { ok, run } = folder({ "main.tf": "" });
  const help = ok(`${command} -help`);
  expect(help).toContain("  -target=");
  expect([...conflicting, ...ignored].filter((flag) => help.includes(`  ${flag.split("=")[0]}`))).toEqual([]);
  for (const flag of conflicting) expect(run(`${command} ${flag}`).stderr).toContain("Incompatible flags");
  ok(`${command} ${ignored.join(" ")}`);
});

test("help comes from the flag tables", () => {
  const { ok, run } = folder();
  expect(ok("-help")).toMatch(/^ {2}state list +List/m);
  expect(ok("plan -h")).toMatch(/^ {2}-refresh=false +Trust.*^ {2}-var-file=FILE/ms);
  expect(ok("help test")).not.toContain("-cloud-run");
  expect(run("")).toMatchObject({ status: 127, stdout: expect.stringContaining("Commands:") });
});

test.for([
  ["paln", 'Did you mean "plan"?'],
  ["state lsit", 'Did you mean "state list"?'],
  ["apply -auto-aprove", "Did you mean -auto-approve?"],
  ["plan -constructor", "has no flag -constructor"],
  ["stacks", 'does not support the command "stacks". Stacks need'],
  ["providers shema", 'Did you mean "providers schema"?'],
  ["list", 'Did you mean "state list"?'],
  ["env lsit", 'Did you mean "workspace list"?'],
  ["-verison", "Did you mean -version?"],
  ["apply -auto", "Did you mean -auto-approve?"],
  ["test -cloud-run=x", 'does not support the flag -cloud-run of "test"'],
  ["plan -invoke=a.b", "Name an action"],
  ["apply -invoke=action.a.b -exclude=a.b", "-invoke and -exclude cannot be used together"],
  ["destroy -invoke=action.a.b", "-invoke and -destroy cannot be used together"],
  ["refresh -invoke=action.a.b", "A refresh runs no action"],
  ["plan -out", "needs a value"],
  ["plan -input=maybe", "takes true or false"],
  ["plan -parallelism=-1", "whole number above zero"],
  ["plan -lock-timeout=5", "takes a duration"],
  ["plan -order=fast", "takes auto, instances or blocks"],
  ["plan -target=a.b[key]", "A shell removes quotes"],
  ["plan -replace=data.a.b", "Only an instance of a resource block"],
  ["plan -destroy -refresh-only", "cannot be used together"],
  ["plan folder", "-chdir=DIR"],
  ["plan -chdir=folder", "goes before the command"],
  ["-chdir=absent plan", 'no folder "absent"'],
  ["state show", "swale state show ADDRESS"],
  ["plan", "No configuration files"],
])("swale %s: %s", ([line, message]) => {
  expect(folder().fails(line)).toContain(message);
});

test("flags come from the environment with shell quoting, and typed ones win", () => {
  const { ok, fails } = folder({ "main.tf": WORD });
  const env = { TF_CLI_ARGS_console: `-var 'word=a b'\\ "c \\"$d\\""`, TF_CLI_ARGS_plan: "-unused" };
  expect(ok("console", { env, input: "var.word" })).toBe('"a b c \\"$d\\""\n');
  expect(ok("console --var word=typed", { env, input: "var.word" })).toBe('"typed"\n');
  expect(fails("plan", { env: { TF_CLI_ARGS: "-var 'open" } })).toContain("TF_CLI_ARGS ends inside a quote");
});

test("-chdir moves every path but path.cwd", () => {
  const { ok, has, root } = folder({
    "stack/note.txt": "note",
    "stack/main.tf": `
      resource "terraform_data" "a" {
        provisioner "local-exec" { command = "touch ran" }
      }
      output "all" { value = [path.cwd, abspath(path.root), file("note.txt")] }`,
  });
  ok("-chdir=stack plan -out=saved");
  ok("-chdir=stack apply saved");
  expect(JSON.parse(ok("-chdir=stack output -json all"))).toEqual([root, `${root}/stack`, "note"]);
  expect(["saved", "ran", "terraform.tfstate"].map((name) => has(`stack/${name}`))).toEqual([true, true, true]);
});

test("colour and advice can be turned off", () => {
  const { ok } = folder({ "main.tf": WORD }, { NO_COLOR: "" });
  expect(ok("plan")).toContain("\x1b[");
  expect(ok("plan -no-color")).toMatch(/^(?!.*\p{Cc}\[).*not saved with -out/su);
  expect(ok("plan", { env: { TF_IN_AUTOMATION: "1" } })).not.toContain("-out");
});
