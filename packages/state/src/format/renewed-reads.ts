import type { Json, JsonObject, WritableJson } from "@swale/values";
import type { Announcement, AwaitedRenewal, RenewedRead } from "../model/entries.ts";
import { asObject, asText, count, list, text } from "./fields.ts";
import { readPath, writePath } from "./paths.ts";

export function readRenewedRead(entry: Json): RenewedRead {
  const json = asObject(entry);
  return {
    number: count(json, "number"),
    data: text(json, "data"),
    path: readPath(json.path ?? null),
    awaits: json.awaits === undefined ? undefined : readAwaited(asObject(json.awaits)),
  };
}

function readAwaited(json: JsonObject): AwaitedRenewal {
  return { lineage: text(json, "lineage"), read: text(json, "read") };
}

export function writeRenewedReads(reads: readonly RenewedRead[]): WritableJson {
  return reads.map(({ number, data, path, awaits }) => ({
    number,
    data,
    path: writePath(path),
    awaits: awaits && { lineage: awaits.lineage, read: awaits.read },
  }));
}

export function readAnnouncement(entry: Json): Announcement {
  const json = asObject(entry);
  return { ticket: text(json, "ticket"), reads: list(json, "reads", asText), readers: list(json, "readers", asText) };
}

export function writeAnnouncements(announcements: readonly Announcement[]): WritableJson {
  return announcements.map(({ ticket, reads, readers }) => ({ ticket, reads, readers }));
}
