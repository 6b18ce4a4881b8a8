import { ANY_KEY, configResourceOf, formatConfigResource, formatInstance } from "@swale/addresses";
import { leavesWork, type Deferral, type DeferralCause, type HeldDelete, type Plan } from "@swale/engine";
import { positionAt } from "@swale/syntax";
import { safeText } from "../diagnostics/excerpt.ts";
import { counted } from "../text/counts.ts";
import { printable, printableLine } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";
import { wrap } from "../text/wrap.ts";
import { objectName } from "./comments.ts";
import type { ChangePrinter, PlanEntry } from "./resource.ts";

const MAX_EXPRESSION = 120;
const MAX_NAMED = 3;

/** The instances of one block that wait for one thing. */
interface DeferredBlock {
  readonly name: string;
  /** One with a preview, if any has. */
  example: Deferral;
  count: number;
}

function deferredBlocks(deferred: readonly Deferral[]): DeferredBlock[] {
  const groups = new Map<string, DeferredBlock>();
  for (const deferral of deferred) {
    const name = formatConfigResource(configResourceOf(deferral.address));
    const { kind, range } = deferral.cause;
    const key = `${name} ${kind} ${range?.start} ${range?.file.name}`;
    const group = groups.get(key) ?? { name, example: deferral, count: 0 };
    groups.set(key, group);
    group.count++;
    if (!group.example.preview && deferral.preview) group.example = deferral;
  }
  return Array.from(groups.values());
}

/** Why it is deferred, as a clause. */
export function deferralReason({ cause, direct }: Pick<Deferral, "cause" | "direct">): string {
  const block = printableLine(cause.block);
  if (cause.kind === "provider") {
    const clause = "provider cannot answer until its configuration is known";
    return direct ? `its ${clause}` : `it waits for ${block}, whose ${clause}`;
  }
  const argument = cause.kind === "import" ? "import id" : cause.kind;
  if (direct) return `the ${argument} of ${block} is not known until apply`;
  return `it waits for ${block}, whose ${argument} is not known until apply`;
}

function evidence({ kind, range, errors }: DeferralCause, style: Style): string[] {
  const lines: string[] = [];
  if (range) {
    const source = safeText(range, undefined).replace(/\s+/g, " ");
    const shown = source.length > MAX_EXPRESSION ? `${source.slice(0, MAX_EXPRESSION)}…` : source;
    const argument = kind === "provider" ? "" : `${kind === "import" ? "id" : kind} = `;
    lines.push(
      printableLine(`on ${range.file.name} line ${positionAt(range.file, range.start).line}: ${argument}${shown}`),
    );
  }
  for (const { summary, detail } of errors) {
    const answer = printable(`The provider answered: ${summary}${detail === "" ? "" : `: ${detail.trim()}`}`);
    for (const line of wrap(answer, style.width - 6).split("\n")) if (line !== "") lines.push(line);
  }
  return lines.map((line) => `  ${line}`);
}

function blockText({ name, example, count }: DeferredBlock, printer: ChangePrinter): string {
  const { style } = printer;
  const { address, preview, cause } = example;
  const subject = paint(style, "bold", formatInstance(address));
  const others = count === 2 ? "1 more instance" : `${count - 1} more instances`;
  const open = address.key === ANY_KEY || address.module.some((step) => step.key === ANY_KEY);
  const comments = [
    `${count > 1 ? `${subject} and ${others} of ${name} are` : `${subject} is`} ${paint(style, "bold yellow", "deferred")}`,
    `(because ${deferralReason(example)})`,
    ...evidence(cause, style),
  ];
  if (!preview) return printer.comments(comments);
  return printer.print(preview, [
    ...comments,
    `(preview of ${open || count > 1 ? "one instance" : "the likely change"})`,
  ]);
}

function unsettledText(cause: DeferralCause, printer: ChangePrinter): string {
  const { style } = printer;
  return printer.comments([
    `${paint(style, "bold", printableLine(cause.block))} is ${paint(style, "bold yellow", "deferred")}`,
    `(because ${deferralReason({ cause, direct: true })})`,
    ...evidence(cause, style),
  ]);
}

function heldText({ change, dependents }: HeldDelete, printer: ChangePrinter): string {
  const named = dependents.slice(0, MAX_NAMED).map(formatInstance).join(", ");
  const rest = dependents.length > MAX_NAMED ? ` and ${dependents.length - MAX_NAMED} more` : "";
  const destroyed = paint(printer.style, "bold red", "destroyed");
  return printer.print(change, [
    `${paint(printer.style, "bold", objectName(change))} will be ${destroyed} in a later round`,
    `(held because deferred instances still depend on it: ${named}${rest})`,
  ]);
}

export function deferredEntries(plan: Plan, printer: ChangePrinter): { blocks: PlanEntry[]; held: PlanEntry[] } {
  return {
    blocks: [
      ...deferredBlocks(plan.deferred).map((block) => ({ name: block.name, text: () => blockText(block, printer) })),
      ...plan.unsettled.map((cause) => ({
        name: printableLine(cause.block),
        text: () => unsettledText(cause, printer),
      })),
    ],
    held: plan.held.map((item) => ({ name: objectName(item.change), text: () => heldText(item, printer) })),
  };
}

/** The section on what this round leaves to the next, and its line for the summary. Both are empty if nothing is. */
export function deferredText(plan: Plan, printer: ChangePrinter): { section: string; summary: string } {
  if (!leavesWork(plan)) return { section: "", summary: "" };
  const { blocks, held } = deferredEntries(plan, printer);
  const opening = wrap(
    "Swale has deferred the following. Nothing here changes in this round: it is planned in the next, when the " +
      "values that it waits for are known.",
    printer.style.width,
  );
  const entries = [...blocks, ...held].map(({ text }) => text());
  const counts = [counted(new Set(blocks.map(({ name }) => name)).size, "block")];
  if (held.length > 0) counts.push(counted(held.length, "held delete"));
  return {
    section: `\n${opening}\n${entries.join("")}`,
    summary: `${paint(printer.style, "bold", "Deferred:")} ${counts.join(" and ")}, to plan after this round is applied.\n`,
  };
}
