import { shownOutputs } from "@swale/engine";
import { check, refuse, storedState } from "@swale/project";
import { outputsJson, outputsText, printable, rawOutputText, valueJson, valueText } from "@swale/render";
import type { StoredOutput } from "@swale/state";
import { suggest, warning } from "@swale/syntax";
import type { Value } from "@swale/values";
import type { OUTPUT_FLAGS } from "../../arguments/tables/state.ts";
import { UsageError } from "../../arguments/usage-error.ts";
import type { Context } from "../context.ts";
import { printResult } from "../json-into.ts";
import { variableFlags } from "../variables.ts";
import { shownState } from "./shown-state.ts";

type OutputContext = Context<keyof typeof OUTPUT_FLAGS>;
type Outputs = ReadonlyMap<string, StoredOutput>;

function valueOf(outputs: Outputs, name: string): Value {
  const { value } = outputs.get(name) ?? {};
  if (!value) {
    const remedy = suggest(name, outputs.keys(), 'A new output is stored by the next "swale apply".');
    refuse(`Output "${name}" not found`, `The state has no output of this name. ${remedy}`);
  }
  return value;
}

function oneOutput({ flags, project, terminal }: OutputContext, outputs: Outputs, name: string): string {
  const value = valueOf(outputs, name);
  if (!flags.on("raw")) return valueText(value);
  const { text, diagnostics } = rawOutputText(name, value);
  check(diagnostics, project.report);
  return terminal.isScreen ? printable(text) : text;
}

function asText(context: OutputContext, outputs: Outputs, name: string | undefined): string {
  if (outputs.size > 0)
    return name === undefined
      ? outputsText(outputs, context.flags.on("show-sensitive"))
      : oneOutput(context, outputs, name);
  // As in the peers, this is no failure even where a name is given.
  context.project.report([
    warning("No outputs found", 'The state has no outputs. Add an output block, and run "swale apply".'),
  ]);
  return "";
}

/** `swale output`. */
export async function output(context: OutputContext): Promise<number> {
  const { flags, project } = context;
  const [name] = context.operands;
  if (flags.on("raw") && flags.on("json")) throw new UsageError("Incompatible flags", "Choose one of -raw and -json.");
  if (flags.on("raw") && name === undefined)
    throw new UsageError("Output name required", 'Use "swale output -raw NAME".');

  const state = (await storedState(project, variableFlags(flags), flags.text("state")))?.state;
  // JSON holds every value anyway, so it keeps the flags that other programs expect.
  const stored: Outputs = state?.outputs ?? new Map();
  const hidesSecrets = name === undefined && !flags.on("json");
  const listed = state && hidesSecrets ? shownOutputs(await shownState(context, state, flags.text("state"))) : stored;
  printResult(context, {
    text: () => asText(context, listed, name),
    json: () => (name === undefined ? outputsJson(stored) : valueJson(valueOf(stored, name))),
  });
  return 0;
}
