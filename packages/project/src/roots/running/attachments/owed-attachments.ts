// Once a root has replaced an object under the same name, no later plan of its readers can see that it did. So what this
// means for them is written to their states: as announced before the object is touched, and as owed when the root has ended.
import {
  deferredAndStored,
  isUnknownForced,
  type Engine,
  type Plan,
  type Renewals,
  type ResourceChange,
} from "@swale/engine";
import type { Root } from "../../root.ts";
import { untouchedRound, type Round, type RoundOutlook } from "../outlook.ts";
import type { PendingChanges } from "../pending-changes.ts";
import type { OpenRoot, Run } from "../run.ts";
import { Announcer } from "./announcer.ts";
import { Progress } from "./progress.ts";
import { ReadSurvey } from "./read-survey.ts";
import { ReaderNotes } from "./reader-notes.ts";

const NONE: ReadonlySet<ResourceChange> = new Set();

/** Whether a plan has a replacement that only unknown values force, or defers an object that a later round may keep. */
export function mayHaveAttachments(plan: Plan): boolean {
  return plan.changes.some(isUnknownForced) || deferredAndStored(plan).length > 0;
}

/** Keeps the states of the roots that have not started up to date with the replacements that they owe. */
export class OwedAttachments {
  readonly #run: Run;
  /** Each comes after those that it reads. */
  readonly #roots: readonly ReaderNotes[];
  readonly #hasDeferredObjects: boolean;
  readonly #rounds = new Map<Root, Progress[]>();
  /** By root, the replacements that are forced even if no other root renews anything. */
  readonly #forcedAnyway = new Map<Root, ReadonlySet<ResourceChange>>();
  /** The roots' outputs with no renewal made, and with those of the roots that have ended. */
  #views: { readonly before: PendingChanges; readonly now: PendingChanges } | undefined;
  /** One update of the readers runs at a time. This is the last in line. */
  #last: Promise<unknown> = Promise.resolve();

  constructor(run: Run, roots: readonly { readonly open: OpenRoot; readonly plan: Plan }[]) {
    this.#run = run;
    this.#roots = roots.map(({ open, plan }) => new ReaderNotes(open, plan));
    this.#hasDeferredObjects = roots.some(({ plan }) => deferredAndStored(plan).length > 0);
  }

  /** Follows a round that is about to be applied. */
  watch(open: OpenRoot, round: Round): void {
    const progress = new Progress(round);
    const survey = new ReadSurvey(open, round, this.#readersOf(open), this.#run.handover.newPendingChanges());
    const announcer = new Announcer(open, progress, survey);
    let announcing: Promise<void> | undefined;
    this.#rounds.set(open.root, [...(this.#rounds.get(open.root) ?? []), progress]);
    open.holding.watcher = {
      beforeStart: async (intent) => {
        const turnover = progress.turnoverOf(intent);
        if (!turnover) return;
        await (announcing ??= this.#inLine(open, () => announcer.announce()));
        if (announcer.hasSharedReads) await this.#inLine(open, () => announcer.announceShared(turnover));
      },
      finished: (intent, edits) => progress.finished(intent, edits),
    };
  }

  /** For a root whose apply has ended: notes what its readers owe for the renewals that it has made, and no more. */
  async conclude(open: OpenRoot): Promise<void> {
    const rounds = this.#rounds.get(open.root) ?? [];
    await this.#inLine(open, async (readers) => {
      const hasMadeAny = rounds.some(({ made, deleted }) => made.size + deleted.size > 0);
      if (hasMadeAny) await this.#follow(open, rounds, readers);
      for (const reader of readers) if (reader.awaiting.delete(open.root) || hasMadeAny) await reader.store();
    });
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

  async #follow(open: OpenRoot, progresses: readonly Progress[], readers: readonly ReaderNotes[]): Promise<void> {
    const { root, configuration, store, providers } = open;
    const { before, now } = (this.#views ??= { before: this.#untouched(), now: this.#untouched() });
    const rounds: RoundOutlook[] = [];
    for (const {
      round: { plan, state },
      made,
      deleted,
    } of progresses) {
      const engine = await providers.engine(plan.priorState);
      const renewals = { state, made, spreads: false, ...now.seenBy(root) };
      const { outputs } = await engine.followRenewals(plan, renewals);
      const renewedParts = await this.#renewedParts(engine, plan, renewals);
      rounds.push({ plan, renewals: made, deletes: deleted.size > 0, withOldValues: outputs, renewedParts });
    }
    const [first, ...later] = rounds;
    if (first) now.record(root, { rounds: [first, ...later], isApplied: true }, configuration, store.state);
    for (const reader of readers) {
      const engine = await reader.open.providers.engine(reader.plan.priorState);
      reader.attached = new Set(await this.#attachedIn(engine, reader, before, now));
      reader.renewed = engine.renewedReadParts(reader.plan, now.seenBy(reader.open.root).newObjectsBehind);
    }
  }

  /** Only deferred objects need them. */
  async #renewedParts(engine: Engine, plan: Plan, renewals: Renewals): Promise<RoundOutlook["renewedParts"]> {
    return this.#hasDeferredObjects ? engine.renewedOutputParts(plan, renewals) : undefined;
  }

  #untouched(): PendingChanges {
    const pending = this.#run.handover.newPendingChanges();
    for (const { open, plan } of this.#roots)
      pending.record(
        open.root,
        { rounds: [untouchedRound(plan)], isApplied: true },
        open.configuration,
        open.store.state,
      );
    return pending;
  }

  /** The replacements of a root that the renewals upstream force. It notes in `now` what the root's outputs pass on. */
  async #attachedIn(
    engine: Engine,
    { open, plan }: ReaderNotes,
    before: PendingChanges,
    now: PendingChanges,
  ): Promise<ResourceChange[]> {
    const { root, configuration, store } = open;
    if (!plan.changes.some(({ action }) => action === "read")) return [];
    const own = { state: store.state, made: NONE, spreads: true };
    const { outputs, forced } = await engine.followRenewals(plan, { ...own, ...now.seenBy(root) });
    const renewedParts = await this.#renewedParts(engine, plan, { ...own, ...now.seenBy(root), made: forced });
    const round = { ...untouchedRound(plan), withOldValues: outputs, renewedParts };
    now.record(root, { rounds: [round], isApplied: true }, configuration, store.state);
    if (forced.size === 0) return [];
    const anyway =
      this.#forcedAnyway.get(root) ?? (await engine.followRenewals(plan, { ...own, ...before.seenBy(root) })).forced;
    this.#forcedAnyway.set(root, anyway);
    return [...forced].filter((change) => isUnknownForced(change) && !anyway.has(change));
  }
}
