// What is said of actions, as text and in the event stream.
import { formatInstance, formatKey, formatResourceName, type InstanceAddress } from "@swale/addresses";
import type { ActionEvent, Invocation } from "@swale/engine";
import type { Members } from "../json/document.ts";
import { EVENT_NAMES } from "../json/invocations.ts";
import { printable, printableLine } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";
import { resourceJson, type Message } from "./message.ts";

export function actionText({ type, address, trigger, caller, message }: ActionEvent, style: Style): string {
  const cause = trigger ? formatInstance(trigger.resource) : `CLI${caller ? ` for ${formatInstance(caller)}` : ""}`;
  const name = printableLine(`${formatInstance(address)} (triggered by ${cause})`);
  switch (type) {
    case "action-start":
      return `${paint(style, "bold", `Action started: ${name}`)}\n`;
    case "action-progress":
      return `${paint(style, "bold", `Action ${name}:`)} ${printable(message)}\n`;
    case "action-complete":
      return `${paint(style, "bold", `Action complete: ${name}`)}\n`;
    case "action-failed":
      return `${paint(style, "bold red", `Action failed: ${name}`)} - ${printable(message)}\n`;
  }
}

function actionJson(address: InstanceAddress): Members {
  const { addr, module, resource, implied_provider, resource_type, resource_name, resource_key } =
    resourceJson(address);
  const names = { action_type: resource_type, action_name: resource_name, action_key: resource_key };
  return { addr, module, action: resource, implied_provider, ...names };
}

export function plannedInvocationMessage({ address, trigger }: Invocation): Message {
  const invocation = {
    action_addr: actionJson(address),
    lifecycle_trigger: trigger && {
      triggering_resource: resourceJson(trigger.resource),
      triggering_event: EVENT_NAMES[trigger.event],
      action_trigger_block_index: trigger.block,
      actions_list_index: trigger.position,
    },
    action_trigger: trigger ? undefined : {},
  };
  const text = `planned action invocation: ${formatResourceName(address)}${formatKey(address.key)}`;
  return { type: "planned_action_invocation", text, body: { invocation } };
}

export function actionMessage({ type, address, trigger, message }: ActionEvent): Message {
  const name = formatInstance(address);
  const resource = trigger && formatInstance(trigger.resource);
  const lead = trigger ? `${resource} (${trigger.block}): ` : "";
  const lifecycle = trigger && {
    resource: resourceJson(trigger.resource),
    trigger_index: trigger.block,
    actions_index: trigger.position,
    trigger_event: EVENT_NAMES[trigger.event],
  };
  const body = (rest: Members = {}): Members => ({
    hook: { action: actionJson(address), ...rest, lifecycle, invoke: trigger ? undefined : {} },
  });
  switch (type) {
    case "action-start": {
      const text = `${trigger ? `${resource}.trigger[${trigger.block}]: ` : ""}Action started: ${name}`;
      return { type: "action_start", text, body: body() };
    }
    case "action-progress":
      return { type: "action_progress", text: `${lead}${name} - ${message}`, body: body({ message }) };
    case "action-complete":
      return { type: "action_complete", text: `${lead}Action complete: ${name}`, body: body() };
    case "action-failed":
      return {
        type: "action_errored",
        text: `${lead}Action errored: ${name} - ${message}`,
        body: body({ error: message }),
      };
  }
}
