import { JsonStream, PLAIN_STYLE, TextProgress } from "@swale/render";
import { expect, test } from "vitest";
import { ADDRESS, PROVIDER, valueOf } from "./support/changes.ts";
import { World } from "./support/world.ts";

const object = valueOf(`{ id = "i-1" }`);
const event = (type, time, more = {}) => ({ type, time, address: ADDRESS, provider: PROVIDER, object, ...more });
const parsed = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test.for([
  ["create", "Creating...", "Still creating... [01m00s elapsed]", "Creation complete after 1m5s [id=i-1]"],
  [
    "update",
    "Modifying... [id=i-1]",
    "Still modifying... [id=i-1, 01m00s elapsed]",
    "Modifications complete after 1m5s [id=i-1]",
  ],
  [
    "delete",
    "Destroying... [id=i-1]",
    "Still destroying... [id=i-1, 01m00s elapsed]",
    "Destruction complete after 1m5s",
  ],
  ["read", "Reading...", "Still reading... [01m00s elapsed]", "Read complete after 1m5s [id=i-1]"],
])("the lines of a slow $0", ([operation, ...expected]) => {
  const progress = new TextProgress(PLAIN_STYLE);
  const text = [
    progress.event(event("operation-start", 1000, { operation })),
    progress.tick(10_900),
    progress.tick(61_000),
    progress.tick(62_000),
    progress.event(event("operation-complete", 66_200, { operation })),
    progress.tick(99_000),
  ];
  expect(text.join("")).toBe(expected.map((line) => `x_y.z: ${line}\n`).join(""));
});

test.for([
  [event("refresh-start", 0), "x_y.z: Refreshing state... [id=i-1]\n"],
  [event("refresh-start", 0, { object: valueOf(`{ id = sensitive("s") }`) }), "x_y.z: Refreshing state...\n"],
  [event("refresh-start", 0, { object: valueOf(`sensitive({ id = "s" })`) }), "x_y.z: Refreshing state...\n"],
  [
    event("refresh-start", 0, { object: valueOf(String.raw`{ name = "a\n\u001b" }`) }),
    "x_y.z: Refreshing state... [name=a␊␛]\n",
  ],
  [
    event("operation-start", 0, { operation: "delete", deposed: "00000001" }),
    "x_y.z (deposed object 00000001): Destroying... [id=i-1]\n",
  ],
  [event("operation-start", 0, { operation: "forget" }), ""],
  [event("operation-failed", 0, { operation: "create" }), ""],
  [event("import-prepare", 0, { id: "5" }), "x_y.z: Preparing import... [id=5]\n"],
  [event("import-complete", 0, { id: "5" }), "x_y.z: Import complete [id=5]\n"],
  [event("provision-start", 0, { provisioner: "file" }), "x_y.z: Provisioning with 'file'...\n"],
  [event("provision-output", 0, { provisioner: "p", line: "1%\r\x1b[K2%\r" }), "x_y.z (p): 1%\nx_y.z (p): ␛[K2%\n"],
  [{ type: "ephemeral-complete", operation: "open", time: 0, address: ADDRESS }, "x_y.z: Opening complete after 0s\n"],
])("event %# as text", ([given, expected]) => {
  expect(new TextProgress(PLAIN_STYLE).event(given)).toBe(expected);
});

test("the summary names imports only when there are some", () => {
  const progress = new TextProgress(PLAIN_STYLE);
  const tally = { added: 1, changed: 2, destroyed: 3, imported: 0, forgotten: 0 };
  expect(progress.summary(tally, "normal")).toBe("\nApply complete! Resources: 1 added, 2 changed, 3 destroyed.\n");
  expect(progress.summary({ ...tally, imported: 4 }, "normal")).toContain("Resources: 4 imported, 1 added");
  expect(progress.summary(tally, "destroy")).toBe("\nDestroy complete! Resources: 3 destroyed.\n");
});

test("the stream reports a slow operation and its failure", () => {
  const stream = new JsonStream(() => 0);
  stream.event(event("operation-start", 0, { operation: "create" }));
  const [still, failed] = parsed(
    stream.tick(10_500) + stream.event(event("operation-failed", 12_000, { operation: "create" })),
  );
  expect(still).toMatchObject({ type: "apply_progress", "@message": "x_y.z: Still creating... [10s elapsed]" });
  expect(failed).toEqual({
    "@level": "info",
    "@message": "x_y.z: Creation errored after 12s",
    "@module": "terraform.ui",
    "@timestamp": "1970-01-01T00:00:12.000000Z",
    type: "apply_errored",
    hook: {
      resource: {
        addr: "x_y.z",
        module: "",
        resource: "x_y.z",
        implied_provider: "x",
        resource_type: "x_y",
        resource_name: "z",
        resource_key: null,
      },
      action: "create",
      elapsed_seconds: 12,
    },
  });
});

test("the stream leaves out the value of a sensitive output", () => {
  const [line] = parsed(new JsonStream(() => 0).outputs(new Map([["s", { value: valueOf(`"x"`), sensitive: true }]])));
  expect(line.outputs).toEqual({ s: { sensitive: true, type: "string" } });
});

test("in the stream a replacement is planned as one change and applied as two", async () => {
  const world = new World();
  await world.apply(`resource "terraform_data" "a" { triggers_replace = 1 }`);
  const edited = `resource "terraform_data" "a" { triggers_replace = 2 }`;
  const stream = new JsonStream(() => 0);
  expect(parsed(stream.plan((await world.plan(edited)).plan))).toMatchObject([
    { type: "planned_change", change: { action: "replace", reason: "cannot_update" } },
    { type: "change_summary", changes: { add: 1, change: 0, remove: 1, operation: "plan" } },
  ]);
  world.events.length = 0;
  await world.apply(edited);
  const hooks = parsed(world.events.map((each) => stream.event(each)).join("")).filter(({ hook }) => hook.action);
  expect(hooks.map(({ type, hook }) => `${type} ${hook.action}`)).toEqual([
    "apply_start delete",
    "apply_complete delete",
    "apply_start create",
    "apply_complete create",
  ]);
});

test("the stream of a saved plan lists its operations, with no summary, outputs or bare moves", async () => {
  const world = new World();
  await world.apply(`resource "terraform_data" "a" {}`);
  const { plan } = await world.plan(`
    moved {
      from = terraform_data.a
      to   = terraform_data.b
    }
    resource "terraform_data" "b" {}
    resource "terraform_data" "c" {}
    output "o" { value = 1 }`);
  const lines = parsed(new JsonStream(() => 0).savedPlan(plan));
  expect(lines.map((line) => line["@message"])).toEqual(["terraform_data.c: Plan to create"]);
});
