import {
  configResourceOf,
  formatConfigResource,
  formatInstance,
  formatModulePath,
  formatResourceName,
} from "@swale/addresses";
import type { InstanceKey } from "@swale/addresses";
import type { Resource } from "@swale/config";
import type { SourceRange } from "@swale/syntax";
import { attributeStep, deepMarks, isWhollyKnown, valueAt, type Path, type Value } from "@swale/values";
import { locate } from "../../blocks/index.ts";
import type { CauseKind, RootCause } from "../../model/causes.ts";
import type { ResourceChange, Triggered } from "../../model/plan.ts";
import { unknownAttributes } from "../../objects/unknown-parts.ts";
import { isUnchanged } from "../../objects/planning.ts";
import type { Replay, ReplayedInstance } from "../../replay/replay.ts";
import { isRemoteState } from "../../secrets/recorded.ts";
import type { CallBlock } from "../../walk/contents/call-block.ts";
import type { ResourceBlock, ResourceInstance } from "../../walk/contents/resource-block.ts";
import { argumentsAt } from "../why/routes.ts";
import { blamedAttributes, isSet } from "./blamed-attributes.ts";
import { Clue, Clues, endAt, Evidence, type Finding, type Lead } from "./clue.ts";
import { KEYS, overlap, partKey, partOf, type Part } from "./parts.ts";
import { PlanFacts } from "./plan-facts.ts";
import { ValueClues, type Objects } from "./value-clues.ts";

function seen(kind: CauseKind, name: string, range?: SourceRange): Finding {
  return { own: { kind, name, range }, evidence: Evidence.seen };
}

function blockName({ address }: Pick<ResourceChange, "address">): string {
  return formatConfigResource(configResourceOf(address));
}

function attributeOf([step]: Path): string {
  return step?.kind === "attribute" ? step.name : "";
}

function withAttribute(name: string, attribute: Part[number]): string {
  return typeof attribute === "string" && attribute !== "" ? `${name}.${attribute}` : name;
}

/** The old value of an argument, where it can be compared with what expressions give. */
function comparable(value: Value | undefined): Value | undefined {
  return value && value.type.depth === 0 && deepMarks(value) === 0 && isWhollyKnown(value) ? value : undefined;
}

/** Follows the action that a plan has for an object back to the arguments, triggers and repetitions behind it. */
export class ChangeClues implements Objects {
  readonly values: ValueClues;
  readonly #replay: Replay;
  readonly #facts: PlanFacts;
  readonly #clues = new Clues();

  constructor(replay: Replay) {
    this.#replay = replay;
    this.#facts = new PlanFacts(replay);
    this.values = new ValueClues(replay, this);
  }

  /** Why an object gets its action. */
  change(change: ResourceChange): Clue {
    return this.#clues.about(change, "", undefined, () => ({ ...this.#inChange(change), isSeen: true }));
  }

  attribute(instance: ResourceInstance, part: Part, old: Value | undefined): Clue {
    const name = withAttribute(instance.trace.name, part[0]);
    return this.#clues.about(instance, `${partKey(part)} ${old !== undefined}`, name, () => {
      const replayed = this.#replay.instances.get(instance.trace);
      const found = replayed && this.#inAttribute(replayed, part);
      if (found) return { ...found, isSeen: true, needsEveryLead: true };
      const earlier: RootCause = {
        kind: "earlier",
        name: withAttribute(blockName(instance), part[0]),
        range: instance.resource.range,
      };
      return old && instance.resource.mode !== "ephemeral" ? { own: earlier } : {};
    });
  }

  changesKeysOf({ name }: ResourceBlock | CallBlock): boolean {
    return this.#facts.rekeyed.has(name);
  }

  #inChange(change: ResourceChange): Finding {
    const { action, reason, deposed, address } = change;
    const name = formatInstance(address);
    const replayed = this.#facts.instances.get(name);
    if (deposed !== undefined) return seen("deposed", name);
    if (action === "delete" || action === "forget") return this.#inRemoval(change);
    if (!replayed || action === "no-op") return {};
    const { range } = replayed.instance.resource;
    if (action === "create") return this.#inCreate(replayed.instance);
    if (action === "read") return this.#inRead(replayed, change);
    if (reason === "replace_because_tainted") return seen("tainted", name, range);
    if (reason === "replace_by_request") return seen("requested", name, range);
    if (reason === "replace_because_attached")
      return seen("earlier", `what ${blockName(change)} is attached to`, range);
    const leads =
      reason === "replace_by_triggers" ? this.#triggers(replayed.instance) : this.#arguments(replayed, change);
    // A trigger without a source has fired in an earlier apply, which ended before this replacement.
    const kind = reason === "replace_by_triggers" ? "earlier" : "provider";
    return {
      leads,
      needsEveryLead: true,
      own: { kind, name: blockName(change), range },
      evidence: Evidence.lastResort,
    };
  }

  #inCreate(instance: ResourceInstance): Finding {
    const { trace, block, resource } = instance;
    if (this.#facts.drift.has(trace.name)) return seen("gone", trace.name, resource.range);
    const hasOthers = this.#replay.plan.priorState.resource(block.address) !== undefined;
    if (block.repeater && hasOthers) return { leads: [{ clue: this.values.repetition(block.repeater) }] };
    return seen("added", blockName(instance), resource.range);
  }

  /** Finds the outermost call or block on the way to the object that no longer has the instance. */
  #inRemoval(change: ResourceChange): Finding {
    const { address } = change;
    let module = this.#replay.walk.root;
    for (const { name, key } of address.module) {
      const call = module.config.calls.get(name);
      const path = formatModulePath([...module.config.path, name]);
      if (!call) return seen("removed", path);
      const block = module.call(call);
      const lost = this.#inLostKey(block, key, path, call.range);
      if (lost) return lost;
      module = block.child(key);
    }
    const resource = module.config.resources.get(formatResourceName(address));
    const lost = resource && this.#inLostKey(module.block(resource), address.key, blockName(change), resource.range);
    return lost ?? seen("removed", blockName(change));
  }

  /** Undefined where the block still has the key. */
  #inLostKey(
    { repeater }: ResourceBlock | CallBlock,
    key: InstanceKey,
    name: string,
    range: SourceRange,
  ): Finding | undefined {
    if (repeater ? repeater.node.value?.has(key) : key === undefined) return undefined;
    const kind = typeof key === "number" ? "count" : typeof key === "string" ? "for_each" : "enabled";
    if (repeater?.repetition.kind !== kind)
      return seen("expression", `the ${repeater?.repetition.kind ?? kind} of ${name}`, range);
    return { leads: [{ clue: this.values.repetition(repeater), via: repeater.repetition.expression.range }] };
  }

  #inRead(replayed: ReplayedInstance, { reason }: ResourceChange): Finding {
    const { instance, config } = replayed;
    const own: RootCause = { kind: "data", name: blockName(instance), range: instance.resource.range };
    const leads =
      reason === "read_because_dependency_pending"
        ? this.#replay.walk.context.rules
            .readPostponers(instance.resource)
            .map((block) => ({ clue: this.#pending(block) }))
        : unknownAttributes(config).map((name) => ({ clue: this.#argument(replayed, [attributeStep(name)]) }));
    return { leads, needsEveryLead: true, own, evidence: Evidence.lastResort };
  }

  /** Why the instances of a block have changes, which put the reading of a data source off. */
  #pending(block: Resource): Clue {
    const name = formatConfigResource(block.address);
    return this.#clues.about(block, "", name, () => {
      const changes = this.#facts.changesOfBlock.get(name) ?? [];
      return { leads: changes.map((change) => ({ clue: this.change(change) })), needsEveryLead: true };
    });
  }

  #triggers(instance: ResourceInstance): Lead[] {
    const { resource, trace } = instance;
    const fired = (triggered: Triggered): Finding => ({
      needsEveryLead: true,
      leads: triggered.sources.flatMap((address) => {
        const source = this.#facts.instances.get(formatInstance(address))?.instance;
        if (!source) return [];
        const entries = resource.lifecycle.replaceTriggeredBy.filter((entry) => entry.resource === source.resource);
        return entries.map(({ path, expression }) => ({
          clue: this.attribute(source, partOf(path), undefined),
          via: expression.range,
        }));
      }),
    });
    return (this.#facts.triggered.get(trace.name) ?? []).map((triggered) => ({
      clue: this.#clues.about(triggered, blockName(instance), undefined, () => fired(triggered)),
    }));
  }

  /** The changed arguments that force a replacement, or all of those of an update. */
  #arguments(replayed: ReplayedInstance, change: ResourceChange): Lead[] {
    const blamed = new Set(blamedAttributes(replayed, change, this.#facts.drift.get(replayed.instance.trace.name)));
    const differing = this.#facts.differences(change);
    const within = (outer: Path): readonly Path[] => {
      const inner = differing.filter((path) => overlap(partOf(path), partOf(outer)));
      // A write-only argument, or one whose sensitivity alone changes, shows no difference.
      return inner.length > 0 ? inner : [outer];
    };
    const outer =
      change.replacePaths.length > 0 ? change.replacePaths : Array.from(blamed, (name) => [attributeStep(name)]);
    const paths = outer.filter((path) => blamed.has(attributeOf(path))).flatMap(within);
    return paths.map((path) => ({ clue: this.#argument(replayed, path) }));
  }

  /** Why an argument differs from the object at a path. */
  #argument(replayed: ReplayedInstance, path: Path): Clue {
    const { instance } = replayed;
    return this.#clues.about(replayed, partKey(partOf(path)), undefined, () => {
      const drift = this.#driftAt(instance, partOf(path));
      const configured = this.#inConfiguration(replayed, path);
      if (!drift) return configured;
      const [stored, planned] = [this.#facts.drift.get(instance.trace.name)?.before, instance.trace.change?.after].map(
        (object) => object && valueAt(object, path),
      );
      const isRestored = stored && planned ? isUnchanged(stored, planned) : (stored ?? planned)?.kind !== "unknown";
      const edited = isRestored ? [] : [{ clue: new Clue(undefined, () => configured) }];
      return { leads: [drift, ...edited], needsEveryLead: true };
    });
  }

  #inConfiguration(replayed: ReplayedInstance, path: Path): Finding {
    const { instance } = replayed;
    const { resource, block, frame, trace } = instance;
    const route = partOf(path).map((key) => (key === KEYS ? undefined : key));
    const aims = argumentsAt(resource.body, block.schema.block, route);
    const before = aims.length === 1 && trace.change?.action !== "read" ? trace.change?.before : undefined;
    const old = comparable(before && valueAt(before, path));
    const attribute = attributeOf(path);
    const isProviders = aims.length === 0 && block.schema.block.attributes.get(attribute)?.computed;
    const range = locate(resource.body, block.schema.block, path) ?? resource.range;
    return {
      leads: aims.map(({ expression, route: part }) => ({
        clue: this.values.expression({ expression, part, old }, frame),
      })),
      own: {
        kind: isProviders ? "provider" : "expression",
        name: withAttribute(blockName(instance), attribute),
        range,
      },
    };
  }

  #driftAt({ trace, resource }: ResourceInstance, part: Part): Lead | undefined {
    const drift = this.#facts.drift.get(trace.name);
    const path =
      drift?.action === "update"
        ? this.#facts.differences(drift).find((each) => overlap(partOf(each), part))
        : undefined;
    const name = path && withAttribute(trace.name, attributeOf(path));
    return name ? { clue: endAt({ kind: "drift", name, range: resource.range }, Evidence.seen) } : undefined;
  }

  /** Undefined where that part of the instance is as it was. */
  #inAttribute(replayed: ReplayedInstance, part: Part): Finding | undefined {
    const { instance } = replayed;
    const elsewhere = isRemoteState(instance.resource) ? this.#inOtherRoot(instance, part) : [];
    if (elsewhere.length > 0) return { leads: elsewhere };
    const { change } = instance.trace;
    if (!change || change.reason === "read_because_check_nested") return this.#inResult(replayed, part);
    const [attribute] = part;
    const isGiven = typeof attribute === "string" && isSet(replayed, attribute);
    const whole = { leads: [{ clue: this.change(change) }] };
    if (change.action === "create" || change.action === "read") return whole;
    const paths = this.#facts.differences(change).filter((path) => overlap(partOf(path), part));
    if (paths.length > 0)
      return isGiven ? { leads: paths.map((path) => ({ clue: this.#argument(replayed, path) })) } : whole;
    const drift = this.#driftAt(instance, part);
    return drift && { leads: [drift] };
  }

  /** The root causes of what another root module is about to change in a part of its outputs. */
  #inOtherRoot({ walk, address }: ResourceInstance, part: Part): Lead[] {
    return (walk.context.host.causesBehind?.(address) ?? [])
      .filter(({ output, path }) => overlap(["outputs", output, ...partOf(path)], part))
      .map(({ causes, partial, certain }) => {
        const leads = causes.map((cause) => ({ clue: endAt(cause, Evidence.possible) }));
        return { clue: new Clue(undefined, () => ({ leads, partial, needsEveryLead: certain })) };
      });
  }

  /** A data source that was read while planning gives another result for other arguments, or by itself. */
  #inResult(replayed: ReplayedInstance, part: Part): Finding | undefined {
    const { trace, resource } = replayed.instance;
    const changed = this.#facts.changedData.get(trace.name) ?? [];
    const path = changed.find((each) => overlap(partOf(each), part));
    if (!path) return undefined;
    if (path.length === 0) return seen("added", blockName(replayed.instance), resource.range);
    const given = changed.filter((each) => isSet(replayed, attributeOf(each)));
    if (given.length > 0) return { leads: given.map((each) => ({ clue: this.#argument(replayed, each) })) };
    return seen("data", withAttribute(trace.name, attributeOf(path)), resource.range);
  }
}
