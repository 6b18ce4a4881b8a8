import { expect, test } from "vitest";
import { thing, World } from "./world.ts";

test("validation evaluates each block once, shortly before its provider is asked", async () => {
  const world = new World();
  // Each evaluation reads a file, and so notes how many blocks the provider has been asked about.
  const asked: number[] = [];
  world.disk = {
    stat: () => "file",
    absolute: (path) => path,
    read() {
      asked.push(world.cloud.log.filter(({ method }) => method === "validateResource").length);
      return Uint8Array.of(120);
    },
  };
  const blocks = Array.from({ length: 300 }, (_, at) => thing(`a${at}`, `name = file("a${at}")`));
  expect(await world.validate(blocks.join(""))).toEqual([]);
  expect(asked).toHaveLength(300);
  expect(Math.max(...asked.map((count, evaluated) => evaluated - count))).toBeLessThan(100);
});
