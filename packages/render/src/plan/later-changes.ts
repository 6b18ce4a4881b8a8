import { formatInstance } from "@swale/addresses";
import { laterDestroys, worstCase } from "@swale/engine";
import type { Action, ExistingObject, HeldDelete, Plan, ResourceChange } from "@swale/engine";
import { numberText } from "../text/counts.ts";
import { paint, PLAIN_STYLE, type Style } from "../text/style.ts";
import { changeReason, objectName } from "./comments.ts";
import type { ChangePrinter, PlanEntry } from "./resource.ts";

const MAX_NAMED = 3;

/** An existing object that a later round deals with. */
export interface LaterEntry extends PlanEntry {
  /** What may become of it, as plain words that follow its name. */
  readonly outlook: string;
  /** Whether its text has a diff besides those words. */
  readonly hasDiff: boolean;
}

function participle(action: Action, style: Style): string {
  switch (action) {
    case "delete":
      return paint(style, "bold red", "destroyed");
    case "delete-then-create":
    case "create-then-delete":
      return paint(style, "bold red", "replaced");
    case "forget-then-create":
      return "replaced without being destroyed";
    case "update":
      return "updated in-place";
    case "forget":
      return "taken out of the state";
    case "create":
      return "created again";
    case "read":
      return "read";
    case "no-op":
      return "unchanged";
  }
}

type Fate = Pick<ExistingObject, "fate" | "skipsDestroy">;

/** What a later round may do to an existing object, as words that follow its name. `action` holds if its key stays. */
export function outlookText({ fate, skipsDestroy }: Fate, action: Action, style: Style = PLAIN_STYLE): string {
  const done = participle(action, style);
  if (fate === "block is gone") return `will be ${done} in a later round`;
  if (fate === "stays") return action === "no-op" ? "is likely to stay as it is" : `may be ${done} in a later round`;
  const otherwise = action === "no-op" || action === "delete" ? "" : `, and ${done} if it stays`;
  return `may be ${participle(skipsDestroy ? "forget" : "delete", style)} in a later round if its key goes${otherwise}`;
}

/** `up to 2 more to destroy`, for every summary of a plan. Undefined where later rounds destroy nothing. */
export function laterDestroysText(plan: Plan): string | undefined {
  const { length } = laterDestroys(plan);
  return length > 0 ? `up to ${numberText(length)} more to destroy` : undefined;
}

function entryOf(change: ResourceChange, fate: Fate, note: string | undefined, printer: ChangePrinter): LaterEntry {
  const { style } = printer;
  const name = objectName(change);
  const hasDiff = change.action !== "no-op";
  const text = (): string => {
    const comments = [`${paint(style, "bold", name)} ${outlookText(fate, change.action, style)}`];
    if (note !== undefined) comments.push(`(${note})`);
    if (change.previousAddress) comments.push(`(moved from ${formatInstance(change.previousAddress)})`);
    return hasDiff ? printer.print(change, comments) : printer.comments(comments);
  };
  return { name, text, hasDiff, outlook: outlookText(fate, change.action) };
}

function previewNote(preview: ResourceChange): string | undefined {
  const isAttached = preview.reason === "replace_because_attached";
  return isAttached ? "it is replaced along with any object that it is attached to" : changeReason(preview);
}

function heldNote({ dependents }: HeldDelete): string {
  const named = dependents.slice(0, MAX_NAMED).map(formatInstance).join(", ");
  const rest = dependents.length > MAX_NAMED ? ` and ${dependents.length - MAX_NAMED} more` : "";
  return `held because deferred instances still depend on it: ${named}${rest}`;
}

/** The new object is made in this round, and the plan's changes show it. */
function heldReplacement(held: HeldDelete, printer: ChangePrinter): LaterEntry {
  const name = objectName(held.change);
  const outlook = "is replaced in this round, and its old object is destroyed in a later one";
  const text = (): string =>
    printer.comments([`${paint(printer.style, "bold", name)} ${outlook}`, `(${heldNote(held)})`]);
  return { name, text, outlook, hasDiff: false };
}

/**
 * Every existing object that is left to a later round. `destroyed` has one entry for each of `laterDestroys`, in that
 * order.
 */
export function laterEntries(plan: Plan, printer: ChangePrinter): { destroyed: LaterEntry[]; others: LaterEntry[] } {
  const entries = new Map<string, LaterEntry>();
  for (const deferral of plan.deferred) {
    const { existing, preview } = deferral;
    const worst = worstCase(deferral);
    if (!existing || !preview || !worst) continue;
    entries.set(objectName(worst), entryOf(preview, existing, previewNote(preview), printer));
  }
  for (const held of plan.held) {
    const { change } = held;
    const entry =
      change.action === "delete"
        ? entryOf(change, { fate: "block is gone" }, heldNote(held), printer)
        : heldReplacement(held, printer);
    entries.set(entry.name, entry);
  }
  const destroyed = laterDestroys(plan).map(
    (change) => entries.get(objectName(change)) ?? entryOf(change, { fate: "stays" }, undefined, printer),
  );
  const listed = new Set(destroyed);
  return { destroyed, others: [...entries.values()].filter((entry) => !listed.has(entry)) };
}
