// What the commands that change a state by hand must do about the secrets that it holds without a mark.
import { formatInstance, type InstanceAddress } from "@swale/addresses";
import { isSourceOfSecrets, type RecordedState } from "@swale/engine";
import type { State, StateEdit } from "@swale/state";
import type { Project } from "../folder/project.ts";
import type { Inputs } from "../session/inputs.ts";
import { restoreRecord } from "./for-show.ts";

function restored(project: Project, { variables, paths }: Inputs, state: State): Promise<RecordedState> {
  return restoreRecord(project, variables, state, paths?.state === undefined ? "workspace" : "file");
}

function hideRecordedKeys(project: Project, state: State): void {
  for (const { object } of state.objects()) for (const key of object.secretKeys ?? []) project.onSecretKey?.(key);
}

/** Has the secret keys of a state hidden in whatever the command prints. */
export async function hideSecretKeys(project: Project, inputs: Inputs, state: State): Promise<void> {
  const hasKeys = [...state.objects()].some(({ address }) =>
    [address, ...address.module].some(({ key }) => typeof key === "string"),
  );
  if (hasKeys && project.onSecretKey) hideRecordedKeys(project, (await restored(project, inputs, state)).withGuesses);
}

/**
 * The edits that must come before these instances leave a state that Terraform or OpenTofu wrote last. Each records the
 * secrets that it is known to hold, for the state that it may go to. If one is where a secret comes from, nothing will
 * tell later which values hold that, so all that may is recorded now.
 */
export async function editsKeepingSecrets(
  project: Project,
  inputs: Inputs,
  state: State,
  leaving: readonly InstanceAddress[],
): Promise<StateEdit[]> {
  const { certain, withGuesses } = await restored(project, inputs, state);
  hideRecordedKeys(project, withGuesses);
  const names = new Set(leaving.map(formatInstance));
  const leavers = [...certain.objects()].filter(({ address }) => names.has(formatInstance(address)));
  const losesSource = leavers.some(isSourceOfSecrets);
  const staying = [...withGuesses.objects()].filter(({ address }) => !names.has(formatInstance(address)));
  const objects = losesSource ? [...leavers, ...staying] : leavers;
  const outputs = losesSource ? [...withGuesses.outputs] : [];
  return [
    ...objects
      .filter(({ address, deposed, object }) => object !== state.object(address, deposed))
      .map((placed): StateEdit => ({ kind: "put", ...placed })),
    ...outputs
      .filter(([name, output]) => output !== state.outputs.get(name))
      .map(([name, output]): StateEdit => ({ kind: "setOutput", name, ...output })),
  ];
}
