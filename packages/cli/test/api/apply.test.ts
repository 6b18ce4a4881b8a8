import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { WORD } from "../support/folder.ts";
import { actionsOf, failureOf, open, opened, ROUNDS } from "./support.ts";

const LOCK_INFO = ".terraform.tfstate.lock.info";
const CHAIN = `
resource "terraform_data" "first" {}
resource "terraform_data" "slow" {
  input = terraform_data.first.id
  provisioner "local-exec" { command = "echo waiting; until [ ! -e main.tf ]; do sleep 0.05; done" }
}
resource "terraform_data" "last" { input = terraform_data.slow.id }
`;
const storedNames = ({ read }) => JSON.parse(read("terraform.tfstate")).resources.map(({ name }) => name);

test("each round with changes is approved, and can be asked why", async () => {
  const { api } = opened(ROUNDS);
  const rounds = [];
  const approve = async (plan) => {
    const [{ reason }] = await plan.why("terraform_data.second");
    rounds.push([plan.round, actionsOf(plan).length, reason]);
    return true;
  };
  expect(await api.apply({ approve })).toMatchObject({ outcome: "complete", counts: { added: 2 } });
  expect(await api.apply({ approve })).toMatchObject({ outcome: "complete", counts: { added: 0 } });
  expect(rounds).toEqual([
    [1, 1, "deferred"],
    [2, 1, "create_because_not_in_state"],
  ]);
  expect((await api.destroy()).counts.destroyed).toBe(2);
});

test("only true approves, and a declined round keeps the earlier ones", async () => {
  const site = opened(ROUNDS);
  const result = await site.api.apply({ approve: ({ round }) => round === 1 || "no" });
  expect(result).toMatchObject({ outcome: "declined", counts: { added: 1 } });
  expect(storedNames(site)).toEqual(["first"]);
});

test("a failure has its place, its events and what was done before it", async () => {
  const { api } = opened(CHAIN.replace(/until.*done/, "exit 7"));
  const events = [];
  const error = await failureOf(api.apply({ onEvent: (event) => events.push(event) }));
  expect(error).toMatchObject({ aborted: false, counts: { added: 1 } });
  expect(error.diagnostics).toMatchObject([{ severity: "error", place: { file: "main.tf", line: 5 } }]);
  expect(events).toContainEqual({ type: "output", address: "terraform_data.slow", line: "waiting" });
  expect(events.filter(({ operation }) => operation).map(({ type, operation }) => `${type} ${operation}`)).toEqual([
    "start create",
    "complete create",
    "start create",
    "start provision",
    "fail provision",
    "fail create",
  ]);
});

test("an abort saves what has finished, and unlocks", async () => {
  const site = opened(CHAIN);
  const stop = new AbortController();
  const onEvent = ({ line }) => line === "waiting" && stop.abort("enough");
  const error = await failureOf(site.api.apply({ signal: stop.signal, onEvent }));
  expect(error).toMatchObject({ aborted: true, cause: "enough" });
  expect([storedNames(site), site.has(LOCK_INFO)]).toEqual([["first", "slow"], false]);
  expect(getEventListeners(stop.signal, "abort")).toEqual([]);
});

test("an abort needs no answer from approve, and an aborted signal starts nothing", async () => {
  const { api, has } = opened(WORD);
  const stop = new AbortController();
  const { signal } = stop;
  expect((await failureOf(api.apply({ signal, approve: () => new Promise(() => stop.abort()) }))).aborted).toBe(true);
  for (const call of ["init", "validate", "plan", "apply", "destroy", "outputs"])
    expect((await failureOf(api[call]({ signal }))).aborted).toBe(true);
  expect([await api.outputs(), has(LOCK_INFO)]).toEqual([{}, false]);
});

test.for([
  ["onEvent", ({ line }) => line === "waiting", ["first", "slow"]],
  ["approve", () => true, []],
])("an exception in %s comes back, once the state is safe", async ([name, isTime, stored]) => {
  const { api } = opened(CHAIN);
  const fault = Object.assign(new Error("mine"), { syscall: "write" });
  const callback = (argument) => {
    if (isTime(argument)) throw fault;
  };
  await expect(api.apply({ [name]: callback })).rejects.toBe(fault);
  expect(actionsOf(await api.plan({ mode: "destroy" }))).toEqual(stored.map((each) => `delete terraform_data.${each}`));
});

test("two calls in one process lock each other out, and one may wait", async () => {
  const { api } = opened(WORD);
  const waiting = [];
  const approve = async () => {
    expect((await failureOf(api.plan())).message).toContain("state lock");
    expect((await api.plan({ lock: false })).hasChanges).toBe(true);
    await new Promise((onEvent) => void waiting.push(api.plan({ lockTimeoutMs: 60_000, onEvent })));
    return true;
  };
  await api.apply({ approve });
  expect((await waiting[0]).hasChanges).toBe(false);
});

test("two folders run at once, each in its own place and environment", async () => {
  const main = `
    resource "terraform_data" "a" {
      provisioner "local-exec" { command = "echo $WHO $VITEST > who; until [ -e $OTHER ] || [ ! -e main.tf ]; do sleep 0.05; done" }
    }
    output "place" { value = [path.cwd, abspath(path.root), file("name"), terraform.workspace] }`;
  const sites = [opened(main, { name: "0" }), opened(main, { name: "1" })];
  const results = await Promise.all(
    sites.map((site, index) => {
      const environment = { WHO: `folder${index}`, OTHER: sites[1 - index].path("who") };
      return open(site, { environment, workspace: `w${index}` }).apply();
    }),
  );
  for (const [index, { root, read }] of sites.entries()) {
    expect(results[index].outputs.place).toEqual([root, root, `${index}`, `w${index}`]);
    expect(read("who")).toBe(`folder${index}\n`);
  }
});
