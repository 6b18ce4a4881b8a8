import { formatInstance } from "@swale/addresses";
import type { ResourceChange } from "@swale/engine";
import type { State } from "@swale/state";

/** The reads that a state has announced for objects which are gone by now, or which one of these changes deletes. */
export function renewedReadsIn(state: State, changes: readonly ResourceChange[] = []): string[] {
  if (state.announcements.length === 0) return [];
  const deletes = changes.filter(({ action, deposed }) => action === "delete" && deposed === undefined);
  const doomed = new Set(deletes.map(({ address }) => formatInstance(address)));
  const staying = [...state.objects()].filter(
    ({ address, deposed }) => deposed === undefined && !doomed.has(formatInstance(address)),
  );
  const held = new Set(staying.flatMap(({ object }) => object.tickets ?? []));
  return state.announcements.flatMap(({ ticket, reads }) => (held.has(ticket) ? [] : reads));
}
