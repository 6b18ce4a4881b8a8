import { formatInstance } from "@swale/addresses";
import { decidingArguments, laterDestroys, worstCase } from "@swale/engine";
import type { ActionReason, Deferral, Plan, ResourceChange, Tally } from "@swale/engine";
import { moveLists } from "../found-moves/lists.ts";
import { deferralCode, earlyStartJson } from "../json/changes.ts";
import { members, unlessEmpty, type Members } from "../json/document.ts";
import { foundMovesJson } from "../json/found-moves.ts";
import { conditionText } from "../plan/conditions.ts";
import { deferralReason } from "../plan/deferred.ts";
import { earlyBlocks, leftBehindPhrases } from "../plan/early-starts.ts";
import { laterDestroysText, outlookText } from "../plan/later-changes.ts";
import {
  isReplacement,
  plannedCounts,
  plannedTally,
  reportedDrift,
  unreadNote,
  visibleChanges,
} from "../plan/summary.ts";
import { plannedInvocationMessage } from "./actions.ts";
import { resourceJson, type Message } from "./message.ts";

const SHORT_REASONS: Partial<Record<ActionReason, string>> = {
  replace_because_tainted: "tainted",
  replace_because_cannot_update: "cannot_update",
  replace_because_attached: "cannot_update",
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
      replace_only_if_changed: decidingArguments(change),
      importing: importing && { id: unlessEmpty(importing.id) },
      generated_config: change.generatedConfig,
    },
  };
}

export function summaryMessage(
  text: string,
  tally: Tally,
  operation: "plan" | "apply" | "destroy",
  removeLater = 0,
): Message {
  const { added: add, changed: change, imported, destroyed: remove } = tally;
  const changes = {
    add,
    change,
    import: imported,
    remove,
    remove_later: removeLater || undefined,
    action_invocation: tally.invoked ?? 0,
    operation,
  };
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
  const condition = conditionText(change);
  return about("planned_change", change, `Plan to ${actionWord(change)}${condition ? `, ${condition}` : ""}`);
}

function deferralMessage(deferral: Deferral): Message {
  const { address, existing, preview } = deferral;
  const worst = existing && worstCase(deferral);
  const outlook = existing && preview ? `. It ${outlookText(existing, preview.action)}` : "";
  return {
    type: "deferred_change",
    text: `${formatInstance(address)}: Plan deferred, because ${deferralReason(deferral)}${outlook}`,
    body: {
      change: { resource: resourceJson(address), action: worst && actionWord(worst), reason: deferralCode(deferral) },
    },
  };
}

/** `deferred_change` is swale's own. For an object that exists, its `action` is the worst case. */
function deferredMessages({ deferred, held }: Plan): Message[] {
  const deletes = held.map(({ change }) => about("deferred_change", change, "Plan to delete in a later round"));
  return [...deferred.map(deferralMessage), ...deletes];
}

/** `early_start` is swale's own. There is one for each block. */
function earlyMessages(plan: Plan): Message[] {
  return earlyBlocks(plan).map(({ example, count }) => {
    const leftBehind = leftBehindPhrases(example, (text) => text).join(", ");
    return {
      type: "early_start",
      text: `${formatInstance(example.address)}: Starts earlier than in Terraform, without waiting for ${leftBehind}. Use -order=blocks to wait`,
      body: { early_start: { ...earlyStartJson(example), instances: count } },
    };
  });
}

/** `unread_objects` is swale's own. */
function unreadMessages(plan: Plan): Message[] {
  const text = unreadNote(plan);
  return text ? [{ type: "unread_objects", text, body: { count: plan.unreadCount } }] : [];
}

/** `found_moves` is swale's own. */
function foundMovesMessages({ foundMoves }: Plan): Message[] {
  if (!foundMoves) return [];
  const text = moveLists(foundMoves, (code) => code)
    .map(({ title }) => title)
    .join(". ");
  return [{ type: "found_moves", text, body: { found_moves: foundMovesJson(foundMoves) } }];
}

function planSummary(plan: Plan): Message {
  const tally = plannedTally(plan);
  const worst = laterDestroysText(plan);
  const text = `Plan: ${plannedCounts(tally)}${worst ? ` Deferred: ${worst}.` : ""}`;
  return summaryMessage(text, tally, "plan", laterDestroys(plan).length);
}

export function planMessages(plan: Plan): Message[] {
  return [
    ...reportedDrift(plan).map((change) => about("resource_drift", change, `Drift detected (${actionWord(change)})`)),
    ...visibleChanges(plan).map(plannedMessage),
    ...(plan.invocations ?? []).map(plannedInvocationMessage),
    ...deferredMessages(plan),
    ...earlyMessages(plan),
    ...unreadMessages(plan),
    ...foundMovesMessages(plan),
    planSummary(plan),
    ...outputMessages(plan),
  ];
}

/** As in the peers there is no summary, and nothing of an object that is only moved or imported. */
export function savedPlanMessages(plan: Plan): Message[] {
  const operations = visibleChanges(plan).filter(({ action }) => action !== "no-op");
  return [...operations.map(plannedMessage), ...deferredMessages(plan)];
}
