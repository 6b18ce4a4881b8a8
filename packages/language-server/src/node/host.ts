import { realpathSync } from "node:fs";
import { sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { FileAccess } from "@swale/eval";
import { EditingSession, isSystemError, statusOf, type EditingOptions } from "@swale/project";
import { LimitError } from "@swale/values";
import { isWithin, resolvePath } from "../files/paths.ts";
import { FILE_NOT_READ, type Host, type RootSession } from "../host/host.ts";
import { DISK } from "./storage.ts";

/** What a host on disk needs to know of its client. */
export interface DiskHostOptions {
  readonly environment: NodeJS.ProcessEnv;
  /** The absolute paths of the folders in and below which an installed provider may be started for its schema. */
  readonly trustedFolders: readonly string[];
  /** The workspace's folders as they are now. An untrusted root module reads only below these, or itself. */
  readonly workspaceFolders: () => readonly string[];
}

/** Undefined for a URI that names no file of this machine. */
export function pathOfUri(uri: string): string | undefined {
  try {
    return resolvePath("/", fileURLToPath(uri).replaceAll(sep, "/"));
  } catch (fault) {
    if (fault instanceof TypeError || fault instanceof URIError) return undefined;
    throw fault;
  }
}

/** A path that leads nowhere stays as it is. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path).replaceAll(sep, "/");
  } catch (fault) {
    if (isSystemError(fault)) return path.replaceAll(sep, "/");
    throw fault;
  }
}

/** The same files, of which only regular ones are read, and only where `isAllowed` says so. */
function guarded(files: FileAccess, isAllowed: (path: string) => boolean): FileAccess {
  const allowed = (path: string): string => {
    // Unlike other failures, `try` does not turn this one into a value that a plan would not have.
    if (!isAllowed(files.absolute(path))) throw new LimitError(FILE_NOT_READ);
    return path;
  };
  return {
    ...files,
    stat: (path) => files.stat(allowed(path)),
    list: (path) => files.list(allowed(path)),
    read(path) {
      if (statusOf(files.absolute(allowed(path)))?.isFile === false) throw new Error(`${path} is not a regular file`);
      return files.read(path);
    },
  };
}

/** The host of `swale lsp`: files on disk, and each root module through an `EditingSession`. */
export function diskHost({ environment, trustedFolders, workspaceFolders }: DiskHostOptions): Host {
  const schemas: EditingOptions["schemas"] = new Map();
  const isTrusted = (directory: string): boolean =>
    trustedFolders.some((folder) => isWithin(realPath(directory), realPath(folder)));
  const isWrittenInside = (directory: string, path: string): boolean =>
    [directory, ...workspaceFolders()].some((folder) => isWithin(path, folder));
  const endsInside = (directory: string, path: string): boolean =>
    !statusOf(path) || [directory, ...workspaceFolders()].some((folder) => isWithin(realPath(path), realPath(folder)));
  // The path as written comes first: on Windows, merely following a share's name connects to that host.
  const mayRead = (directory: string, path: string): boolean =>
    isTrusted(directory) || (isWrittenInside(directory, path) && endsInside(directory, path));

  const openRoot = (directory: string): RootSession => {
    const isAllowed = (path: string): boolean => mayRead(directory, path.replaceAll(sep, "/"));
    const options = { directory, environment, schemas, isTrusted: isTrusted(directory), mayRead: isAllowed };
    const session = new EditingSession(options);
    return {
      get watched() {
        return session.watched.map((path) => path.replaceAll(sep, "/"));
      },
      world() {
        const { files, ...world } = session.world();
        return { ...world, files: files && guarded(files, isAllowed) };
      },
      locateModule: () => session.locateModule(),
      schemas: (configuration) => session.schemas(configuration),
      state: (root, variables) => session.state(root, variables),
    };
  };
  const uriOf = (path: string): string => pathToFileURL(path).href;
  // Each load lists the variables, and `process.env` would ask the system for each one.
  return { storage: DISK, environment: { ...environment }, openRoot, mayRead, pathOf: pathOfUri, uriOf };
}
