import type { Json, WritableJson } from "@swale/values";
import type { Announcement, RenewedRead } from "../model/entries.ts";
import { asObject, asText, count, list, mapping, optionalText, text } from "./fields.ts";
import { readPath, writePath } from "./paths.ts";

export function readRenewedRead(entry: Json): RenewedRead {
  const json = asObject(entry);
  return {
    number: count(json, "number"),
    data: text(json, "data"),
    path: readPath(json.path ?? null),
    element: json.element === undefined ? undefined : mapping(json, "element", asText),
    awaits: optionalText(json, "awaits"),
  };
}

export function writeRenewedReads(reads: readonly RenewedRead[]): WritableJson {
  return reads.map(({ number, data, path, element, awaits }) => ({
    number,
    data,
    path: writePath(path),
    element: element && Object.fromEntries(element),
    awaits,
  }));
}

export function readAnnouncement(entry: Json): Announcement {
  const json = asObject(entry);
  return {
    ticket: optionalText(json, "ticket"),
    notes: list(json, "notes", asText),
    readers: list(json, "readers", asText),
  };
}

export function writeAnnouncements(announcements: readonly Announcement[]): WritableJson {
  return announcements.map(({ ticket, notes, readers }) => ({ ticket, notes, readers }));
}
