import type { InstanceAddress, InstanceKey } from "@swale/addresses";
import type { Trigger } from "@swale/config";
import { evaluate } from "@swale/eval";
import { error, hasErrors, type Diagnostic } from "@swale/syntax";
import { convert, numbers, types, type Path, type Value } from "@swale/values";
import { namedPart } from "../../blocks/index.ts";
import { replaces } from "../../model/later-destroys.ts";
import type { ResourceChange } from "../../model/plan.ts";
import { isUnchanged } from "../../objects/planning.ts";
import { sameSensitivity } from "../../secrets/marks.ts";
import { entry } from "../../support/collections.ts";
import type { ResourceBlock, ResourceInstance } from "../../walk/contents/resource-block.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";
import { described } from "../../walk/identity.ts";
import type { Node } from "../../walk/trace.ts";
import type { Draft } from "../draft.ts";

/** What one entry of `replace_triggered_by` finds. */
interface Firing {
  /** The instances that it names whose change, in this round or an earlier one, fires it. */
  readonly sources: readonly InstanceAddress[];
  /** Whether it names a deferred instance whose change in a later round may fire it. */
  readonly mayFireLater: boolean;
  readonly mistakes?: readonly Diagnostic[];
  /** Set where its key is unknown. That is a mistake unless the watching instance is deferred. */
  readonly unknownKey?: Diagnostic;
}

export interface Triggering {
  /** The sources of each entry that fires. Instances that watch the same whole block share one list. */
  readonly fired: readonly (readonly InstanceAddress[])[];
  readonly mayFireLater: boolean;
  readonly diagnostics: readonly Diagnostic[];
  /** The errors to report unless the instance is deferred. */
  readonly unknownKeys: readonly Diagnostic[];
}

const SILENT: Firing = { sources: [], mayFireLater: false };
const UNTRIGGERED: Triggering = { fired: [], mayFireLater: false, diagnostics: [], unknownKeys: [] };
const INVALID = "Invalid replace_triggered_by reference";

/** Says whether `replace_triggered_by` names something that this command updates or replaces, in any round. */
export class ReplaceTriggers {
  readonly #past: Pick<Draft, "beforeRefresh" | "history">;
  /** All instances that watch a whole block share one cell, and so one wait each. */
  readonly #wholeBlocks = new Map<ResourceBlock, Map<Trigger, Node<Firing>>>();

  constructor(past: Pick<Draft, "beforeRefresh" | "history">) {
    this.#past = past;
  }

  /** What all the entries of an instance's `replace_triggered_by` come to. */
  readTriggering(instance: ResourceInstance, reader: Reader): Triggering {
    const { replaceTriggeredBy: triggers, triggerMistakes } = instance.resource.lifecycle;
    if (triggers.length + triggerMistakes.length === 0) return UNTRIGGERED;
    const firings = triggers.map((trigger) => this.readFiring(instance, reader, trigger));
    const diagnostics = [...triggerMistakes, ...firings.flatMap(({ mistakes }) => mistakes ?? [])];
    return {
      fired: firings.map(({ sources }) => sources).filter((sources) => sources.length > 0),
      mayFireLater: firings.some(({ mayFireLater }) => mayFireLater),
      diagnostics,
      unknownKeys: firings.flatMap(({ unknownKey }) => unknownKey ?? []),
    };
  }

  /** Whether one entry fires. */
  readFiring({ frame }: ResourceInstance, reader: Reader, trigger: Trigger): Firing {
    const { range } = trigger.expression;
    const block = frame.module.block(trigger.resource);
    const scope = reader.scope(frame, trigger.references);
    if (!block.repeater) return this.#instance(block, undefined, trigger, reader);
    if (!trigger.key) return reader.read(this.#anyOf(block, trigger), range) ?? SILENT;

    const expansion = reader.read(block.repeater.node, range);
    const { value, diagnostics } = evaluate(trigger.key, scope);
    if (!expansion) return SILENT;
    if (hasErrors(diagnostics)) return { ...SILENT, mistakes: diagnostics };
    if (value.kind === "unknown") {
      const detail = `The key of ${block.name} is not known until apply. Use each.key, or name the whole resource.`;
      return { ...this.#unknownInstances(block), unknownKey: error(INVALID, detail, range) };
    }
    if (expansion.shape === "unknown") return this.#unknownInstances(block);
    const key = keyOf(value, block);
    if (key !== undefined && expansion.has(key)) return this.#instance(block, key, trigger, reader);
    const detail = `${block.name} has no instance with this key. Name one that exists, or the whole resource.`;
    return { ...SILENT, mistakes: [error(INVALID, detail, range)] };
  }

  #anyOf(block: ResourceBlock, trigger: Trigger): Node<Firing> {
    const byTrigger = entry(this.#wholeBlocks, block, () => new Map<Trigger, Node<Firing>>());
    return entry(byTrigger, trigger, () =>
      block.module.walk.derive(described(block.name), block.vertex, (reader) => {
        const expansion = block.repeater && reader.read(block.repeater.node);
        if (expansion?.shape === "unknown") return this.#unknownInstances(block);
        const firings = (expansion?.keys ?? []).map((key) => this.#instance(block, key, trigger, reader));
        return {
          sources: firings.flatMap(({ sources }) => sources),
          mayFireLater: firings.some(({ mayFireLater }) => mayFireLater),
        };
      }),
    );
  }

  /** Only an object that exists can be updated or replaced. */
  #unknownInstances({ address }: ResourceBlock): Firing {
    return { sources: [], mayFireLater: this.#past.beforeRefresh.resource(address) !== undefined };
  }

  #instance(block: ResourceBlock, key: InstanceKey, { expression, path }: Trigger, reader: Reader): Firing {
    const { node, trace, address } = block.instance(key);
    if (!reader.read(node, expression.range)) return SILENT;
    const change = trace.change ?? this.#past.history?.planned.get(trace.name);
    return {
      sources: change && alters(change, path) ? [address] : [],
      mayFireLater: trace.preview !== undefined && alters(trace.preview, path),
    };
  }
}

function keyOf(value: Value, { resource }: ResourceBlock): InstanceKey {
  const key = convert(value, resource.repetition?.kind === "count" ? types.number : types.string);
  const found = key.ok ? key.value : value;
  if (found.kind === "number") return numbers.toDouble(found.value);
  return found.kind === "string" ? found.value : undefined;
}

function alters({ action, before, after }: ResourceChange, path: Path): boolean {
  if (action !== "update" && !replaces(action)) return false;
  if (path.length === 0) return true;
  const [old, next] = [namedPart(before, path), namedPart(after, path)];
  return old && next ? !isUnchanged(old, next) || !sameSensitivity(old, next) : old !== next;
}
