import { formatInstance } from "@swale/addresses";
import type { ResourceChange } from "./plan.ts";

/** The changes that leave an instance with an object, by its name. A mere delete or forget is not among them. */
export function changesByInstance(changes: readonly ResourceChange[]): Map<string, ResourceChange> {
  const lasting = changes.filter(({ action }) => action !== "delete" && action !== "forget");
  return new Map(lasting.map((change) => [formatInstance(change.address), change]));
}
