import { formatInstance } from "@swale/addresses";
import { decidingArguments } from "@swale/engine";
import type * as engine from "@swale/engine";
import { explanationsText, PLAIN_STYLE } from "@swale/render";
import type { Change, EarlyStart, Explanation, Invocation, OutputChange } from "../model/plan.ts";
import { valueOf } from "./values.ts";

/** The public form of a resource's change. */
export function changeOf(change: engine.ResourceChange): Change {
  const { address, action, previousAddress, importing, deposed } = change;
  return {
    address: formatInstance(address),
    type: address.type,
    action:
      action === "create-then-delete" || action === "delete-then-create" || action === "forget-then-create"
        ? "replace"
        : action,
    before: valueOf(change.before),
    after: valueOf(change.after),
    onlyIfChanged: decidingArguments(change),
    movedFrom: previousAddress && formatInstance(previousAddress),
    imported: importing !== undefined,
    deposed,
  };
}

/** The public form of an action's run. */
export function invocationOf({ address, config, trigger, caller }: engine.Invocation): Invocation {
  return {
    address: formatInstance(address),
    config: valueOf(config),
    trigger: trigger && { address: formatInstance(trigger.resource), event: trigger.event },
    caller: caller && formatInstance(caller),
  };
}

/** The public form of an operation that starts earlier than in Terraform. */
export function earlyStartOf({ address, leftBehind, leftBehindCount }: engine.EarlyStart): EarlyStart {
  return { address: formatInstance(address), leftBehind: leftBehind.map(formatInstance), leftBehindCount };
}

/** The public form of an output's change. */
export function outputChangeOf({
  name,
  action,
  before,
  after,
  beforeSensitive,
  afterSensitive,
}: engine.OutputChange): OutputChange {
  // A value that only gains or loses its mark would show on the other side.
  const sensitive = beforeSensitive || afterSensitive;
  return {
    name,
    action,
    before: valueOf(before, sensitive && action !== "create"),
    after: valueOf(after, sensitive && action !== "delete"),
  };
}

/** The public form of an answer of `why`. */
export function explanationOf(explanation: engine.Explanation): Explanation {
  const { name: first, alike, reason, attributes, steps } = explanation;
  const awaited = steps.flatMap(({ waits }) => waits.flatMap(({ names }) => names));
  return {
    addresses: [first, ...alike],
    reason,
    attributes: attributes.map(({ name, forcesReplacement }) => ({ name, forcesReplacement })),
    waitsFor: [...new Set(awaited)].filter((name) => name !== first),
    text: explanationsText([explanation], PLAIN_STYLE),
  };
}
