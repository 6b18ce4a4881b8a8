// A script that sets a variable through the environment gets no error once the variable has another name.
import { nameOf, relativePath } from "../../files/paths.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { RenameRefusal } from "./refusal.ts";

/** Terragrunt passes the keys of `inputs` as `TF_VAR_` variables. A valid name has no character that a pattern escapes. */
function maySet(path: string, text: string, variable: string): boolean {
  if (new RegExp(`TF_VAR_${variable}(?!\\w)`).test(text)) return true;
  const isTerragrunt = nameOf(path).endsWith(".hcl") && /\binputs\s*=/.test(text);
  return isTerragrunt && new RegExp(`(?<![\\w.-])${variable}"?\\s*[=:](?!=)`).test(text);
}

/** Refuses where a script in the workspace sets one of these variables, which may be those of the root module in `folder`. */
export function requireUnscripted(workspace: Workspace, folder: string, variables: readonly string[]): void {
  for (const path of workspace.index.scripts) {
    const text = workspace.mayRead(folder, path) ? workspace.documents.text(path) : undefined;
    const variable = variables.find((each) => text?.includes(each) && maySet(path, text, each));
    if (variable !== undefined)
      throw new RenameRefusal(
        `${relativePath(folder, path)} may set ${variable} through the environment, so the variable's value would change. Rename it by hand.`,
      );
  }
}
