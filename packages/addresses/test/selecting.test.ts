import { expect, test } from "vitest";
import {
  ANY_KEY,
  compareInstances,
  contains,
  formatInstance,
  mayContain,
  parseConfigResource,
  parseInstance,
  parseTarget,
  touchesBlock,
} from "@swale/addresses";

const instance = (text) => parseInstance(text).value;
const target = (text) => parseTarget(text).value;

test("instances sort in the peers' order", () => {
  const sorted = [
    "data.z.z",
    "a.b",
    "a.b[2]",
    "a.b[10]",
    'a.b["10"]',
    'a.b["2"]',
    'a.b["～"]',
    'a.b["😀"]',
    "module.m[2].a.b",
    "module.m[10].a.b",
    "module.z.a.b",
    "module.a.module.a.a.b",
  ];
  expect(sorted.toReversed().map(instance).sort(compareInstances).map(formatInstance)).toEqual(sorted);
});

test.for([
  ["a.b", "a.b[1]", true],
  ["a.b[1]", "a.b[1]", true],
  ["a.b[1]", 'a.b["1"]', false],
  ["a.b", "data.a.b", false],
  ["a.b", "module.m.a.b", false],
  ["module.m", "module.m[0].module.n.a.b", true],
  ["module.m[1]", "module.m[0].a.b", false],
  ["module.m.module.n", "module.m.a.b", false],
  // Only the last key may be left out.
  ["module.m.a.b", "module.m[0].a.b", false],
  ["module.m.module.n", "module.m[0].module.n.a.b", false],
])("%s contains %s: %s", ([wanted, address, expected]) => {
  expect(contains(target(wanted), instance(address))).toBe(expected);
});

test("an instance whose key is not known may be the targeted one", () => {
  const unknown = { ...instance("a.b"), key: ANY_KEY };
  expect([contains(target("a.b"), unknown), contains(target("a.b[0]"), unknown)]).toEqual([true, false]);
  expect([mayContain(target("a.b[0]"), unknown), mayContain(target("a.c[0]"), unknown)]).toEqual([true, false]);
});

test("a target touches a block whatever its keys", () => {
  const block = parseConfigResource("module.m.a.b").value;
  const targets = ["module.m[3]", "module.m[3].a.b[1]", "a.b", "module.m.module.n"];
  expect(targets.map((text) => touchesBlock(target(text), block))).toEqual([true, true, false, false]);
});
