import { formatConfigResource, formatInstance } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { FAILED, reachable } from "@swale/graph";
import { attributeStep, isWhollyKnown, valueAt } from "@swale/values";
import { locate } from "../../blocks/index.ts";
import type { ResourceChange } from "../../model/plan.ts";
import { ReplaceTriggers } from "../../plan/instances/triggers.ts";
import type { Replay, ReplayedInstance } from "../../replay/replay.ts";
import { blockOf } from "../../static/lookup.ts";
import { resourceOfVertex } from "../../static/vertex.ts";
import { Reader } from "../../walk/evaluation/reader.ts";
import { described } from "../../walk/identity.ts";
import { Trace } from "../../walk/trace.ts";
import { blamedAttributes, differsIn, forcesReplacement } from "../causes/blamed-attributes.ts";
import { referenceText } from "../references.ts";
import type { ChangedAttribute, Influence, Reason } from "./model.ts";
import type { Subject } from "./subjects.ts";

/** Says why a plan chose what it did for a subject. */
export class Reasons {
  readonly #replay: Replay;
  readonly #drift: ReadonlyMap<string, ResourceChange>;

  constructor(replay: Replay) {
    this.#replay = replay;
    this.#drift = new Map(replay.plan.drift.map((change) => [formatInstance(change.address), change]));
  }

  traceOf({ cell }: Subject): Trace | undefined {
    return this.#replay.walk.nodes[cell ?? -1]?.label;
  }

  replayed(subject: Subject): ReplayedInstance | undefined {
    const trace = this.traceOf(subject);
    return trace && this.#replay.instances.get(trace);
  }

  reason(subject: Subject): Reason {
    const { change, kind, name } = subject;
    if (subject.deferral ?? this.traceOf(subject)?.deferral) return "deferred";
    if (kind === "action") {
      if (!subject.invocation) return "not_triggered";
      return subject.invocation.trigger ? "invoke_because_triggered" : "invoke_by_request";
    }
    if (kind !== "instance") return kind === "block" ? "no_instances" : kind;
    if (!change) return this.replayed(subject)?.config ? "read_while_planning" : "not_planned";
    if (change.action === "forget") return "forget_because_removed";
    // A new object may carry a trigger as its reason, as in the peers, but would be created anyway.
    if (change.reason && change.action !== "create") return change.reason;
    if (change.action === "create")
      return this.#drift.has(name) ? "create_because_gone" : "create_because_not_in_state";
    if (change.action === "update") return "update_because_different";
    if (change.action !== "delete") return "unchanged";
    if (change.deposed !== undefined) return "delete_because_deposed";
    return this.#replay.plan.mode === "destroy" ? "delete_because_destroy" : "delete_because_removed";
  }

  /** The attributes that account for an update or a replacement. */
  attributes(subject: Subject): ChangedAttribute[] {
    const { change } = subject;
    const replayed = this.replayed(subject);
    if (!change || !replayed) return [];
    const { resource, block } = replayed.instance;
    const drift = this.#drift.get(subject.name);
    return blamedAttributes(replayed, change, drift).map((name) => {
      const path = [attributeStep(name)];
      return {
        name,
        range: locate(resource.body, block.schema.block, path),
        forcesReplacement: forcesReplacement(change, name),
        drifted: drift !== undefined && differsIn(drift, name),
        known: isWhollyKnown(valueAt(change.after, path) ?? change.after),
      };
    });
  }

  async influences(subject: Subject): Promise<Influence[]> {
    const { change, held } = subject;
    const trigger = subject.invocation?.trigger;
    if (trigger) {
      const { lifecycle } = blockOf(this.#replay.walk.root.config, trigger.resource) ?? {};
      const range = lifecycle?.actionTriggers[trigger.block]?.actions[trigger.position]?.range;
      return [{ kind: "trigger", name: formatInstance(trigger.resource), range }];
    }
    if (!change) return [];
    const { previousAddress, importing, action, reason } = change;
    const replayed = this.replayed(subject);
    const resource = replayed?.instance.resource;
    const imports = importing && replayed?.importedBy ? [replayed.importedBy] : [];
    const named = (kind: Influence["kind"], name: string): Influence => ({ kind, name, range: undefined });
    return [
      ...(previousAddress ? [named("moved", formatInstance(previousAddress))] : []),
      ...imports.map(({ range }): Influence => ({ kind: "import", name: "an import block", range })),
      ...(replayed && this.reason(subject) === "replace_by_triggers" ? await this.#triggers(replayed) : []),
      ...(resource && action === "create-then-delete" ? this.#createsFirst(resource) : []),
      ...(resource && reason === "read_because_dependency_pending" ? this.#pending(resource) : []),
      ...(change.keptBy ?? []).map((place) => named("conditional", place)),
      ...(held?.dependents ?? []).map((address) => named("holds", formatInstance(address))),
    ];
  }

  async #triggers({ instance }: ReplayedInstance): Promise<Influence[]> {
    const { walk, resource } = instance;
    const trace = new Trace(described(instance.trace.name));
    const triggers = new ReplaceTriggers({ beforeRefresh: this.#replay.plan.priorState, history: undefined });
    const fired = await walk.runner.run(trace, (attempt) =>
      walk.reading(new Reader(walk, trace, attempt), (reader) =>
        resource.lifecycle.replaceTriggeredBy.filter(
          (trigger) => triggers.readFiring(instance, reader, trigger).sources.length > 0,
        ),
      ),
    );
    return (fired === FAILED ? [] : fired).flatMap(({ references: [reference] }) =>
      reference ? [{ kind: "trigger", name: referenceText(reference), range: reference.range }] : [],
    );
  }

  /** The block itself, or the nearest one that depends on it and so passes the setting on. */
  #createsFirst(resource: Resource): Influence[] {
    const { graph } = this.#replay.walk.context;
    const own = graph.vertex(resource);
    const asking = [...graph.vertices()].filter((vertex) => resourceOfVertex(vertex)?.lifecycle.createBeforeDestroy);
    const source = asking
      .filter((vertex) => vertex.component.rank >= own.component.rank)
      .sort((a, b) => Number(b === own) - Number(a === own) || a.component.rank - b.component.rank)
      .find((vertex) => reachable([vertex], ({ edges }) => edges).has(own));
    const block = source && resourceOfVertex(source);
    return block ? [influenceOf("create_before_destroy", block)] : [];
  }

  #pending(resource: Resource): Influence[] {
    const { plan, walk } = this.#replay;
    const { rules, configuration } = walk.context;
    const changing = [...plan.changes.filter(({ action }) => action !== "no-op"), ...plan.deferred];
    const blocks = new Set(changing.map(({ address }) => blockOf(configuration.root, address)));
    return rules
      .readPostponers(resource)
      .flatMap((holder) => (blocks.has(holder) ? [influenceOf("pending", holder)] : []));
  }
}

function influenceOf(kind: Influence["kind"], { address, range }: Resource): Influence {
  return { kind, name: formatConfigResource(address), range };
}
