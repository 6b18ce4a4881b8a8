import { fromPlain, toPlain } from "@swale/values";
import { expect, test } from "vitest";
import { applySavedPlan, convergeFolder, planFolder } from "../src/index.ts";
import { refusalOf } from "./roots/support.ts";
import { projectWith } from "./support.ts";

const UNKNOWN = "swale:unknown";
const giving = (data) => ({
  lock: {},
  variables: data === undefined ? [] : [{ kind: "value", name: "it", value: fromPlain(data) }],
});
const withType = (type, rest = 'resource "terraform_data" "user" { input = var.it }') =>
  projectWith({
    "main.tf": `variable "it" {\ntype = ${type}\ndefault = null\n}\n${rest}\noutput "it" { value = var.it }`,
  }).project;

async function planAndApply(project, planned, real) {
  const { saved, diagnostics } = await planFolder(project, giving(planned), {});
  expect(diagnostics).toEqual([]);
  return applySavedPlan(project, giving(real), saved, {});
}

test.for([
  ["string", UNKNOWN, "a"],
  ["number", UNKNOWN, 3],
  ["any", UNKNOWN, { a: [1] }],
  ["list(number)", [1, UNKNOWN], [1, 2]],
  ["set(string)", ["a", UNKNOWN], ["a"]],
  ["map(string)", { [UNKNOWN]: "a" }, { b: "c" }],
  ["object({ a = string, b = bool })", { a: "x", b: UNKNOWN }, { a: "x", b: true }],
  ["string", `arn:${UNKNOWN}/*`, "arn:bucket/*"],
])("a %s planned as %j is applied as %j", async ([type, planned, real]) => {
  const { state } = await planAndApply(withType(type), planned, real);
  expect(toPlain(state.outputs.get("it").value)).toEqual(real);
});

test.for([
  ["list(number)", [1, UNKNOWN], [2, 2], /differs from the plan/],
  ["list(number)", [1, UNKNOWN], [1, 2, 3], /differs from the plan/],
  ["set(string)", ["a", UNKNOWN], ["b", "c"], /differs from the plan/],
  ["any", { a: null, b: UNKNOWN }, { a: 1, b: 1 }, /differs from the plan/],
  ["string", `arn:${UNKNOWN}`, "other", /differs from the plan/],
  ["number", UNKNOWN, "text", /Invalid value/],
  ["string", UNKNOWN, UNKNOWN, /An input is not known/],
  ["string", UNKNOWN, undefined, /No value for required variable/],
])("a %s planned as %j is not applied as %j", async ([type, planned, real, message]) => {
  expect(await refusalOf(planAndApply(withType(type), planned, real))).toMatch(message);
});

test("apply refuses an unknown input", async () => {
  const applying = convergeFolder(withType("any"), giving([UNKNOWN]), { approve: async () => true });
  expect(await refusalOf(applying)).toMatch(/var.it holds "swale:unknown"/);
});

test("the bare text stands for a whole collection, whose instances are deferred", async () => {
  const project = withType("set(string)", 'resource "terraform_data" "user" { for_each = var.it }');
  const { saved, diagnostics } = await planFolder(
    project,
    { lock: {}, variables: [{ kind: "var", text: `it=${UNKNOWN}` }] },
    {},
  );
  expect([diagnostics, saved.plan.deferred.length]).toEqual([[], 1]);
  expect((await applySavedPlan(project, giving(["a"]), saved, {})).tally.added).toBe(0);
});

const NOT_BAD = (subject) => `{\ncondition = ${subject} != "bad"\nerror_message = "No."\n}`;
const VALIDATED = `variable "it" {\nvalidation ${NOT_BAD("var.it")}\n}`;
const REPLACED = 'resource "terraform_data" "db" { triggers_replace = var.it }';
const PLAIN = `variable "it" {}\n${REPLACED}\n`;
const guarded = (kind, subject, body = "") =>
  `resource "terraform_data" "guard" {\n${body}\nlifecycle {\n${kind} ${NOT_BAD(subject)}\n}\n}`;
const calling = (value, more = "") => `module "child" {\nsource = "./child"\nit = ${value}\n${more}\n}`;
const idsIn = (state) => state.instances().map(({ address }) => state.object(address).attributes.id);
const INVALID = "Invalid value for variable";

test.for([
  ["its validation", `${VALIDATED}\n${REPLACED}`, INVALID],
  [
    "another variable's validation",
    `${PLAIN}variable "b" {\ndefault = ""\nvalidation ${NOT_BAD('"${var.b}${var.it}"')}\n}`,
    INVALID,
  ],
  ["a child module's validation", PLAIN + calling("lower(var.it)", "count = 2"), INVALID],
  [
    "a validation of an argument that it sets",
    `${PLAIN}resource "terraform_data" "a" { input = { k = var.it } }\n${calling("terraform_data.a.input.k")}`,
    INVALID,
  ],
  ["an unchanged object's precondition", PLAIN + guarded("precondition", "var.it"), "Resource precondition failed"],
  [
    "a precondition",
    PLAIN + guarded("precondition", "var.it", "triggers_replace = var.it"),
    "Resource precondition failed",
  ],
  [
    "a postcondition",
    PLAIN + guarded("postcondition", "self.input", "input = var.it"),
    "Resource postcondition failed",
  ],
  [
    "an output's precondition",
    `${PLAIN}output "o" {\nvalue = 1\nprecondition ${NOT_BAD("var.it")}\n}`,
    "Module output value precondition failed",
  ],
  [
    "an expression",
    'variable "it" {}\nresource "terraform_data" "db" { triggers_replace = { old = 1, new = 2 }[var.it] }',
    "Invalid index",
  ],
])("a real value that fails %s changes nothing, and the plan then takes a good one", async ([, main, summary]) => {
  const { project } = projectWith({ "main.tf": main, "child/main.tf": VALIDATED });
  const before = await convergeFolder(project, giving("old"), { approve: async () => true });
  const { saved } = await planFolder(project, giving(UNKNOWN), {});
  const refused = await applySavedPlan(project, giving("bad"), saved, {});
  expect([...new Set(refused.diagnostics.map((each) => each.summary))]).toEqual([summary]);
  expect(idsIn(refused.state)).toEqual(idsIn(before.state));
  const applied = await applySavedPlan(project, giving("new"), saved, {});
  expect([applied.diagnostics, applied.tally.destroyed > 0]).toEqual([[], true]);
});

test.for(["normal", "destroy"])(
  "an ephemeral value that fails its validation changes nothing in a %s plan",
  async (mode) => {
    const main = `variable "it" {\nephemeral = true\nvalidation ${NOT_BAD("var.it")}\n}
    resource "terraform_data" "db" { triggers_replace = uuid() }`;
    const { project } = projectWith({ "main.tf": main });
    await convergeFolder(project, giving("good"), { approve: async () => true });
    const { saved } = await planFolder(project, giving("good"), { mode });
    const { tally, diagnostics } = await applySavedPlan(project, giving("bad"), saved, {});
    expect([tally.destroyed, diagnostics.map(({ summary }) => summary)]).toEqual([0, [INVALID]]);
    expect((await applySavedPlan(project, giving("other"), saved, {})).tally.destroyed).toBe(1);
  },
);

test("a check block that the real value fails only warns", async () => {
  const { project } = projectWith({ "main.tf": `${PLAIN}check "c" {\nassert ${NOT_BAD("var.it")}\n}` });
  const { saved } = await planFolder(project, giving(UNKNOWN), {});
  const { tally, diagnostics } = await applySavedPlan(project, giving("bad"), saved, {});
  expect([tally.added, diagnostics.map(({ severity }) => severity)]).toEqual([1, ["warning"]]);
});

test.for([
  { real: "old", destroyed: 0 },
  { real: "new", destroyed: 1 },
])(
  "an object that an unknown input would replace goes only if that has changed: $real",
  async ({ real, destroyed }) => {
    const project = withType("string", 'resource "terraform_data" "user" { triggers_replace = var.it }');
    await planAndApply(project, "old", "old");
    expect((await planAndApply(project, UNKNOWN, real)).tally).toMatchObject({ added: destroyed, destroyed });
  },
);
