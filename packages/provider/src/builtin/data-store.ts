// The `store` block of `terraform_data`, which copies a write-only input, perhaps an ephemeral one, into the state.
import {
  attributeStep,
  identical,
  isMapping,
  isSequence,
  isWhollyKnown,
  types,
  values,
  type Path,
  type Value,
} from "@swale/values";
import { get, put } from "../in-process/definition.ts";
import type { PlanRequest } from "../provider.ts";
import { defineBlock, type NestedBlockDefinition } from "../schema/define.ts";

/** The private bytes of a plan that keeps the stored value. An ephemeral input may be another by the time of apply. */
const KEEPS_VALUE = Uint8Array.of(1);

export function storeBlock(): NestedBlockDefinition {
  const { bool, dynamic, string } = types;
  const attributes = {
    input: { type: dynamic, optional: true, writeOnly: true, description: "The value to store." },
    output: { type: dynamic, computed: true, description: "The stored value, unless it is sensitive." },
    replace: { type: bool, optional: true, description: "Whether a change of the stored value replaces the resource." },
    sensitive: { type: bool, optional: true, description: "Whether the value goes into sensitive_output." },
    sensitive_output: {
      type: dynamic,
      computed: true,
      sensitive: true,
      description: "The stored value, if sensitive.",
    },
    version: { type: string, optional: true, description: "If set, the input is stored only when this changes." },
  };
  return { nesting: "single", block: defineBlock({ attributes }) };
}

const OTHER_ATTRIBUTES = ["id", "input", "output", "triggers_replace"];

/** An object's attributes, without `store` if it is a whole `terraform_data` that has no such block. */
function withoutUnusedStore(entries: ReadonlyMap<string, Value>): ReadonlyMap<string, Value> {
  const isUnused = entries.get("store")?.kind === "null" && OTHER_ATTRIBUTES.every((name) => entries.has(name));
  return isUnused ? new Map([...entries].filter(([name]) => name !== "store")) : entries;
}

/**
 * Whether two values are the same, but for a null `store` in the `terraform_data` objects that they hold. That attribute
 * comes and goes with the release that wrote a state, and with the first `store` block of a configuration.
 */
export function sameButForUnusedStore(a: Value | undefined, b: Value | undefined): boolean {
  if (!a || !b || a.kind !== b.kind) return false;
  if (isMapping(a) && isMapping(b) && a.entries.size > 0) {
    const [first, second] = [withoutUnusedStore(a.entries), withoutUnusedStore(b.entries)];
    return (
      first.size === second.size && [...first].every(([name, each]) => sameButForUnusedStore(each, second.get(name)))
    );
  }
  if (isSequence(a) && isSequence(b) && a.elements.length > 0)
    return (
      a.elements.length === b.elements.length &&
      a.elements.every((each, index) => sameButForUnusedStore(each, b.elements[index]))
    );
  return identical(a, b);
}

export interface StorePlan {
  readonly store: Value;
  readonly requiresReplace: readonly Path[];
  readonly private?: Uint8Array;
}

function isOn(store: Value, name: string): boolean {
  const flag = get(store, name);
  return flag.kind === "bool" && flag.value;
}

function storedValue(store: Value): Value {
  return get(store, isOn(store, "sensitive") ? "sensitive_output" : "output");
}

/** A `store` block as the state has it, with `value` in the output that its `sensitive` argument picks. */
function holding(written: Value, value: Value): Value {
  const none = values.null();
  if (get(written, "sensitive").kind === "unknown")
    return put(written, { input: none, output: values.dynamic, sensitive_output: values.dynamic });
  const isSensitive = isOn(written, "sensitive");
  return put(written, {
    input: none,
    output: isSensitive ? none : value,
    sensitive_output: isSensitive ? value : none,
  });
}

function keepsValue(before: Value, written: Value): boolean {
  const version = get(written, "version");
  if (version.kind !== "null") return identical(version, get(before, "version"));
  const input = get(written, "input");
  return isWhollyKnown(input) && identical(input, storedValue(before));
}

/** Plans the block. A new value is always unknown, so that it is never in a saved plan. */
export function planStore({ prior, config, plannedPrivate }: PlanRequest): StorePlan {
  const [before, written] = [get(prior, "store"), get(config, "store")];
  if (written.kind !== "object") return { store: written, requiresReplace: [] };
  if (before.kind === "object" && (plannedPrivate?.length || keepsValue(before, written)))
    return { store: holding(written, storedValue(before)), requiresReplace: [], private: KEEPS_VALUE };
  const mayReplace = prior.kind !== "null" && (isOn(written, "replace") || get(written, "replace").kind === "unknown");
  const output = isOn(written, "sensitive") ? "sensitive_output" : "output";
  return {
    store: holding(written, values.dynamic),
    requiresReplace: mayReplace ? [[attributeStep("store"), attributeStep(output)]] : [],
  };
}

/** The block after apply: a value that was planned as unknown is the input as it is now. */
export function applyStore(planned: Value, written: Value): Value {
  return isWhollyKnown(planned) ? planned : holding(planned, get(written, "input"));
}
