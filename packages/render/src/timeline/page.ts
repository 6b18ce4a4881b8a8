import type { TimedOperation, Timeline } from "@swale/engine";
import { documentText } from "../json/document.ts";
import { counted } from "../text/counts.ts";
import { slotAdvice, timeText } from "./critical-path.ts";
import { SCRIPT } from "./script.ts";
import { STYLES } from "./styles.ts";

/** The page loads nothing, whatever a name holds. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
const MAX_TICKS = 8;
// prettier-ignore
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 15e3, 3e4, 6e4, 12e4, 3e5, 6e5, 9e5, 18e5];
const HOUR = 36e5;

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function percent(time: number, { duration }: Timeline): string {
  return `${Number(((100 * time) / Math.max(duration, 1)).toFixed(3))}%`;
}

function tickStep({ duration }: Timeline): number {
  return TICK_STEPS.find((step) => duration / step <= MAX_TICKS) ?? HOUR * Math.ceil(duration / MAX_TICKS / HOUR);
}

function axis(timeline: Timeline): string {
  const step = tickStep(timeline);
  const times = Array.from({ length: Math.floor((timeline.duration * 0.96) / step) + 1 }, (_, index) => index * step);
  const text = (time: number): string => (time === 0 ? "0" : timeText(time).replace(/\.0s$/, "s").replace(/m0s$/, "m"));
  return times.map((time) => `<span style="left:${percent(time, timeline)}">${text(time)}</span>`).join("");
}

function classesOf({ status, kind }: TimedOperation, isCritical: boolean): string {
  return [kind, status === "succeeded" ? "" : status, isCritical ? "critical" : ""].filter(Boolean).join(" ");
}

/** Every operation on the first lane that is free, which shows the whole apply at a glance. */
function overview(timeline: Timeline, critical: ReadonlySet<number>): string {
  const lanes: number[] = [];
  const bars = timeline.operations.flatMap((operation, index) => {
    const { start, end, status } = operation;
    if (status === "skipped") return [];
    const free = lanes.findIndex((until) => until <= start);
    const lane = free < 0 ? lanes.length : free;
    lanes[lane] = end;
    const place = `left:${percent(start, timeline)};width:${percent(end - start, timeline)};--lane:${lane}`;
    return [`<b class="${classesOf(operation, critical.has(index))}" data-op="${index}" style="${place}"></b>`];
  });
  const label = `<span class="name">At most ${lanes.length} at once</span>`;
  return `<div class="line overview">${label}<span></span><span class="track" style="--lanes:${Math.max(lanes.length, 1)}">${bars.join("")}</span></div>`;
}

/** Names what held the operation up longest, on the side of its bar that has more room. */
function afterLabel(timeline: Timeline, { after, ready, end }: TimedOperation): string {
  const awaited = timeline.operations[after ?? -1];
  if (!awaited) return "";
  const [before, behind] = [ready, timeline.duration - end];
  const edge =
    before > behind ? `right:${percent(timeline.duration - ready, timeline)}` : `left:${percent(end, timeline)}`;
  return `<u style="${edge};max-width:${percent(Math.max(before, behind), timeline)}">after ${escaped(awaited.name)}</u>`;
}

function row(timeline: Timeline, operation: TimedOperation, index: number, isCritical: boolean): string {
  const { name, kind, status, ready, start, end, slotFrom } = operation;
  const span = (from: number, to: number): string =>
    `left:${percent(from, timeline)};width:${percent(to - from, timeline)}`;
  const queue = slotFrom === undefined ? "" : `<i style="${span(ready, start)}"></i>`;
  const track =
    status === "skipped" ? "" : `${queue}<b style="${span(start, end)}"></b>${afterLabel(timeline, operation)}`;
  const time =
    status === "skipped" ? "not started" : `${status === "failed" ? "failed, " : ""}${timeText(end - start)}`;
  return (
    `<button class="line row ${classesOf(operation, isCritical)}" data-op="${index}">` +
    `<span class="name"><em>${kind}</em><span><bdi>${escaped(name)}</bdi></span></span>` +
    `<span class="time">${time}</span><span class="track">${track}</span></button>`
  );
}

function rows(timeline: Timeline, critical: ReadonlySet<number>): string {
  const { operations, rounds } = timeline;
  const lines = operations.map((operation, index) => {
    const opens = rounds.length > 1 && operation.round !== operations[index - 1]?.round;
    return (opens ? `<h2>Round ${operation.round}</h2>\n` : "") + row(timeline, operation, index, critical.has(index));
  });
  return lines.join("\n") || "<p>This run had no operation.</p>";
}

function summary({ operations, duration, critical, rounds }: Timeline): string {
  const count = (status: TimedOperation["status"]): number =>
    operations.filter((each) => each.status === status).length;
  const parts = [
    `${counted(operations.length, "operation")} in ${timeText(duration)}`,
    rounds.length > 1 && `${rounds.length} rounds`,
    count("failed") > 0 && `${count("failed")} failed`,
    count("skipped") > 0 && `${count("skipped")} not started`,
    `${critical.length} on the critical path`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** One HTML page that needs no other file. `title` names the run, as in "swale apply". */
export function timelinePage(timeline: Timeline, title: string): string {
  const critical = new Set(timeline.critical);
  const advice = slotAdvice(timeline);
  const began = new Date(timeline.began)
    .toISOString()
    .replace("T", " ")
    .replace(/\.\d+Z$/, " UTC");
  const data = documentText({
    operations: timeline.operations.map(({ ready, start, end, waits, after, slotFrom, status }) => {
      const times =
        status === "skipped" ? {} : { start: timeText(start), end: timeText(end), queued: timeText(start - ready) };
      return { ...times, operations: waits.operations, junctions: waits.junctions, after, slotFrom };
    }),
    junctions: timeline.junctions.map(({ operations, junctions }) => ({ operations, junctions })),
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}, ${began}</title>
<style>${STYLES}</style>
<body style="--tick:${percent(tickStep(timeline), timeline)}">
<header>
<h1>${escaped(title)} <small>${began}</small></h1>
<p>${summary(timeline)}</p>${advice ? `\n<p class="muted">${advice}</p>` : ""}
<div class="tools">
<input id="filter" type="search" placeholder="Filter by address" aria-label="Filter by address">
<label><input id="only" type="checkbox"> Critical path only</label>
<span class="legend"><span class="critical"><b></b>critical path</span><span><b></b>other</span><span class="failed"><b></b>failed</span><span><i></i>waiting for a slot</span></span>
</div>
</header>
<main>
<div class="top">${overview(timeline, critical)}<div class="line axis"><span></span><span></span><span class="track">${axis(timeline)}</span></div></div>
${rows(timeline, critical)}
</main>
<footer id="details" aria-live="polite"><p class="muted">Select an operation to see what it waited for.</p></footer>
<script type="application/json" id="data">${data}</script>
<script>${SCRIPT}</script>
</html>
`;
}
