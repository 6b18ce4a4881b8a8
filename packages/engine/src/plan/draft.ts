import { formatInstance, type InstanceAddress } from "@swale/addresses";
import type { State, StoredObject } from "@swale/state";
import type { Path } from "@swale/values";
import { ActionPlanner } from "../actions/planner.ts";
import type { Deferral, DeferralCause, ResourceChange } from "../model/plan.ts";
import type { PlanOptions } from "../model/requests.ts";
import type { LiveObject, ObjectClient } from "../objects/client.ts";
import { isUnchanged } from "../objects/planning.ts";
import { toStored, type Bookkeeping } from "../objects/storage.ts";
import type { Arguments } from "../objects/unknown-parts.ts";
import { asFollowed } from "../secrets/recorded.ts";
import type { PlannedChange } from "../order/planned-change.ts";
import type { Selection } from "../static/selection.ts";
import { append } from "../support/collections.ts";
import type { Report } from "../support/report.ts";
import type { Trace } from "../walk/trace.ts";
import type { PreviewedObject } from "./deferral/previews.ts";
import type { History } from "./history.ts";
import { Refreshes, type Refreshed } from "./refresh/refreshes.ts";
import { Protections } from "./removal/protections.ts";

type Particulars = Partial<Pick<ResourceChange, "reason" | "replacePaths" | "importing" | "follows">>;

const NO_PATHS: readonly Path[] = [];

/** What the cells of a plan find, in the order in which they find it. */
export class Draft {
  readonly options: PlanOptions;
  readonly report: Report;
  readonly selection: Selection;
  readonly history: History | undefined;
  /** The state after moves, which cells read. */
  readonly beforeRefresh: State;
  /** That state as cells bring it up to date. */
  readonly afterRefresh: State;
  readonly refreshes: Refreshes;
  readonly changes: PlannedChange[] = [];
  readonly protections = new Protections();
  readonly drift: ResourceChange[] = [];
  readonly deferred: Deferral[] = [];
  readonly actions: ActionPlanner;
  /** The existing instances that `replace_triggered_by` fires for, by the changed instances that it names. */
  readonly triggered = new Map<readonly InstanceAddress[], InstanceAddress[]>();
  /** The stored instances that stay as they are, because their block is deferred. */
  readonly deferredObjects: InstanceAddress[] = [];
  /** By name, those of them that their provider has previewed. */
  readonly previewed = new Map<string, PreviewedObject>();
  /** The data sources that were read while planning. */
  readonly read: string[] = [];
  /** Where each instance that has moved was stored. */
  readonly moved: ReadonlyMap<string, InstanceAddress>;
  /** The instances to defer although nothing that they wait for is, by name. */
  readonly deferredTogether: ReadonlyMap<string, DeferralCause>;
  /**
   * By name, the data instances whose read only held deletes would postpone. The deletes run in a later round, so the data
   * is read in this plan.
   */
  readonly readNow: ReadonlySet<string>;
  /** By name, what the arguments of undecided instances were before the objects that they depend on had been replaced. */
  readonly beforeRenewals: ReadonlyMap<string, Arguments>;

  constructor(
    fields: Pick<
      Draft,
      | "options"
      | "report"
      | "selection"
      | "history"
      | "beforeRefresh"
      | "moved"
      | "deferredTogether"
      | "readNow"
      | "beforeRenewals"
    >,
  ) {
    this.deferredTogether = fields.deferredTogether;
    this.readNow = fields.readNow;
    this.beforeRenewals = fields.beforeRenewals;
    this.options = fields.options;
    this.refreshes = new Refreshes(fields.options);
    this.report = fields.report;
    this.selection = fields.selection;
    this.history = fields.history;
    this.actions = new ActionPlanner(fields.history?.owedActions);
    this.beforeRefresh = fields.beforeRefresh;
    this.moved = fields.moved;
    this.afterRefresh = fields.beforeRefresh.clone();
  }

  previousAddress(address: InstanceAddress): InstanceAddress | undefined {
    return this.moved.size > 0 && this.options.mode !== "destroy" ? this.moved.get(formatInstance(address)) : undefined;
  }

  /** Records what a refresh found. `bookkeeping` replaces parts of what the state had. */
  recordRefresh(
    client: ObjectClient,
    { stored, upgraded, current }: Refreshed,
    bookkeeping: Omit<Bookkeeping, "tainted"> = {},
  ): void {
    const { address, deposed } = client;
    const { tainted, concealedPaths, secretKeys, undecidedSince, renewal, readsSince, awaits, tickets } = stored;
    const { dependencies = stored.dependencies, after = stored.after, skipDestroy = stored.skipDestroy } = bookkeeping;
    const { createBeforeDestroy = stored.createBeforeDestroy, replacementOwed = stored.replacementOwed } = bookkeeping;
    const kept = { tainted, dependencies, after, createBeforeDestroy, skipDestroy, replacementOwed, concealedPaths };
    if (current)
      this.put(client, current, { ...kept, secretKeys, undecidedSince, renewal, readsSince, awaits, tickets });
    else this.afterRefresh.apply({ kind: "remove", address, deposed });
    const same = current !== undefined && isUnchanged(upgraded.value, current.value);
    if (deposed !== undefined || (same && !this.previousAddress(address))) return;
    const action = same ? "no-op" : current ? "update" : "delete";
    this.drift.push({ ...this.describeChange(client, action, upgraded, current), concealed: concealedPaths });
  }

  /** A refresh adds what the configuration depends on to what an object did depend on. */
  mergedDependencies({ dependencies }: StoredObject, configured: readonly string[]): readonly string[] {
    return this.options.refresh === false ? dependencies : [...new Set([...dependencies, ...configured])].sort();
  }

  /** Stores an object in the state that the plan starts from. */
  put(client: ObjectClient, object: LiveObject, bookkeeping: Bookkeeping): void {
    const { address, deposed, bound, schema } = client;
    const placed = { address, deposed, provider: bound.address, object: toStored(schema, object, bookkeeping) };
    this.afterRefresh.apply({ kind: "put", ...placed, object: asFollowed(placed) });
  }

  /** Makes the record of a change, and adds it to nothing. */
  describeChange(
    client: ObjectClient,
    action: ResourceChange["action"],
    before: LiveObject | undefined,
    after: LiveObject | undefined,
    { reason, replacePaths = NO_PATHS, importing, follows }: Particulars = {},
  ): ResourceChange {
    const { address, deposed, none } = client;
    return {
      address,
      previousAddress: this.previousAddress(address),
      deposed,
      provider: client.bound.address,
      action,
      reason,
      before: before?.value ?? none,
      after: after?.value ?? none,
      beforeIdentity: before?.identity,
      afterIdentity: after?.identity,
      replacePaths,
      private: after?.private,
      importing,
      follows,
    };
  }

  defer(address: InstanceAddress, { deferral }: Trace, details: Omit<Deferral, "address" | "cause">): void {
    if (deferral) this.deferred.push({ address, cause: deferral, ...details });
    if (this.beforeRefresh.instance(address)) this.deferredObjects.push(address);
  }

  /** Notes what `replace_triggered_by` has fired for, so that apply can record the replacement as owed. */
  noteTriggers(address: InstanceAddress, fired: readonly (readonly InstanceAddress[])[]): void {
    if (this.beforeRefresh.object(address)) for (const sources of fired) append(this.triggered, sources, address);
  }
}
