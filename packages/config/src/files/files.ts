import type { ParsedFile } from "@swale/syntax";

/**
 * All that loading needs of a file system. Paths use forward slashes. What a method throws is reported as a
 * diagnostic.
 */
export interface Files {
  /** The names of the files in a folder, without its subfolders. Undefined where there is no such folder. */
  list(directory: string): readonly string[] | undefined;
  /** Undefined where there is no such file. */
  read(path: string): Uint8Array | string | undefined;
  /** The folder's path with its symbolic links followed, where there are such things. It does not throw. */
  followLinks?(directory: string): string;
  /**
   * Where loads keep the syntax trees of modules' files, by path, for later loads to use. Each file is still read, and
   * parsed again if its text differs.
   */
  readonly parsed?: Map<string, ParsedFile>;
  /** Where loads from several folders keep every syntax tree, by its text and then by its path. */
  readonly trees?: Map<string, Map<string, ParsedFile>>;
}

/** Joins and normalises without asking a file system: `a/b` and `../c` give `a/c`. */
export function joinPath(base: string, relative: string): string {
  const absolute = base.startsWith("/");
  const parts: string[] = [];
  for (const part of `${base}/${relative}`.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== "." && !(part === ".." && absolute)) parts.push(part);
  }
  return absolute ? `/${parts.join("/")}` : parts.join("/") || ".";
}

/** Files held in memory, by path. A folder exists if a file lies somewhere below it, and `.` always does. */
export function memoryFiles(contents: Readonly<Record<string, Uint8Array | string>>): Files {
  const files = new Map<string, Uint8Array | string>();
  const folders = new Map<string, string[]>([[".", []]]);
  for (const [written, content] of Object.entries(contents)) {
    const path = joinPath(written, "");
    files.set(path, content);
    const parts = path.split("/");
    for (const [depth, part] of parts.entries()) {
      const folder = joinPath(parts.slice(0, depth).join("/") || (path.startsWith("/") ? "/" : "."), "");
      const names = folders.get(folder) ?? [];
      folders.set(folder, names);
      if (depth === parts.length - 1) names.push(part);
    }
  }
  return { list: (directory) => folders.get(joinPath(directory, "")), read: (path) => files.get(joinPath(path, "")) };
}
