import { defineBlock } from "@swale/provider";
import { expect, test } from "vitest";
import { block, PLAN, run, suite } from "./suite.ts";

const main = (...lines) =>
  'variable "name" {};output "name" { value = var.name };' +
  block('resource "sim_thing" "a"', "name = var.name", ...lines);
const own = (name, ...lines) => run(name, `state_key = "${name}"`, `variables { name = "${name}" }`, ...lines);

test("states are destroyed in reverse order of their last use", async () => {
  const again = run("again", PLAN, 'state_key = "b"', 'variables { name = "other" }');
  const { changes } = await suite(main(), own("a") + own("b") + own("c") + again);
  expect(changes).toEqual(["create a", "create b", "create c", "delete b", "delete c", "delete a"]);
});

test("prevent_destroy stops a run, but not the teardown", async () => {
  const tests = own("a") + run("b", 'state_key = "a"', 'variables { name = "b" }');
  const result = await suite(main("replace_on = var.name", "lifecycle { prevent_destroy = true }"), tests);
  expect(result).toMatchObject({ problems: ["Instance cannot be destroyed"], changes: ["create a", "delete a"] });
});

test("what cannot be destroyed is named, fails the suite, and holds up no other state", async () => {
  const fail = ({ action, name }) => (action === "delete" && name === "b" ? { message: "Refused" } : undefined);
  const result = await suite(main(), own("a") + own("b"), { cloud: { fail } });
  expect(result).toMatchObject({ status: "error", statuses: "pass pass", left: ["sim_thing.a"] });
  expect(result.cloud.objects()).toEqual([result.cloud.find("b")]);
});

test("what a failed apply made in part is destroyed", async () => {
  const fail = ({ action }) => (action === "create" ? { message: "Half done", effect: "partial" } : undefined);
  const result = await suite(main(), own("a") + own("b"), { cloud: { fail } });
  expect(result).toMatchObject({ statuses: "error skip", changes: ["create a", "delete a"] });
});

test("an interrupt skips the other runs, and still destroys", async () => {
  const controller = new AbortController();
  const emit = (event) => event.type === "run-start" && event.run === "b" && controller.abort();
  const result = await suite(main(), own("a") + own("b") + own("c"), { signal: controller.signal, emit });
  expect(result).toMatchObject({ status: "error", changes: ["create a", "delete a"] });
  expect(result.statuses).toMatch(/^pass \w+ skip$/);
});

test("parallel runs overlap, and are reported in the file's order", async () => {
  // The provisioner ends only once two runs are in it.
  const waiting = [];
  const meet = () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === 2) for (const each of waiting.toReversed()) each([]);
    });
  const reported = [];
  const { statuses } = await suite(main('provisioner "meet" {}'), "test { parallel = true };" + own("a") + own("b"), {
    provisioners: new Map([["meet", { schema: defineBlock({}), run: meet }]]),
    emit: (event) => event.type === "run-complete" && reported.push(event.result.name),
  });
  expect({ statuses, reported }).toEqual({ statuses: "pass pass", reported: ["a", "b"] });
});
