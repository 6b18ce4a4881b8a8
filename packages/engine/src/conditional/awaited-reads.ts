// A run of many root modules that is killed leaves notes for renewals that it may not have come to. The state of the root
// module that was to make them tells which it did.
import { formatInstance } from "@swale/addresses";
import type { RenewedRead, State } from "@swale/state";
import { warning, type Diagnostic } from "@swale/syntax";
import type { Host } from "../model/host.ts";
import { replaces } from "../model/later-destroys.ts";
import type { Plan } from "../model/plan.ts";

const MAX_NAMED = 10;

/**
 * A state in which the reads whose renewal has been made await nothing any more, and which lacks those whose renewal has
 * not. It is the same state if none can be judged.
 */
export function withAwaitedReadsJudged(host: Host, state: State): State {
  const judge = (read: RenewedRead): RenewedRead[] => {
    const elsewhere = read.awaits && host.announcedIn?.(read.awaits.lineage);
    if (!elsewhere) return [read];
    if (elsewhere.renewed.has(read.awaits.read)) return [{ ...read, awaits: undefined }];
    return elsewhere.isFinal ? [] : [read];
  };
  const reads = state.renewedReads.flatMap(judge);
  if (state.renewedReads.every((read, index) => read === reads[index])) return state;
  const judged = state.clone();
  judged.apply({ kind: "setRenewedReads", reads });
  return judged;
}

/** Names the objects that a plan keeps without having seen the state which tells whether they have to be replaced. */
export function unjudgedReadWarnings(host: Host, { priorState, changes }: Plan): Diagnostic[] {
  const unjudged = priorState.renewedReads.findLast(({ awaits }) => awaits && !host.announcedIn?.(awaits.lineage));
  if (!unjudged) return [];
  const names = changes.flatMap(({ action, address }) => {
    const isConcerned = (priorState.object(address)?.readsSince ?? Infinity) <= unjudged.number;
    return isConcerned && action !== "delete" && !replaces(action) ? formatInstance(address) : [];
  });
  if (names.length === 0) return [];
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  const detail =
    `An apply with -all was cut off while another root was replacing objects, and this plan has not read that root's ` +
    `state. It keeps these objects, which may be attached to the old ones: ${names.slice(0, MAX_NAMED).join(", ")}${more}. ` +
    `Run "swale apply -all", which replaces those that are. "swale untaint ADDRESS" ends the question for one.`;
  return [warning("Objects may still have to be replaced", detail)];
}
