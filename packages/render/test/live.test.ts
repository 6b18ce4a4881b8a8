import { LiveProgress, PLAIN_STYLE } from "@swale/render";
import { values } from "@swale/values";
import { expect, test } from "vitest";
import { ADDRESS, planOf, PROVIDER } from "./support/changes.ts";
import { World } from "./support/world.ts";

const SCREEN = { width: 80, height: 12 };

function event(type, step, time = 0, key = step) {
  const about = { address: { ...ADDRESS, key }, provider: PROVIDER, object: values.null() };
  return { type: `operation-${type}`, operation: "create", step, time, ...about };
}

function applying(waits, kinds = {}) {
  const live = new LiveProgress(PLAIN_STYLE, 0);
  const steps = waits.map((each, at) => ({ kind: kinds[at] ?? "create", name: `x_y.z[${at}]`, waits: each, via: [] }));
  live.expect(planOf({ order: { steps } }));
  return live;
}

test("a frame says what runs, for how long, and what waits for it through values and joins", () => {
  const live = applying([[], [], [], [0], [3], [3], [4, 1]], { 3: "join" });
  expect(live.event(event("start", 0)) + live.event(event("start", 1, 60_000))).toBe("");
  expect(live.frame(65_000, SCREEN)).toEqual([
    "Applying for 1m5s  0/6 done, 2 running, 1 queued, 3 waiting",
    "  ⠋ Creating 1m5s  x_y.z[0]",
    "  ⠋ Creating   5s  x_y.z[1]",
    "  · x_y.z[4] and 1 more wait for x_y.z[0]",
    "  · x_y.z[6] waits for x_y.z[1]",
  ]);
  expect(live.event(event("complete", 0, 66_000))).toBe("x_y.z[0]: Creation complete after 1m6s\n");
  expect(live.frame(66_000, { width: 120, height: 1 })).toEqual([
    "Applying for 1m6s  ━━━─────────────────  1/6 done, 1 running, 3 queued, 1 waiting",
  ]);
});

test.for([
  { name: "terraform_data.b", rule: "a precondition" },
  { name: "local.bad", rule: "a value" },
])("$rule that fails is told at once, and what waits for it is skipped", async ({ name }) => {
  const world = new World();
  const source = `
    resource "terraform_data" "a" { input = "x" }
    locals { bad = ${name === "local.bad" ? "tonumber(terraform_data.a.output)" : "1"} }
    resource "terraform_data" "b" {
      input = local.bad
      lifecycle {
        precondition {
          condition     = terraform_data.a.output == "y"
          error_message = "Not\\u001b[0m y."
        }
      }
    }
    resource "terraform_data" "c" { input = terraform_data.b.id }`;
  const live = new LiveProgress(PLAIN_STYLE, 0);
  live.expect((await world.plan(source)).plan);
  await world.apply(source);
  const lines = world.events.map((each) => live.event(each)).join("");
  const [header, failure] = live.frame(0, SCREEN);
  expect(failure).toContain(`✗ ${name}: Failed`);
  expect(header).toMatch(name === "local.bad" ? /1\/3 done, 2 skipped$/ : /1\/3 done, 1 failed, 1 skipped$/);
  expect(lines).toMatch(
    name === "local.bad" ? /local.bad: Failed: Invalid function/ : /precondition failed: Not␛\[0m y/,
  );
});

test("planning counts what was refreshed, and prints no line for it", async () => {
  const world = new World();
  const source = 'resource "terraform_data" "a" { count = 3 }';
  await world.apply(source);
  world.events.length = 0;
  await world.plan(source);
  const live = new LiveProgress(PLAIN_STYLE, 0);
  expect(world.events.map((each) => live.event(each)).join("")).toBe("");
  expect(live.frame(2000, SCREEN)).toEqual(["Planning for 2s  3 refreshed"]);
});

test("a refresh that fails is told at once, and no longer runs", async () => {
  let isDown = false;
  const world = new World({
    fail: ({ method }) => (isDown && method === "read" ? { message: "The cloud is down" } : undefined),
  });
  const source = 'resource "sim_record" "a" { name = "a" }';
  await world.apply(source);
  world.events.length = 0;
  isDown = true;
  await world.plan(source);
  const live = new LiveProgress(PLAIN_STYLE, 0);
  expect(world.events.map((each) => live.event(each)).join("")).toBe("sim_record.a: Refresh failed\n");
  expect(live.frame(0, SCREEN)).toEqual(["Planning for 0s  1 failed"]);
});

test("a frame fits any screen, whatever the keys hold", () => {
  const live = applying(Array.from({ length: 40 }, (_, at) => (at < 30 ? [] : [at - 30])));
  const keys = ["東京".repeat(40), "🚀".repeat(3000), "e\u0301".repeat(60), "\x1b[2J\n\t\x9b"];
  for (let step = 0; step < 30; step++) live.event(event("start", step, 0, keys[step % 4] + step));
  live.event({ type: "step-failed", step: 0, time: 0, errors: [{ summary: keys.join(""), detail: "" }] });
  const columns = (line) => line.replaceAll("\u0301", "").replace(/[東京🚀]/gu, "xx").length;
  for (let width = 1; width < 130; width += 7) {
    for (const height of [0, 1, 2, 3, 7, 20]) {
      const lines = live.frame(0, { width, height });
      expect(lines.length).toBeLessThanOrEqual(height);
      expect(lines.filter((line) => columns(line) >= width || /\p{Cc}|\p{Cs}/u.test(line))).toEqual([]);
    }
  }
});

test("a long chain of values uses no stack", () => {
  const waits = Array.from({ length: 50_000 }, (_, at) => (at === 0 ? [] : [at - 1]));
  const live = applying(
    waits,
    waits.map((_, at) => (at % 49_999 === 0 ? "create" : "value")),
  );
  live.event(event("start", 0));
  expect(live.frame(0, SCREEN).at(-1)).toBe("  · x_y.z[49999] waits for x_y.z[0]");
  live.event(event("complete", 0));
  expect(live.frame(0, SCREEN)[0]).toContain("1/2 done, 1 queued");
});
