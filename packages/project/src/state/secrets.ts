// What the commands that change a state by hand must do about the secrets that it holds without a mark.
import { formatInstance, type InstanceAddress } from "@swale/addresses";
import { holdsUnmarkedSecret, isRemoteState } from "@swale/engine";
import type { State, StateEdit } from "@swale/state";
import type { Project } from "../folder/project.ts";
import type { Inputs } from "../session/inputs.ts";
import { withRecordRestored } from "./for-show.ts";

function restored(project: Project, { variables, paths }: Inputs, state: State): Promise<State | undefined> {
  return withRecordRestored(project, variables, state, paths?.state === undefined ? "workspace" : "file");
}

function hideRecordedKeys(project: Project, state: State): void {
  for (const { object } of state.objects()) for (const key of object.secretKeys ?? []) project.onSecretKey?.(key);
}

/** Has the secret keys of a state hidden in whatever the command prints. */
export async function hideSecretKeys(project: Project, inputs: Inputs, state: State): Promise<void> {
  const hasKeys = [...state.objects()].some(({ address }) =>
    [address, ...address.module].some(({ key }) => typeof key === "string"),
  );
  if (hasKeys && project.onSecretKey) hideRecordedKeys(project, (await restored(project, inputs, state)) ?? state);
}

/**
 * The edits that must go with the removal of these instances. After Terraform or OpenTofu has written a state, only the
 * object that a secret comes from tells which values hold it, so the others get their record before that object goes.
 */
export async function editsKeepingSecrets(
  project: Project,
  inputs: Inputs,
  state: State,
  leaving: readonly InstanceAddress[],
): Promise<StateEdit[]> {
  const recorded = (await restored(project, inputs, state)) ?? state;
  hideRecordedKeys(project, recorded);
  const names = new Set(leaving.map(formatInstance));
  const objects = [...recorded.objects()];
  const losesSource = objects.some(
    (placed) =>
      names.has(formatInstance(placed.address)) && (isRemoteState(placed.address) || holdsUnmarkedSecret(placed)),
  );
  if (!losesSource) return [];
  const changed = objects.filter(
    ({ address, deposed, object }) => !names.has(formatInstance(address)) && object !== state.object(address, deposed),
  );
  const outputs = [...recorded.outputs].filter(([name, output]) => output !== state.outputs.get(name));
  return [
    ...changed.map((placed): StateEdit => ({ kind: "put", ...placed })),
    ...outputs.map(([name, output]): StateEdit => ({ kind: "setOutput", name, ...output })),
  ];
}
