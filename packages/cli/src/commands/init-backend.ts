import type { Configuration } from "@swale/config";
import { DEFAULT_WORKSPACE, type State } from "@swale/state";
import { warning } from "@swale/syntax";
import { usageError } from "../arguments/usage-error.ts";
import type { INIT_FLAGS } from "../catalog/flag-tables.ts";
import { backendType } from "../project/backend/kinds.ts";
import { migrate, planMigration, type Migration } from "../project/backend/migrate.ts";
import { backendWith, withState } from "../project/backend/open.ts";
import { readOverrides } from "../project/backend/overrides.ts";
import { isRecordOf, recordBackend, recordedBackend, sameBackend } from "../project/backend/record.ts";
import type { RecordedBackend } from "../project/backend/record.ts";
import { blockSettings, type StateBlocks } from "../project/backend/settings.ts";
import { selectWorkspace } from "../project/backend/workspace.ts";
import { earlyVariables, stateBlocksOf } from "../project/configuration.ts";
import { refuse } from "../project/refusal.ts";
import { watchInterrupts } from "../terminal/interrupts.ts";
import { prompter } from "../terminal/prompt.ts";
import { mayAsk, type Context } from "./context.ts";
import { lockRequest } from "./operation/options.ts";
import { variableFlags } from "./variables.ts";

type InitContext = Context<keyof typeof INIT_FLAGS>;

/** Without `-backend-config`, an unchanged block keeps what an earlier `init` was given. */
function wantedBackend(
  { flags, project }: InitContext,
  blocks: StateBlocks,
  recorded: RecordedBackend | undefined,
): RecordedBackend | undefined {
  const block = blockSettings(blocks);
  const given = flags.all("backend-config").map(({ value }) => value);
  if (!block) {
    const detail = 'The configuration has no "backend" block, so -backend-config has no effect. Add an empty one.';
    if (given.some(Boolean)) project.report([warning("Missing backend configuration", detail)]);
    return undefined;
  }
  if (given.length === 0 && isRecordOf(block, recorded)) return recorded;
  const overrides = readOverrides(project, backendType(block.type), given, blocks.evaluate);
  const kept = Object.entries(block.arguments).filter(([name]) => !overrides.names.includes(name));
  const merged = { ...Object.fromEntries(kept), ...overrides.arguments };
  return { type: block.type, arguments: merged, overridden: overrides.names };
}

function describe({ source, target, copies, left }: Migration): string {
  const [from, to] = [source, target].map(({ settings }) => settings?.type ?? "local");
  return [
    `These workspaces have a state in the previous "${from}" backend that the new "${to}" backend lacks:`,
    ...copies.map((copy) => `- ${copy.from}${copy.overwrites ? ", which would OVERWRITE another state there" : ""}`),
    ...(left.length > 0 ? [`The new backend has no workspaces, so these stay behind: ${left.join(", ")}.`] : []),
    'Enter "yes" to copy them, or "no" to use the new backend as it is.',
  ].join("\n");
}

async function isApproved(
  { flags, environment, terminal, view }: InitContext,
  migration: Migration,
  signal: AbortSignal,
): Promise<boolean> {
  if (flags.on("force-copy")) return true;
  const question = {
    title: "Do you want to copy existing state to the new backend?",
    description: describe(migration),
  };
  const answer = mayAsk(flags, environment) ? (await prompter(terminal, view.style, signal)(question))?.trim() : "";
  if (answer === "yes" || answer === "no") return answer === "yes";
  return refuse(
    "State migration was not approved",
    'The previous backend holds a state, and no "yes" or "no" came. Run "swale init -force-copy" to copy it, or ' +
      '"swale init -reconfigure" to leave it.',
  );
}

async function copyStates(context: InitContext, migration: Migration): Promise<void> {
  const { terminal, view } = context;
  // Only from here on does init hold anything that an interrupt must release.
  const signal = watchInterrupts(terminal, view);
  const project = { ...context.project, signal };
  if (!(await isApproved(context, migration, signal))) return;
  const lock = lockRequest({ ...context, project }, "migration");
  await migrate(project, migration, lock, (line) => view.note(`- ${line}`));
  if (migration.left.length === 0) return;
  const detail = `The new backend has no workspaces, so these are only in the previous one: ${migration.left.join(", ")}.`;
  project.report([warning("Workspaces not copied", detail)]);
}

/** Sets up the root module's backend for later commands, and returns its state. */
export async function initBackend(context: InitContext, { root }: Configuration): Promise<State> {
  const { flags, project, view } = context;
  const migrating = flags.on("migrate-state") || flags.on("force-copy");
  if (migrating && flags.on("reconfigure")) {
    throw usageError(
      "Incompatible flags",
      "-reconfigure copies no state, so it excludes -migrate-state and -force-copy.",
    );
  }
  view.note("Initializing the backend...", "bold");
  const blocks = stateBlocksOf(project, root, earlyVariables(project, variableFlags(flags)));
  const recorded = flags.on("reconfigure") ? undefined : recordedBackend(project);
  const wanted = wantedBackend(context, blocks, recorded);
  const backend = backendWith(project, wanted, blocks);
  const changed = !flags.on("reconfigure") && !sameBackend(wanted, recorded);

  if (changed && recorded && !migrating) {
    const detail =
      `This folder was set up with other settings, for the "${recorded.type}" backend. Run "swale init ` +
      '-migrate-state" to copy its state to the new backend, or "swale init -reconfigure" to copy nothing.';
    refuse("Backend configuration changed", detail, blocks.backend?.range);
  }
  const migration = changed ? await planMigration(project, backendWith(project, recorded, blocks), backend) : undefined;
  if (migration?.copies.length) await copyStates(context, migration);

  const workspace = backend.singleWorkspace ? DEFAULT_WORKSPACE : project.workspace;
  // Settings are recorded once they are seen to work, so that a mistyped one is simply corrected.
  const state = await withState({ ...project, workspace }, backend, { access: "read" }, (session) => session.state);
  if (workspace !== project.workspace) selectWorkspace(project, workspace);
  if (!wanted || wanted !== recorded) recordBackend(project, wanted);
  return state;
}
