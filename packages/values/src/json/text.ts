import { itemAt } from "../entries/sorted-map.ts";
import { isInfinite } from "../numbers/num.ts";
import { formatNumber } from "../numbers/print.ts";
import { encoded, Mismatch } from "../result.ts";
import type { Value } from "../values/value.ts";
import { withHtmlEscaped } from "./stringify.ts";

/**
 * A value as compact JSON text, as the peers' `jsonencode` writes it. Marks are ignored. Throws an `EncodeError` for
 * an unknown or an infinity.
 */
export function toJsonText(value: Value): string {
  return encoded(() => write(value));
}

/** A control character, one of `"\\<>&`, or anything from U+2028 on. */
const MAY_NEED_ESCAPE = /[^ !#-%'-;=?-[\]-\u2027]/;

function quoted(text: string): string {
  return MAY_NEED_ESCAPE.test(text) ? withHtmlEscaped(JSON.stringify(text)) : `"${text}"`;
}

function labelOf(name: string): string {
  return `${quoted(name)}:`;
}

/** The size up to which a container is built by `+`, which is quick but holds on to each piece. */
const SMALL_SIZE = 256;
const MAX_SHAPES = 64;

/** What goes before each member, with its comma, for the names that small objects had lately. */
const leads = new Map<readonly string[], readonly string[]>();

function leadsOf(names: readonly string[]): readonly string[] {
  let found = leads.get(names);
  if (found === undefined) {
    if (leads.size === MAX_SHAPES) leads.clear();
    leads.set(names, (found = names.map((name, i) => (i === 0 ? "" : ",") + labelOf(name))));
  }
  return found;
}

function writeSmall(parts: readonly Value[], names: readonly string[] | undefined): string {
  const before = names && leadsOf(names);
  let text = "";
  for (let i = 0; i < parts.length; i++) text += (before?.[i] ?? (i === 0 ? "" : ",")) + write(itemAt(parts, i));
  return text;
}

/** Joins a few parts at a time, so that their pieces are let go early. */
function writeLarge(parts: readonly Value[], names: readonly string[] | undefined): string {
  const runs: string[] = [];
  for (let start = 0; start < parts.length; start += SMALL_SIZE) {
    const run = parts.slice(start, start + SMALL_SIZE);
    runs.push(run.map((part, i) => (names ? labelOf(itemAt(names, start + i)) + write(part) : write(part))).join());
  }
  return runs.join();
}

function write(value: Value): string {
  switch (value.kind) {
    case "string":
      return quoted(value.value);
    case "number":
      if (isInfinite(value.value)) throw new Mismatch("infinity cannot be written as JSON");
      return formatNumber(value.value);
    case "bool":
      return String(value.value);
    case "null":
      return "null";
    case "unknown":
      throw new Mismatch("a value that is not known yet cannot be written as JSON");
    case "map":
    case "object":
      return `{${(value.size > SMALL_SIZE ? writeLarge : writeSmall)(value.entries.items, value.entries.names)}}`;
    default:
      return `[${(value.size > SMALL_SIZE ? writeLarge : writeSmall)(value.elements, undefined)}]`;
  }
}
