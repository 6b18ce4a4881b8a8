import { decidingArguments, type OutrightReason, type ResourceChange } from "@swale/engine";
import { printableLine } from "../text/escape.ts";

/** When a conditional replacement is made, as in "only if subnet_id changes". */
export function onlyIfText(names: readonly string[], followsAnother: boolean | undefined): string {
  const following = followsAnother ? ", or if an object that it waits for is replaced" : "";
  return `only if ${printableLine(names.join(" or "))} changes${following}`;
}

/** The same of a change. Undefined unless it is a conditional replacement. */
export function conditionText(change: ResourceChange): string | undefined {
  const names = decidingArguments(change);
  return names && onlyIfText(names, change.condition?.followsAnother);
}

const OUTRIGHT: Readonly<Record<OutrightReason, string>> = {
  provisioner: "it has a provisioner",
  actions: "it triggers actions",
  source: "the new value comes from an object that is created or replaced, or from a function such as uuid()",
  cycle: "waiting for the new value would close a cycle: it is known only after this object has been deleted",
  read: "other changes are planned with a value that only a new object would have",
};

/** Why a replacement is made even if the unknown values that force it turn out to be the old ones. */
export function outrightText(reason: OutrightReason): string {
  return `It is replaced outright, even if the value stays the same, because ${OUTRIGHT[reason]}.`;
}
