import { formatInstance, formatKey, formatModuleInstance, formatResourceName } from "@swale/addresses";
import type { ResourceChange } from "@swale/engine";
import { quote } from "@swale/values";
import { printableLine } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";
import { conditionText } from "./conditions.ts";

/** The address, with the key of a deposed object. */
export function objectName({ address, deposed }: Pick<ResourceChange, "address" | "deposed">): string {
  return formatInstance(address) + (deposed === undefined ? "" : ` (deposed object ${quote(deposed).slice(1, -1)})`);
}

function fate(change: ResourceChange, drift: boolean, style: Style): string {
  const replaced = paint(style, "bold red", "replaced");
  switch (change.action) {
    case "no-op":
      return "will be imported";
    case "create":
      return "will be created";
    case "read":
      return "will be read during apply";
    case "update":
      return drift ? "has changed" : "will be updated in-place";
    case "delete":
      return drift ? "has been deleted" : `will be ${paint(style, "bold red", "destroyed")}`;
    case "forget":
      return `will no longer be managed by Swale, but ${paint(style, "bold red", "will not be destroyed")}`;
    default:
      if (change.reason === "replace_because_tainted") return `is tainted, so must be ${replaced}`;
      if (change.reason === "replace_because_attached")
        return `must be ${replaced}, since what it is attached to has been replaced`;
      if (change.reason === "replace_by_request") return `will be ${replaced}, as requested`;
      if (change.reason === "replace_by_triggers") return `will be ${replaced} due to changes in replace_triggered_by`;
      return `must be ${replaced}`;
  }
}

/** Why it gets its action, as a clause. Undefined where that goes without saying. */
export function changeReason({ action, reason, address, previousAddress }: ResourceChange): string | undefined {
  if (action === "forget") return "destroy = false is set in the configuration";
  if (action === "forget-then-create") return "the old object will not be destroyed, because destroy = false is set";
  switch (reason) {
    case "read_because_config_unknown":
      return "config refers to values not yet known";
    case "read_because_dependency_pending":
      return "depends on a resource or a module with changes pending";
    case "read_because_check_nested":
      return "config will be reloaded to verify a check block";
    case "delete_because_no_resource_config":
      return `because ${formatResourceName(address)} is not in configuration`;
    case "delete_because_no_module":
      return `because ${formatModuleInstance(address.module)} is not in configuration`;
    case "delete_because_no_move_target": {
      const [from, to] = [formatInstance(previousAddress ?? address), formatInstance(address)];
      return `because ${from} was moved to ${to}, which is not in configuration`;
    }
    case "delete_because_wrong_repetition":
      if (address.key === undefined) return "because resource uses count or for_each";
      return `because resource does not use ${typeof address.key === "number" ? "count" : "for_each"}`;
    case "delete_because_count_index":
      return `because index ${formatKey(address.key)} is out of range for count`;
    case "delete_because_each_key":
      return `because key ${formatKey(address.key)} is not in for_each map`;
    case "delete_because_enabled_false":
      return "because enabled is false";
    default:
      return undefined;
  }
}

/** The lines above a resource that say what happens to it and why, without their `#`. */
export function changeComments(change: ResourceChange, drift: boolean, style: Style): string[] {
  const { action, previousAddress, importing } = change;
  const name = paint(style, "bold", objectName(change));
  const from = previousAddress && formatInstance(previousAddress);
  if (action === "no-op" && from !== undefined) return [`${paint(style, "bold", from)} has moved to ${name}`];

  const lines = [`${name} ${fate(change, drift, style)}`];
  const reason = changeReason(change);
  if (reason) lines.push(`(${reason})`);
  const condition = conditionText(change);
  if (condition) lines.push(`(${condition})`);
  for (const place of change.keptBy ?? [])
    lines.push(`(because the conditional at ${printableLine(place)} keeps an attribute that Terraform drops)`);
  if (change.deposed !== undefined && !drift)
    lines.push("(left over from a partially-failed replacement of this instance)");
  if (change.generatedConfig !== undefined) lines.push("(config will be generated)");
  if (from !== undefined) lines.push(`(moved from ${from})`);
  if (importing && action !== "no-op")
    lines.push(importing.id ? `(imported from ${quote(importing.id)})` : "(will be imported first)");
  if (importing && action.includes("delete"))
    lines.push(paint(style, "yellow", "Warning: this will destroy the imported resource"));
  return lines;
}
