import { loadSwaleFile, SWALE_FILE, type Files } from "@swale/config";
import type { Documents } from "../files/documents.ts";
import { folderOf, resolvePath } from "../files/paths.ts";

/** What the `root` blocks of some `swale.hcl` files say. */
export interface DeclaredRoots {
  /** By the folder of each root, the variable files that its blocks name. */
  readonly variableFiles: ReadonlyMap<string, readonly string[]>;
  /** The `swale.hcl` files that may name variable files, but cannot be read or have a mistake. */
  readonly unread: readonly string[];
}

/** The paths at which a `swale.hcl` would lie in a folder or above it, the nearest first. */
export function swaleFilesAbove(folder: string): string[] {
  const above = folder === folderOf(folder) ? [] : swaleFilesAbove(folderOf(folder));
  return [resolvePath(folder, SWALE_FILE), ...above];
}

/** `mayRead` says which of the paths may be read. A variable file is in its root's folder or beside `swale.hcl`. */
export function declaredRoots(
  documents: Documents,
  paths: readonly string[],
  mayRead: (path: string) => boolean,
): DeclaredRoots {
  const files: Files = { list: (folder) => documents.list(folder), read: (path) => documents.read(path) };
  const variableFiles = new Map<string, string[]>();
  const unread: string[] = [];
  // A file that may not be read is not even looked for. It is taken to be there unless the other place has it.
  const present = (places: readonly string[]): string[] => {
    const seen = places.filter((each) => mayRead(each) && documents.stamp(each) !== undefined);
    return seen.length > 0 ? seen : places.filter((each) => !mayRead(each));
  };
  for (const path of paths) {
    const text = mayRead(path) ? documents.text(path) : undefined;
    const roots = text === undefined ? undefined : loadSwaleFile(files, path).roots;
    if (!roots && text?.includes("var_files") !== false) unread.push(path);
    for (const root of roots ?? []) {
      const folder = resolvePath(folderOf(path), root.directory.text);
      const found = root.variableFiles.flatMap((name) =>
        present([folder, folderOf(path)].map((start) => resolvePath(start, name.text))),
      );
      const way = mayRead(folder) ? documents.storage.followLinks?.(folderOf(path), root.directory.text) : undefined;
      for (const each of new Set([folder, resolvePath(folderOf(path), way ?? folder)]))
        variableFiles.set(each, [...(variableFiles.get(each) ?? []), ...found]);
    }
  }
  return { variableFiles, unread };
}
