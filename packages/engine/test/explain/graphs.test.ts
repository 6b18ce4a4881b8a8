import { loadConfiguration, memoryFiles } from "@swale/config";
import { blockGraph, operationGraph } from "@swale/engine";
import { expect, test } from "vitest";
import { thing, World } from "../world.ts";
import { bare, one, text } from "./ask.ts";

const edgesOf = ({ nodes, edges }) =>
  edges.map(({ from, to, cyclic }) => bare(`${nodes[from].name} ${cyclic ? "=" : "-"}> ${nodes[to].name}`));
const graphOf = (source, detail = "resources") =>
  blockGraph(loadConfiguration(memoryFiles({ "main.tf": source })).configuration, detail);

test("the graph of resources passes through values and has no implied edge", () => {
  const source = text(
    one("a"),
    "locals { id = terraform_data.a.id }",
    one("b", "local.id"),
    one("c", "[@a.id, @b.id]"),
  );
  expect(edgesOf(graphOf(source))).toEqual(["b -> a", "c -> b"]);
  expect(edgesOf(graphOf(source, "everything"))).toEqual([
    "local.id -> a",
    "a -> provider[terraform.io/builtin/terraform]",
    "b -> local.id",
    "c -> b",
  ]);
});

test("a cycle keeps its edges, which are marked", () => {
  const source = text(one("a", "@b.id"), one("b", "[@a.id, @c.id]"), one("c"));
  expect(edgesOf(graphOf(source))).toEqual(["a => b", "b => a", "b -> c"]);
});

test("a chain of 5,000 blocks is reduced", () => {
  const blocks = Array.from({ length: 5000 }, (_, i) => one(`n${i}`, i === 0 ? "1" : `[@n${i - 1}.id, @n0.id]`));
  expect(graphOf(blocks.join("\n")).edges).toHaveLength(4999);
});

test("waiting for all of a block takes one junction, not an edge for each pair", async () => {
  const { plan } = await new World().plan(
    thing("a", "count = 50") + thing("b", "count = 50", "depends_on = [sim_thing.a]"),
  );
  const { nodes, edges } = operationGraph(plan);
  expect([nodes.filter(({ kind }) => kind === "junction").length, edges.length]).toEqual([1, 100]);
});
