import { LimitError, quote } from "@swale/values";
import { FunctionError } from "../definition.ts";
import { formatOffset, padded, type Time, wallClock } from "./timestamp.ts";

const MAX_LAYOUT_LENGTH = 65_536;

const MONTHS = "January February March April May June July August September October November December";
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";

/** For each letter, what it gives when written once, twice and so on. */
function spellings(time: Time): Readonly<Record<string, readonly (string | undefined)[]>> {
  const clock = wallClock(time);
  const numeric = (number: number): string[] => [String(number), padded(number, 2)];
  const named = (names: string, index: number): string[] => {
    const name = names.split(" ")[index] ?? "";
    return [name.slice(0, 3), name];
  };
  const [year, hour] = [clock.getUTCFullYear(), clock.getUTCHours()];
  const [compact, withColon] = [formatOffset(time.offset, ""), formatOffset(time.offset, ":")];
  return {
    Y: [undefined, padded(year % 100, 2), undefined, padded(year, 4)],
    M: [...numeric(clock.getUTCMonth() + 1), ...named(MONTHS, clock.getUTCMonth())],
    D: numeric(clock.getUTCDate()),
    E: [undefined, undefined, ...named(DAYS, clock.getUTCDay())],
    h: numeric(hour),
    H: numeric(hour % 12 || 12),
    A: [undefined, hour < 12 ? "AM" : "PM"],
    a: [undefined, hour < 12 ? "am" : "pm"],
    m: numeric(clock.getUTCMinutes()),
    s: numeric(clock.getUTCSeconds()),
    Z: [time.offset === 0 ? "Z" : withColon, undefined, time.offset === 0 ? "UTC" : compact, compact, withColon],
  };
}

/** Fills in `formatdate`'s layout: a run of one letter is a verb, and text in single quotes stays as it is. */
export function applyLayout(layout: string, time: Time): string {
  if (layout.length > MAX_LAYOUT_LENGTH)
    throw new LimitError(`A date format may have at most ${MAX_LAYOUT_LENGTH} characters.`);
  const verbs = spellings(time);
  return layout.replace(/''|'(?:[^']+|'')*'?|([A-Za-z])\1*/g, (token: string, letter: string | undefined) => {
    if (letter === undefined) {
      if (token.length === 1 || !token.endsWith("'"))
        throw new FunctionError("a literal in single quotes is never closed", 0);
      return token === "''" ? "'" : token.slice(1, -1).replaceAll("''", "'");
    }
    const text = verbs[letter]?.[token.length - 1];
    if (text !== undefined) return text;
    const valid = verbs[letter]?.flatMap((spelling, i) => (spelling === undefined ? [] : letter.repeat(i + 1)));
    const remedy = valid ? `use ${valid.join(" or ")}` : "put literal letters in single quotes";
    throw new FunctionError(`${quote(token)} is not a date format verb; ${remedy}`, 0);
  });
}
