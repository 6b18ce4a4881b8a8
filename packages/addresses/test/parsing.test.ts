import { asTraversal, parseExpression, textOf } from "@swale/syntax";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ANY_KEY,
  canonicalProviderSource,
  displayProviderSource,
  formatConfigResource,
  formatInstance,
  formatKey,
  formatProviderConfig,
  formatProviderSource,
  formatTarget,
  parseConfigResource,
  parseInstance,
  parseModuleInstance,
  parseProviderConfig,
  parseProviderSource,
  parseResource,
  parseTarget,
  sameProviderConfig,
} from "@swale/addresses";

test.for([
  ["a.b", "a.b"],
  ["data.a.b[0]", "data.a.b[0]"],
  ["ephemeral.a.b", "ephemeral.a.b"],
  ["resource.a.b", "a.b"],
  ["module.m", "module.m"],
  ['module.m[ "x" ].module.n[2].a.module', 'module.m["x"].module.n[2].a.module'],
  ['größe.名前["e\\u0301"]', 'größe.名前["é"]'],
])("%s is the target %s", ([text, expected]) => {
  expect(formatTarget(parseTarget(text).value)).toBe(expected);
});

test.for([
  ["", /Cannot read empty text/],
  ["a", /resource name/],
  ["module", /module name/],
  ["data.a", /resource name/],
  ["a.b.c", /extra/],
  ["a.b[0][1]", /extra/],
  ["a.b[web]", /single quotes/],
  ["a.b[*]", /keys in brackets/],
  ["a.b[1.5]", /whole number/],
  ["a.b[99999999999999999999]", /whole number/],
])("%s is refused", ([text, reason]) => {
  expect(parseTarget(text).diagnostic.detail).toMatch(reason);
});

test("each parser takes only its own kind of address", () => {
  expect(parseInstance("module.m").diagnostic).toBeDefined();
  expect(parseResource("a.b[0]").diagnostic.detail).toMatch(/Remove the instance key/);
  expect(parseModuleInstance("module.m.a.b").diagnostic).toBeDefined();
  expect(parseModuleInstance("").value).toEqual([]);
  expect(formatConfigResource(parseConfigResource("module.m[0].a.b").value)).toBe("module.m.a.b");
});

test("a traversal is parsed, and its mistake points at the source", () => {
  const traversal = (text) => asTraversal(parseExpression(text).expression);
  expect(parseInstance(traversal('a.b["k"]')).value.key).toBe("k");
  expect(textOf(parseInstance(traversal("a.b.c")).diagnostic.subject)).toBe("a.b.c");
});

test.for([
  ['a"b\\c\n', '["a\\"b\\\\c\\n"]'],
  ["${x} %{y} $z", '["$${x} %%{y} $z"]'],
  ["a<é&\u2028\u00a0\u001b", '["a<é&\\u2028\\u00a0\\u001b"]'],
  ["😀\u{e0001}", '["😀\\U000e0001"]'],
  [ANY_KEY, "[*]"],
])("the key %j is quoted as the peers quote it", ([key, expected]) => {
  expect(formatKey(key)).toBe(expected);
});

test("any address survives being printed and parsed", () => {
  const text = fc.string({ unit: "binary" }).map((key) => key.normalize("NFC"));
  const key = fc.oneof(
    fc.constant(undefined),
    fc.nat(),
    text,
    fc.string({ unit: fc.constantFrom("$", "{", "%", '"', "\\") }),
  );
  const name = fc.constantFrom("a", "b-1", "_c");
  const module = fc.array(fc.record({ name, key }), { maxLength: 3 });
  const address = fc.record({ module, mode: fc.constantFrom("managed", "data"), type: name, name, key });
  const survives = (it) => {
    expect(parseInstance(formatInstance(it)).value).toEqual(it);
  };
  fc.assert(fc.property(address, survives), { seed: 1, numRuns: 500 });
});

test.for([
  ["aws", "registry.terraform.io/hashicorp/aws"],
  ["DataDog/DataDog", "registry.terraform.io/datadog/datadog"],
  ["Example.com:443/a/b", "example.com/a/b"],
  ["localhost:8443/a/b", "localhost:8443/a/b"],
])("the provider source %s is %s", ([text, expected]) => {
  expect(formatProviderSource(parseProviderSource(text).value)).toBe(expected);
});

test.for(["", "a/b/c/d", "a//b", "a/b_c", "-a/b", "../a/b", "h/../b", "a/terraform-provider-b"])(
  "the provider source %j is refused",
  (text) => expect(parseProviderSource(text).diagnostic.summary).toMatch(/^Invalid provider/),
);

test.for(['provider["example.com/a/b"]', 'module.m.module.n.provider["example.com/a/b"].west["eu"]'])(
  "the provider configuration %s is printed as it was read",
  (text) => expect(formatProviderConfig(parseProviderConfig(text).value)).toBe(text),
);

test("both peers' default hosts, and the legacy form, name one provider", () => {
  const config = (text) => parseProviderConfig(text).value;
  const terraform = config('provider["registry.terraform.io/hashicorp/aws"].x');
  const tofu = config('provider["registry.opentofu.org/hashicorp/aws"].x');
  expect(sameProviderConfig(terraform, tofu)).toBe(true);
  expect(sameProviderConfig(terraform, config("provider.aws.x"))).toBe(true);
  expect(sameProviderConfig(terraform, config('provider["example.com/hashicorp/aws"].x'))).toBe(false);
  expect(sameProviderConfig(terraform, config('provider["hashicorp/aws"]'))).toBe(false);
  expect(canonicalProviderSource(tofu.source)).toEqual(terraform.source);
  expect(displayProviderSource(tofu.source)).toBe("hashicorp/aws");
});
