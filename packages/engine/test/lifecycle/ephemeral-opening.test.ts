import { expect, test } from "vitest";
import { thing, World } from "../world.ts";
import { applied } from "./support.ts";

const main = ({ policy, cluster }) =>
  thing("policy", `input = ${policy}`) +
  thing("cluster", 'name = "cluster"', `input = ${cluster}`, "depends_on = [sim_thing.policy]") +
  'ephemeral "sim_token" "login" { name = sim_thing.cluster.name }';

test.for([
  { changes: "something behind the resource that it names", edit: { policy: 2, cluster: 1 }, opened: 1 },
  { changes: "the resource that it names", edit: { policy: 1, cluster: 2 }, opened: 0 },
])("a plan that changes $changes opens an ephemeral resource $opened times", async ({ edit, opened }) => {
  const world = await applied(main({ policy: 1, cluster: 1 }));
  world.cloud.log.length = 0;
  expect((await world.plan(main(edit))).problems).toEqual([]);
  expect(world.cloud.log.filter(({ method }) => method === "openEphemeral")).toHaveLength(opened);
});

test("one that waits for another root is opened only by the apply", async () => {
  const world = new World();
  world.postponesRead = () => true;
  const files = `ephemeral "sim_token" "login" { name = "login" }
    ${thing("user", 'provisioner "note" { command = ephemeral.sim_token.login.name }')}`;
  const opened = () => world.cloud.log.filter(({ method }) => method === "openEphemeral").length;
  const { plan, problems } = await world.plan(files);
  expect([problems, opened()]).toEqual([[], 0]);
  expect([await world.applySaved(files, plan), opened(), world.notes]).toEqual([[], 1, ["login"]]);
});
