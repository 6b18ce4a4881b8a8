// Once a root has replaced an object under the same name, no later plan of its readers can see that it did. So what this
// means for them is written to their states: as awaited before the object is touched, and as owed when the root has ended.
import { deferredAndStored, type Plan } from "@swale/engine";
import type { Root } from "../../root.ts";
import type { Round } from "../outlook.ts";
import type { PendingChanges } from "../pending-changes.ts";
import type { OpenRoot, Run } from "../run.ts";
import { Announcer, type Renamed, type Trial } from "./announcer.ts";
import { Consequences, isUnknownForced } from "./consequences.ts";
import { Progress } from "./progress.ts";
import { ReaderNotes } from "./reader-notes.ts";

/** Whether a plan has a replacement that only unknown values force, or defers an object that a later round may keep. */
export function mayHaveAttachments(plan: Plan): boolean {
  return plan.changes.some(isUnknownForced) || deferredAndStored(plan).length > 0;
}

/** Keeps the states of the roots that have not started up to date with the replacements that they owe. */
export class OwedAttachments {
  readonly #run: Run;
  /** Each comes after those that it reads. */
  readonly #roots: readonly ReaderNotes[];
  /** By root, one for each of its rounds so far. */
  readonly #announcers = new Map<Root, Announcer[]>();
  #createdConsequences: Promise<Consequences> | undefined;
  /** The roots' outputs with the renewals of those that have ended. */
  #outputs: PendingChanges | undefined;
  /** One update of the readers runs at a time. This is the last in line. */
  #last: Promise<unknown> = Promise.resolve();

  constructor(run: Run, roots: readonly { readonly open: OpenRoot; readonly plan: Plan }[]) {
    this.#run = run;
    this.#roots = roots.map(({ open, plan }) => new ReaderNotes(open, plan));
  }

  /** Follows a round that is about to be applied. */
  watch(open: OpenRoot, round: Round): void {
    const progress = new Progress(round);
    const earlier = this.#announcers.get(open.root) ?? [];
    const rounds = [...earlier.map((each) => each.progress), progress];
    const trial: Trial = async (renewals) => {
      const done = rounds.map((each) => ({
        round: each.round,
        renewals: new Set(each === progress ? renewals : []),
        // Whatever the first change is, a data source that waits for the whole root may find something new after it.
        hasDeleted: true,
      }));
      const consequences = await this.#consequences();
      return consequences.of(open, done, this.#readersOf(open), consequences.newRecord());
    };
    const announcer = new Announcer(open, progress, trial);
    this.#announcers.set(open.root, [...earlier, announcer]);
    let announcing: Promise<void> | undefined;
    open.holding.watcher = {
      beforeStart: async (intent) => {
        const change = progress.changeOf(intent);
        if (!change) return;
        await (announcing ??= this.#inLine(open, () => announcer.announce()));
        if (announcer.hasSharedConsequences) await this.#inLine(open, () => announcer.announceShared(change));
      },
      finished: (intent, edits) => progress.finished(intent, edits),
    };
  }

  /** For a root whose apply has ended: notes what its readers owe for the renewals that it has made, and no more. */
  conclude(open: OpenRoot): Promise<void> {
    const announcers = this.#announcers.get(open.root) ?? [];
    const done = announcers.map(({ progress }) => progress.done());
    const hasMadeAny = done.some(({ renewals, hasDeleted }) => renewals.size > 0 || hasDeleted);
    const renamed = announcers.flatMap((announcer) => announcer.renamed);
    const isOver = ({ deletes }: Renamed): boolean =>
      [...deletes].some(({ address }) => !open.store.state.object(address));
    // Where the old object of a rename is still there, only the next plan can tell whether it goes, or the new one.
    const stillAwaiting = new Set(renamed.flatMap((each) => (isOver(each) ? [] : each.note)));
    const ofRenames = renamed.filter(isOver).map(({ consequence }) => consequence);
    return this.#inLine(open, async (readers) => {
      if (hasMadeAny) {
        const consequences = await this.#consequences();
        this.#outputs ??= consequences.newRecord();
        const owed = await consequences.of(open, done, readers, this.#outputs);
        for (const reader of readers) reader.owed = owed.filter((each) => each.reader === reader);
      }
      for (const consequence of ofRenames) consequence.reader.owedForRenames.push(consequence);
      for (const reader of readers) {
        const awaiting = reader.awaiting.get(open.root);
        reader.awaiting.set(open.root, awaiting?.filter(({ awaits }) => awaits && stillAwaiting.has(awaits)) ?? []);
        if (awaiting || hasMadeAny) await reader.store();
      }
    });
  }

  #consequences(): Promise<Consequences> {
    return (this.#createdConsequences ??= Consequences.create(this.#run.handover.newPendingChanges(), this.#roots));
  }

  #readersOf({ root }: OpenRoot): ReaderNotes[] {
    const downstream = this.#run.roots.order.withDownstream([root]);
    return this.#roots.filter(({ open }) => open.root !== root && downstream.has(open.root));
  }

  /** Runs a job on the roots downstream of one. */
  #inLine(upstream: OpenRoot, job: (readers: readonly ReaderNotes[]) => Promise<void>): Promise<void> {
    const readers = this.#readersOf(upstream);
    const running = this.#last.then(async () => {
      try {
        await job(readers);
      } finally {
        // A provider function may have started a process, and these roots do not have their turn.
        for (const { open } of readers) await open.providers.rest();
      }
    });
    this.#last = Promise.allSettled([running]);
    return running;
  }
}
