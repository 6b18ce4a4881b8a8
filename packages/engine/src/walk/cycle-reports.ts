import type { CycleStep } from "@swale/graph";
import { error, lineRange, positionAt, textOf, type SourceRange } from "@swale/syntax";
import type { Report } from "../support/report.ts";
import type { Trace } from "./trace.ts";

const MAX_SHOWN_STEPS = 20;

interface Link {
  readonly name: string;
  via: SourceRange | undefined;
}

/** Turns cycles into errors. One that many instances repeat through the same references is reported once. */
export class CycleReports {
  readonly #report: Report;
  readonly #seen = new Set<string>();

  constructor(report: Report) {
    this.#report = report;
  }

  add(steps: readonly CycleStep<Trace, SourceRange>[]): void {
    const links = linksOf(steps);
    const key = [...new Set(links.map(({ name, via }) => (via ? `${via.file.name}:${via.start}` : name)))]
      .sort()
      .join();
    if (this.#seen.has(key)) return;
    this.#seen.add(key);

    const shown = links.slice(0, MAX_SHOWN_STEPS);
    const hidden = links.length - shown.length;
    const lines = shown.map(({ name, via }, index) => {
      const next = links[(index + 1) % links.length]?.name;
      return `  ${name} needs ${next === name ? "itself" : next}${via ? `\n    ${describe(via)}` : ""}`;
    });
    if (hidden > 0) lines.push(`  and ${hidden} more steps lead back to the start.`);
    const summary = `Cycle: ${shown.map(({ name }) => name).join(", ")}${hidden > 0 ? ", ..." : ""}`;
    const detail = `None of these can be worked out first:\n\n${lines.join("\n")}\n\nRemove one of these references.`;
    this.#report.add([error(summary, detail, links.find((link) => link.via)?.via)]);
  }
}

/** Several cells may stand for one thing that the user wrote. */
function linksOf(steps: readonly CycleStep<Trace, SourceRange>[]): Link[] {
  const links: Link[] = [];
  for (const { cell, via } of steps) {
    const last = links.at(-1);
    if (last?.name === cell.label.name) last.via = via ?? last.via;
    else links.push({ name: cell.label.name, via });
  }
  if (links.length > 1 && links[0]?.name === links.at(-1)?.name) links.pop();
  return links;
}

function describe(via: SourceRange): string {
  const { line } = positionAt(via.file, via.start);
  return `${via.file.name} line ${line}: ${textOf(lineRange(via.file, line)).trim().slice(0, 200)}`;
}
