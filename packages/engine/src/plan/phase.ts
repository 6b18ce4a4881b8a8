import { Continuation, FAILED } from "@swale/graph";
import { error } from "@swale/syntax";
import { Imports } from "../imports/imports.ts";
import { ObjectClient } from "../objects/client.ts";
import { storedValue } from "../stored/stored-value.ts";
import { joined } from "../support/collections.ts";
import { UNKNOWN_EXPANSION, type Expansion, type Repeater } from "../walk/contents/expansion.ts";
import { gatherInputs } from "../walk/contents/inputs.ts";
import { conclude, reportInputMistakes } from "../walk/contents/outcome.ts";
import type { ResourceBlock, ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { isRepresentative } from "../walk/identity.ts";
import type { InstanceValue, Phase } from "../walk/phase.ts";
import { PLANNING, type Policies } from "../walk/policies.ts";
import type { Node, NodeAttempt, NodeResult } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";
import { planData, plannedRead } from "./instances/data.ts";
import { deferredValue, previewManaged } from "./deferral/previews.ts";
import type { Draft } from "./draft.ts";
import { isReplaceRequested, planManaged, type ManagedInputs } from "./instances/managed.ts";
import { PendingChanges } from "./instances/pending-changes.ts";
import { ReplaceTriggers } from "./instances/triggers.ts";

/** The phase of an ordinary plan. */
export class PlanPhase implements Phase {
  readonly policies: Policies;
  readonly #draft: Draft;
  readonly #replaceTriggers: ReplaceTriggers;
  #pendingChanges: PendingChanges | undefined;
  #imports: Imports | undefined;

  constructor(draft: Draft) {
    this.policies = { ...PLANNING, needsEveryProvider: !draft.selection.isPartial };
    this.#draft = draft;
    this.#replaceTriggers = new ReplaceTriggers(draft);
  }

  imports(walk: Walk): Imports {
    return (this.#imports ??= new Imports(walk, this.#draft.beforeRefresh));
  }

  pendingChanges(walk: Walk): PendingChanges {
    return (this.#pendingChanges ??= new PendingChanges(walk, this.#draft.beforeRefresh));
  }

  instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
    const { walk, trace, block, address } = instance;
    const draft = this.#draft;
    if (!draft.selection.includesInstance(block.vertex, address)) {
      if (draft.selection.includes(block.vertex) && !isRepresentative(trace.identity))
        walk.checks.record(block.resource, { address: trace.name, status: "unknown", failureMessages: [] });
      return storedValue(instance, draft.beforeRefresh);
    }
    return walk.evaluate<ManagedInputs, InstanceValue>(
      trace,
      attempt,
      (reader) => this.gather(instance, reader),
      (inputs) => {
        // An earlier round has planned this instance. It was evaluated only so that its readers get its waits.
        if (draft.history?.planned.has(trace.name)) return storedValue(instance, draft.beforeRefresh);
        const { bound } = inputs.provider;
        if (reportInputMistakes(instance, inputs) || !bound) return FAILED;
        const client = walk.clientFor(instance, bound, block.resource);
        if (inputs.takesEphemeral && trace.isManaged) trace.markTakesEphemeral();
        // An earlier try at this round may have found that it must be deferred together with other instances.
        const sharedCause = draft.deferredTogether.get(trace.name);
        if (sharedCause) trace.defer(sharedCause);
        if (trace.deferral)
          return walk.limiter.run(async () => (client.isCancelled ? FAILED : this.#defer(instance, client, inputs)));
        client.offersDeferral = !bound.provisional;
        if (block.resource.mode === "managed")
          return this.#ask(instance, client, inputs, () => planManaged(draft, instance, client, inputs));
        return new Continuation((next: NodeAttempt) => {
          const postponed = draft.readNow.has(trace.name) ? false : next.read(this.refersToChange(block));
          // `refersToChange` ignores the blocks in a cycle with the data source. In a cycle, the read is postponed if the
          // instance waits for any operation.
          const followsInCycle = block.vertex.component.cyclic && trace.followsOperation;
          const followsOtherRoot = this.followsOtherRoot(block);
          return postponed === undefined
            ? undefined
            : this.#ask(instance, client, inputs, () =>
                planData(draft, instance, client, inputs, postponed || followsInCycle || followsOtherRoot),
              );
        });
      },
    );
  }

  refersToChange(block: ResourceBlock): Node<boolean> {
    return this.pendingChanges(block.module.walk).postponesRead(block);
  }

  followsOtherRoot({ module, resource }: ResourceBlock): boolean {
    return module.walk.context.host.postponesRead?.(resource) ?? false;
  }

  /** The cell that evaluates the block's `action_trigger` blocks. */
  actionTriggers(block: ResourceBlock): Node<true> {
    return this.#draft.actions.triggersOf(block);
  }

  whenKeysUnknown({ node: { label }, repetition, module }: Repeater): Expansion | undefined {
    const { kind, expression } = repetition;
    if (label.followsOperation) label.defer({ kind, block: label.name, range: expression.range, errors: [] });
    if (label.deferral) return UNKNOWN_EXPANSION;
    const detail = `The ${kind} of ${label.name} is not known, and no change that this plan makes would settle it. It may come from a function such as uuid() or timestamp(), or from a resource that -target leaves out. Use a value that stays the same.`;
    module.walk.report.add([error(`Invalid ${kind} argument`, detail, expression.range)]);
    return undefined;
  }

  /**
   * Evaluates all that decides an instance's change. `address` names the stored object. It differs from the instance's
   * own address only for a stand-in.
   */
  gather(instance: ResourceInstance, reader: Reader, address = instance.address): ManagedInputs {
    const { provider, config, preconditions, takesEphemeral, diagnostics } = gatherInputs(instance, reader);
    const triggers = this.#replaceTriggers.readTriggering(instance, reader);
    const isWatching = instance.resource.lifecycle.replaceTriggeredBy.length > 0;
    const owed = this.#draft.beforeRefresh.object(address)?.replacementOwed;
    const isTriggered = triggers.fired.length > 0 || (isWatching && owed === true);
    const attached = owed === "attached" ? "replace_because_attached" : undefined;
    const requested = isReplaceRequested(this.#draft, address) ? "replace_by_request" : undefined;
    return {
      provider,
      config,
      preconditions,
      diagnostics: joined(diagnostics, triggers.diagnostics),
      takesEphemeral,
      triggers,
      replaceReason: isTriggered ? "replace_by_triggers" : (attached ?? requested),
      importing: this.imports(instance.walk).requestFor(instance, reader),
    };
  }

  #ask(
    instance: ResourceInstance,
    client: ObjectClient,
    inputs: ManagedInputs,
    ask: () => Promise<InstanceValue | typeof FAILED | undefined>,
  ): Promise<Awaited<NonNullable<NodeResult<InstanceValue>>>> {
    const { walk, resource } = instance;
    const run = (): Promise<Awaited<NonNullable<NodeResult<InstanceValue>>>> =>
      walk.limiter.run(async () => {
        const result = client.isCancelled ? FAILED : await ask();
        // The deferral's cause holds this client's diagnostics. A new client keeps the preview's errors out of them.
        if (!result) return this.#defer(instance, walk.clientFor(instance, client.bound, resource), inputs);
        return result === FAILED ? FAILED : conclude(instance, inputs.preconditions, result);
      });
    return this.#draft.refreshes.earlyRefreshOf(instance)?.then(run) ?? run();
  }

  async #defer(instance: ResourceInstance, client: ObjectClient, inputs: ManagedInputs): Promise<InstanceValue> {
    const draft = this.#draft;
    const { address, trace } = instance;
    const previewed =
      address.mode === "data"
        ? { preview: plannedRead(draft, client, inputs.config, "read_because_dependency_pending") }
        : await previewManaged(draft, instance, client, inputs);
    const requested = inputs.replaceReason === "replace_by_request";
    trace.recordPreview(previewed.preview);
    draft.defer(address, trace, { direct: isDeferredDirectly(draft, instance, client), requested, ...previewed });
    return { value: deferredValue(client.schema.block, { address, ...previewed }, inputs.config) };
  }
}

/** False where an instance is deferred only because it waits for something else that is. */
function isDeferredDirectly(draft: Draft, instance: ResourceInstance, { bound }: ObjectClient): boolean {
  const { trace, block, walk } = instance;
  const cause = trace.deferral;
  switch (cause?.kind) {
    case "provider":
      // Its provider cannot be used, or has failed for it although nothing that it waits for is deferred.
      return !bound.usable || !trace.awaited.some(({ deferral }) => deferral);
    case "asked":
      // This kind of cause names the instance that the provider deferred.
      return cause.block === trace.name;
    case "ephemeral":
      // It takes an ephemeral value that a deferred instance takes too, so both are left to one round.
      return draft.deferredTogether.has(trace.name);
    case "import":
      // The unknown import is aimed at its own block.
      return walk.context.graph.importsOf(block.resource).length > 0;
    default:
      // An unknown `count` or `for_each` names its block: this instance's own, or a module call around it.
      return [block.name, ...moduleCallsAround(instance)].includes(cause?.block ?? "");
  }
}

function moduleCallsAround({ block }: ResourceInstance): string[] {
  const names: string[] = [];
  for (let caller = block.module.caller; caller; caller = caller.module.caller) names.push(caller.name);
  return names;
}
