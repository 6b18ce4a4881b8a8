import { quote } from "@swale/values";
import { FunctionError } from "../definition.ts";

export interface Time {
  /** Since 1970, in UTC. */
  readonly nanoseconds: bigint;
  /** Minutes east of UTC. */
  readonly offset: number;
}

const BILLION = 1_000_000_000n;

/** From year, month, day, hour, minute and second; the digits of a fraction; and `Z` or `+hh:mm`. */
export function timeOf(fields: readonly number[], fraction: string, zone: string): Time | undefined {
  const [year = 0, month = 1, day = 1, hour = 0, minute = 0, second = 0] = fields;
  const [zoneHours = 0, zoneMinutes = 0] = zone.slice(1).split(":").map(Number);
  const date = new Date(0);
  // `Date.UTC` would take the year 99 for 1999.
  date.setUTCFullYear(year, month - 1, day);
  if (date.getUTCMonth() !== month - 1 || hour > 23 || minute > 59 || second > 59) return undefined;
  if (zoneHours > 24 || zoneMinutes > 60) return undefined;
  const offset = (zoneHours * 60 + zoneMinutes) * (zone.startsWith("-") ? -1 : 1);
  const seconds = date.getTime() / 1000 + hour * 3600 + (minute - offset) * 60 + second;
  return { nanoseconds: BigInt(seconds) * BILLION + BigInt(fraction.slice(0, 9).padEnd(9, "0")), offset };
}

const STRICT = /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.(\d+))?(Z|[-+](?:[01]\d|2[0-3]):[0-5]\d)$/;
const LENIENT = /^(\d{4})-(\d\d)-(\d\d)T(\d\d?):(\d\d):(\d\d)(?:[.,](\d+))?(Z|[-+]\d\d:\d\d)$/;

/** Reads the argument at `position` as RFC 3339. The peers' `timecmp` alone is lenient. */
export function parseTimestamp(text: string, position: number, reading: "strict" | "lenient" = "strict"): Time {
  const match = (reading === "strict" ? STRICT : LENIENT).exec(text);
  const time = match && timeOf(match.slice(1, 7).map(Number), match[7] ?? "", match[8] ?? "Z");
  if (time) return time;
  const problem = match
    ? "is not a date and time that exists"
    : 'is not an RFC 3339 timestamp, such as "2031-04-05T06:07:08Z"';
  throw new FunctionError(`${quote(text)} ${problem}`, position);
}

/** A Date whose UTC fields show the time on the clock in the time's own zone, to the second. */
export function wallClock({ nanoseconds, offset }: Time): Date {
  const seconds = nanoseconds / BILLION - (nanoseconds % BILLION < 0n ? 1n : 0n);
  return new Date((Number(seconds) + offset * 60) * 1000);
}

export function padded(number: number, width: number): string {
  return (number < 0 ? "-" : "") + String(Math.abs(number)).padStart(width, "0");
}

export function formatOffset(offset: number, separator: string): string {
  const minutes = Math.abs(offset);
  return (offset < 0 ? "-" : "+") + padded(Math.floor(minutes / 60), 2) + separator + padded(minutes % 60, 2);
}

/** RFC 3339 in the time's own zone, with no fraction. */
export function formatTimestamp(time: Time): string {
  const clock = wallClock(time);
  const afterYear = clock.toISOString().slice(-20, -5);
  return padded(clock.getUTCFullYear(), 4) + afterYear + (time.offset === 0 ? "Z" : formatOffset(time.offset, ":"));
}
