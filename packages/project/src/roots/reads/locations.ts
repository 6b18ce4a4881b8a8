// A location is the text that tells one stored state from all others. A read matches a root that has the same one.
import { formatInstance } from "@swale/addresses";
import type { Cipher, Encryption } from "@swale/backends";
import { isRemoteState, type Plan } from "@swale/engine";
import { DEFAULT_WORKSPACE, type State } from "@swale/state";
import { fromJson, isJsonObject, isMapping, isWhollyKnown, types, unmarkDeep, values, type Value } from "@swale/values";
import { backendOf } from "../../backend/kinds.ts";
import { settingsOf } from "../../backend/remote-states.ts";
import { diagnosticsOf } from "../../failures/failure.ts";
import type { Project, StateAddress } from "../../folder/project.ts";

/** The arguments of a `terraform_remote_state` that say which state it reads. */
export const ADDRESS_ARGUMENTS = ["backend", "config", "workspace"] as const;

/** Finds one of those arguments. */
export type ReadArguments = Pick<ReadonlyMap<string, Value>, "get">;

/** Runs a look-up whose failure is no error here, since planning the root meets it again and reports it. */
export async function unlessRefused<T>(lookUp: () => Promise<T>): Promise<T | undefined> {
  try {
    return await lookUp();
  } catch (fault) {
    // This throws for a bug.
    diagnosticsOf(fault);
    return undefined;
  }
}

/** Whether a read's arguments say which state it reads. */
export function hasKnownAddress(read: ReadArguments): boolean {
  return ADDRESS_ARGUMENTS.every((name) => isWhollyKnown(read.get(name) ?? values.null()));
}

/** The state that a read asks for. Undefined where its arguments are unknown or wrong. */
export async function locateRead(
  project: Project,
  read: ReadArguments,
  cipher: () => Cipher | undefined,
): Promise<StateAddress | undefined> {
  const [backend, config, workspace] = ADDRESS_ARGUMENTS.map((name) => read.get(name));
  if (backend?.kind !== "string" || !hasKnownAddress(read)) return undefined;
  const request = { backend: backend.value, config: values.object(config && isMapping(config) ? config.entries : []) };
  const name = workspace?.kind === "string" ? workspace.value : DEFAULT_WORKSPACE;
  return unlessRefused(async () => {
    const opened = backendOf(project, settingsOf(request), cipher());
    return { backend: opened, workspace: name, location: await opened.locate(name) };
  });
}

/** The reads that a state records from its last apply, by the address of each. */
export async function storedReads(
  project: Project,
  encryption: Encryption,
  state: State,
): Promise<Map<string, StateAddress>> {
  const reads = new Map<string, ReadArguments>();
  for (const { address, object } of state.objects()) {
    const { attributes } = object;
    if (!isRemoteState(address) || !isJsonObject(attributes)) continue;
    const found = new Map<string, Value>();
    for (const name of ADDRESS_ARGUMENTS) {
      const decoded = fromJson(attributes[name] ?? null, name === "config" ? types.dynamic : types.string);
      if (decoded.ok) found.set(name, decoded.value);
    }
    reads.set(formatInstance(address), found);
  }
  return locateAll(project, encryption, reads);
}

/** Leaves out the reads whose arguments do not tell their state. */
async function locateAll(
  project: Project,
  encryption: Encryption,
  reads: ReadonlyMap<string, ReadArguments>,
): Promise<Map<string, StateAddress>> {
  const located = new Map<string, StateAddress>();
  for (const [address, read] of reads) {
    const state = await locateRead(project, read, () => encryption.remoteState(address));
    if (state) located.set(address, state);
  }
  return located;
}

/** The reads that a plan leaves to its apply or to a later round, by the address of each. */
export function lateReads(
  project: Project,
  encryption: Encryption,
  { changes, deferred }: Plan,
): Promise<Map<string, StateAddress>> {
  const reads = new Map<string, ReadArguments>();
  for (const { address, after } of [...changes, ...deferred.flatMap(({ preview }) => preview ?? [])]) {
    const read = isRemoteState(address) ? unmarkDeep(after) : undefined;
    if (read && isMapping(read)) reads.set(formatInstance(address), read.entries);
  }
  return locateAll(project, encryption, reads);
}
