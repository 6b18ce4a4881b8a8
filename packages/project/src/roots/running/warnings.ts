import { formatInstance } from "@swale/addresses";
import {
  hasChanges,
  isRemoteState,
  laterDestroys,
  leavesWork,
  replaces,
  type Plan,
  type ResourceChange,
} from "@swale/engine";
import { warning, type Diagnostic } from "@swale/syntax";
import { isMapping } from "@swale/values";
import { textsIn } from "../reads/given-texts.ts";
import { hasKnownAddress } from "../reads/locations.ts";
import type { Survey } from "../reads/survey.ts";
import { quotedNames, type Root } from "../root.ts";
import type { RunRoots } from "./handover.ts";
import type { PlannedRoot, SavedRoot } from "./model.ts";

const MAX_NAMED = 10;

function list(lines: readonly string[]): string {
  const shown = lines.slice(0, MAX_NAMED).map((line) => `\n  - ${line}`);
  return shown.join("") + (lines.length > MAX_NAMED ? `\n  - and ${lines.length - MAX_NAMED} more` : "");
}

/** A warning for the reads whose state is not known until apply, unless the root says what it depends on. */
export function unknownAddresses(root: Root, { changes, deferred }: Plan): Diagnostic[] {
  const names = [...changes, ...deferred.flatMap(({ preview }) => preview ?? [])]
    .filter(({ address, after }) => isRemoteState(address) && !(isMapping(after) && hasKnownAddress(after.entries)))
    .map(({ address }) => formatInstance(address));
  if (names.length === 0 || root.dependsOn.length > 0) return [];
  const detail =
    `Which state these read is not known until apply:${list(names)}\n\nIf that is another root's, name it in the ` +
    `depends_on of a root block for "${root.name}" in swale.hcl. Otherwise the apply stops at a read of a root that it changes.`;
  return [warning("A read needs a depends_on between roots", detail)];
}

/** The warning for objects that stay in a root's state, because roots that may import them did not finish. */
export function notForgotten(names: readonly string[], importers: readonly Root[]): Diagnostic {
  const detail =
    `These stay in this root's state, since ${quotedNames(importers)} did not finish and may have yet to import them:` +
    `${list(names.toSorted())}\n\nKeep the removed and import blocks, and plan and apply again.`;
  return warning("Objects are not forgotten yet", detail);
}

function leftOutReaders(
  { chosen, order, mode }: RunRoots,
  { uncertain }: Survey,
  { root, plan }: PlannedRoot,
): Diagnostic[] {
  const changed = plan.outputs.filter(({ action }) => action !== "no-op");
  if (mode === "destroy" ? !hasChanges(plan) : changed.length === 0 && !leavesWork(plan)) return [];
  const readers = order.downstreamOf(root).filter((each) => !chosen.has(each));
  const possible = [...uncertain].filter((each) => !chosen.has(each) && !readers.includes(each));
  if (readers.length + possible.length === 0) return [];
  const what = mode === "destroy" ? `destroys "${root.name}"` : `changes outputs of "${root.name}"`;
  const lines = [
    ...readers.map(({ name }) => name),
    ...possible.map(({ name }) => `${name} (its reads are not known)`),
  ];
  const remedy =
    mode === "destroy" ? "Destroy them first, or add each with -root." : "Plan them next, or add each with -root.";
  const detail = `This run ${what}, and leaves out these roots that read it:${lines.map((line) => `\n  - ${line}`).join("")}\n\n${remedy}`;
  return [warning("Readers are left out", detail)];
}

/** The objects that a plan may delete, and whose ids its root has handed out in outputs, by id. */
function doomedAndHandedOut(plan: Plan): Map<string, ResourceChange> {
  const doomed = [...plan.changes.filter(({ action }) => action.includes("delete")), ...laterDestroys(plan)];
  const handedOut = new Set(
    doomed.length > 0 ? [...plan.priorState.outputs.values()].flatMap(({ value }) => textsIn(value)) : [],
  );
  return new Map(
    doomed.flatMap((change) => {
      const id = isMapping(change.before) ? change.before.entries.get("id") : undefined;
      return id?.kind === "string" && handedOut.has(id.value) ? [[id.value, change] as const] : [];
    }),
  );
}

/** A root is applied whole before its readers, so it deletes an object while theirs still refer to it. */
function deletedUnderReaders(upstream: PlannedRoot, readers: readonly PlannedRoot[]): Diagnostic[] {
  const doomed = doomedAndHandedOut(upstream.plan);
  if (doomed.size === 0) return [];
  const lines = readers.flatMap(({ root, plan }) =>
    [...plan.changes, ...plan.deferred.flatMap(({ preview }) => preview ?? [])].flatMap(({ address, before }) => {
      const used =
        address.mode === "managed" ? [...new Set(textsIn(before))].flatMap((text) => doomed.get(text) ?? []) : [];
      return used.map(
        (change) =>
          `${formatInstance(change.address)} ${change.condition ? "may be" : "is"} ${replaces(change.action) ? "replaced" : "deleted"} while ${formatInstance(address)} in "${root.name}" has its id`,
      );
    }),
  );
  if (lines.length === 0) return [];
  const detail =
    `"${upstream.root.name}" is applied before the roots that read it, so:${list(lines)}\n\nIf such an object cannot be ` +
    "deleted while it is in use, first apply a change that has the reader stop using it.";
  return [warning("An object is deleted while another root uses it", detail)];
}

/** The warnings about a plan as a whole. */
export function runWarnings(run: RunRoots, survey: Survey, planned: readonly PlannedRoot[]): Diagnostic[] {
  return planned.flatMap((each) => {
    const readers = run.mode === "normal" ? planned.filter(({ upstream }) => upstream.includes(each.root)) : [];
    return [...leftOutReaders(run, survey, each), ...deletedUnderReaders(each, readers)];
  });
}

/** A saved plan has one round, so the roots downstream of one that needs more are not applied from it. */
export function heldBackInSavedPlan(roots: readonly SavedRoot[]): Diagnostic[] {
  const deferring = roots.filter(({ saved }) => leavesWork(saved.plan)).map(({ root }) => root);
  const unfinished = new Set(deferring);
  const heldBack: Root[] = [];
  for (const { root, saved, upstream } of roots) {
    if (!upstream.some((each) => unfinished.has(each))) continue;
    unfinished.add(root);
    if (hasChanges(saved.plan)) heldBack.push(root);
  }
  if (heldBack.length === 0) return [];
  const detail =
    `Blocks are deferred in ${quotedNames(deferring)}, and a root is applied only once all that it reads has finished. ` +
    `So this saved plan changes nothing in:${list(heldBack.map(({ name }) => name))}\n\nPlan again once it is applied.`;
  return [warning("Some roots wait for another plan", detail)];
}
