import { parseInstance } from "@swale/addresses";
import { defineBlock } from "@swale/provider";
import { PLAIN_STYLE, planText } from "@swale/render";
import { describe, expect, test } from "vitest";
import { ADDRESS, changeOf, planOf, schemasOf, valueOf } from "./support/changes.ts";
import { lines, World } from "./support/world.ts";

async function after(first, second, options?) {
  const world = new World();
  await world.apply(first);
  return (await world.plan(second, options)).text;
}

test("a plan has a legend, the changes, a summary and the outputs", async () => {
  const text = await after(
    `resource "terraform_data" "a" { triggers_replace = 1 }
     output "gone" { value = 1 }`,
    `resource "terraform_data" "a" { triggers_replace = 2 }
     resource "terraform_data" "b" {}
     output "id" { value = terraform_data.b.id }`,
  );
  expect(text).toBe(
    `\n${lines(`
      Swale used the selected providers to generate the following execution plan.
      Resource actions are indicated with the following symbols:
        + create
      -/+ destroy and then create replacement

      Swale will perform the following actions:

        # terraform_data.a must be replaced
      -/+ resource "terraform_data" "a" {
            ~ id               = "id-1" -> (known after apply)
            ~ triggers_replace = 1 -> 2 # forces replacement
          }

        # terraform_data.b will be created
        + resource "terraform_data" "b" {
            + id = (known after apply)
          }

      Plan: 2 to add, 0 to change, 1 to destroy.

      Changes to Outputs:
        - gone = 1 -> null
        + id   = (known after apply)
    `)}\n`,
  );
});

const ONE = `resource "terraform_data" "a" {}`;
const counted = (argument) => `resource "terraform_data" "a" { ${argument} }`;
const MOVED = `moved {\n from = terraform_data.a\n to = terraform_data.b\n}`;

test.for([
  [ONE, "", "will be destroyed\n  # (because terraform_data.a is not in configuration)"],
  [counted("count = 2"), counted("count = 1"), "(because index [1] is out of range for count)"],
  [counted("for_each = { k = 1 }"), counted("for_each = {}"), `(because key ["k"] is not in for_each map)`],
  [counted("for_each = { k = 1 }"), ONE, "(because resource does not use for_each)"],
  [ONE, `resource "terraform_data" "b" {}\n${MOVED}`, "# terraform_data.a has moved to terraform_data.b\n    resource"],
  [ONE, `resource "terraform_data" "b" { input = 1 }\n${MOVED}`, "updated in-place\n  # (moved from terraform_data.a)"],
  [ONE, `removed {\n from = terraform_data.a\n lifecycle { destroy = false }\n}`, "configuration)\n . resource"],
  [ONE, ONE, "\nNo changes. Your infrastructure matches the configuration.\n"],
  [ONE, `${ONE}\noutput "o" { value = 1 }`, "  + o = 1\n\nYou can apply this plan to save these new output values"],
  [`output "o" { value = 1 }`, `output "o" {\n value = 1\n sensitive = true\n}`, "  ~ o = (sensitive value)\n"],
  [`output "o" {\n value = 1\n sensitive = true\n}`, "", "  - o = (sensitive value) -> null\n"],
])("edit %# says $2", async ([first, second, expected]) => {
  expect(await after(first, second)).toContain(expected);
});

test.for([
  ["", { mode: "destroy" }, "No changes. No objects need to be destroyed."],
  [ONE, { mode: "destroy" }, "Plan: 0 to add, 0 to change, 1 to destroy."],
  [ONE, { mode: "refresh-only" }, "No changes. Your infrastructure still matches the configuration."],
  [ONE, { replace: [parseInstance("terraform_data.a").value] }, "will be replaced, as requested"],
])("options %# say $2", async ([source, options, expected]) => {
  expect(await after(source, source, options)).toContain(expected);
});

test.for([
  [{ action: "delete", deposed: "00000001" }, "(deposed object 00000001) will be destroyed\n  # (left over from"],
  [
    { action: "create-then-delete", reason: "replace_because_tainted" },
    "is tainted, so must be replaced\n+/- resource",
  ],
  [
    { action: "delete-then-create", importing: { id: "\x1b" } },
    '(imported from "\\x1b")\n  # Warning: this will destroy',
  ],
  [
    { action: "no-op", importing: { id: "1" }, generatedConfig: "x" },
    "will be imported\n  # (config will be generated)\n",
  ],
  [{ action: "no-op", importing: { id: "1" } }, "Plan: 1 to import, 0 to add"],
  [
    { action: "read", address: { ...ADDRESS, mode: "data" }, reason: "read_because_config_unknown" },
    'not yet known)\n <= data "x_y"',
  ],
])("change %# says $1", ([change, expected]) => {
  const plan = planOf({ changes: [changeOf(valueOf("{}"), valueOf("{}"), change)] });
  expect(planText(plan, schemasOf(defineBlock({})), PLAIN_STYLE)).toContain(expected);
});

test("an errored plan never says that it will act, or that nothing changes", () => {
  const text = (changes) => planText(planOf({ errored: true, changes }), () => undefined, PLAIN_STYLE);
  expect(text([])).toContain("Planning failed.");
  expect(text([changeOf(valueOf("null"), valueOf("{}"))])).toContain("but then encountered a problem:");
});

test("colour adds nothing but colour", async () => {
  const world = new World();
  await world.apply(counted(`input = { a = 1, b = "x", c = [1], d = 1 }`));
  const { plan, schemas, text } = await world.plan(
    counted(`input = { a = null, b = sensitive("x"), c = [2, 3], d = 1 }`),
  );
  const coloured = planText(plan, schemas, { ...PLAIN_STYLE, color: true });
  expect(coloured).toContain("\x1b[33m~\x1b[0m resource");
  expect(coloured.replace(/\p{Cc}\[[\d;]+m/gu, "")).toBe(text);
});

describe("drift", () => {
  const record = `resource "sim_record" "r" {\n name = "r"\n lifecycle { ignore_changes = all }\n}\n`;
  const read = `${record}output "o" { value = sim_record.r.value }`;

  async function drifted(source, options?) {
    const world = new World();
    await world.apply(source);
    world.cloud.drift("r", { value: "new", tags: { noise: "x" } });
    return (await world.plan(source, options)).text;
  }

  test("is shown only for what a change reads", async () => {
    expect(await drifted(record)).not.toContain("outside of Swale");
    const text = await drifted(read);
    expect(text).toMatch(/# sim_record.r has changed\n[^]*\+ value = "new"[^]*─\n\nChanges to Outputs/);
    expect(text).not.toContain("noise");
  });

  test("is shown whole in a refresh-only plan", async () => {
    expect(await drifted(record, { mode: "refresh-only" })).toMatch(
      /"noise" = "x"[^]*This is a refresh-only plan[^─]*$/,
    );
  });
});
