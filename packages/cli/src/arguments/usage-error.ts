import { error } from "@swale/syntax";
import { Refusal } from "../project/refusal.ts";

/** A mistake on the command line. */
export function usageError(summary: string, detail: string): Refusal {
  return new Refusal([error(summary, detail)]);
}

export function unsupported(what: string, reason: string): Refusal {
  return usageError("Not supported", `Swale does not support ${what}. ${reason}`);
}
