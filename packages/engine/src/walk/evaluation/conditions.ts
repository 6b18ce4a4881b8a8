import type { Condition } from "@swale/config";
import { evaluate, type Outcome } from "@swale/eval";
import type { CheckStatus } from "@swale/state";
import { error, hasErrors, type Diagnostic } from "@swale/syntax";
import { convert, deepMarks, SENSITIVE, types, type Value } from "@swale/values";
import { withoutKeysInMessage } from "../../secrets/diagnostics.ts";
import { combineStatuses, type Checkable } from "../check-log.ts";
import { isRepresentative } from "../identity.ts";
import type { Trace } from "../trace.ts";
import type { Walk } from "../walk.ts";
import type { Frame } from "./frame.ts";
import type { Reader } from "./reader.ts";

export interface Verdict {
  readonly status: CheckStatus;
  readonly messages: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

export const PASSED: Verdict = { status: "pass", messages: [], diagnostics: [] };

/** `summary` heads the error of a condition that is false. One that is unknown is left for apply. */
export function judge(reader: Reader, frame: Frame, conditions: readonly Condition[], summary: string): Verdict {
  if (conditions.length === 0) return PASSED;
  return combineVerdicts(
    conditions.map((condition) => {
      const scope = reader.scope(frame, condition.references);
      const verdict = verdictOf(
        condition,
        evaluate(condition.condition, scope),
        evaluate(condition.errorMessage, scope),
        summary,
      );
      if (verdict.status !== "fail") return verdict;
      const { secrets, publicNames } = reader.walk.context;
      return {
        ...verdict,
        diagnostics: verdict.diagnostics.map((each) => withoutKeysInMessage(each, secrets, publicNames)),
      };
    }),
  );
}

export function combineVerdicts(verdicts: readonly Verdict[]): Verdict {
  if (verdicts.length === 1 && verdicts[0]) return verdicts[0];
  return {
    status: combineStatuses(verdicts.map((verdict) => verdict.status)),
    messages: verdicts.flatMap((verdict) => verdict.messages),
    diagnostics: verdicts.flatMap((verdict) => verdict.diagnostics),
  };
}

/** Logs an object's verdict, and has apply look again if it is still open or may turn out otherwise. */
export function recordVerdict(walk: Walk, checkable: Checkable, trace: Trace, { status, messages }: Verdict): void {
  if (status === "unknown" || trace.volatile) trace.markForApply();
  if (!isRepresentative(trace.identity))
    walk.checks.record(checkable, { address: trace.name, status, failureMessages: messages });
}

export function verdictOf(rule: Condition, condition: Outcome, message: Outcome, summary: string): Verdict {
  const diagnostics = [...condition.diagnostics, ...message.diagnostics];
  if (hasErrors(condition.diagnostics)) return { status: "error", messages: [], diagnostics };
  const result = convert(condition.value, types.bool);
  if (!result.ok || result.value.kind === "null") {
    const problem = result.ok ? "it is null" : result.error.message;
    const detail = `A condition must be true or false, but ${problem}.`;
    diagnostics.push(error("Invalid condition result", detail, rule.condition.range));
    return { status: "error", messages: [], diagnostics };
  }
  if (result.value.kind !== "bool") return { status: "unknown", messages: [], diagnostics };
  if (result.value.value) return { status: "pass", messages: [], diagnostics };
  const text = messageText(message.value);
  diagnostics.push({ ...error(summary, text, rule.condition.range), values: condition.notes?.() });
  return { status: "fail", messages: [text], diagnostics };
}

function messageText(message: Value): string {
  const marks = deepMarks(message);
  if (marks !== 0) {
    const kind = marks & SENSITIVE ? "a sensitive" : "an ephemeral";
    return `The error message includes ${kind} value, so it is not shown.`;
  }
  const text = convert(message, types.string);
  if (text.ok && text.value.kind === "string") return text.value.value.trim();
  if (message.kind === "unknown") return "The condition is false. Its error message is not known until apply.";
  return "The condition is false, and its error_message is not a string.";
}
