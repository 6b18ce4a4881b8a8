import { compareText } from "@swale/addresses";
import type { StoredOutput } from "@swale/state";
import { isWhollyKnown, unmarkDeep, values, type Value } from "@swale/values";
import type { OutputChange } from "../model/plan.ts";
import { keepStoredGzip } from "../objects/gzip.ts";
import { isUnchanged } from "../objects/planning.ts";
import type { Walk } from "../walk/walk.ts";
import type { Draft } from "./draft.ts";

/** The changes to the root module's outputs. One that is deferred, left out or in error keeps its stored value. */
export function planOutputs(walk: Walk, { stored, options, selection }: Draft): OutputChange[] {
  const declared = walk.root.module.outputs;
  const changes: OutputChange[] = [];
  for (const output of options.mode === "destroy" ? [] : declared.values()) {
    const { value, label } = walk.root.named(output).node;
    if (!value || value.kind === "handle" || label.deferral || output.ephemeral) continue;
    if (options.mode === "refresh-only" && !isWhollyKnown(value)) continue;
    changes.push(outputChange(output.name, stored.outputs.get(output.name), value, output.sensitive));
  }
  for (const [name, before] of selection.isPartial ? [] : stored.outputs) {
    if (declared.has(name) && options.mode !== "destroy") continue;
    changes.push({ ...outputChange(name, before, values.null(), false), action: "delete" });
  }
  return changes.sort((a, b) => compareText(a.name, b.name));
}

export function outputValue(value: Value, stored: StoredOutput | undefined): Value {
  return unmarkDeep(stored ? keepStoredGzip(value, stored.value) : value);
}

function outputChange(
  name: string,
  stored: StoredOutput | undefined,
  value: Value,
  afterSensitive: boolean,
): OutputChange {
  const before = stored?.value ?? values.null();
  const after = outputValue(value, stored);
  const beforeSensitive = stored?.sensitive ?? false;
  const isSame =
    after.kind === "null" ? before.kind === "null" : isUnchanged(before, after) && beforeSensitive === afterSensitive;
  return {
    name,
    action: isSame ? "no-op" : stored ? "update" : "create",
    before,
    after,
    beforeSensitive,
    afterSensitive,
  };
}
