import { error } from "@swale/syntax";
import { Refusal } from "../project/refusal.ts";

/** A mistake on the command line. */
export function usageError(summary: string, detail: string): Refusal {
  return new Refusal([error(summary, detail)]);
}

export function notBuilt(what: string): Refusal {
  return usageError("Not supported yet", `Swale does not support ${what} yet.`);
}
