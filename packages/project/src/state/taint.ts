import { formatInstance, type InstanceAddress } from "@swale/addresses";
import { isUndecided, type State } from "@swale/state";
import { warning } from "@swale/syntax";
import { folderBackend } from "../backend/open.ts";
import { refuse } from "../failures/refusal.ts";
import type { Project } from "../folder/project.ts";
import { accessFor, type Inputs } from "../session/inputs.ts";
import { withSession } from "../session/session.ts";
import { hideSecretKeys } from "./secrets.ts";

function whyMissing(state: State, address: InstanceAddress): string {
  const name = formatInstance(address);
  if (state.instance(address)) return `${name} has only deposed objects, which the next apply deletes.`;
  const [sibling] = state.resource(address)?.instances.values() ?? [];
  const remedy = sibling
    ? `Name one instance, such as ${formatInstance(sibling.address)}.`
    : 'Check the address with "swale state list".';
  return `There is no resource instance in the state with the address ${name}. ${remedy}`;
}

interface TaintRequest {
  readonly address: InstanceAddress;
  readonly tainted: boolean;
  /** Makes a missing instance a warning. */
  readonly allowMissing?: boolean | undefined;
}

/** Marks an instance for replacement, or takes that mark off. Returns false if the instance is missing and may be. */
export function setTainted(
  project: Project,
  inputs: Inputs,
  { address, tainted, allowMissing }: TaintRequest,
): Promise<boolean> {
  const { variables, lock, paths } = inputs;
  return withSession(project, async (session) => {
    const name = formatInstance(address);
    if (address.mode !== "managed")
      refuse("Invalid resource address", `Resource instance ${name} cannot be tainted, since it is only ever read.`);
    const store = await session.openState(folderBackend(project, variables, paths), accessFor(lock, "Apply"));
    await hideSecretKeys(project, inputs, store.state);
    const object = store.state.object(address);
    const provider = store.state.providerOf(address);
    if (!object || !provider) {
      if (!allowMissing) refuse("No such resource instance", whyMissing(store.state, address));
      const detail = `Resource instance ${name} was not found, which -allow-missing permits.`;
      project.report([warning("No such resource instance", detail)]);
      return false;
    }
    const isAttached = object.replacementOwed === "attached" || isUndecided(object) || Boolean(object.awaits?.length);
    if (!tainted && !object.tainted && !isAttached)
      refuse("Resource instance is not tainted", `${name} has no taint to take off.`);
    const dropsNotes = isAttached && !tainted;
    const replacementOwed = object.replacementOwed === true || undefined;
    const notes = dropsNotes
      ? { replacementOwed, undecidedSince: undefined, readsSince: undefined, awaits: undefined }
      : {};
    if (object.tainted !== tainted || dropsNotes)
      await store.commit([{ kind: "put", address, provider, object: { ...object, tainted, ...notes } }]);
    return true;
  });
}
