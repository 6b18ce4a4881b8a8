import { expect, test } from "vitest";
import { folder, WORD } from "./support/folder.ts";

const SLOW = `
resource "terraform_data" "first" {}
resource "terraform_data" "slow" {
  input = terraform_data.first.id
  provisioner "local-exec" { command = "echo waiting; until [ -e release ] || [ ! -e main.tf ]; do sleep 0.05; done" }
}
resource "terraform_data" "last" { input = terraform_data.slow.id }
`;
const isWaiting = (output) => output.includes("(local-exec): waiting");

test.for(["SIGINT", "SIGTERM"])("%s saves what has finished, and unlocks", async (signal) => {
  const { start, has, read } = folder({ "main.tf": SLOW });
  const { child, status, until } = start("apply -auto-approve");
  await until(isWaiting);
  child.kill(signal);
  expect(await status).toBe(1);
  expect(JSON.parse(read("terraform.tfstate")).resources.map(({ name }) => name)).toEqual(["first", "slow"]);
  expect(has(".terraform.tfstate.lock.info")).toBe(false);
});

test("a second signal leaves at once, and the journal has what had finished", async () => {
  const { start, run } = folder({ "main.tf": SLOW });
  const { child, status, until } = start("apply -auto-approve");
  await until(isWaiting);
  // Both signals wait while the process is stopped, so it cannot finish in between.
  for (const signal of ["SIGSTOP", "SIGINT", "SIGTERM", "SIGCONT"]) child.kill(signal);
  await until((output) => output.includes("Two interrupts received"));
  expect(await status).toBe(1);
  expect(run("state list").stdout).toContain("terraform_data.first\n");
});

test("an interrupt at the prompt declines", async () => {
  const { start, has, fails } = folder({ "main.tf": WORD });
  const { child, status, until } = start("apply");
  await until((output) => output.includes("Enter a value"));
  child.kill("SIGINT");
  expect([await status, has(".terraform.tfstate.lock.info")]).toEqual([1, false]);
  expect(fails("state list")).toContain("No state file");
});

test("a running apply locks others out, and -lock-timeout waits for it", async () => {
  const { start, fails, write } = folder({ "main.tf": SLOW });
  const holder = start("apply -auto-approve");
  await holder.until(isWaiting);
  expect(fails("plan")).toContain("OperationTypeApply");
  const waiter = start("plan -lock-timeout=1m -detailed-exitcode");
  await waiter.until((output) => output.includes("Acquiring state lock"));
  write("release", "");
  expect(await Promise.all([holder.status, waiter.status])).toEqual([0, 0]);
});

test("a reader that goes away costs no state", async () => {
  const { start, ok, write } = folder({ "main.tf": SLOW });
  const { child, status, until } = start("apply -auto-approve");
  await until(isWaiting);
  child.stdout.destroy();
  child.stderr.destroy();
  write("release", "");
  expect(await status).toBe(0);
  expect(ok("plan")).toContain("No changes.");
});

test("long output reaches a pipe whole", () => {
  const { ok } = folder({
    "main.tf": 'resource "terraform_data" "a" {\n provisioner "local-exec" { command = "seq 1 100000" }\n}',
  });
  const output = ok("apply -auto-approve");
  expect(output.match(/\(local-exec\): \d+$/gm)).toHaveLength(100000);
  expect(output).toMatch(/Apply complete!.*\n$/);
});

test("many provisioners may listen for an interrupt without a warning from Node", () => {
  const command = "touch started-${count.index}; until [ -e started-11 ] || [ ! -e main.tf ]; do sleep 0.05; done";
  const block = `resource "terraform_data" "a" {\n count = 12\n provisioner "local-exec" { command = "${command}" }\n}`;
  expect(folder({ "main.tf": block }).ok("apply -auto-approve -parallelism=12")).toContain("12 added");
});
