import { awaitingNotesIn, type Announcement, type State, type StateEdit } from "@swale/state";
import { diagnosticsOf } from "../../../failures/failure.ts";
import type { AppliedRoot } from "../model.ts";
import { allFinished, type OpenRoot } from "../run.ts";

/** Takes from the states of a run that has ended each announcement which no reader awaits any more. */
export function withdrawAnnouncements(
  open: readonly OpenRoot[],
  applied: readonly AppliedRoot[],
): Promise<AppliedRoot[]> {
  if (open.every(({ store }) => store.state.announcements.length === 0)) return Promise.resolve([...applied]);
  const lineages = new Set(open.flatMap(({ store }) => store.identity?.lineage ?? []));
  const awaiting = new Set(open.flatMap(({ store }) => awaitingNotesIn(store.state)));
  // A reader that is not part of the run may still have its notes.
  const isNeeded = ({ notes, readers }: Announcement): boolean =>
    readers.some((lineage) => !lineages.has(lineage)) || notes.some((note) => awaiting.has(note));
  const byRoot = new Map(open.map((each) => [each.root, each]));
  const withdraw = async (result: AppliedRoot): Promise<AppliedRoot> => {
    const opened = byRoot.get(result.root);
    // A root may have failed because its state cannot be written.
    if (!opened || result.outcome === "failed") return result;
    const { store, project } = opened;
    if (store.state.announcements.every(isNeeded)) return result;
    try {
      await store.commit(editsKeeping(store.state, store.state.announcements.filter(isNeeded)));
      return result;
    } catch (fault) {
      project.report(diagnosticsOf(fault));
      return { ...result, outcome: "failed" };
    }
  };
  return allFinished(applied.map(withdraw));
}

function editsKeeping(state: State, announcements: readonly Announcement[]): StateEdit[] {
  const kept = new Set(announcements.map(({ ticket }) => ticket));
  const puts = [...state.objects()].flatMap(({ object, ...slot }): StateEdit[] => {
    const tickets = object.tickets?.filter((ticket) => kept.has(ticket));
    return tickets?.length === object.tickets?.length ? [] : [{ kind: "put", ...slot, object: { ...object, tickets } }];
  });
  return [...puts, { kind: "setAnnouncements", announcements }];
}
