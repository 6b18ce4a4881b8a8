import { checkCompatible, checkPlan } from "@swale/provider";
import { formatPath, formatType, fromPlain, toPlain, valueAt, attributeStep, values } from "@swale/values";
import { expect, test } from "vitest";
import { fixture, NAME } from "./support/fixture.ts";
import { blockOf, configOf, planChange, succeed } from "./support/objects.ts";

const type = "fixture_thing";
const text = (bytes) => Buffer.from(bytes).toString();
const part = (key) => ({ key, serial: null });

test("the schema has nested attributes, blocks, flags, identity and functions", async () => {
  const { schema } = await succeed(fixture().provider.schema());
  const { version, block, identity } = schema.resource("managed", type);
  expect(version).toBe(1);
  expect(["owner", "ports", "rules", "disks"].map((name) => block.attributes.get(name).nested.nesting)).toEqual([
    "single",
    "list",
    "set",
    "map",
  ]);
  expect(formatType(block.attributes.get("rules").type)).toMatch(/^set\(object\(.*key.*serial/s);
  expect(block.attributes.get("password_wo")).toMatchObject({ writeOnly: true, sensitive: true, computed: false });
  expect(block.blocks.get("step")).toMatchObject({ nesting: "list", maxItems: 3 });
  expect(identity.block.attributes.get("id").required).toBe(true);
  expect(schema.resource("managed", type).block).toBe(block);
  expect(schema.resource("data", type)).toBeUndefined();
  expect(schema.typeNames("ephemeral")).toEqual(["fixture_token"]);
  expect(schema.functions.get("shout").parameters[0].name).toBe("text");
  expect(schema.capabilities).toEqual({ planDestroy: true, schemaOptional: true, moveState: true });
});

test("an object is created, read, left alone, replaced and deleted", async () => {
  const { provider } = fixture();
  const config = fromPlain({ prefix: "eu-" });
  await succeed(provider.validateProvider({ config }));
  await succeed(provider.configure({ config }));
  const written = {
    name: "a",
    password_wo: "hunter2",
    owner: part("o"),
    ports: [part("p")],
    rules: [part("r1"), part("r2")],
    disks: { root: part("d") },
    step: [part("s")],
  };

  const create = await planChange(provider, type, written);
  await succeed(provider.validateResource({ mode: "managed", type, config: create.config }));
  expect(valueAt(create.planned, [attributeStep("id")]).kind).toBe("unknown");
  expect(checkPlan(create.block, create.prior, create.config, create.planned)).toEqual([]);
  const created = await succeed(provider.apply(create));
  expect(checkCompatible(create.block, create.planned, created.state)).toEqual([]);
  expect(toPlain(created.state)).toMatchObject({
    id: "eu-a",
    password_wo: null,
    password_length: 7,
    disks: { root: { serial: "#d" } },
  });
  expect(text(created.private)).toBe("planned;applied;");

  const read = await succeed(provider.read({ ...created, type }));
  expect(text(read.private)).toBe("planned;applied;");
  const again = await planChange(provider, type, written, read);
  expect(toPlain(again.planned)).toEqual(toPlain(created.state));
  expect(toPlain(again.identity)).toEqual({ id: "eu-a" });

  const renamed = await planChange(provider, type, { name: "b" }, read);
  expect(renamed.requiresReplace.map(formatPath)).toEqual([".name"]);

  const none = values.null();
  const removal = await provider.plan({ type, prior: read.state, proposed: none, config: none });
  expect(removal.diagnostics).toMatchObject([{ severity: "warning", summary: "Deleting eu-a" }]);
  const deleted = await succeed(provider.apply({ type, prior: read.state, planned: removal.planned, config: none }));
  expect(deleted.state.kind).toBe("null");
});

test("a diagnostic says which attribute it is about", async () => {
  const { provider } = fixture();
  const config = configOf(await blockOf(provider, "managed", type), { name: "a", ports: [part(""), part("x")] });
  const { diagnostics } = await provider.validateResource({ mode: "managed", type, config });
  expect(diagnostics.map(({ summary, path }) => [summary, formatPath(path)])).toEqual([["Empty key", ".ports[0].key"]]);
});

test("stored objects are upgraded, moved and imported", async () => {
  const { provider } = fixture();
  const nameOf = async (call) => toPlain((await succeed(call)).state).name;
  expect(await nameOf(provider.upgradeState({ type, version: 0, json: { id: "1", title: "old" } }))).toBe("old");
  expect(await nameOf(provider.upgradeState({ type, version: 0, flatmap: { title: "older" } }))).toBe("older");
  expect(await nameOf(provider.upgradeState({ type, version: 1, json: { id: "1", name: "new" } }))).toBe("new");
  const { identity } = await succeed(provider.upgradeIdentity({ type, version: 0, json: { key: "k" } }));
  expect(toPlain(identity)).toEqual({ id: "k" });

  const source = { version: 0, json: { id: "m" } };
  const sourcePrivate = Buffer.from("bytes");
  const moved = await succeed(
    provider.moveState({ sourceProvider: "a/b/c", sourceType: "c_old", source, sourcePrivate, type }),
  );
  expect(text(moved.private)).toBe("a/b/c c_old bytes");

  for (const request of [{ id: "k" }, { identity }]) {
    const { objects } = await succeed(provider.importState({ type, ...request }));
    expect(objects.map((object) => [object.type, toPlain(object.state).id, text(object.private)])).toEqual([
      [type, "k", "imported;"],
    ]);
  }
});

test("data sources, ephemeral resources and functions answer", async () => {
  const { provider } = fixture();
  const config = configOf(await blockOf(provider, "data", "fixture_echo"), { text: "é" });
  expect(toPlain((await succeed(provider.readDataSource({ type: "fixture_echo", config }))).state).echo).toBe("é");

  const opened = await succeed(provider.openEphemeral({ type: "fixture_token", config }));
  expect([toPlain(opened.result).echo, opened.renewAt]).toEqual(["é", 4_000_000_000_500]);
  const renewed = await succeed(provider.renewEphemeral({ type: "fixture_token", private: opened.private }));
  expect([text(renewed.private), renewed.renewAt]).toEqual(["lease renewed", undefined]);
  await succeed(provider.closeEphemeral({ type: "fixture_token", private: renewed.private }));

  const shout = (word) => provider.callFunction({ name: "shout", args: [values.string(word)] });
  expect(toPlain((await succeed(shout("hi"))).result)).toBe("HI");
  expect(await shout("")).toMatchObject({ argument: 0, diagnostics: [{ detail: "nothing to shout" }] });
});

test("large messages and many calls at once get their own answers", async () => {
  const { provider } = fixture();
  const words = ["x".repeat(20_000_000), ...Array.from({ length: 300 }, (_, index) => `w${index}`)];
  const replies = await Promise.all(
    words.map((word) => provider.callFunction({ name: "shout", args: [values.string(word)] })),
  );
  expect(replies.every(({ result }, index) => result.value === words[index].toUpperCase())).toBe(true);
});

test("a type that the provider lacks is an error", async () => {
  const { diagnostics } = await fixture().provider.importState({ type: "fixture_nope", id: "1" });
  expect(diagnostics[0].detail).toBe(`The provider ${NAME} has no managed resource type "fixture_nope".`);
});
