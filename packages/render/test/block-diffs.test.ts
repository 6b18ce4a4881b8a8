import { defineBlock } from "@swale/provider";
import { attributeStep, types } from "@swale/values";
import { expect, test } from "vitest";
import { diffOf } from "./support/changes.ts";
import { lines } from "./support/world.ts";

const id = { type: types.string, computed: true };
const inner = defineBlock({ attributes: { n: { type: types.number, optional: true } } });
const withBlock = (nesting) => defineBlock({ attributes: { id }, blocks: { b: { nesting, block: inner } } });
const withNested = (nesting) =>
  defineBlock({ attributes: { id, b: { nested: { nesting, block: inner }, optional: true } } });

function diff(schema, before, after, more?) {
  return diffOf(schema, `{ id = "i", b = ${before} }`, `{ id = "i", b = ${after} }`, more).replace(
    /\s*id = "i"\n*/,
    "",
  );
}

test.for([
  {
    nesting: "single",
    before: "{ n = 1 }",
    after: "null",
    expected: `
      - b {
          - n = 1 -> null
        }`,
  },
  {
    nesting: "group",
    before: "{ n = null }",
    after: "{ n = 1 }",
    expected: `
      ~ b {
          + n = 1
        }`,
  },
  {
    nesting: "list",
    before: "[{ n = 1 }, { n = 2 }]",
    after: "[{ n = 1 }, { n = 3 }, { n = null }]",
    expected: `
      ~ b {
          ~ n = 2 -> 3
        }
      + b {}

        # (1 unchanged block hidden)`,
  },
  {
    nesting: "set",
    before: "[{ n = 2 }]",
    after: "[{ n = 1 }]",
    expected: `
      - b {
          - n = 2 -> null
        }
      + b {
          + n = 1
        }`,
  },
  {
    nesting: "map",
    before: "{ k = { n = 1 } }",
    after: "{ k = { n = 2 } }",
    expected: `
      ~ b "k" {
          ~ n = 1 -> 2
        }`,
  },
  {
    nesting: "list",
    before: "[{ n = 1 }]",
    after: "unknown",
    expected: `
      ~ b (known after apply)
      - b {
          - n = 1 -> null
        }`,
  },
  {
    nesting: "set",
    before: "[]",
    after: "[{ n = sensitive(1) }]",
    expected: `
      + b {
          # At least one attribute in this block is (or was) sensitive,
          # so its contents will not be displayed.
        }`,
  },
])("$nesting blocks from $before to $after", ({ nesting, before, after, expected }) => {
  expect(diff(withBlock(nesting), before, after)).toBe(lines(expected));
});

test.for([
  {
    nesting: "single",
    before: "{ n = 1 }",
    after: "unknown",
    expected: `
      ~ b  = {
          ~ n = 1 -> (known after apply)
        } -> (known after apply) # forces replacement`,
  },
  {
    nesting: "list",
    before: "[{ n = 1 }, { n = 2 }]",
    after: "[{ n = 1 }]",
    expected: `
      ~ b  = [ # forces replacement
          - {
              - n = 2 -> null
            },
            # (1 unchanged element hidden)
        ]`,
  },
  {
    nesting: "set",
    before: "[]",
    after: "[{ n = 1 }]",
    expected: `
      ~ b  = [
          + { # forces replacement
              + n = 1
            },
        ]`,
  },
  {
    nesting: "map",
    before: "{ k = { n = 1 }, longer = { n = 1 } }",
    after: "{ k = { n = 2 }, longer = { n = 1 } }",
    expected: `
      ~ b  = {
          ~ "k" = { # forces replacement
              ~ n = 1 -> 2
            },
            # (1 unchanged element hidden)
        }`,
  },
])("a nested $nesting attribute that forces replacement", ({ nesting, before, after, expected }) => {
  expect(diff(withNested(nesting), before, after, { replacePaths: [[attributeStep("b")]] })).toBe(lines(expected));
});

test("a write-only attribute comes and goes with its object", () => {
  const schema = defineBlock({ attributes: { n: id, wo: { type: types.string, optional: true, writeOnly: true } } });
  expect(diffOf(schema, "null", "{}")).toBe("+ wo = (write-only attribute)");
  expect(diffOf(schema, "{}", "null")).toBe("- wo = (write-only attribute) -> null");
  expect(diffOf(schema, "{}", `{ n = "a" }`)).toBe(`+ n  = "a"\n  # (1 unchanged attribute hidden)`);
});
