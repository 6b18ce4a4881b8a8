import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { formatInstance, parseInstance } from "@swale/addresses";
import { loadModule, type Configuration } from "@swale/config";
import { isPlanFile, type Schemas } from "@swale/engine";
import {
  check,
  configurationFiles,
  decrypted,
  isRootsPlan,
  noState,
  openPlanEngine,
  orRefuse,
  readConfiguration,
  readPlan,
  Refusal,
  refuse,
  schemasOf,
  storedState,
  withSession,
  type SavedPlan,
} from "@swale/project";
import {
  configurationDocument,
  instanceJson,
  instanceText,
  planJson,
  planMarkdown,
  planText,
  stateJson,
  stateText,
} from "@swale/render";
import { parseState, type State } from "@swale/state";
import type { VariableFlagName } from "../../arguments/tables/common.ts";
import type { SHOW_FLAGS, STATE_SHOW_FLAGS } from "../../arguments/tables/state.ts";
import type { Context } from "../context.ts";
import { printResult } from "../json-into.ts";
import { addressIn } from "../planning/options.ts";
import { variableFlags } from "../variables.ts";
import { checkShowFlags, maxSizeOf } from "./show-flags.ts";
import { shownState } from "./shown-state.ts";

type ShowContext = Context<keyof typeof SHOW_FLAGS>;

/** Schemas are decoded on demand, so `render` runs while their providers are still there. */
function withSchemas<T>(
  { project, flags }: Context<VariableFlagName>,
  state: State | undefined,
  render: (schemas: Schemas, configuration: Configuration) => T,
): Promise<T> {
  const configuration = readConfiguration(project, variableFlags(flags));
  return withSession(project, async (session) => {
    const engine = await session.openEngine(configuration, state);
    return render(await schemasOf(project, engine, state), configuration);
  });
}

function planAsText({ flags, project, view, jsonFile }: ShowContext, saved: SavedPlan): Promise<string> {
  const { plan } = saved;
  return withSession(project, async (session) => {
    const { engine, configuration } = await openPlanEngine(session, saved);
    const schemas = await schemasOf(project, engine, plan.priorState);
    jsonFile?.print(planJson(plan, schemas, configuration));
    if (flags.on("markdown")) return planMarkdown(plan, schemas, { maxSize: maxSizeOf(flags) });
    return flags.on("json") ? planJson(plan, schemas, configuration) : planText(plan, schemas, view.style);
  });
}

async function stateAsText(context: ShowContext, state: State | undefined, path?: string): Promise<string> {
  const json = context.flags.on("json");
  const shown = state && !json ? await shownState(context, state, path) : state;
  const render = (schemas: Schemas): string => {
    context.jsonFile?.print(stateJson(state, schemas));
    if (json) return stateJson(state, schemas);
    return shown ? stateText(shown, schemas, context.view.style) : "No state.\n";
  };
  return state ? withSchemas(context, state, render) : render(() => undefined);
}

async function fileAsText(context: ShowContext, path: string): Promise<string> {
  const stored = orRefuse(`Failed to read "${path}"`, () => readFileSync(resolve(context.directory, path)));
  if (isRootsPlan(stored)) return (await import("../roots/inspect.ts")).rootsPlanAsText(context, path);
  const bytes = await decrypted(context.project, variableFlags(context.flags), stored, path);
  if (isPlanFile(bytes)) return planAsText(context, readPlan(context.project, bytes));
  if (context.flags.on("markdown") || context.flags.text("plan") !== undefined) {
    refuse(`"${path}" is not a plan`, 'Name a file that "swale plan -out=FILE" has saved.');
  }
  const parsed = parseState(new TextDecoder().decode(bytes), path);
  if ("file" in parsed) return stateAsText(context, parsed.file?.state, path);
  throw new Refusal([{ ...parsed.diagnostic, summary: `"${path}" is neither a plan nor a readable state` }]);
}

function moduleAsText({ project }: ShowContext, directory: string): string {
  const { configuration, diagnostics } = loadModule(configurationFiles(project), directory);
  project.loaded(configuration);
  check(diagnostics, project.report);
  return configurationDocument(configuration, undefined);
}

async function chosenText(context: ShowContext): Promise<string> {
  const { flags, operands } = context;
  const path = flags.text("plan") ?? operands[0];
  const directory = flags.text("module");
  if (path !== undefined) return fileAsText(context, path);
  if (directory !== undefined) return moduleAsText(context, directory);
  if (!flags.on("config"))
    return stateAsText(context, (await storedState(context.project, variableFlags(flags)))?.state);
  return withSchemas(context, undefined, (schemas, configuration) => {
    if (configuration.root.files.length === 0) refuse("No configuration files", "This folder has no .tf file.");
    return configurationDocument(configuration, schemas);
  });
}

/** `swale show`. */
export async function show(context: ShowContext): Promise<number> {
  checkShowFlags(context.flags, context.operands);
  context.terminal.print(await chosenText(context));
  return 0;
}

/** `swale state show`. */
export async function showInstance(context: Context<keyof typeof STATE_SHOW_FLAGS>): Promise<number> {
  const { flags, operands, view } = context;
  const address = addressIn("resource", operands[0] ?? "", parseInstance);
  const { state } = (await storedState(context.project, variableFlags(flags), flags.text("state"))) ?? noState();
  if (!state.object(address)) {
    const detail = `The state has no instance ${formatInstance(address)}. Give one of those that "swale state list" shows.`;
    refuse("No instance found for the given address", detail);
  }
  const shown = flags.on("json") ? state : await shownState(context, state, flags.text("state"));
  await withSchemas(context, state, (schemas) =>
    printResult(context, {
      text: () => instanceText(shown, address, schemas, view.style) ?? "",
      json: () => instanceJson(state, address, schemas) ?? "",
    }),
  );
  return 0;
}
