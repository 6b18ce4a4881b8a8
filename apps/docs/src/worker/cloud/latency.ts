import type { SimulatedCall } from "@swale/provider";
import { isMapping, type Value } from "@swale/values";

const SECONDS = new Map([
  ["sim_network", 4],
  ["sim_record", 3],
  ["sim_server", 20],
  ["sim_thing", 2],
]);
const MAX_SECONDS = 3600;

function member(value: Value | undefined, name: string): Value | undefined {
  return value && isMapping(value) ? value.entries.get(name) : undefined;
}

/** A change takes its type's time, or what the tag `seconds` says. Other calls take none. */
export function latency({ action, type = "", planned, prior }: SimulatedCall): number {
  if (!action) return 0;
  const tag = member(member(action === "delete" ? prior : planned, "tags"), "seconds");
  const given = tag?.kind === "string" ? Number(tag.value) : NaN;
  return 1000 * (given >= 0 ? Math.min(given, MAX_SECONDS) : (SECONDS.get(type) ?? 0));
}
