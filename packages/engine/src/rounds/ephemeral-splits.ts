// An ephemeral resource may give another value each time that it is opened, as a generated password does. The changes
// that take one value, its takers, must therefore be made by one command.
import { reachable } from "@swale/graph";
import { error, type Diagnostic } from "@swale/syntax";
import type { DeferralCause } from "../model/plan.ts";
import { resourceOfVertex } from "../static/vertex.ts";
import { append } from "../support/collections.ts";
import type { Node, Trace } from "../walk/trace.ts";

/** An ephemeral resource whose value is taken both by this round and by a later one. */
export interface Split {
  readonly ephemeral: Trace;
  readonly now: readonly Trace[];
  readonly later: readonly Trace[];
}

const waitsOf = ({ awaited }: Trace): Trace[] => awaited;

/** What only reaches a provider's configuration, such as a token, is no part of a change. */
function ephemeralsTakenBy(taker: Trace): Trace[] {
  const carriers = (trace: Trace): Trace[] =>
    waitsOf(trace).filter(
      ({ volatile, isManaged: isInstance, vertex }) => volatile && !isInstance && vertex?.subject.kind !== "provider",
    );
  return [...reachable(carriers(taker), carriers)].filter(({ isEphemeral }) => isEphemeral);
}

/** The ephemeral resources of a finished plan that have takers both in this round and among the deferred. */
export function findSplits(nodes: readonly Node[]): Split[] {
  const now = new Map<Trace, Trace[]>();
  const later = new Map<Trace, Trace[]>();
  for (const { label: taker } of nodes) {
    if (!taker.takesEphemeral) continue;
    const isChanged = taker.deferral
      ? taker.preview?.action !== "no-op"
      : (taker.change?.action ?? "no-op") !== "no-op";
    for (const ephemeral of isChanged ? ephemeralsTakenBy(taker) : [])
      append(taker.deferral ? later : now, ephemeral, taker);
  }
  return [...now].flatMap(([ephemeral, takers]) => {
    const deferred = later.get(ephemeral);
    return deferred ? [{ ephemeral, now: takers, later: deferred }] : [];
  });
}

/** The taker that cannot be deferred, if there is one, because what defers the others is known only after its change. */
export function indispensableTaker({ now, later }: Split): Trace | undefined {
  const deferredWaits = (trace: Trace): Trace[] => waitsOf(trace).filter(({ deferral }) => deferral);
  // A deferral begins at the cell that has a cause of its own, rather than one that it took over from a wait.
  const beginsDeferral = ({ deferral, awaited }: Trace): boolean =>
    deferral?.kind !== "ephemeral" && !awaited.some((wait) => wait.deferral === deferral);
  const beginnings = [...reachable(later, deferredWaits)].filter(beginsDeferral);
  const needed = reachable(beginnings, (trace) => waitsOf(trace).filter(({ needsApply }) => needsApply));
  return now.find((taker) => needed.has(taker));
}

export function causeOfSplit({ ephemeral }: Split): DeferralCause {
  return { kind: "ephemeral", block: ephemeral.name, range: rangeOf(ephemeral), errors: [] };
}

export function refusalOfSplit({ ephemeral, later }: Split, taker: Trace): Diagnostic {
  const [deferred] = later.map(({ name }) => name).sort();
  const detail = `${taker.name} and ${deferred} take the value of ${ephemeral.name}, and the second cannot be planned until the first has been changed. Another command would give it another value. Run "swale apply" without a saved plan or -later-rounds, so that one command makes both changes.`;
  return error("An ephemeral value would be split between commands", detail, rangeOf(ephemeral));
}

function rangeOf({ vertex }: Trace): DeferralCause["range"] {
  return vertex && resourceOfVertex(vertex)?.range;
}
