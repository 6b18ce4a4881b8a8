import type { FORCE_UNLOCK_FLAGS } from "../../catalog/flag-tables.ts";
import { openBackend } from "../../project/backend/open.ts";
import { readStateBlocks } from "../../project/configuration.ts";
import { isConfirmed } from "./confirm.ts";
import type { Context } from "../context.ts";
import { variableFlags } from "../variables.ts";

const QUESTION = {
  title: "Do you really want to force-unlock?",
  description:
    "If the run that holds the lock is still going, two runs could write the state.\nOnly 'yes' will be accepted.",
};

export async function forceUnlock(context: Context<keyof typeof FORCE_UNLOCK_FLAGS>): Promise<number> {
  const { flags, operands, project, view } = context;
  const backend = openBackend(project, readStateBlocks(project, variableFlags(flags)));
  if (!flags.on("force") && !(await isConfirmed(context, QUESTION, "-force"))) {
    view.note("force-unlock cancelled.");
    return 1;
  }
  await backend.forceUnlock(project.workspace, operands[0] ?? "");
  view.note("The state has been successfully unlocked!", "bold green");
  return 0;
}
