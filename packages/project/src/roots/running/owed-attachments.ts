// Once a root has replaced an object under the same name, no later plan of its readers can see that it did. So the
// replacements that this forces in them are written to their states as owed, before the object is touched.
import { formatInstance } from "@swale/addresses";
import {
  createsAgain,
  deferredAndStored,
  replaces,
  type Engine,
  type Plan,
  type Renewals,
  type ResourceChange,
} from "@swale/engine";
import type { Intent, StateEdit } from "@swale/state";
import type { Root } from "../root.ts";
import type { HoldingStore, Watcher } from "./holding-store.ts";
import { bareOutlook, type Round, type RoundOutlook } from "./outlook.ts";
import type { PendingChanges } from "./pending-changes.ts";
import type { OpenRoot, Run } from "./run.ts";

const NONE: ReadonlySet<ResourceChange> = new Set();

/** A root with the plan of its first round. */
interface Planned {
  readonly open: OpenRoot;
  readonly plan: Plan;
}

/** A replacement that the next plan drops if it finds the old values. */
function isUnknownForced({ condition, outright }: ResourceChange): boolean {
  return condition !== undefined || outright !== undefined;
}

/** Whether a plan has a replacement that only unknown values force, or defers an object that a later round may keep. */
export function mayHaveAttachments(plan: Plan): boolean {
  return plan.changes.some(isUnknownForced) || deferredAndStored(plan).length > 0;
}

/** How far one round of a root has come with its renewals. */
class Progress implements Watcher {
  readonly round: Round;
  /** The renewals that the readers' states account for, or are about to. */
  readonly announced = new Set<ResourceChange>();
  /** Those that have deleted the old object or created the new one. */
  readonly made = new Set<ResourceChange>();
  /** Every change that may renew an object, by its address. */
  readonly #renewals: ReadonlyMap<string, ResourceChange>;
  readonly #announce: () => Promise<void>;
  #announcing: Promise<void> | undefined;

  constructor(round: Round, announce: () => Promise<void>) {
    const { changes } = round.plan;
    // A block that is renamed without a `moved` block gives a new object in place of an old one too.
    const deleted = new Set(changes.flatMap(({ action, address }) => (action === "delete" ? address.type : [])));
    const renews = (change: ResourceChange): boolean =>
      change.action === "create"
        ? createsAgain(change, round.state) || deleted.has(change.address.type)
        : replaces(change.action);
    this.round = round;
    this.#renewals = new Map(changes.filter(renews).map((change) => [formatInstance(change.address), change]));
    this.#announce = announce;
  }

  async beforeStart(intent: Intent): Promise<void> {
    const change = this.#renewalOf(intent);
    if (change && !this.announced.has(change)) {
      // The certain ones go together with the first, since a run that is killed leaves them for the next to make.
      if (this.announced.size === 0)
        for (const each of this.#renewals.values()) if (!each.condition) this.announced.add(each);
      this.announced.add(change);
      this.#announcing = this.#announce();
    }
    if (change) await this.#announcing;
  }

  finished(intent: Intent, edits: readonly StateEdit[]): void {
    const change = this.#renewalOf(intent);
    const result = intent.action === "create" ? "put" : "remove";
    if (change && edits.some(({ kind }) => kind === result)) this.made.add(change);
  }

  #renewalOf({ action, address, deposed }: Intent): ResourceChange | undefined {
    const mayRenew = (action === "create" || action === "delete") && deposed === undefined;
    return mayRenew ? this.#renewals.get(formatInstance(address)) : undefined;
  }
}

/** Keeps the states of the roots that have not started up to date with the replacements that they owe. */
export class OwedAttachments {
  readonly #run: Run;
  /** Each comes after those that it reads. */
  readonly #roots: readonly Planned[];
  readonly #hasDeferredObjects: boolean;
  readonly #rounds = new Map<Root, Progress[]>();
  /** The replacements that this run has recorded as owed. */
  readonly #owed = new Set<ResourceChange>();
  /** By root, the replacements that are forced even if no other root renews anything. */
  readonly #forcedAnyway = new Map<Root, ReadonlySet<ResourceChange>>();
  /** The roots' outputs with no renewal made, and with those so far. */
  #views: { readonly before: PendingChanges; readonly now: PendingChanges } | undefined;
  /** One update runs at a time. This is the last in line. */
  #last: Promise<unknown> = Promise.resolve();
  /** The updates in line that have not started, and so will still see a further renewal. */
  readonly #waiting = new Map<Root, Promise<void>>();

  constructor(run: Run, roots: readonly Planned[]) {
    this.#run = run;
    this.#roots = roots;
    this.#hasDeferredObjects = roots.some(({ plan }) => deferredAndStored(plan).length > 0);
  }

  /** Follows a round that is about to be applied. */
  watch(open: OpenRoot, round: Round): void {
    const progress = new Progress(round, () => this.#announce(open));
    this.#rounds.set(open.root, [...(this.#rounds.get(open.root) ?? []), progress]);
    open.holding.watcher = progress;
  }

  /** For a root whose apply has ended: takes back what is owed only for renewals that it has not made. */
  async dropUnfounded(open: OpenRoot): Promise<void> {
    const rounds = this.#rounds.get(open.root) ?? [];
    if (rounds.some(({ announced, made }) => announced.size > made.size))
      await this.#inLine(() => this.#update(open, "made"));
  }

  #announce(open: OpenRoot): Promise<void> {
    const update =
      this.#waiting.get(open.root) ??
      this.#inLine(() => {
        this.#waiting.delete(open.root);
        return this.#update(open, "announced");
      });
    this.#waiting.set(open.root, update);
    return update;
  }

  #inLine(job: () => Promise<void>): Promise<void> {
    const running = this.#last.then(job);
    this.#last = Promise.allSettled([running]);
    return running;
  }

  async #update(open: OpenRoot, which: "announced" | "made"): Promise<void> {
    const { root, configuration, store, providers } = open;
    const { before, now } = (this.#views ??= { before: this.#untouched(), now: this.#untouched() });
    const rounds: RoundOutlook[] = [];
    for (const progress of this.#rounds.get(root) ?? []) {
      const { plan, state } = progress.round;
      const made = new Set(progress[which]);
      const engine = await providers.engine(plan.priorState);
      const renewals = { state, made, spreads: which === "announced", ...readsIn(now, root) };
      const { outputs, forced } = await engine.followRenewals(plan, renewals);
      for (const change of which === "announced" ? forced : []) progress.announced.add(change);
      const all = new Set([...made, ...forced]);
      const renewedParts = await this.#renewedParts(engine, plan, { ...renewals, made: all });
      rounds.push({ plan, renewals: all, withOldValues: outputs, renewedParts });
    }
    const [first, ...later] = rounds;
    if (first) now.record(root, { rounds: [first, ...later], isApplied: true }, configuration, store.state);

    const downstream = this.#run.roots.order.withDownstream([root]);
    for (const reader of this.#roots.filter((each) => each.open !== open && downstream.has(each.open.root))) {
      try {
        await this.#store(reader, await this.#attachedIn(reader, before, now));
        await this.#storeReads(reader, now);
      } finally {
        // A provider function may have started a process, and this root does not have its turn.
        await reader.open.providers.rest();
      }
    }
  }

  /** Only deferred objects need them. */
  async #renewedParts(engine: Engine, plan: Plan, renewals: Renewals): Promise<RoundOutlook["renewedParts"]> {
    return this.#hasDeferredObjects ? engine.renewedOutputParts(plan, renewals) : undefined;
  }

  #untouched(): PendingChanges {
    const pending = this.#run.handover.newPendingChanges();
    for (const { open, plan } of this.#roots)
      pending.record(open.root, { ...bareOutlook(plan), isApplied: true }, open.configuration, open.store.state);
    return pending;
  }

  /** The replacements of a root that the renewals upstream force. It notes in `now` what the root's outputs pass on. */
  async #attachedIn({ open, plan }: Planned, before: PendingChanges, now: PendingChanges): Promise<ResourceChange[]> {
    const { root, configuration, providers, store } = open;
    if (!plan.changes.some(({ action }) => action === "read")) return [];
    const engine = await providers.engine(plan.priorState);
    const own = { state: store.state, made: NONE, spreads: true };
    const { outputs, forced } = await engine.followRenewals(plan, { ...own, ...readsIn(now, root) });
    const renewedParts = await this.#renewedParts(engine, plan, { ...own, ...readsIn(now, root), made: forced });
    const round = { plan, renewals: NONE, withOldValues: outputs, renewedParts };
    now.record(root, { rounds: [round], isApplied: true }, configuration, store.state);
    if (forced.size === 0) return [];
    const newObjectsBehind: Renewals["newObjectsBehind"] = (block, address) => ({
      ...before.newObjectsBehind(root, block, address),
      whole: false,
    });
    const anyway =
      this.#forcedAnyway.get(root) ?? (await engine.followRenewals(plan, { ...own, newObjectsBehind })).forced;
    this.#forcedAnyway.set(root, anyway);
    return [...forced].filter((change) => isUnknownForced(change) && !anyway.has(change));
  }

  async #store({ open: { holding }, plan }: Planned, attached: readonly ResourceChange[]): Promise<void> {
    const due = new Set(attached);
    const differing = plan.changes.filter((change) => due.has(change) !== this.#owed.has(change));
    const edits = differing.flatMap((change): StateEdit[] => {
      const address = change.previousAddress ?? change.address;
      const [object, provider] = [holding.state.object(address), holding.state.providerOf(address)];
      const replacementOwed = due.has(change) ? "attached" : undefined;
      return object && provider ? [{ kind: "put", address, provider, object: { ...object, replacementOwed } }] : [];
    });
    for (const change of differing) if (!this.#owed.delete(change)) this.#owed.add(change);
    await storeNow(holding, edits);
  }

  /** Whether a deferred object is attached shows only when it is planned, so it is told what has become new. */
  async #storeReads({ open, plan }: Planned, now: PendingChanges): Promise<void> {
    const { root, providers, holding } = open;
    if (deferredAndStored(plan).length === 0) return;
    const engine = await providers.engine(plan.priorState);
    const edits = engine.renewedReadEdits(plan, holding.state, (block, address) =>
      now.newObjectsBehind(root, block, address),
    );
    await storeNow(holding, edits);
  }
}

async function storeNow(holding: HoldingStore, edits: readonly StateEdit[]): Promise<void> {
  if (edits.length === 0) return;
  await holding.commit(edits);
  await holding.flush();
}

function readsIn(pending: PendingChanges, reader: Root): Pick<Renewals, "newObjectsBehind"> {
  return { newObjectsBehind: (block, address) => pending.newObjectsBehind(reader, block, address) };
}
