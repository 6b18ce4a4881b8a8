import type { Action, Plan, ResourceChange, Schemas } from "@swale/engine";
import { changeComments, objectName } from "../plan/comments.ts";
import { deferredEntries } from "../plan/deferred.ts";
import { driftEntries } from "../plan/drift.ts";
import { outputChangesText } from "../plan/outputs.ts";
import { ChangePrinter, type PlanEntry } from "../plan/resource.ts";
import { visibleChanges } from "../plan/summary.ts";
import { printableLine } from "../text/escape.ts";
import { PLAIN_STYLE } from "../text/style.ts";

export interface Section {
  readonly title: string;
  /** A reviewer must not miss it, so it gets room first. */
  readonly isUrgent: boolean;
  readonly entries: readonly PlanEntry[];
}

const STYLE = { ...PLAIN_STYLE, color: true };

/** The sections that have entries, the most destructive first. */
export function sectionsOf(plan: Plan, schemas: Schemas): Section[] {
  const printer = new ChangePrinter(schemas, STYLE);
  const changes = visibleChanges(plan);
  const those = (wanted: (change: ResourceChange) => boolean): PlanEntry[] =>
    changes.filter(wanted).map((change) => ({
      name: objectName(change),
      text: () => printer.print(change, changeComments(change, false, STYLE)),
    }));
  const doing = (...actions: Action[]): PlanEntry[] => those(({ action }) => actions.includes(action));
  const later = deferredEntries(plan, printer);
  const outputs = plan.outputs.flatMap((output) => {
    const text = outputChangesText([output], STYLE);
    return text === "" ? [] : [{ name: `output.${printableLine(output.name)}`, text: () => text }];
  });
  const urgent = {
    Destroy: doing("delete"),
    Replace: doing("delete-then-create", "create-then-delete"),
    "Destroy in a later round": later.held,
    Forget: doing("forget"),
    Deferred: later.blocks,
  };
  const others = {
    Update: doing("update"),
    Create: doing("create"),
    Import: those(({ action, importing }) => action === "no-op" && importing !== undefined),
    Move: those(({ action, importing }) => action === "no-op" && importing === undefined),
    "Read during apply": doing("read"),
    Outputs: outputs,
  };
  const isIdle = [...Object.values(urgent), ...Object.values(others)].every((entries) => entries.length === 0);
  const drift = isIdle && plan.mode !== "refresh-only" ? [] : driftEntries(plan, printer);
  return Object.entries({ ...urgent, ...others, "Changed outside of Swale": drift })
    .map(([title, entries]) => ({ title, entries, isUrgent: title in urgent }))
    .filter(({ entries }) => entries.length > 0);
}
