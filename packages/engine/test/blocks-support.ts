import { loadConfiguration, memoryFiles } from "@swale/config";
import { Engine } from "@swale/engine";
import { builtinProvider, defineBlock, impliedType } from "@swale/provider";
import { MemoryStore } from "@swale/state";
import { positionAt } from "@swale/syntax";
import { fromJson, isMapping, isSequence, toPlain, types } from "@swale/values";

const text = { type: types.string, optional: true };
const inner = defineBlock({ attributes: { n: { type: types.number, required: true }, note: text } });
const objects = types.object({ port: types.number, note: types.string });

const schema = defineBlock({
  attributes: {
    name: text,
    old: { ...text, deprecated: true },
    serial: { type: types.string, computed: true },
    tags: { type: types.map(types.string), optional: true },
    anything: { type: types.dynamic, optional: true },
    ingress: { type: types.set(objects), optional: true },
    nested: { nested: { nesting: "list", block: inner }, optional: true },
  },
  blocks: {
    one: { nesting: "single", block: inner },
    group: { nesting: "group", block: defineBlock({ attributes: { note: text } }) },
    list: { nesting: "list", block: inner, maxItems: 3 },
    set: { nesting: "set", block: inner },
    map: { nesting: "map", block: inner },
    mixed: { nesting: "list", block: defineBlock({ attributes: { value: { type: types.dynamic, optional: true } } }) },
    outer: {
      nesting: "list",
      block: defineBlock({ blocks: { list: { nesting: "list", block: inner, minItems: 1 } } }),
    },
  },
});

/** A provider of `echo_thing`, which plans and stores exactly what it is given. */
function echoProvider(complaints) {
  const ok = (reply = {}) => Promise.resolve({ diagnostics: [], legacyTypeSystem: false, ...reply });
  const resource = { version: 0, block: schema };
  const declared = {
    provider: defineBlock({}),
    capabilities: { planDestroy: false, schemaOptional: false, moveState: false },
    functions: new Map(),
    resource: () => resource,
    typeNames: () => ["echo_thing"],
  };
  return {
    schema: () => ok({ schema: declared }),
    warmUp: () => undefined,
    validateProvider: () => ok(),
    validateResource: () => ok({ diagnostics: complaints }),
    configure: () => ok(),
    upgradeState: ({ json }) => ok({ state: fromJson(json, impliedType(schema)).value }),
    read: ({ state }) => ok({ state }),
    plan: ({ proposed }) => ok({ planned: proposed, requiresReplace: [] }),
    apply: ({ planned }) => ok({ state: planned }),
    close: () => Promise.resolve(),
  };
}

/** The body starts on line 2, and a semicolon stands for a line break. `terraform_data.later.output` is unknown. */
export function source(body, rest = "") {
  const later = 'resource "terraform_data" "later" { input = [1] }';
  return `resource "echo_thing" "x" {;${body};};${later};${rest}`.replaceAll(";", "\n");
}

export async function plan(
  contents,
  { store = new MemoryStore(), apply = false, complaints = [], name = "main.tf" } = {},
) {
  const loaded = loadConfiguration(memoryFiles({ [name]: contents }));
  if (loaded.diagnostics.length > 0) throw new Error(loaded.diagnostics[0].detail);
  const engine = new Engine(loaded.configuration, {
    provider: ({ type }) => (type === "echo" ? () => echoProvider(complaints) : () => builtinProvider({})),
    provisioners: new Map(),
    files: undefined,
    workingDirectory: "/",
    workspace: "default",
    now: () => 0,
    emit: () => undefined,
  });
  const result = apply
    ? await engine.converge({ store, approve: () => Promise.resolve(true) })
    : await engine.plan(store.state);
  await engine.close();
  return {
    after: result.plan?.changes.find(({ address }) => address.name === "x")?.after,
    problems: result.diagnostics.map(
      ({ severity, summary, detail, subject }) =>
        `${severity} ${subject && positionAt(subject.file, subject.start).line}: ${summary}: ${detail}`,
    ),
  };
}

/** A value as plain data, with "?" for an unknown. Null attributes are left out. */
export function plain(value) {
  if (value.kind === "unknown") return "?";
  if (isSequence(value)) return value.elements.map(plain);
  if (!isMapping(value)) return toPlain(value.remarked(0));
  return Object.fromEntries(
    [...value.entries].flatMap(([key, part]) => (part.kind === "null" ? [] : [[key, plain(part)]])),
  );
}
