import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { checkCompatible, checkPlan, emptyValue, impliedType, sensitivePaths } from "@swale/provider";
import { formatPath, identical, isWhollyKnown, toJson, toPlain, typeToJson, values } from "@swale/values";
import { expect, test } from "vitest";
import { temporaryDirectory } from "../test/support/fixture.ts";
import { blockOf, configOf, planChange, succeed } from "../test/support/objects.ts";
import { executableOf, realProvider, runPeer } from "./peers.ts";

async function configured(name, options) {
  const provider = realProvider(name, options);
  const config = emptyValue((await succeed(provider.schema())).schema.provider);
  await succeed(provider.validateProvider({ config }));
  await succeed(provider.configure({ config }));
  return provider;
}

test.for([
  { type: "null_resource", written: { triggers: { a: "1" } }, edit: { triggers: { a: "2" } } },
  { type: "random_pet", written: { length: 2 }, edit: { length: 3 } },
  { type: "local_file", written: { filename: "out.txt", content: "é" }, edit: { content: "x" } },
  { type: "tls_private_key", written: { algorithm: "ED25519" }, edit: { algorithm: "ECDSA" } },
  { type: "time_static", written: { triggers: { a: "1" } }, edit: { triggers: { a: "2" } } },
])("$type goes through its whole life", async ({ type, written, edit }) => {
  const cwd = temporaryDirectory();
  const provider = await configured(type.split("_")[0], { cwd });
  const create = await planChange(provider, type, written);
  const { block, config } = create;
  await succeed(provider.validateResource({ mode: "managed", type, config }));
  expect(checkPlan(block, create.prior, config, create.planned)).toEqual([]);
  const created = await succeed(provider.apply(create));
  expect([isWhollyKnown(create.planned), isWhollyKnown(created.state)]).toEqual([false, true]);
  expect(checkCompatible(block, create.planned, created.state)).toEqual([]);
  if (written.filename) expect(readFileSync(join(cwd, "out.txt"), "utf8")).toBe("é");

  const { version } = (await provider.schema()).schema.resource("managed", type);
  const { state } = await succeed(
    provider.upgradeState({ type, version, json: toJson(created.state, impliedType(block)) }),
  );
  const read = await succeed(provider.read({ ...created, type, state }));
  expect(identical((await planChange(provider, type, written, read)).planned, created.state)).toBe(true);
  const edited = await planChange(provider, type, { ...written, ...edit }, read);
  expect(edited.requiresReplace.map(formatPath)).toContain(`.${Object.keys(edit)[0]}`);

  const removal = { type, prior: read.state, config: values.null() };
  const { planned } = await succeed(provider.plan({ ...removal, proposed: values.null() }));
  expect((await succeed(provider.apply({ ...removal, planned }))).state.kind).toBe("null");
  expect(existsSync(join(cwd, "out.txt"))).toBe(false);
});

test("import, a diagnostic's path and an ephemeral resource work over mutual TLS", async () => {
  const provider = await configured("random", { tls: true });
  const { objects } = await succeed(provider.importState({ type: "random_integer", id: "5,1,9" }));
  expect(toPlain(objects[0].state)).toMatchObject({ result: 5, min: 1, max: 9 });

  const type = "random_password";
  const block = await blockOf(provider, "ephemeral", type);
  const invalid = await provider.validateResource({ mode: "ephemeral", type, config: configOf(block, { length: 0 }) });
  expect(formatPath(invalid.diagnostics[0].path)).toBe(".length");
  const opened = await succeed(provider.openEphemeral({ type, config: configOf(block, { length: 9 }) }));
  expect(toPlain(opened.result).result).toHaveLength(9);
  expect(sensitivePaths(block, opened.result).map(formatPath)).toContain(".result");
  await succeed(provider.closeEphemeral({ type, private: opened.private }));
});

test("a function needs no configuration", async () => {
  const provider = realProvider("time");
  const parse = (text) => provider.callFunction({ name: "rfc3339_parse", args: [values.string(text)] });
  expect(toPlain((await succeed(parse("2020-02-03T04:05:06Z"))).result).unix).toBe(1580702706);
  expect((await parse("soon")).argument).toBe(0);
});

test("stop cancels a long create", async () => {
  const provider = await configured("time");
  const call = provider.apply(await planChange(provider, "time_sleep", { create_duration: "1h" }));
  // Nothing shows when the call has arrived, and a stop before that cancels nothing.
  const timer = setInterval(() => void provider.stop(), 100);
  const { diagnostics } = await call.finally(() => clearInterval(timer));
  expect(diagnostics[0].detail).toMatch(/cancel/);
});

test("a file that is rewritten in place does not keep its cached schema", async () => {
  const directory = temporaryDirectory();
  const options = { executable: join(directory, "provider"), cacheDirectory: join(directory, "cache") };
  const programs = ["null", "time"].map((type) => readFileSync(executableOf(type)));
  const size = Math.max(...programs.map(({ length }) => length));
  const seen = [];
  for (const program of programs) {
    // The same path, inode, size and modification time.
    writeFileSync(options.executable, Buffer.concat([program], size), { mode: 0o755 });
    utimesSync(options.executable, 1000, 1000);
    await sleep(50);
    const provider = realProvider("null", options);
    seen.push((await succeed(provider.schema())).schema.typeNames("managed")[0]);
    await provider.close();

    // A closed provider cannot start, so only the cache can answer.
    const closed = realProvider("null", options);
    await closed.close();
    await succeed(closed.schema());
  }
  expect(seen).toEqual(["null_resource", "time_offset"]);
});

function summarize(block) {
  const flags = ({ required, optional, computed, sensitive, writeOnly, deprecated }) =>
    Object.entries({ required, optional, computed, sensitive, write_only: writeOnly, deprecated }).filter(
      ([, on]) => on,
    );
  const attributes = [...block.attributes].map(([name, each]) => [
    name,
    { type: typeToJson(each.type), ...Object.fromEntries(flags(each)) },
  ]);
  const blocks = [...block.blocks].map(([name, each]) => [
    name,
    { nesting_mode: each.nesting, block: summarize(each.block) },
  ]);
  return { attributes: Object.fromEntries(attributes), block_types: Object.fromEntries(blocks) };
}

function summarizeJson({ attributes = {}, block_types = {} }) {
  const mapEach = (record, change) =>
    Object.fromEntries(Object.entries(record).map(([name, each]) => [name, change(each)]));
  const withoutProse = (each) =>
    Object.fromEntries(Object.entries(each).filter(([key]) => !/^description|_message$/.test(key)));
  return {
    attributes: mapEach(attributes, withoutProse),
    block_types: mapEach(block_types, ({ nesting_mode, block }) => ({ nesting_mode, block: summarizeJson(block) })),
  };
}

test.for(["tls", "postgresql"])("the schema of %s is the one that Terraform shows", async (name) => {
  const directory = temporaryDirectory();
  const source = /registry\.terraform\.io\/[^/]+\/[^/]+/.exec(executableOf(name))[0];
  const requirement = { terraform: { required_providers: { [name]: { source } } } };
  writeFileSync(join(directory, "main.tf.json"), JSON.stringify(requirement));
  runPeer("terraform", directory, ["init"]);
  const shown = JSON.parse(runPeer("terraform", directory, ["providers", "schema", "-json"])).provider_schemas[source];
  const { schema } = await succeed(realProvider(name).schema());
  expect(summarize(schema.provider)).toEqual(summarizeJson(shown.provider.block));
  expect(schema.typeNames("managed")).toEqual(Object.keys(shown.resource_schemas));
  for (const [type, { block }] of Object.entries(shown.resource_schemas)) {
    expect(summarize(schema.resource("managed", type).block)).toEqual(summarizeJson(block));
  }
});
