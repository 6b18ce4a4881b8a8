import { BUILTIN_PROVIDER } from "@swale/addresses";
import { defineBlock } from "@swale/provider";
import { functionsJson, instanceText, outputsJson, outputsText, PLAIN_STYLE, providerSchemasJson } from "@swale/render";
import { rawOutputText, stateJson, stateText, valueJson, valueText } from "@swale/render";
import { State, storedObject } from "@swale/state";
import { attributeStep, types } from "@swale/values";
import { expect, test } from "vitest";
import { ADDRESS, PROVIDER, schemasOf, valueOf } from "./support/changes.ts";
import { lines } from "./support/world.ts";

const { string } = types;
const schemas = schemasOf(
  defineBlock({
    attributes: { id: { type: string, computed: true }, key: { type: string, optional: true, sensitive: true } },
    blocks: { b: { nesting: "list", block: defineBlock({ attributes: { n: { type: types.number } } }), maxItems: 1 } },
  }),
);

function stateOf(...objects) {
  const state = new State();
  for (const { address = ADDRESS, deposed, ...object } of objects) {
    state.apply({ kind: "put", address, deposed, provider: PROVIDER, object: storedObject(object) });
  }
  return state;
}

const nested = {
  ...ADDRESS,
  module: [
    { name: "a", key: "k" },
    { name: "b", key: undefined },
  ],
  key: 0,
};

test("show lists objects by module, then outputs", () => {
  const state = stateOf(
    { address: nested, attributes: { id: "3" }, sensitivePaths: [[attributeStep("id")]] },
    { attributes: { id: "1", key: "secret", b: [{ n: 1 }] }, tainted: true },
    { attributes: { id: "2" }, deposed: "00000001" },
  );
  state.apply({ kind: "setOutput", name: "s", value: valueOf("1"), sensitive: true });
  expect(stateText(state, schemas, PLAIN_STYLE)).toBe(
    `${lines(`
      # x_y.z: (tainted)
      resource "x_y" "z" {
          id  = "1"
          key = (sensitive value)

          b {
              n = 1
          }
      }

      # x_y.z: (deposed object 00000001)
      resource "x_y" "z" {
          id = "2"
      }


      # module.a["k"].module.b.x_y.z[0]:
      resource "x_y" "z" {
          id = (sensitive value)
      }


      Outputs:

      s = (sensitive value)
    `)}\n`,
  );
  expect(instanceText(state, { ...ADDRESS, name: "absent" }, schemas, PLAIN_STYLE)).toBeUndefined();
});

test("what no schema describes is hidden, since it may be sensitive", () => {
  const state = stateOf({ attributes: { id: "1", dropped: "secret", b: { n: "secret" }, key: ["secret"] } });
  const text = instanceText(state, ADDRESS, schemas, PLAIN_STYLE);
  expect(text).toContain(`id  = "1"`);
  expect(text + stateText(state, () => undefined, PLAIN_STYLE)).not.toContain("secret");
});

test("JSON has a module that only holds another, and says what is sensitive", () => {
  const state = stateOf({ address: nested, attributes: { id: "1", b: [{ n: 1 }] }, dependencies: ["x_y.a"] });
  const resource = {
    address: 'module.a["k"].module.b.x_y.z[0]',
    mode: "managed",
    type: "x_y",
    name: "z",
    index: 0,
    provider_name: "terraform.io/builtin/terraform",
    schema_version: 0,
    values: { b: [{ n: 1 }], id: "1", key: null },
    sensitive_values: { b: [{}], key: true },
    depends_on: ["x_y.a"],
  };
  expect(JSON.parse(stateJson(state, schemas)).values.root_module).toEqual({
    child_modules: [
      { address: 'module.a["k"]', child_modules: [{ address: 'module.a["k"].module.b', resources: [resource] }] },
    ],
  });
  expect(stateJson(new State(), schemas)).toBe('{"format_version":"1.0"}\n');
});

test("outputs keep every digit, and hide what is sensitive only from people", () => {
  const big = "123456789012345678901234567890.5";
  const outputs = new Map([
    ["s", { value: valueOf(`"secret"`), sensitive: true }],
    ["n", { value: valueOf(`tolist([${big}])`), sensitive: false }],
  ]);
  expect(outputsText(outputs)).toBe(`n = tolist([\n  ${big},\n])\ns = <sensitive>\n`);
  expect(outputsJson(outputs)).toContain(big);
  expect(JSON.parse(outputsJson(outputs)).s).toEqual({ sensitive: true, type: "string", value: "secret" });
  expect(valueJson(valueOf(`{ __proto__ = ${big}, 10 = "<", 9 = 1 }`))).toBe(
    `{"10":"\\u003c","9":1,"__proto__":${big}}\n`,
  );
});

test("only -raw prints a control character", () => {
  const value = valueOf(String.raw`"a\n\u001b"`);
  expect(valueText(value)).not.toContain("\x1b");
  expect(rawOutputText("o", value).text).toBe("a\n\x1b");
  expect(rawOutputText("o", valueOf("[]")).diagnostics[0].detail).toContain('output value "o" is tuple');
  expect(rawOutputText("o", valueOf("null")).diagnostics[0].detail).toContain("is null");
});

test("a schema's JSON leaves out what is false or empty", () => {
  const json = JSON.parse(providerSchemasJson([[BUILTIN_PROVIDER, schemas(BUILTIN_PROVIDER)]]));
  const plain = { description_kind: "plain" };
  expect(json.provider_schemas["terraform.io/builtin/terraform"].resource_schemas.x_y.block).toEqual({
    ...plain,
    attributes: {
      id: { ...plain, type: "string", computed: true },
      key: { ...plain, type: "string", optional: true, sensitive: true },
    },
    block_types: {
      b: { nesting_mode: "list", max_items: 1, block: { ...plain, attributes: { n: { ...plain, type: "number" } } } },
    },
  });
});

test("function metadata has both names of each function", () => {
  const signatures = JSON.parse(functionsJson()).function_signatures;
  expect(signatures.upper).toMatchObject({ return_type: "string", parameters: [{ type: "string" }] });
  expect(signatures["core::upper"]).toEqual(signatures.upper);
});
