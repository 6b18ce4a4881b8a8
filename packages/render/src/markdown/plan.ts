import type { Plan, Schemas } from "@swale/engine";
import type { PlanEntry } from "../plan/resource.ts";
import { plannedCounts, plannedTally } from "../plan/summary.ts";
import { allot, sizeOf, type Shown } from "./allot.ts";
import { sectionsOf, type Section } from "./sections.ts";

export interface MarkdownOptions {
  /** In bytes of UTF-8. The summary, of under 2,000, is given in any case. */
  readonly maxSize?: number | undefined;
}

/** A comment on GitHub holds 65,536 characters, which leaves some for the tool that posts it. */
const DEFAULT_SIZE = 60_000;

const SHORTENED = "\n_This is shortened to fit a comment. `swale show` gives the whole plan._\n";

function heading(plan: Plan, sections: readonly Section[]): string {
  if (plan.errored) return "Planning failed";
  if (sections.length === 0) return "No changes";
  return plan.mode === "refresh-only" ? "Refresh only" : `Plan: ${plannedCounts(plannedTally(plan)).slice(0, -1)}`;
}

function cautions(plan: Plan): string[] {
  const { destroyed } = plannedTally(plan);
  return [
    plan.errored && "**This plan stopped at an error.** It is incomplete, and cannot be applied.",
    destroyed > 0 && `**This plan destroys ${destroyed} ${destroyed === 1 ? "object" : "objects"}.**`,
    plan.deferred.length + plan.unsettled.length > 0 &&
      "**Some blocks are deferred.** Their changes are not in the counts: they need another plan once this is applied.",
    plan.targets.length + plan.excludes.length > 0 && "It is limited by `-target` or `-exclude`, so more may differ.",
    plan.mode === "refresh-only" && "Applying it changes the state, and no object.",
  ].filter((caution) => caution !== false);
}

function summary(plan: Plan, sections: readonly Section[]): string {
  const rows = sections.map(
    ({ title, entries, isUrgent }) => `| ${isUrgent ? `**${title}**` : title} | ${entries.length} |\n`,
  );
  const table = rows.length > 0 ? `\n| Change | Count |\n| --- | ---: |\n${rows.join("")}` : "";
  return `### ${heading(plan, sections)}\n${cautions(plan)
    .map((text) => `\n> ${text}\n`)
    .join("")}${table}`;
}

function sectionText({ title, entries }: Section, shown: ReadonlyMap<PlanEntry, Shown>): string {
  const present = entries.flatMap((entry) => shown.get(entry) ?? []);
  const text = (isName: boolean): string =>
    present.map(({ form, markdown }) => ((form === "name") === isName ? markdown : "")).join("");
  const absent = entries.length - present.length;
  const list = text(true) + (absent > 0 ? `- ${absent} ${present.length > 0 ? "more" : "not listed"}\n` : "");
  return `\n#### ${title}\n\n${text(false)}${list === "" ? "" : `\n${list}`}`;
}

/** A plan for a pull request, in GitHub's Markdown. Users' text is only ever inside code. */
export function planMarkdown(plan: Plan, schemas: Schemas, { maxSize = DEFAULT_SIZE }: MarkdownOptions = {}): string {
  const sections = sectionsOf(plan, schemas);
  const document = (shown: ReadonlyMap<PlanEntry, Shown>): string => {
    const isWhole = sections.every(({ entries }) => entries.every((entry) => shown.get(entry)?.form === "whole"));
    const body = sections.map((section) => sectionText(section, shown)).join("");
    return summary(plan, sections) + body + (isWhole ? "" : SHORTENED);
  };
  // With no entry shown, the text around the entries is at its longest.
  return document(allot(sections, maxSize - sizeOf(document(new Map()))));
}
