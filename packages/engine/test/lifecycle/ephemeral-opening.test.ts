import { expect, test } from "vitest";
import { thing } from "../world.ts";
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
