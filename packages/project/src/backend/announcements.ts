import { formatInstance } from "@swale/addresses";
import type { RenewalOutcome, ResourceChange } from "@swale/engine";
import type { State } from "@swale/state";

/** Whether a change deletes an object that is not deposed, and puts none in its place. */
export function isDeleteOfCurrent({ action, deposed }: ResourceChange): boolean {
  return action === "delete" && deposed === undefined;
}

/** What the states that have been added say of the renewals which they once announced. */
export class AnnouncedRenewals {
  /** By note. The name of a note is unique among all states. */
  readonly #outcomes = new Map<string, RenewalOutcome>();

  /** `ifStillThere` is the outcome where no old object has gone. An object that one of `changes` deletes counts as gone. */
  add(state: State, ifStillThere: RenewalOutcome, changes: readonly ResourceChange[] = []): void {
    if (state.announcements.length === 0) return;
    const deletes = changes.filter(isDeleteOfCurrent);
    const doomed = new Set(deletes.map(({ address }) => formatInstance(address)));
    const staying = [...state.objects()].filter(
      ({ address, deposed }) => deposed === undefined && !doomed.has(formatInstance(address)),
    );
    const held = new Set(staying.flatMap(({ object }) => object.tickets ?? []));
    for (const { notes } of state.announcements) for (const note of notes) this.#outcomes.set(note, ifStillThere);
    for (const { ticket, notes } of state.announcements)
      if (ticket !== undefined && !held.has(ticket)) for (const note of notes) this.#outcomes.set(note, "made");
  }

  /** Undefined where none of the states has the note. */
  outcomeOf(note: string): RenewalOutcome | undefined {
    return this.#outcomes.get(note);
  }
}
