// A run of many root modules that is killed leaves notes for renewals that it may not have come to. The state of the root
// module that was to make them tells which it did.
import { formatInstance } from "@swale/addresses";
import type { RenewedRead, State, StateEdit } from "@swale/state";
import { warning, type Diagnostic } from "@swale/syntax";
import type { Host, RenewalOutcome } from "../model/host.ts";
import { replaces } from "../model/later-destroys.ts";
import type { Plan } from "../model/plan.ts";

const MAX_NAMED = 10;

function outcomeOf(host: Host, note: string): RenewalOutcome {
  return host.outcomeOf?.(note) ?? "unknown";
}

/**
 * A state in which the notes whose renewal was made await nothing any more, and which lacks those whose renewal was dropped.
 * It is the same state if none can be judged.
 */
export function withAwaitingNotesJudged(host: Host, state: State): State {
  const edits: StateEdit[] = [];
  for (const placed of state.objects()) {
    const { object } = placed;
    if (!object.awaits?.length) continue;
    const isOwed = object.awaits.some((each) => outcomeOf(host, each) === "made");
    const awaits = isOwed ? [] : object.awaits.filter((each) => outcomeOf(host, each) !== "dropped");
    const replacementOwed = isOwed ? "attached" : object.replacementOwed;
    if (awaits.length < object.awaits.length)
      edits.push({ kind: "put", ...placed, object: { ...object, awaits, replacementOwed } });
  }
  const reads = state.renewedReads.flatMap((read): RenewedRead[] => {
    const outcome = read.awaits && outcomeOf(host, read.awaits);
    if (outcome === "dropped") return [];
    return [outcome === "made" ? { ...read, awaits: undefined } : read];
  });
  if (state.renewedReads.some((read, index) => read !== reads[index])) edits.push({ kind: "setRenewedReads", reads });
  const judged = edits.length > 0 ? state.clone() : state;
  for (const edit of edits) judged.apply(edit);
  return judged;
}

/** Names the objects that a plan keeps without knowing whether they have to be replaced. */
export function unjudgedNoteWarnings(host: Host, { priorState, changes }: Plan): Diagnostic[] {
  const isUnknown = (note: string): boolean => outcomeOf(host, note) === "unknown";
  const lastRead = priorState.renewedReads.findLast(({ awaits }) => awaits && isUnknown(awaits))?.number ?? 0;
  const names = changes.flatMap(({ action, address }) => {
    const { awaits = [], readsSince = Infinity } = priorState.object(address) ?? {};
    const isUnjudged = readsSince <= lastRead || awaits.some(isUnknown);
    return isUnjudged && action !== "delete" && !replaces(action) ? formatInstance(address) : [];
  });
  if (names.length === 0) return [];
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  const detail =
    "An apply with -all was cut off while another root was replacing objects, and this plan cannot tell which of them it " +
    `did replace. It keeps these, which may be attached to one: ${names.slice(0, MAX_NAMED).join(", ")}${more}.\n\n` +
    '"swale apply -all" can tell, unless Terraform or OpenTofu has written the other state since. To decide yourself, ' +
    'run "swale taint ADDRESS" to replace an object, or "swale untaint ADDRESS" to keep it.';
  return [warning("Objects may still have to be replaced", detail)];
}
