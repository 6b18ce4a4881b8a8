import { fromPlain, toPlain, values } from "@swale/values";
import { expect, test } from "vitest";
import { thing, World } from "./world.ts";

const FILES = `variable "name" {}\n${thing("a", "name = var.name")}`;

test("an argument that the provider refuses with the real value changes nothing", async () => {
  const world = new World();
  await world.apply(FILES, { variables: { name: "old" } });
  world.alter = (provider) =>
    Object.assign(provider, {
      async validateResource({ config }) {
        const name = config.entries.get("name");
        const isRefused = name.kind === "string" && toPlain(name) === "bad";
        return { diagnostics: isRefused ? [{ severity: "error", summary: "Bad name", detail: "" }] : [] };
      },
    });
  const unknown = new Map([["name", { value: values.dynamic, isUnknownInput: true }]]);
  const { plan } = await world.with(FILES, (engine) => engine.plan(world.store.state, { variables: unknown }));
  expect(plan.changes.map(({ action }) => action)).toEqual(["delete-then-create"]);

  const bad = { variables: new Map([["name", { value: fromPlain("bad") }]]) };
  expect(await world.with(FILES, (engine) => engine.checkApply(plan, bad))).toMatchObject([{ summary: "Bad name" }]);
  expect(await world.applySaved(FILES, plan, { variables: { name: "bad" } })).toEqual([
    expect.stringContaining("Bad name"),
  ]);
  expect(world.object("sim_thing.a").attributes.name).toBe("old");
  expect(await world.applySaved(FILES, plan, { variables: { name: "new" } })).toEqual([]);
});
