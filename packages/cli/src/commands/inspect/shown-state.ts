import { stateForShow } from "@swale/project";
import type { State } from "@swale/state";
import type { VariableFlagName } from "../../arguments/tables/common.ts";
import type { Context } from "../context.ts";
import { variableFlags } from "../variables.ts";

/** A state to print as text. `path` is the file that it came from, if the user has named one. */
export async function shownState(
  { project, flags }: Context<VariableFlagName>,
  state: State,
  path: string | undefined,
): Promise<State> {
  if (flags.find("show-sensitive")) return state;
  return stateForShow(project, variableFlags(flags), state, path === undefined ? "workspace" : "file");
}
