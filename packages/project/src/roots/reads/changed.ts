import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { LOCAL_SOURCE } from "@swale/config";
import { refuse } from "../../failures/refusal.ts";
import type { Project } from "../../folder/project.ts";
import { foldersAbove, realPathOf } from "../paths.ts";
import type { Root } from "../root.ts";
import { pathsReadBy } from "./read-paths.ts";
import type { Survey, SurveyedRoot } from "./survey.ts";

/** What runs leave in a root's folder: downloads, states with their backups and journals, and locks. */
const LEFT_BY_RUNS = /(?:^|\/)\.terraform\/|\.tfstate(?:[./]|$)/;

async function git({ directory, environment, signal }: Project, ...words: string[]): Promise<string> {
  try {
    const options = { cwd: directory, env: environment, signal, maxBuffer: Infinity };
    return (await promisify(execFile)("git", words, options)).stdout;
  } catch (fault) {
    const said = fault instanceof Error && "stderr" in fault && String(fault.stderr).trim();
    const remedy = "-changed-since needs Git, and a revision that this repository has. A shallow clone may lack it.";
    return refuse("Failed to ask Git what has changed", `${said || String(fault)}\n\n${remedy}`);
  }
}

/** The absolute paths that differ between a revision and the files as they are now, those that Git does not track included. */
async function changedPaths(outer: Project, top: string, revision: string): Promise<string[]> {
  const atTop = { ...outer, directory: top };
  const commit = await git(outer, "rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`);
  const changed = await git(atTop, "diff", "--name-only", "--no-renames", "-z", commit.trim(), "--");
  const untracked = await git(atTop, "ls-files", "--others", "--exclude-standard", "-z");
  const paths = (changed + untracked).split("\0").filter((path) => path !== "" && !LEFT_BY_RUNS.test(path));
  return paths.map((path) => resolve(top, path));
}

/** The folders of a root and of its local modules, also of one that is gone. */
function foldersOf({ root, loaded }: SurveyedRoot): string[] {
  const called = (loaded?.configuration.modules ?? []).flatMap(({ directory, calls }) =>
    [...calls.values()].flatMap(({ source }) =>
      LOCAL_SOURCE.test(source) ? resolve(root.directory, directory, source) : [],
    ),
  );
  return [...new Set([root.directory, ...called])];
}

/** What a root takes from outside those folders: its variable and backend files, its block, and the targets of links. */
function otherSourcesOf({ root, variables }: SurveyedRoot, folders: readonly string[]): string[] {
  const links = folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
        entry.isSymbolicLink() ? join(folder, entry.name) : [],
      ),
    );
  return [
    ...links,
    ...variables.flatMap((flag) => (flag.kind === "var-file" ? flag.path : [])),
    ...root.backendConfig.filter((each) => !each.includes("=")),
    ...(root.declaredIn === undefined ? [] : [root.declaredIn]),
  ];
}

/** A path with the links followed in as much of it as still exists. */
function withLinksFollowed(path: string): string {
  const existing = [path, ...foldersAbove(path)].find((each) => existsSync(each)) ?? path;
  return join(realPathOf(existing), relative(existing, path));
}

/** The roots that use a file or a folder which has changed since a Git revision, or that may do so. */
export async function changedRoots(outer: Project, survey: Survey, revision: string): Promise<Root[]> {
  const top = realPathOf((await git(outer, "rev-parse", "--show-toplevel")).replace(/\r?\n$/, ""));
  const changed = new Set(await changedPaths(outer, top, revision));
  if (changed.size === 0) return [];
  const holdingChanges = new Set([...changed].flatMap(foldersAbove));
  // What has changed may also lie above a path: Git names only the folder of a submodule, and only the link to a folder.
  const isTouched = (path: string): boolean =>
    holdingChanges.has(path) || [path, ...foldersAbove(path)].some((each) => changed.has(each));
  const anyTouched = (paths: readonly string[]): boolean =>
    paths.some((path) => isTouched(path) || isTouched(withLinksFollowed(path)));
  const hasChanged = (surveyed: SurveyedRoot): boolean => {
    const folders = foldersOf(surveyed);
    if (anyTouched([...folders, ...otherSourcesOf(surveyed, folders)])) return true;
    const read = pathsReadBy(surveyed, top);
    return read === undefined || anyTouched(read);
  };
  return [...survey.roots.values()].filter(hasChanged).map(({ root }) => root);
}
