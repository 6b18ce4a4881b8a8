import { ANY_KEY, formatInstance, formatKey, formatModuleInstance, formatResourceName } from "@swale/addresses";
import type { InstanceAddress } from "@swale/addresses";
import type { ActionReason, Plan, ResourceChange, Tally } from "@swale/engine";
import { deferralCode } from "../json/changes.ts";
import { members, unlessEmpty, type Members } from "../json/document.ts";
import { deferralReason } from "../plan/deferred.ts";
import { isReplacement, plannedCounts, plannedTally, reportedDrift, visibleChanges } from "../plan/summary.ts";

/** One line of the event stream, before it gets its level and time. */
export interface Message {
  readonly type: string;
  readonly text: string;
  readonly body?: Members;
}

export function resourceJson(address: InstanceAddress): Members {
  const { module, type, name, key } = address;
  return {
    addr: formatInstance(address),
    module: formatModuleInstance(module),
    resource: formatResourceName(address) + formatKey(key),
    implied_provider: type.split("_", 1)[0],
    resource_type: type,
    resource_name: name,
    resource_key: key === ANY_KEY ? null : (key ?? null),
  };
}

const SHORT_REASONS: Partial<Record<ActionReason, string>> = {
  replace_because_tainted: "tainted",
  replace_because_cannot_update: "cannot_update",
  replace_by_request: "requested",
  replace_by_triggers: "replace_triggered_by",
};

function actionWord(change: ResourceChange): string {
  if (isReplacement(change)) return "replace";
  if (change.action === "no-op") return change.previousAddress ? "move" : change.importing ? "import" : "noop";
  return change.action === "forget" ? "remove" : change.action;
}

function changeBody(change: ResourceChange): Members {
  const { address, previousAddress, reason, importing } = change;
  return {
    change: {
      resource: resourceJson(address),
      previous_resource: previousAddress && resourceJson(previousAddress),
      action: actionWord(change),
      reason: reason && (SHORT_REASONS[reason] ?? reason),
      importing: importing && { id: unlessEmpty(importing.id) },
      generated_config: change.generatedConfig,
    },
  };
}

export function summaryMessage(text: string, tally: Tally, operation: "plan" | "apply" | "destroy"): Message {
  const { added: add, changed: change, imported, destroyed: remove } = tally;
  const changes = { add, change, import: imported, remove, action_invocation: 0, operation };
  return { type: "change_summary", text, body: { changes } };
}

function outputMessages({ outputs }: Plan): Message[] {
  const json = members(
    outputs.map((output) => [output.name, output] as const),
    ({ action, beforeSensitive, afterSensitive }) => ({
      sensitive: beforeSensitive || afterSensitive,
      action: action === "no-op" ? "noop" : action,
    }),
  );
  return json ? [{ type: "outputs", text: `Outputs: ${outputs.length}`, body: { outputs: json } }] : [];
}

function about(type: string, change: ResourceChange, text: string): Message {
  return { type, text: `${formatInstance(change.address)}: ${text}`, body: changeBody(change) };
}

function plannedMessage(change: ResourceChange): Message {
  return about("planned_change", change, `Plan to ${actionWord(change)}`);
}

/** `deferred_change` is swale's own. */
function deferredMessages({ deferred, held }: Plan): Message[] {
  const blocks = deferred.map((deferral): Message => ({
    type: "deferred_change",
    text: `${formatInstance(deferral.address)}: Plan deferred, because ${deferralReason(deferral)}`,
    body: { change: { resource: resourceJson(deferral.address), reason: deferralCode(deferral) } },
  }));
  return [...blocks, ...held.map(({ change }) => about("deferred_change", change, "Plan to delete in a later round"))];
}

export function planMessages(plan: Plan): Message[] {
  const tally = plannedTally(plan);
  return [
    ...reportedDrift(plan).map((change) => about("resource_drift", change, `Drift detected (${actionWord(change)})`)),
    ...visibleChanges(plan).map(plannedMessage),
    ...deferredMessages(plan),
    summaryMessage(`Plan: ${plannedCounts(tally)}`, tally, "plan"),
    ...outputMessages(plan),
  ];
}

/** As in the peers there is no summary, and nothing of an object that is only moved or imported. */
export function savedPlanMessages(plan: Plan): Message[] {
  const operations = visibleChanges(plan).filter(({ action }) => action !== "no-op");
  return [...operations.map(plannedMessage), ...deferredMessages(plan)];
}
