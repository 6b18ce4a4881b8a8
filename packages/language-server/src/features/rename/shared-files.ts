// Refusals for the files that other modules may read too. An edit could break those, and no edit could break this one.
import { describeRange } from "@swale/syntax";
import { kindOf, relativePath } from "../../files/paths.ts";
import type { Name, Occurrence } from "../../names/occurrence.ts";
import { occurrencesOf, type Scanned } from "../../names/search.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { RenameRefusal } from "./refusal.ts";

/** Refuses to edit a file that a symbolic link also puts in another place, where its uses are not renamed. */
export function requireUnlinked(
  { documents: { storage }, index }: Workspace,
  name: Name,
  edited: readonly Occurrence[],
): void {
  const ownPaths = new Set(edited.map(({ path }) => path));
  const stamps = new Set(Array.from(ownPaths, (path) => storage.stamp(path)));
  const candidates = index.allPaths.filter((path) => stamps.has(storage.stamp(path)));
  const targetOf = (path: string): string => storage.followLinks?.("/", path) ?? path;
  for (const path of ownPaths) {
    const twin = candidates.find((other) => other !== path && targetOf(other) === targetOf(path));
    if (twin !== undefined)
      throw new RenameRefusal(
        `${relativePath(name.folder, path)} is the same file as ${relativePath(name.folder, twin)}, through a symbolic link. Rename it by hand.`,
      );
  }
}

/** Refuses to edit a mock file outside the module whose test reads it. */
export function requireOwnMocks({ index }: Workspace, name: Name, files: readonly Scanned[]): void {
  const foreign = files.filter(({ folder, path }) => kindOf(path) === "mocks" && index.homeOf(path) !== folder);
  const [use] = occurrencesOf(name, foreign);
  if (use)
    throw new RenameRefusal(
      `The mock file at ${describeRange(use.range)} lies outside the module, so other tests may read it. Rename it by hand.`,
    );
}
