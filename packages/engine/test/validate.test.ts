// The work that validation does. Each block reads a file of its own, which shows when and how often it is evaluated.
import { expect, test } from "vitest";
import { call, output, thing, World } from "./world.ts";

const reading = (name, rest = '""') => thing(name, `name = "\${file("${name}")}\${${rest}}"`);

/** Gives each file that was read, and how many blocks the provider had been asked about by then. */
async function readsOf(files) {
  const world = new World();
  const reads: [string, number][] = [];
  world.disk = {
    stat: () => "file",
    absolute: (path) => path,
    read(path) {
      reads.push([path, world.cloud.log.filter(({ method }) => method === "validateResource").length]);
      return Uint8Array.of(120);
    },
  };
  expect(await world.validate(files)).toEqual([]);
  return reads;
}

test("a block is evaluated once, after its provider and all that it refers to", async () => {
  const reads = await readsOf({
    "main.tf": [
      reading("last", "module.m.id"),
      call("m", "name = local.id"),
      "locals {\nid = sim_thing.second.id\n}\n",
      reading("second", "sim_thing.first.id"),
      reading("first"),
    ].join(""),
    "m/main.tf": `variable "name" {}\n${reading("inner", "var.name")}${output("id", "sim_thing.inner.id")}`,
  });
  expect(reads.map(([path]) => path)).toEqual(["first", "second", "inner", "last"]);
});

test("evaluation keeps close to the provider, so few values are held at once", async () => {
  const reads = await readsOf(Array.from({ length: 300 }, (_, at) => reading(`a${at}`)).join(""));
  expect(reads).toHaveLength(300);
  expect(Math.max(...reads.map(([, asked], evaluated) => evaluated - asked))).toBeLessThan(100);
});

test("a block that reads a whole module is checked once that is there", async () => {
  const problems = await new World().validate({
    "main.tf": call("m") + thing("a", 'name = module.m["id"] + []'),
    "m/main.tf": thing("inner") + output("id", "sim_thing.inner.id"),
  });
  expect(problems).toEqual([expect.stringContaining("Invalid operand")]);
});
