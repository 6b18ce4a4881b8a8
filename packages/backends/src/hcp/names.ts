import { DEFAULT_WORKSPACE } from "@swale/state";
import { failure } from "../failure.ts";
import type { HcpSettings } from "./settings.ts";

/** The one workspace of a configuration that has `name`. The `remote` backend calls it "default". */
export function onlyWorkspace({ type, selection }: HcpSettings): string | undefined {
  if (selection.kind !== "name") return undefined;
  return type === "cloud" ? selection.name : DEFAULT_WORKSPACE;
}

/** The server's name for the workspace that `terraform.workspace` calls `workspace`. */
export function nameOnServer(settings: HcpSettings, workspace: string): string {
  const { selection } = settings;
  if (selection.kind === "name") {
    const only = onlyWorkspace(settings);
    if (workspace === only) return selection.name;
    throw failure(
      "Invalid workspace selection",
      `The configuration names one workspace, so "${only}" must be selected and not "${workspace}". ` +
        'Unset TF_WORKSPACE, and run "swale init".',
    );
  }
  // As in the peers, a name that starts with the prefix is the server's own.
  const lacksPrefix = selection.kind === "prefix" && !workspace.startsWith(selection.prefix);
  if (workspace !== DEFAULT_WORKSPACE) return lacksPrefix ? selection.prefix + workspace : workspace;
  throw failure(
    "No workspace is selected",
    'This backend has no "default" workspace. Run "swale workspace select NAME" or "swale workspace new NAME".',
  );
}
