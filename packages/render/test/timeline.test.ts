import { JsonStream, PLAIN_STYLE, TextProgress, timelinePage } from "@swale/render";
import { expect, test } from "vitest";
import { DIAMOND, MARKUP, timelineOf } from "./support/timeline.ts";
import { lines } from "./support/world.ts";

const pathText = (timeline) => new TextProgress(PLAIN_STYLE).criticalPath(timeline).trim();

test("the critical path has a line for each operation on it", () => {
  expect(pathText(DIAMOND)).toBe(
    lines(`
      Critical path: 1m5s, 3 operations
        2.0s  create x.network
        1m3s  create x.database
        40ms  create x.record
    `),
  );
});

test("a long path shows its longest operations in order, and sums the rest", () => {
  let clock = 0;
  const chain = Array.from({ length: 2000 }, (_, index) => {
    return { name: `x.y[${index}]`, start: clock, end: (clock += index % 400 === 0 ? 1000 + index : 10) };
  });
  expect(pathText(timelineOf(chain))).toBe(
    lines(`
      Critical path: 28.9s, 2,000 operations
         1.0s  create x.y[0]
         1.4s  create x.y[400]
         1.8s  create x.y[800]
         2.2s  create x.y[1200]
         2.6s  create x.y[1600]
        19.9s  1,995 shorter operations
    `),
  );
});

test("a failure, a wait for a slot and time between operations are named", () => {
  const operations = [
    { name: "x.a", start: 0, end: 4000 },
    { name: "x.b", ready: 0, start: 6000, end: 10_000, slotFrom: 0, status: "failed" },
  ];
  const text = pathText(timelineOf(operations, { parallelism: 1, unlimited: 4000 })).replace(/\s+/g, " ");
  expect(text).toContain("4.0s create x.b (failed, after 6.0s without a slot) 2.0s between them");
  expect(text).toContain("-parallelism=1. With a slot for each, the same work could take as little as 4.0s.");
});

test("the event stream has the whole path", () => {
  const { type, critical_path } = JSON.parse(new JsonStream(() => 0).criticalPath(DIAMOND));
  expect([type, critical_path.elapsed_seconds]).toEqual(["critical_path", 65.04]);
  expect(critical_path.operations.map((each) => [each.addr, each.start_seconds, each.elapsed_seconds])).toEqual([
    ["x.network", 0, 2],
    ["x.database", 2, 63],
    ["x.record", 65, 0.04],
  ]);
});

test("the page has a row for each operation, names what it waited for, and marks the path", () => {
  const rows = timelinePage(DIAMOND, "swale apply").match(/<button class="line row.*/g);
  expect(rows.map((row) => row.includes(" critical"))).toEqual([true, false, true, true]);
  expect(rows.map((row) => /after ([^<]*)/.exec(row)?.[1])).toEqual([
    undefined,
    "x.network",
    "x.network",
    "x.database",
  ]);
  expect(rows[2]).toContain("left:3.075%;width:96.863%");
});

test("a name or a title is never markup, and the page loads nothing", () => {
  const chain = [
    { name: MARKUP, start: 0, end: 1 },
    { name: "x.b", start: 1, end: 2, after: 0 },
  ];
  const page = timelinePage(timelineOf(chain), MARKUP);
  expect(page).not.toMatch(/<img|&amp;|https?:|<link/);
  expect(page.match(/<\/script>/g)).toHaveLength(2);
  expect(page).toContain("default-src 'none'");
});

test("a run with no operation gives a page that says so", () => {
  const page = timelinePage(timelineOf([]), "swale apply");
  expect(page).toContain("This run had no operation.");
  expect(page).not.toMatch(/NaN|Infinity/);
});
