import { readdirSync, readFileSync, statSync, type Dirent } from "node:fs";
import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";
import type { Files } from "@swale/config";
import type { FileAccess } from "@swale/eval";
import { isSystemError } from "./refusal.ts";

function unlessAbsent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (fault) {
    if (isSystemError(fault) && (fault.code === "ENOENT" || fault.code === "ENOTDIR")) return undefined;
    throw fault;
  }
}

export function readIfPresent(path: string): Buffer | undefined {
  return unlessAbsent(() => readFileSync(path));
}

function kindOf(path: string): "file" | "directory" | "other" | undefined {
  const stats = unlessAbsent(() => statSync(path));
  return stats && (stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other");
}

/** The disk as the loader of configurations sees it. */
export function configurationFiles(directory: string): Files {
  // A broken link stays in the list, so that it is reported rather than its resources planned away.
  const isFolder = (folder: string, entry: Dirent): boolean =>
    entry.isDirectory() || (entry.isSymbolicLink() && kindOf(join(folder, entry.name)) === "directory");
  return {
    read: (path) => readIfPresent(resolve(directory, path)),
    list(path) {
      const folder = resolve(directory, path);
      const entries = unlessAbsent(() => readdirSync(folder, { withFileTypes: true }));
      return entries?.filter((entry) => !isFolder(folder, entry)).map(({ name }) => name);
    },
  };
}

/** The disk as `file()` and its kin see it. */
export function functionFiles(directory: string, environment: NodeJS.ProcessEnv): FileAccess {
  return {
    read: (path) => readIfPresent(resolve(directory, path)),
    stat: (path) => kindOf(resolve(directory, path)),
    list: (path) => unlessAbsent(() => readdirSync(resolve(directory, path))),
    absolute: (path) => resolve(directory, path).replaceAll(sep, "/"),
    home: () => environment.HOME || homedir(),
  };
}
