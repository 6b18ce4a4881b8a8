import type { FORCE_UNLOCK_FLAGS } from "../../catalog/flag-tables.ts";
import { isConfirmed } from "./confirm.ts";
import { backendFor } from "../backend.ts";
import type { Context } from "../context.ts";

const QUESTION = {
  title: "Do you really want to force-unlock?",
  description:
    "If the run that holds the lock is still going, two runs could write the state.\nOnly 'yes' will be accepted.",
};

export async function forceUnlock(context: Context<keyof typeof FORCE_UNLOCK_FLAGS>): Promise<number> {
  const { flags, operands, project, view } = context;
  const backend = backendFor(context);
  if (!flags.on("force") && !(await isConfirmed(context, QUESTION, "-force"))) {
    view.note("force-unlock cancelled.");
    return 1;
  }
  await backend.forceUnlock(project.workspace, operands[0] ?? "");
  view.note("The state has been successfully unlocked!", "bold green");
  return 0;
}
