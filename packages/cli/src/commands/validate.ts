import { validateJson } from "@swale/render";
import { hasErrors, type Diagnostic } from "@swale/syntax";
import type { VALIDATE_FLAGS } from "../catalog/flag-tables.ts";
import { readValidated, withEngine } from "../project/engine.ts";
import { explain } from "../project/explain.ts";
import { validateTests } from "../project/tests.ts";
import type { Context } from "./context.ts";
import { variableFlags } from "./variables.ts";

type ValidateContext = Context<keyof typeof VALIDATE_FLAGS>;

/** Every step's diagnostics together, since `-json` prints one document. */
async function findMistakes(context: ValidateContext): Promise<Diagnostic[]> {
  const found: (readonly Diagnostic[])[] = [];
  const project = { ...context.project, report: (diagnostics: readonly Diagnostic[]) => void found.push(diagnostics) };
  try {
    const configuration = await readValidated(project, variableFlags(context.flags));
    found.push(await withEngine(project, configuration, undefined, (engine) => engine.validate()));
    if (!context.flags.on("no-tests"))
      found.push(await validateTests(project, configuration, context.flags.text("test-directory")));
  } catch (fault) {
    found.push(explain(fault));
  }
  return found.flat();
}

export async function validate(context: ValidateContext): Promise<number> {
  const { flags, terminal, view } = context;
  const diagnostics = await findMistakes(context);
  const valid = !hasErrors(diagnostics);
  if (flags.on("json")) terminal.print(validateJson(diagnostics, { secretVariables: view.secretVariables }));
  else {
    view.diagnostics(diagnostics);
    const despite = diagnostics.length > 0 ? ", but there were some validation warnings as shown above" : "";
    if (valid) view.note(`Success! The configuration is valid${despite}.`, "bold green");
  }
  return valid ? 0 : 1;
}
