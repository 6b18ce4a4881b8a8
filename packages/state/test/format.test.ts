import { readFileSync } from "node:fs";
import { checkOverwrite, diffStates, parseEdits, parseState, stringifyEdits, stringifyState } from "@swale/state";
import { attributeStep, fromPlain, indexStep, JsonNumber } from "@swale/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { at, provider, put, stateOf } from "./support.ts";

const write = (state) => stringifyState({ state, lineage: "l", serial: 1 });
const RESOURCE = { mode: "managed", type: "a", name: "b", provider: 'provider["example.com/a/b"]' };
const document = (instance = {}, resource = {}, top = {}) =>
  JSON.stringify({
    version: 4,
    resources: [{ ...RESOURCE, instances: [{ attributes: { id: "secret" }, ...instance }], ...resource }],
    ...top,
  });
const rewritten = (text) => JSON.parse(write(parseState(text).file.state));

test("a stored state with each of swale's own keys on an object opens, and is written back as it was", () => {
  const text = readFileSync(new URL("fixtures/own-keys.tfstate", import.meta.url), "utf8");
  const { file } = parseState(text);
  expect(
    ["a.watcher", "a.attached", "a.deferred", "a.database", 'a.user["k"]'].map((name) => file.state.object(at(name))),
  ).toMatchObject([
    { replacementOwed: true, after: ["a.database"], awaits: ["n3"] },
    { replacementOwed: "attached" },
    { replacementOwed: "undecided", undecidedSince: 1, readsSince: 2 },
    { renewal: { number: 1, attributes: ["id", "output"] }, tickets: ["t1"] },
    { concealedPaths: [[attributeStep("id")]], secretKeys: ["k"] },
  ]);
  expect(file.state.renewedReads).toEqual([
    { number: 2, data: "data.terraform_remote_state.network", path: [attributeStep("outputs")] },
    {
      number: 2,
      data: "data.terraform_remote_state.dns",
      path: [],
      element: new Map([["key", "a"]]),
      awaits: "n2",
    },
  ]);
  expect(file.state.announcements).toEqual([{ ticket: "t1", notes: ["n1"], readers: ["app"] }]);
  expect(JSON.parse(stringifyState(file))).toEqual(JSON.parse(text));
});

test("numbers keep every digit", () => {
  const digits = "12345678901234567890.123456789";
  const outputs = { n: { value: "N", type: "number" } };
  const text = write(
    parseState(document({ attributes: { n: "N" } }, {}, { outputs }).replaceAll('"N"', digits)).file.state,
  );
  expect(text.split(digits)).toHaveLength(3);
});

test("fields that swale does not use survive, also when their object is updated", () => {
  const outputs = { o: { value: 1, type: "number", deprecated: "soon" } };
  const { state } = parseState(document({ later_field: true }, { note: 1 }, { outputs, more: [2] })).file;
  state.apply(put("a.b", "new"));
  state.apply({ kind: "setOutput", name: "o", value: fromPlain(2), sensitive: false });
  expect(JSON.parse(write(state))).toMatchObject({
    more: [2],
    outputs: { o: { value: 2, deprecated: "soon" } },
    resources: [{ note: 1, instances: [{ later_field: true, attributes: { id: "new" } }] }],
  });
});

test("a provider with for_each is named on each instance", () => {
  const named = 'provider["example.com/a/b"].region["eu"]';
  const text = document({ provider: named }, { provider: undefined });
  expect(parseState(text).file.state.providerOf(at("a.b")).key).toBe("eu");
  expect(rewritten(text).resources[0]).not.toHaveProperty("provider");
  expect(rewritten(text).resources[0].instances[0].provider).toBe(named);
});

test("OpenTofu's default host is read as Terraform's, and written as it was, also for a further provider", () => {
  const text = document({}, { provider: 'provider["registry.opentofu.org/hashicorp/aws"]' });
  const { file } = parseState(text);
  const provider = file.state.providerOf(at("a.b"));
  expect(provider.source.host).toBe("registry.terraform.io");
  const further = { ...provider, source: { ...provider.source, type: "tls" } };
  file.state.apply({ kind: "put", address: at("c.d"), provider: further, object: file.state.object(at("a.b")) });
  const written = JSON.parse(stringifyState({ ...file, state: file.state.clone() }));
  expect([written.swale_registry, ...written.resources.map((each) => each.provider)]).toEqual([
    undefined,
    'provider["registry.opentofu.org/hashicorp/aws"]',
    'provider["registry.opentofu.org/hashicorp/tls"]',
  ]);
});

test("flat attributes are kept for the provider to upgrade", () => {
  const flat = { attributes: undefined, attributes_flat: { id: "x", "tags.%": "0" } };
  expect(rewritten(document(flat)).resources[0].instances[0].attributes_flat).toEqual(flat.attributes_flat);
});

test("a byte order mark and CRLF change nothing, and empty text is no state", () => {
  const text = write(stateOf(put('a.b["名前"]')));
  expect(write(parseState(`\uFEFF${text.replaceAll("\n", "\r\n")}`).file.state)).toBe(text);
  expect(parseState("")).toEqual({ file: undefined });
});

test.for([
  [document().slice(0, -5), /line 1, column \d+, the JSON ends too early/],
  ["[".repeat(100_000), /nest at most/],
  ["[]", /no "version"/],
  ['{"version": 5}', /version 5.*Upgrade swale/],
  ['{"version": 3}', /version 3.*0\.12/],
  ['{"encryption_version": "v0"}', /encrypted.*decrypt/],
  [document({}, {}, { serial: -1 }), /serial must be a whole number/],
  [document({}, {}, { resources: {} }), /resources must be a list/],
  [document({}, {}, { outputs: { o: { value: "secret", type: "number" } } }), /outputs\["o"\]\.value is not valid/],
  [document({}, { mode: "other" }), /resources\[0\]\.mode must be/],
  [document({}, { module: "m" }), /resources\[0\]\.module is not valid/],
  [document({}, { provider: undefined }), /provider is missing/],
  [document({}, { instances: [{}, {}] }), /second object for a\.b/],
  [document({ index_key: 1.5 }), /instances\[0\]\.index_key/],
  [document({ status: "odd" }), /status must be/],
  [document({ private: "!" }), /private must be base64/],
  [document({ dependencies: ["a.c[1]"] }), /dependencies\[0\] is not valid/],
  [document({ sensitive_attributes: [[{ type: "odd" }]] }), /sensitive_attributes\[0\]/],
])("bad state %# is refused, with its place and no secret", ([text, reason]) => {
  const { detail } = parseState(text, "x.tfstate").diagnostic;
  expect(detail).toMatch(reason);
  expect(detail).toContain("x.tfstate");
  expect(detail).not.toContain("secret");
});

test.for([
  [{ serial: 6 }, undefined],
  [{}, undefined],
  [{ serial: 4 }, "newer"],
  [{ lineage: "other" }, "lineage"],
  [{ state: stateOf() }, "same serial"],
])("pushing a state with %j is refused for: %s", ([change, reason]) => {
  const stored = { state: stateOf(put("a.b")), lineage: "l", serial: 5 };
  const refusal = checkOverwrite(stored, { ...stored, ...change });
  expect(refusal?.detail).toEqual(reason && expect.stringContaining(reason));
});

const address = fc.constantFrom("a.a", "a.b[0]", "a.b[1]", 'a.b["x"]', "data.a.a", 'module.m["k"].a.a').map(at);
const deposed = fc.constantFrom("00000001", "00000002");
const providers = fc.constantFrom("", ".x", '.x["k"]').map(provider);
const object = fc
  .record(
    {
      attributes: fc.constantFrom({ id: "1" }, { id: "<2>", n: new JsonNumber("1.00000000000000000001") }),
      tainted: fc.boolean(),
      private: fc.uint8Array({ maxLength: 4 }),
      dependencies: fc.subarray(["a.a", "module.m.a.a"]),
      after: fc.subarray(["a.a", "a.b[0]"]),
      replacementOwed: fc.constantFrom(true, "attached", "undecided", undefined),
      undecidedSince: fc.nat(3),
      renewal: fc.record({ number: fc.nat(3), attributes: fc.subarray(["arn", "id"]) }),
      sensitivePaths: fc.subarray([[attributeStep("id")], [attributeStep("l"), indexStep(0), indexStep("k")]]),
      concealedPaths: fc.subarray([[attributeStep("id")], [attributeStep("l"), indexStep("k")]]),
      awaits: fc.subarray(["n1"]),
      tickets: fc.subarray(["t1", "t2"]),
      secretKeys: fc.subarray(["k", "other"]),
      identity: fc.constant({ arn: "x" }),
    },
    { requiredKeys: [] },
  )
  .map((fields) => put("a.a", "id", fields).object);
const name = fc.constantFrom("o", "__proto__");
const edit = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });
const check = {
  kind: "check",
  address: "check.c",
  status: "fail",
  objects: [{ address: "check.c", status: "fail", failureMessages: ["no"] }],
};
const edits = fc.array(
  fc.oneof(
    {
      weight: 5,
      arbitrary: edit("put", {
        address,
        deposed: fc.option(deposed, { nil: undefined, freq: 2 }),
        provider: providers,
        object,
      }),
    },
    edit("remove", { address }),
    edit("depose", { address, deposed }),
    edit("restore", { address, deposed }),
    edit("move", { moves: fc.array(fc.record({ from: address, to: address }), { maxLength: 2 }) }),
    edit("setProvider", { address, provider: providers }),
    edit("setOutput", {
      name,
      value: fc.constantFrom(0.1, null, { a: ["x", null] }).map((it) => fromPlain(it)),
      sensitive: fc.boolean(),
      concealed: fc.constantFrom(true, undefined),
    }),
    edit("removeOutput", { name }),
    edit("setRenewedReads", {
      reads: fc.subarray([
        { number: 1, data: "data.a.b", path: [attributeStep("outputs")] },
        { number: 1, data: "data.a.b", path: [attributeStep("outputs")], awaits: "n1" },
      ]),
    }),
    edit("setAnnouncements", { announcements: fc.subarray([{ ticket: "t1", notes: ["n1"], readers: ["l"] }]) }),
    edit("setCheckResults", { results: fc.subarray([check]) }),
  ),
  { maxLength: 25, size: "max" },
);

/** Applies the edits that the state accepts, and returns those. */
function applyLegal(state, all) {
  return all.filter((one) => {
    try {
      state.apply(one);
      return true;
    } catch (error) {
      expect(error.message).toMatch(/taken|share|already/);
      return false;
    }
  });
}

test("a state, its edits and the difference between two states all survive as text", () => {
  const survives = (first, second) => {
    const origin = stateOf();
    applyLegal(origin, first);
    const [before, changed] = [write(origin), origin.clone()];
    const applied = applyLegal(changed, second);
    expect(write(origin)).toBe(before);
    expect(changed.equals(origin)).toBe(write(changed) === before);
    for (const steps of [applied, [...diffStates(origin, changed)]]) {
      const { state } = parseState(before).file;
      expect(state.equals(origin)).toBe(true);
      for (const step of parseEdits(stringifyEdits(steps))) state.apply(step);
      expect(write(state)).toBe(write(changed));
    }
  };
  fc.assert(fc.property(edits, edits, survives), { seed: 4, numRuns: 300 });
});
