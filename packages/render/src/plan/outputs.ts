import type { OutputChange } from "@swale/engine";
import { SENSITIVE, types, withMarks, type Value } from "@swale/values";
import { nonNull } from "../diff/pair.ts";
import { attributeName, DeltaPrinter } from "../diff/printer.ts";
import { valueDelta } from "../diff/values.ts";
import type { Style } from "../text/style.ts";

/** A line or more for each output that changes. */
export function outputChangesText(outputs: readonly OutputChange[], style: Style): string {
  const printer = new DeltaPrinter(style, true);
  const column = outputs.reduce((widest, { name }) => Math.max(widest, attributeName(name).length), 0);
  let text = "";
  for (const { name, action, before, after, beforeSensitive, afterSensitive } of outputs) {
    if (action === "no-op") continue;
    const side = (value: Value, sensitive: boolean): Value | undefined =>
      nonNull(sensitive ? withMarks(value, SENSITIVE) : value);
    // An output that is sensitive on either side is hidden on both, even where that side is null.
    const secret = (beforeSensitive || afterSensitive) && !style.showSensitive;
    const delta = valueDelta({ before: side(before, secret), after: side(after, secret) }, types.dynamic);
    const edit = delta.edit === "keep" && beforeSensitive !== afterSensitive ? "change" : delta.edit;
    if (edit === "keep") continue;
    const value = printer.value(delta, { depth: 0, whole: false, toNull: true });
    text += `${printer.margin(0, edit)}${attributeName(name).padEnd(column)} = ${value}\n`;
  }
  return text;
}
