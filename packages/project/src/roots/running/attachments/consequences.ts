import { formatInstance } from "@swale/addresses";
import { deferredAndStored, type Engine, type Plan, type AssumedRenewals, type ResourceChange } from "@swale/engine";
import { formatPath, isWhollyKnown } from "@swale/values";
import type { Root } from "../../root.ts";
import { untouchedRound, type Round, type RoundOutlook } from "../outlook.ts";
import type { PendingChanges } from "../pending-changes.ts";
import type { OpenRoot } from "../run.ts";
import type { Note, ReaderNotes } from "./reader-notes.ts";

const NONE: ReadonlySet<ResourceChange> = new Set();

/** A replacement that the next plan drops if it finds the old values. */
export function isUnknownForced({ condition, outright }: ResourceChange): boolean {
  return condition !== undefined || outright !== undefined;
}

/** What one round of a root is taken to have done. */
export interface Done {
  readonly round: Round;
  readonly renewals: ReadonlySet<ResourceChange>;
  readonly hasDeleted: boolean;
}

/** A note that a renewal calls for in a root downstream. */
export type Consequence = Note & { readonly reader: ReaderNotes };

/** Follows renewals from root to root, by evaluating the plans again. The same consequence is always the same object. */
export class Consequences {
  /** The roots' outputs with no renewal made. */
  readonly #untouched: PendingChanges;
  readonly #hasDeferredObjects: boolean;
  /** By root, the replacements that are forced even if no other root renews anything. */
  readonly #forcedAnyway = new Map<Root, ReadonlySet<ResourceChange>>();
  readonly #found = new Map<string, Consequence>();

  /** `empty` is for this object alone. Each root comes after those that it reads. */
  static async create(empty: PendingChanges, roots: readonly ReaderNotes[]): Promise<Consequences> {
    for (const { open, plan } of roots) {
      const { root, store, providers } = open;
      // An output that is not stored yet may still come from an old object.
      const hasNewOutput = plan.outputs.some(
        ({ name, after }) => !isWhollyKnown(after) && !store.state.outputs.has(name),
      );
      const renewals = { state: store.state, made: NONE, spreads: false, ...empty.seenBy(root) };
      const followed = hasNewOutput && (await (await providers.engine(plan.priorState)).followRenewals(plan, renewals));
      record(empty, open, [{ ...untouchedRound(plan), ...(followed && { withOldValues: followed.outputs }) }]);
    }
    return new Consequences(
      empty,
      roots.some(({ plan }) => deferredAndStored(plan).length > 0),
    );
  }

  private constructor(untouched: PendingChanges, hasDeferredObjects: boolean) {
    this.#untouched = untouched;
    this.#hasDeferredObjects = hasDeferredObjects;
  }

  /** A record in which no renewal is made so far. */
  newRecord(): PendingChanges {
    return this.#untouched.clone();
  }

  /** Records in `pending` what a root has done, and gives all that follows from what is then recorded there. */
  async of(
    upstream: OpenRoot,
    done: readonly Done[],
    readers: readonly ReaderNotes[],
    pending: PendingChanges,
  ): Promise<Consequence[]> {
    const rounds: RoundOutlook[] = [];
    for (const { round, renewals: made, hasDeleted } of done) {
      const { plan, state } = round;
      const engine = await upstream.providers.engine(plan.priorState);
      const renewals = { state, made, spreads: false, ...pending.seenBy(upstream.root) };
      const { outputs } = await engine.followRenewals(plan, renewals);
      const renewedParts = await this.#renewedParts(engine, plan, renewals);
      rounds.push({ plan, renewals: made, deletes: hasDeleted, withOldValues: outputs, renewedParts });
    }
    record(pending, upstream, rounds);

    const consequences: Consequence[] = [];
    for (const reader of readers.filter(({ plan }) => plan.changes.some(({ action }) => action === "read"))) {
      const { open, plan } = reader;
      const engine = await open.providers.engine(plan.priorState);
      for (const change of await this.#attachedIn(engine, reader, pending))
        consequences.push(this.#same([formatInstance(change.address)], { kind: "attached", reader, change }));
      for (const part of engine.renewedReadParts(plan, pending.seenBy(open.root).newObjectsBehind))
        consequences.push(this.#same([part.data, formatPath(part.path)], { kind: "read", reader, part }));
    }
    return consequences;
  }

  #same(name: readonly string[], consequence: Consequence): Consequence {
    const key = JSON.stringify([consequence.reader.open.root.name, ...name]);
    const first = this.#found.get(key) ?? consequence;
    this.#found.set(key, first);
    return first;
  }

  /** Only deferred objects need them. */
  async #renewedParts(engine: Engine, plan: Plan, renewals: AssumedRenewals): Promise<RoundOutlook["renewedParts"]> {
    return this.#hasDeferredObjects ? engine.renewedOutputParts(plan, renewals) : undefined;
  }

  /** The replacements of a root that the renewals upstream force. It records what the root's outputs pass on. */
  async #attachedIn(engine: Engine, { open, plan }: ReaderNotes, pending: PendingChanges): Promise<ResourceChange[]> {
    const { root, store } = open;
    const own = { state: store.state, made: NONE, spreads: true };
    const { outputs, forced } = await engine.followRenewals(plan, { ...own, ...pending.seenBy(root) });
    const renewedParts = await this.#renewedParts(engine, plan, { ...own, ...pending.seenBy(root), made: forced });
    record(pending, open, [{ ...untouchedRound(plan), withOldValues: outputs, renewedParts }]);
    if (forced.size === 0) return [];
    const anyway =
      this.#forcedAnyway.get(root) ??
      (await engine.followRenewals(plan, { ...own, ...this.#untouched.seenBy(root) })).forced;
    this.#forcedAnyway.set(root, anyway);
    return [...forced].filter((change) => isUnknownForced(change) && !anyway.has(change));
  }
}

function record(pending: PendingChanges, open: OpenRoot, [first, ...later]: readonly RoundOutlook[]): void {
  if (first)
    pending.record(open.root, { rounds: [first, ...later], isApplied: true }, open.configuration, open.store.state);
}
