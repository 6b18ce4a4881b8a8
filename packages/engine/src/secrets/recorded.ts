// What a state records of unmarked secrets, so that a command which does not read their source hides them too.
import type { ResourceAddress } from "@swale/addresses";
import type { Configuration } from "@swale/config";
import type { PlacedObject, Slot, State, StoredObject, StoredOutput } from "@swale/state";
import {
  fromJson,
  identical,
  impliedType,
  isJsonObject,
  isWhollyKnown,
  markPaths,
  SENSITIVE,
  types,
  unmarkDeep,
} from "@swale/values";
import { valueAt, values, withMarks, type Path, type Value } from "@swale/values";
import { isTerraformData, withoutRepeated } from "./holders.ts";
import { sensitiveIn } from "./marks.ts";
import type { UnmarkedSecrets } from "./unmarked-secrets.ts";

/** Whether a block or an address is that of a `terraform_remote_state` data source. */
export function isRemoteState({ mode, type }: Pick<ResourceAddress, "mode" | "type">): boolean {
  return mode === "data" && type === "terraform_remote_state";
}

/** Whether an object is a `terraform_remote_state` as a peer stores it, which does not say which outputs are sensitive. */
export function isUnrecordedRead({ address, object }: PlacedObject): boolean {
  return isRemoteState(address) && !object.concealedPaths;
}

function isStoredHolder(placed: PlacedObject): boolean {
  return placed.object.sensitivePaths.length > 0 && isTerraformData(placed);
}

/**
 * An object as it is stored once its secrets have been followed. A holder has a record even if that is empty, since only
 * this tells a state whose objects have received no secret from one that a peer has written.
 */
export function asFollowed(placed: PlacedObject): StoredObject {
  const { object } = placed;
  return isStoredHolder(placed) && !object.concealedPaths ? { ...object, concealedPaths: [] } : object;
}

/** Whether a state has holders, and has lost the record of what has received their secrets. */
export function hasUnfollowedHolders(state: State): boolean {
  return [...state.objects()].some((placed) => asFollowed(placed) !== placed.object);
}

/** Whether unmarked secrets may start at an object: another state's outputs, a holder, or an import by a secret id. */
export function isSourceOfSecrets(placed: PlacedObject): boolean {
  return isRemoteState(placed.address) || isStoredHolder(placed) || concealedId(placed.object) !== undefined;
}

/** Whether a state may hold unmarked secrets and have lost its record of them, as it does when a peer writes it. */
export function mayLackRecord(state: State, { modules }: Configuration): boolean {
  let hasRecord = false;
  let hasSource = !state.isEmpty() && modules.some(({ imports }) => imports.length > 0);
  for (const placed of state.objects()) {
    if (isUnrecordedRead(placed)) return true;
    hasRecord ||= placed.object.concealedPaths !== undefined;
    hasSource ||= isStoredHolder(placed);
  }
  return hasSource && !hasRecord;
}

/** A stored object's value, read as plain JSON and without its schema. */
export function plainValue({ attributes, sensitivePaths }: StoredObject): Value {
  const plain = fromJson(attributes, impliedType(attributes));
  return plain.ok ? markPaths(plain.value, sensitivePaths, SENSITIVE) : values.null();
}

/** These paths of a known object as the state keeps them: each once, and none to a part that is null or sensitive. */
export function recordablePaths(object: Value, paths: readonly Path[]): Path[] | undefined {
  if (paths.length === 0) return undefined;
  const recordable = sensitiveIn(markPaths(unmarkDeep(object), paths, SENSITIVE)).filter((path) => {
    const part = valueAt(object, path);
    return part !== undefined && part.kind !== "null" && !(part.marks & SENSITIVE);
  });
  return recordable.length > 0 ? recordable : undefined;
}

/** Those of these paths at which an object stays the same. A part that holds a secret keeps doing so until it changes. */
export function unchangedPaths(paths: readonly Path[], before: Value, after: Value): Path[] {
  return paths.filter((path) => {
    const [old, next] = [valueAt(before, path), valueAt(after, path)];
    return old !== undefined && next !== undefined && isWhollyKnown(next) && identical(old, next);
  });
}

/** The parts of a provider's result that hold a secret's text, and that the plan could not judge, being unknown. */
export function revealedPaths(secrets: UnmarkedSecrets, planned: Value, result: Value): Path[] {
  return secrets.pathsIn(result).filter((path) => {
    const part = valueAt(planned, path);
    return part === undefined || !isWhollyKnown(part);
  });
}

/** Whether an output holds an unmarked secret, where no plan has followed those to it. */
export function isConcealedOutput(secrets: UnmarkedSecrets, value: Value, stored: StoredOutput | undefined): boolean {
  return stored?.concealed === true || secrets.pathsIn(value).length > 0;
}

/** Whether any object of a state has a part that is recorded as concealed. */
export function concealsParts(state: State): boolean {
  for (const { object } of state.objects()) if (object.concealedPaths?.length) return true;
  return false;
}

/** Adds these paths of a stored object's value to those that the state records for it. */
export function recordPaths(state: State, slot: Slot, value: Value, paths: readonly Path[]): void {
  const { address, deposed } = slot;
  const [object, provider] = [state.object(address, deposed), state.providerOf(address)];
  if (!object || !provider || paths.length === 0) return;
  const added = isTerraformData({ address, provider }) ? withoutRepeated(value, paths) : paths;
  const concealedPaths = recordablePaths(value, [...(object.concealedPaths ?? []), ...added]);
  if (concealedPaths) state.apply({ kind: "put", address, deposed, provider, object: { ...object, concealedPaths } });
}

/** The `id` of an object if that holds a secret, as after an import by a sensitive id. */
export function concealedId({ attributes, concealedPaths }: StoredObject): string | undefined {
  const isConcealed = concealedPaths?.some(([step]) => step?.kind === "attribute" && step.name === "id");
  return isConcealed && isJsonObject(attributes) && typeof attributes.id === "string" ? attributes.id : undefined;
}

/**
 * Learns the recorded secrets whose text is secret throughout: ids, and the outputs of other states. Any other
 * concealed part may be a document that is mostly public.
 */
export function learnRecorded(state: State, secrets: UnmarkedSecrets): void {
  for (const { address, object } of state.objects()) {
    const { attributes, concealedPaths } = object;
    if (!concealedPaths?.length || !isJsonObject(attributes)) continue;
    const id = concealedId(object);
    if (id !== undefined) secrets.learn(withMarks(values.string(id), SENSITIVE));
    const outputs = isRemoteState(address) ? fromJson(attributes["outputs"] ?? null, types.dynamic) : undefined;
    if (outputs?.ok) secrets.learn(markPaths(values.object([["outputs", outputs.value]]), concealedPaths, SENSITIVE));
  }
}
