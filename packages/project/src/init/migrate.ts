import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_WORKSPACE, stringifyState, type OpenOptions, type StateFile, type StateSession } from "@swale/state";
import { error } from "@swale/syntax";
import type { ProjectBackend } from "../backend/open.ts";
import { diagnosticsOf } from "../failures/failure.ts";
import { Refusal, refuse } from "../failures/refusal.ts";
import type { Project } from "../folder/project.ts";
import { peekState, withSession } from "../session/session.ts";
import { fileOf } from "../state/read.ts";

/** One workspace's state, which the new backend lacks. */
interface Copy {
  readonly from: string;
  readonly to: string;
  /** Whether the new backend has another state there. */
  readonly overwrites: boolean;
}

/** The states that a change of backend has to copy. */
export interface Migration {
  readonly source: ProjectBackend;
  readonly target: ProjectBackend;
  readonly copies: readonly Copy[];
  /** Workspaces for which the new backend has no place. */
  readonly left: readonly string[];
  /** Whether the earlier backend has workspaces besides the default one. */
  readonly several: boolean;
}

function onlyWorkspaceOf({ singleWorkspace, hosted }: ProjectBackend): string | undefined {
  return singleWorkspace ? DEFAULT_WORKSPACE : hosted?.only;
}

function isSameState(a: StateSession, b: StateSession): boolean {
  return a.identity?.lineage === b.identity?.lineage && a.state.equals(b.state);
}

/** The name that a workspace gets in the new backend. `taken` are those of the earlier one. */
function destinationOf(
  { environment }: Project,
  { source, target }: Pick<Migration, "source" | "target">,
  from: string,
  taken: readonly string[],
): string {
  const only = onlyWorkspaceOf(target);
  if (only !== undefined) return only;
  // A cloud block calls a workspace by its whole name, where the remote backend leaves out a prefix.
  if (source.hosted && target.settings?.type === "cloud") return source.hosted.nameOf(from);
  if (!target.hosted || from !== DEFAULT_WORKSPACE) return from;
  const name = environment.TF_WORKSPACE;
  if (name && !taken.includes(name)) return name;
  return refuse(
    'The workspace "default" needs a name',
    'It has a state, and the new backend has no workspace "default". Run init again with TF_WORKSPACE set to a new name for it.',
  );
}

/**
 * Finds the states to copy. It takes no lock, since settings that differ, such as a new password, may lead to one
 * state.
 */
export async function planMigration(
  project: Project,
  source: ProjectBackend,
  target: ProjectBackend,
): Promise<Migration> {
  const all = await source.workspaces();
  const current = onlyWorkspaceOf(source) ?? project.workspace;
  const moving = onlyWorkspaceOf(target) ? [current].filter((name) => !source.hosted || all.includes(name)) : all;
  const quiet = { ...project, report: (): void => {} };
  let existing: string[] | undefined;
  const copies: Copy[] = [];
  for (const from of moving) {
    const before = await peekState(quiet, source, from);
    const isBlank = before.state.isEmpty() && before.interrupted.length === 0;
    if (isBlank && target.hosted && (from === DEFAULT_WORKSPACE || target.hosted.only)) continue;
    const to = destinationOf(project, { source, target }, from, all);
    existing ??= await (target.hosted ? target.workspaces() : target.workspaces().catch(() => [DEFAULT_WORKSPACE]));
    if (isBlank && existing.includes(to)) continue;
    if (target.hosted && !existing.includes(to)) {
      copies.push({ from, to, overwrites: false });
      continue;
    }
    const after = await peekState(quiet, target, to);
    const same = isSameState(before, after);
    // An earlier copy that the new backend refused is in its journal here, and looks the same as one that is stored.
    if (same && after.isAheadOfStorage) copies.push({ from, to, overwrites: false });
    else if (!same || !existing.includes(to)) copies.push({ from, to, overwrites: !after.state.isEmpty() });
  }
  return { source, target, copies, left: all.filter((name) => !moving.includes(name)), several: all.length > 1 };
}

/** Saves a copy of a state that is about to be overwritten, and returns its path. */
async function keepOverwritten(
  { dataDirectory }: Project,
  { encryption }: ProjectBackend,
  workspace: string,
  file: StateFile,
): Promise<string> {
  const path = join(dataDirectory, `overwritten-${encodeURIComponent(workspace)}-${Date.now()}.tfstate`);
  const text = stringifyState(file);
  mkdirSync(dataDirectory, { recursive: true });
  writeFileSync(path, (await encryption.state()?.seal(text, file)) ?? text, { mode: 0o600 });
  return path;
}

/** Renames a local state that has been copied, since a fresh `init` would otherwise want to copy it again. */
function retireLocalState({ directory }: Project, workspace: string): void {
  const folder = workspace === DEFAULT_WORKSPACE ? directory : join(directory, "terraform.tfstate.d", workspace);
  const path = join(folder, "terraform.tfstate");
  if (existsSync(path)) renameSync(path, `${path}.backup`);
}

/** Copies each state with its lineage and serial, under the locks of both backends. */
export async function migrate(
  project: Project,
  { source, target, copies }: Migration,
  lock: OpenOptions["lock"],
  note: (line: string) => void,
): Promise<void> {
  for (const { from, to, overwrites } of copies) {
    if (project.signal?.aborted) refuse("Interrupted", "The folder keeps its earlier backend. Run init again.");
    if (target.hosted) await target.createWorkspace(to);
    if (target.hosted && target.hosted.locate(to) === source.hosted?.locate(from)) {
      note(`Workspace "${from}" keeps its state, as "${to}"`);
      continue;
    }
    // The source is opened for writing too, which is refused while a run without a lock is still changing it.
    await withSession(project, async (session) => {
      const before = await session.openState(source, { access: "write", lock }, from);
      const after = await session.openState(target, { access: "write", lock }, to);
      if (!after.state.isEmpty() && !isSameState(before, after)) {
        if (!overwrites)
          refuse("The new backend has changed", `Its workspace "${to}" has a state now. Run init again.`);
        note(
          `Kept the state that workspace "${to}" had in ${await keepOverwritten(project, target, to, fileOf(after))}`,
        );
      }
      await after.overwrite(fileOf(before));
      // Left open, so that the new backend's journal names them too.
      for (const intent of before.interrupted) await after.begin(intent);
    }).catch((fault: unknown) => {
      const detail = `The folder keeps its earlier backend, where the workspace "${from}" still has its state. Mend the cause, and run init again in place of any other command.`;
      throw new Refusal([...diagnosticsOf(fault), error("The state was not copied", detail)]);
    });
    note(`Copied the state of workspace "${from}"`);
  }
  if (!source.settings) for (const { from } of copies) retireLocalState(project, from);
}
