import { compareInstances, contains, formatInstance, type Target } from "@swale/addresses";
import { forgettingEdits } from "@swale/state";
import { refuse } from "../failures/refusal.ts";
import type { Project } from "../folder/project.ts";
import type { Inputs } from "../session/inputs.ts";
import { withSession } from "../session/session.ts";
import { openToEdit } from "./edit.ts";
import { noState } from "./read.ts";
import { editsKeepingSecrets } from "./secrets.ts";

/** Forgets the instances inside `targets`, and deletes no object. Returns their addresses, in order. */
export function removeFromState(
  project: Project,
  inputs: Inputs,
  { targets, dryRun }: { readonly targets: readonly Target[]; readonly dryRun?: boolean | undefined },
): Promise<string[]> {
  return withSession(project, async (session) => {
    const store = await openToEdit(session, inputs, "state-rm");
    // An interrupted operation may have no object in the state. Removing its address dismisses it all the same.
    const all = [...store.state.objects(), ...store.interrupted];
    if (all.length === 0 && !store.identity) noState();
    const matches = all
      .filter(({ address }) => targets.some((target) => contains(target, address)))
      .sort((a, b) => compareInstances(a.address, b.address));
    if (matches.length === 0 && !dryRun) {
      refuse("Invalid target address", 'No matching objects found. "swale state list" shows all that the state has.');
    }
    const addresses = matches.map(({ address }) => address);
    const records = await editsKeepingSecrets(project, inputs, store.state, addresses);
    const removals = forgettingEdits(store.state, matches);
    if (!dryRun) await store.commit([...records, ...removals]);
    return [...new Set(addresses.map(formatInstance))];
  });
}
