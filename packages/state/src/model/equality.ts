import { isJsonArray, isJsonObject, JsonNumber, pathEquals, toJson, typeEquals, types } from "@swale/values";
import type { Json, Path } from "@swale/values";
import type { Announcement, CheckResult, RenewedRead, StoredOutput } from "./entries.ts";
import type { StoredObject } from "./object.ts";

function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (isJsonArray(a)) return isJsonArray(b) && sameList(a, b, sameJson);
  if (a instanceof JsonNumber) return b instanceof JsonNumber && a.text === b.text;
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]))
  );
}

function sameList<T>(a: ArrayLike<T>, b: ArrayLike<T>, same: (a: T, b: T) => boolean = Object.is): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    const [first, second] = [a[index], b[index]];
    if (first === undefined || second === undefined || !same(first, second)) return false;
  }
  return true;
}

function sameSet(a: readonly string[], b: readonly string[]): boolean {
  return a === b || sameList(a, b) || sameList([...new Set(a)].sort(), [...new Set(b)].sort());
}

function samePaths(a: readonly Path[], b: readonly Path[]): boolean {
  const spell = (path: Path): string =>
    JSON.stringify(path.map((step) => (step.kind === "attribute" ? step.name : toJson(step.key, types.dynamic))));
  return sameList(a, b, pathEquals) || sameSet(a.map(spell), b.map(spell));
}

function sameFlat(a: StoredObject["flatAttributes"], b: StoredObject["flatAttributes"]): boolean {
  if (!a || !b) return a === b;
  return a.size === b.size && [...a].every(([key, text]) => b.get(key) === text);
}

/** On an object with a sensitive part, an empty list differs from none: it says that the part has been followed. */
function sameConcealment(a: StoredObject, b: StoredObject): boolean {
  if (a.sensitivePaths.length > 0 && !a.concealedPaths !== !b.concealedPaths) return false;
  return samePaths(a.concealedPaths ?? [], b.concealedPaths ?? []);
}

/** Whether two objects record the same. The order of keys, paths and dependencies, and unknown fields, do not count. */
export function sameObject(a: StoredObject, b: StoredObject): boolean {
  return (
    a === b ||
    (a.schemaVersion === b.schemaVersion &&
      a.tainted === b.tainted &&
      a.createBeforeDestroy === b.createBeforeDestroy &&
      (a.skipDestroy ?? false) === (b.skipDestroy ?? false) &&
      (a.replacementOwed ?? false) === (b.replacementOwed ?? false) &&
      (a.identitySchemaVersion ?? 0) === (b.identitySchemaVersion ?? 0) &&
      sameSet(a.dependencies, b.dependencies) &&
      sameSet(a.after, b.after) &&
      samePaths(a.sensitivePaths, b.sensitivePaths) &&
      sameConcealment(a, b) &&
      sameSet(a.secretKeys ?? [], b.secretKeys ?? []) &&
      a.undecidedSince === b.undecidedSince &&
      a.renewal?.number === b.renewal?.number &&
      sameSet(a.renewal?.attributes ?? [], b.renewal?.attributes ?? []) &&
      a.readsSince === b.readsSince &&
      sameSet(a.awaits ?? [], b.awaits ?? []) &&
      sameSet(a.tickets ?? [], b.tickets ?? []) &&
      sameList(a.private ?? [], b.private ?? []) &&
      sameFlat(a.flatAttributes, b.flatAttributes) &&
      sameJson(a.identity ?? null, b.identity ?? null) &&
      sameJson(a.attributes, b.attributes))
  );
}

/** Values are compared as they are stored, since a number that is read back need not have its old precision. */
export function sameOutput(a: StoredOutput, b: StoredOutput): boolean {
  if (a.sensitive !== b.sensitive || (a.concealed ?? false) !== (b.concealed ?? false)) return false;
  return a.value === b.value || (typeEquals(a.value.type, b.value.type) && sameJson(toJson(a.value), toJson(b.value)));
}

export function sameCheckResults(a: readonly CheckResult[], b: readonly CheckResult[]): boolean {
  const spell = ({ kind, address, status, objects }: CheckResult): string[] => [
    JSON.stringify([kind, address, status]),
    ...objects.map((object) => JSON.stringify([kind, address, object.address, object.status, object.failureMessages])),
  ];
  return a === b || sameSet(a.flatMap(spell), b.flatMap(spell));
}

export function sameRenewedReads(a: readonly RenewedRead[], b: readonly RenewedRead[]): boolean {
  const isSame = ({ number, data, path, element, awaits }: RenewedRead, other: RenewedRead | undefined): boolean =>
    number === other?.number &&
    data === other.data &&
    pathEquals(path, other.path) &&
    sameFlat(element, other.element) &&
    awaits === other.awaits;
  return a.length === b.length && a.every((read, index) => isSame(read, b[index]));
}

export function sameAnnouncements(a: readonly Announcement[], b: readonly Announcement[]): boolean {
  const isSame = ({ ticket, notes, readers }: Announcement, other: Announcement | undefined): boolean =>
    other !== undefined && ticket === other.ticket && sameList(notes, other.notes) && sameList(readers, other.readers);
  return a.length === b.length && a.every((announcement, index) => isSame(announcement, b[index]));
}
