import type { StateEdit } from "./edit.ts";
import type { Slot } from "./entries.ts";
import type { State } from "./state.ts";

/** The edits that take objects out of a state although they go on existing. No note holds for their tickets then. */
export function forgettingEdits(state: State, slots: readonly Slot[]): StateEdit[] {
  const removals = slots.map(({ address, deposed }): StateEdit => ({ kind: "remove", address, deposed }));
  const current = slots.filter(({ deposed }) => deposed === undefined);
  const tickets = new Set(current.flatMap(({ address }) => state.object(address)?.tickets ?? []));
  if (tickets.size === 0) return removals;
  const announcements = state.announcements.map((each) =>
    each.ticket && tickets.has(each.ticket) ? { ...each, notes: [] } : each,
  );
  return [...removals, { kind: "setAnnouncements", announcements }];
}

/** The names of a state's notes that await a renewal in another root module. */
export function awaitingNotesIn(state: State): string[] {
  const notes = state.renewedReads.flatMap(({ awaits }) => awaits ?? []);
  for (const { object } of state.objects()) if (object.awaits) notes.push(...object.awaits);
  return notes;
}
