import type { InstanceKey } from "@swale/addresses";
import type { Trigger } from "@swale/config";
import { evaluate } from "@swale/eval";
import { error, type Diagnostic } from "@swale/syntax";
import { convert, types, numbers, type Path, type Value } from "@swale/values";
import { namedPart } from "../blocks/index.ts";
import type { ResourceChange } from "../model/plan.ts";
import { sameSensitivity } from "../objects/marks.ts";
import { isUnchanged } from "../objects/planning.ts";
import { entry } from "../support/collections.ts";
import type { ResourceBlock, ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import type { Node } from "../walk/trace.ts";
import type { History } from "./draft.ts";

export interface Triggering {
  readonly fired: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

const UNTRIGGERED: Triggering = { fired: false, diagnostics: [] };

/** Says whether `replace_triggered_by` names something that this command updates or replaces, in any round. */
export class Triggers {
  readonly #history: History | undefined;
  /** All instances that watch a whole block share one cell, and so one wait each. */
  readonly #wholeBlocks = new Map<ResourceBlock, Map<Trigger, Node<boolean>>>();

  constructor(history: History | undefined) {
    this.#history = history;
  }

  all(instance: ResourceInstance, reader: Reader): Triggering {
    const triggers = instance.resource.lifecycle.replaceTriggeredBy;
    if (triggers.length === 0) return UNTRIGGERED;
    const results = triggers.map((trigger) => this.one(instance, reader, trigger));
    return { fired: results.some((each) => each.fired), diagnostics: results.flatMap((each) => each.diagnostics) };
  }

  one({ frame }: ResourceInstance, reader: Reader, trigger: Trigger): Triggering {
    const { range } = trigger.expression;
    const block = frame.module.block(trigger.resource);
    const scope = reader.scope(frame, trigger.references);
    if (!block.repeater) return { fired: this.#fires(block, undefined, trigger, reader), diagnostics: [] };
    if (!trigger.key) return { fired: reader.read(this.#anyOf(block, trigger), range) ?? false, diagnostics: [] };

    const expansion = reader.read(block.repeater.node, range);
    const key = keyOf(evaluate(trigger.key, scope).value, block);
    if (key === undefined || !expansion || expansion.shape === "unknown") return UNTRIGGERED;
    if (expansion.has(key)) return { fired: this.#fires(block, key, trigger, reader), diagnostics: [] };
    const detail = `${block.name} has no instance with this key. Name one that exists, or the whole resource.`;
    return { fired: false, diagnostics: [error("Invalid replace_triggered_by reference", detail, range)] };
  }

  #anyOf(block: ResourceBlock, trigger: Trigger): Node<boolean> {
    const byTrigger = entry(this.#wholeBlocks, block, () => new Map<Trigger, Node<boolean>>());
    return entry(byTrigger, trigger, () =>
      block.module.walk.derive(block.name, block.vertex, (reader) => {
        const expansion = block.repeater && reader.read(block.repeater.node);
        const keys = expansion?.shape === "unknown" ? [] : (expansion?.keys ?? []);
        return keys.map((key) => this.#fires(block, key, trigger, reader)).includes(true);
      }),
    );
  }

  #fires(block: ResourceBlock, key: InstanceKey, { expression, path }: Trigger, reader: Reader): boolean {
    const { node, trace } = block.instance(key);
    const change = reader.read(node, expression.range) && (trace.change ?? this.#history?.settled.get(trace.name));
    return change !== undefined && alters(change, path);
  }
}

function keyOf(value: Value, { resource }: ResourceBlock): InstanceKey {
  const key = convert(value, resource.repetition?.kind === "count" ? types.number : types.string);
  const found = key.ok ? key.value : value;
  if (found.kind === "number") return numbers.toDouble(found.value);
  return found.kind === "string" ? found.value : undefined;
}

function alters({ action, before, after }: ResourceChange, path: Path): boolean {
  if (action !== "update" && action !== "create-then-delete" && action !== "delete-then-create") return false;
  if (path.length === 0) return true;
  const [old, next] = [namedPart(before, path), namedPart(after, path)];
  return old && next ? !isUnchanged(old, next) || !sameSensitivity(old, next) : old !== next;
}
