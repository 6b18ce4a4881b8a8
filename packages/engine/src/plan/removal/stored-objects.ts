import type { Removed, Resource } from "@swale/config";
import { FAILED } from "@swale/graph";
import { formatSlot, type Slot } from "@swale/state";
import { hasErrors, warning } from "@swale/syntax";
import type { ActionReason } from "../../model/plan.ts";
import { ObjectClient } from "../../objects/client.ts";
import { planDelete } from "../../objects/planning.ts";
import { decodeWithIdentity, upgradeStored } from "../../objects/storage.ts";
import { unknownType } from "../../providers/unknown-type.ts";
import { removalOf, undecidedRemoval } from "../../refactoring/removals.ts";
import { blockOf } from "../../static/lookup.ts";
import type { Vertex } from "../../static/vertex.ts";
import { append, entry, required } from "../../support/collections.ts";
import type { ProviderChoice } from "../../walk/contents/provider-choice.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";
import { described } from "../../walk/identity.ts";
import { Trace, type Node, type NodeResult } from "../../walk/trace.ts";
import type { Walk } from "../../walk/walk.ts";
import { decodeOrUpgrade } from "../deferral/previews.ts";
import { providerDeferral } from "../deferral/provider-causes.ts";
import type { Draft } from "../draft.ts";
import { RefreshPrerequisites } from "../refresh/prerequisites.ts";
import type { Refreshed } from "../refresh/refreshes.ts";
import { noLongerManaged, skipsDestroy } from "./forgetting.ts";
import { ProviderDependencies } from "./provider-dependencies.ts";

export interface FoundObject {
  readonly client: ObjectClient;
  readonly provider: Node | undefined;
  /** Undefined where its provider cannot be asked until a later round. */
  readonly refreshed: Refreshed | undefined;
  /** The blocks that configure the former provider. Set only if `client` uses that provider. */
  readonly configuredBy?: readonly string[];
}

/** Cells for the objects that are planned from the state alone: orphans, deposed objects, and all in a destroy. */
export class StoredObjects {
  /** The objects whose refresh has failed. */
  readonly unreadable: Slot[] = [];
  readonly #draft: Draft;
  readonly #found = new Map<string, Node<FoundObject>>();
  /** The deletes that wait for the resources that configure their provider to be planned, by the block of their provider. */
  readonly #queuedRemovals = new Map<Vertex, (() => void)[]>();
  #providerDependencies: ProviderDependencies | undefined;
  #prerequisites: RefreshPrerequisites | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** The cell that refreshes an object, and records the result and its drift in the draft. */
  refreshCell(walk: Walk, slot: Slot): Node<FoundObject> {
    const draft = this.#draft;
    return entry(this.#found, formatSlot(slot), () =>
      this.#withClient(walk, slot, async (client, trace) => {
        const stored = required(draft.beforeRefresh.object(slot.address, slot.deposed), "a stored object");
        const refreshed = await draft.refreshes.refresh(client, stored);
        this.#deferIfAsked(client, trace);
        if (trace.deferral) return undefined;
        const { rules } = walk.context;
        // An orphan or a deposed object keeps its stored bookkeeping. Only the current object in a destroy or
        // refresh-only plan takes it from its block.
        const block = this.#isOrdinaryPlan || slot.deposed ? undefined : client.resource;
        const bookkeeping = block && {
          dependencies: draft.mergedDependencies(stored, rules.dependencies(block)),
          createBeforeDestroy: walk.createsBeforeDestroy(block),
          skipDestroy: skipsDestroy(block, stored),
        };
        if (refreshed) draft.recordRefresh(client, refreshed, bookkeeping);
        else this.unreadable.push(slot);
        return refreshed;
      }),
    );
  }

  /** Plans to delete an object, or to forget it where its lifecycle or a `removed` block says so. */
  remove(walk: Walk, slot: Slot, reason: ActionReason | undefined): void {
    const { root } = walk.context.configuration;
    const block = blockOf(root, slot.address);
    const removal = block ? undefined : removalOf(root, slot.address);
    if (removal && removal.destroy === undefined) {
      walk.report.add([undecidedRemoval(removal)]);
      return;
    }
    const forgets = this.#forgets(slot, block, removal);
    if (removal?.destroy === false && !forgets) {
      const detail = "A destroy deletes every object in the state. To keep these, apply this block first.";
      walk.report.add([warning("A destroy does not spare removed objects", detail, removal.range)]);
    }
    const provider = required(this.#draft.beforeRefresh.providerOf(slot.address), "a stored object's provider");
    const dependent = this.#isOrdinaryPlan && !forgets && this.#dependenciesIn(walk).dependentProvider(provider);
    if (dependent) append(this.#queuedRemovals, dependent, () => this.#startRemovalThroughFormer(walk, slot, reason));
    else this.#startRemoval(walk, slot, forgets, reason);
  }

  #forgets({ address, deposed }: Slot, block: Resource | undefined, removal: Removed | undefined): boolean {
    const isDestroy = this.#draft.options.mode === "destroy";
    if (removal?.destroy) return false;
    if (removal && !isDestroy) return true;
    // A destroy ignores a `destroy = false` that the state recorded, so removing it from the block takes effect at once.
    if (isDestroy && block && deposed === undefined) return block.lifecycle.destroy === false;
    return skipsDestroy(block, this.#draft.beforeRefresh.object(address, deposed));
  }

  /** Plans the deletes of objects whose provider depends on resources. Call it once all else has been started. */
  async planAfterProviders(walk: Walk): Promise<void> {
    if (!this.#isOrdinaryPlan) return;
    await walk.runner.idle();
    // What configures one provider may itself be an object of another such provider, which then ranks lower.
    for (const [, removals] of [...this.#queuedRemovals].sort(([a], [b]) => a.component.rank - b.component.rank)) {
      for (const start of removals) start();
      await walk.runner.idle();
    }
    await this.#dependenciesIn(walk).reviseReplacements();
    await this.#dependenciesIn(walk).close();
  }

  get #isOrdinaryPlan(): boolean {
    return (this.#draft.options.mode ?? "normal") === "normal";
  }

  #dependenciesIn(walk: Walk): ProviderDependencies {
    return (this.#providerDependencies ??= new ProviderDependencies(walk, this.#draft));
  }

  /** Defers the object if its provider's answer calls for that. A destroy or a refresh never defers. */
  #deferIfAsked(client: ObjectClient, trace: Trace): void {
    const cause = this.#isOrdinaryPlan ? providerDeferral(client) : undefined;
    if (cause) trace.defer(cause);
  }

  #startRemovalThroughFormer(walk: Walk, slot: Slot, reason: ActionReason | undefined): void {
    const trace = new Trace(described(formatSlot(slot)));
    const plan = async (): Promise<true> => {
      const former = await this.#dependenciesIn(walk).readFormerly(slot);
      if (!former) {
        this.#startRemoval(walk, slot, false, reason);
        return true;
      }
      this.#draft.recordRefresh(former.client, former.refreshed);
      return walk.limiter.run(() => this.#planRemoval(walk, { ...former, provider: undefined }, trace, false, reason));
    };
    walk.runner.start(walk.node<true>(trace, plan));
  }

  #startRemoval(walk: Walk, slot: Slot, forgets: boolean, reason: ActionReason | undefined): void {
    const source = forgets ? this.#loaded(walk, slot) : this.refreshCell(walk, slot);
    const node = walk.node<true>(new Trace(described(formatSlot(slot))), (attempt): NodeResult<true> => {
      const found = attempt.read(source);
      if (!found) return undefined;
      return walk.limiter.run(() => this.#planRemoval(walk, found, source.label, forgets, reason));
    });
    walk.runner.start(node);
  }

  async #planRemoval(
    walk: Walk,
    found: FoundObject,
    trace: Trace,
    forgets: boolean,
    reason: ActionReason | undefined,
  ): Promise<true> {
    const draft = this.#draft;
    const { client, provider, refreshed, configuredBy } = found;
    const { resource, deposed } = client;
    if (trace.deferral) return this.#deferRemoval(client, trace, forgets, reason);
    if (!refreshed?.current || client.isCancelled) return true;
    const planned = forgets ? {} : await planDelete(client, refreshed.current);
    this.#deferIfAsked(client, trace);
    if (trace.deferral) return this.#deferRemoval(client, trace, forgets, reason);
    if (draft.report.addAndHasErrors(client.diagnostics) || !planned) return true;

    const { stored, current } = refreshed;
    const { rules } = walk.context;
    const removal = draft.describeChange(client, forgets ? "forget" : "delete", current, undefined, { reason });
    const change = { ...removal, ...planned, ...(configuredBy && { usesFormerProvider: true }) };
    // As in the peers, an object that the configuration no longer has goes by what was recorded with it, whatever its block says now.
    const deletesLast = deposed !== undefined || stored.createBeforeDestroy;
    const dependencies = resource && deposed === undefined ? rules.dependencies(resource) : (configuredBy ?? []);
    draft.changes.push({
      change,
      trace: undefined,
      provider,
      plannedBy: client.bound,
      stored,
      dependencies,
      deletesLast,
    });
    const isExempt = walk.context.exemptions?.preventDestroy && draft.options.mode === "destroy";
    if (forgets) draft.report.add([noLongerManaged(client.name)]);
    else if (deposed === undefined && !isExempt)
      draft.report.add(draft.protections.noteDestroy(resource, client.address));
    return true;
  }

  /** The plan names what a later round is going to delete, although its provider cannot be asked yet. */
  async #deferRemoval(
    client: ObjectClient,
    trace: Trace,
    forgets: boolean,
    reason: ActionReason | undefined,
  ): Promise<true> {
    const draft = this.#draft;
    const { address, deposed, resource } = client;
    const before = await decodeOrUpgrade(
      client,
      required(draft.beforeRefresh.object(address, deposed), "a stored object"),
    );
    draft.defer(address, trace, {
      direct: hasErrors(client.diagnostics),
      preview: draft.describeChange(client, forgets ? "forget" : "delete", before, undefined, { reason }),
      existing: { deposed, before: before.value, fate: "block is gone", unread: true },
    });
    if (deposed === undefined && !forgets) draft.report.add(draft.protections.noteLaterDestroy(resource, address));
    return true;
  }

  /** An object that is only forgotten needs no refresh, and so no configuration of its provider. */
  #loaded(walk: Walk, slot: Slot): Node<FoundObject> {
    const stored = required(this.#draft.beforeRefresh.object(slot.address, slot.deposed), "a stored object");
    const address = required(this.#draft.beforeRefresh.providerOf(slot.address), "a stored object's provider");
    const load = async (client: ObjectClient): Promise<Refreshed | undefined> => {
      const upgraded = decodeWithIdentity(client.schema, stored) ?? (await upgradeStored(client, stored));
      return upgraded && { stored, upgraded, current: upgraded };
    };
    const provider = walk.context.providers.any(address.source);
    const bound = { provider, address, config: undefined, provisional: false, usable: true };
    return this.#withClient(walk, slot, load, { bound, diagnostics: [] });
  }

  /** A cell that fetches an object through the provider that is `given`, or else the one that is configured for it. */
  #withClient(
    walk: Walk,
    slot: Slot,
    fetch: (client: ObjectClient, trace: Trace) => Promise<Refreshed | undefined>,
    given?: ProviderChoice,
  ): Node<FoundObject> {
    const draft = this.#draft;
    const { address } = slot;
    const trace = new Trace(described(formatSlot(slot)));
    const resource = blockOf(walk.context.configuration.root, address);
    const finish = ({ bound, node, diagnostics }: ProviderChoice): NodeResult<FoundObject> => {
      if (walk.report.addAndHasErrors(diagnostics) || !bound) return FAILED;
      const { source } = bound.address;
      const schema = walk.context.providers.schema(source);
      if (!schema?.resource(address.mode, address.type)) {
        walk.report.add([unknownType(source, schema, address, undefined)]);
        return FAILED;
      }
      const client = walk.clientFor(slot, bound, resource);
      client.offersDeferral = this.#isOrdinaryPlan && !bound.provisional;
      if (trace.deferral || !bound.usable) return { client, provider: node, refreshed: undefined };
      return walk.limiter.run(async () => {
        if (client.isCancelled) return FAILED;
        const refreshed = await fetch(client, trace);
        return !trace.deferral && walk.report.addAndHasErrors(client.diagnostics)
          ? FAILED
          : { client, provider: node, refreshed };
      });
    };
    const provider = required(draft.beforeRefresh.providerOf(address), "a stored object's provider");
    const choose = (reader: Reader): ProviderChoice => {
      if (given) return given;
      for (const prerequisite of resource ? this.#prerequisitesOf(walk, resource) : [])
        reader.attempt.read(prerequisite);
      return walk.providerChooser.readForStored(reader, provider, trace.name, resource?.provider);
    };
    return walk.node<FoundObject>(trace, (attempt) => walk.evaluate(trace, attempt, choose, finish));
  }

  /** The objects that an ordinary plan takes from the state alone have lost their instance, and with it their waits. */
  #prerequisitesOf(walk: Walk, resource: Resource): Node<true>[] {
    if (this.#isOrdinaryPlan) return [];
    this.#prerequisites ??= new RefreshPrerequisites(walk);
    const isDestroy = this.#draft.options.mode === "destroy";
    return isDestroy ? this.#prerequisites.namedBy(resource) : [this.#prerequisites.of(resource)];
  }
}
