import { formatProviderConfig, instanceOf, type InstanceAddress } from "@swale/addresses";
import { parseJson, stringifyJson, type Json, type WritableJson } from "@swale/values";
import type { StateEdit } from "../model/edit.ts";
import { AddressReader, readKey, writeKey, writeResourceAddress } from "./addresses.ts";
import { readCheckResult, writeCheckResults } from "./checks.ts";
import { asObject, FormatError, list, optionalText, text } from "./fields.ts";
import { readObject, writeObject } from "./objects.ts";
import { readOutput, writeOutput } from "./outputs.ts";
import { readAnnouncement, readRenewedRead, writeAnnouncements, writeRenewedReads } from "./renewed-reads.ts";

function writeAddress(address: InstanceAddress): WritableJson {
  const { module, mode, type, name } = writeResourceAddress(address);
  return { module, mode, type, name, index_key: writeKey(address.key) };
}

function writeEdit(edit: StateEdit): WritableJson {
  const { kind } = edit;
  switch (kind) {
    case "put":
      return {
        kind,
        address: writeAddress(edit.address),
        deposed: edit.deposed,
        provider: formatProviderConfig(edit.provider),
        object: writeObject(edit.object, undefined, undefined, undefined),
        resource_fields: edit.resourceFields,
      };
    case "remove":
    case "depose":
    case "restore":
      return { kind, address: writeAddress(edit.address), deposed: edit.deposed };
    case "move":
      return { kind, moves: edit.moves.map(({ from, to }) => ({ from: writeAddress(from), to: writeAddress(to) })) };
    case "setProvider":
      return { kind, address: writeResourceAddress(edit.address), provider: formatProviderConfig(edit.provider) };
    case "setOutput":
      return { kind, name: edit.name, output: writeOutput(edit) };
    case "removeOutput":
      return { kind, name: edit.name };
    case "setCheckResults":
      return { kind, results: writeCheckResults(edit.results) };
    case "setRenewedReads":
      return { kind, reads: writeRenewedReads(edit.reads) };
    case "setAnnouncements":
      return { kind, announcements: writeAnnouncements(edit.announcements) };
  }
}

function readEdit(entry: Json, addresses: AddressReader): StateEdit {
  const json = asObject(entry);
  const instance = (field: Json | undefined): InstanceAddress =>
    instanceOf(addresses.resource(asObject(field)), readKey(asObject(field)));
  const { kind } = json;
  switch (kind) {
    case "put":
      return {
        kind,
        address: instance(json.address),
        deposed: optionalText(json, "deposed"),
        provider: addresses.provider(text(json, "provider")),
        object: readObject(asObject(json.object), addresses),
        resourceFields: json.resource_fields === undefined ? undefined : asObject(json.resource_fields),
      };
    case "remove":
      return { kind, address: instance(json.address), deposed: optionalText(json, "deposed") };
    case "depose":
    case "restore":
      return { kind, address: instance(json.address), deposed: text(json, "deposed") };
    case "move": {
      const moves = list(json, "moves", asObject);
      return { kind, moves: moves.map(({ from, to }) => ({ from: instance(from), to: instance(to) })) };
    }
    case "setProvider": {
      const provider = addresses.provider(text(json, "provider"));
      return { kind, address: addresses.resource(asObject(json.address)), provider };
    }
    case "setOutput":
      return { kind, name: text(json, "name"), ...readOutput(json.output ?? null) };
    case "removeOutput":
      return { kind, name: text(json, "name") };
    case "setCheckResults":
      return { kind, results: list(json, "results", readCheckResult) };
    case "setRenewedReads":
      return { kind, reads: list(json, "reads", readRenewedRead) };
    case "setAnnouncements":
      return { kind, announcements: list(json, "announcements", readAnnouncement) };
    default:
      throw new FormatError("is not a kind of edit", "kind");
  }
}

/** One line of JSON, made of the state format's own parts. Journals store it, so it may only ever grow. */
export function stringifyEdits(edits: readonly StateEdit[]): string {
  return stringifyJson(edits.map(writeEdit));
}

/** Nothing if the text is not what `stringifyEdits` writes. */
export function parseEdits(source: string): readonly StateEdit[] | undefined {
  const parsed = parseJson(source);
  if (!parsed.ok) return undefined;
  const addresses = new AddressReader();
  try {
    return list({ edits: parsed.value }, "edits", (entry) => readEdit(entry, addresses));
  } catch (fault) {
    if (fault instanceof FormatError) return undefined;
    throw fault;
  }
}
