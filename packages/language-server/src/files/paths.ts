// Paths here are absolute and have forward slashes: `/home/a`, `C:/a` or `//server/share`.
import { joinPath } from "@swale/config";

export type FileKind = "configuration" | "variables" | "test" | "query" | "mocks";

/** Undefined for a file that is none of swale's. */
export function kindOf(path: string): FileKind | undefined {
  if (/\.(?:tf|tofu)(?:\.json)?$/.test(path)) return "configuration";
  if (/\.tfvars(?:\.json)?$/.test(path)) return "variables";
  if (/\.tfquery\.(?:hcl|json)$/.test(path)) return "query";
  if (/\.tfmock\.(?:hcl|json)$/.test(path)) return "mocks";
  return /\.(?:tf|tofu)test\.(?:hcl|json)$/.test(path) ? "test" : undefined;
}

export function isJson(path: string): boolean {
  return path.endsWith(".json");
}

export function resolvePath(folder: string, path: string): string {
  const whole = /^(?:[a-z]:)?\//i.test(path) ? path : `${folder.replace(/\/$/, "")}/${path}`;
  return (whole.startsWith("//") ? "/" : "") + joinPath(whole, "");
}

/** The top of a file system is its own folder. */
export function folderOf(path: string): string {
  const slash = path.lastIndexOf("/");
  return slash < 0 ? path : path.slice(0, slash) || "/";
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Whether a path is the folder, or lies anywhere below it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.replace(/\/?$/, "/"));
}

export function relativePath(folder: string, path: string): string {
  const from = folder.split("/").filter(Boolean);
  const to = path.split("/").filter(Boolean);
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/") || ".";
}

/** The root module for which `init` downloaded this file or folder, if it did. */
export function downloaderOf(path: string): string | undefined {
  return /^(.*?)\/\.terraform\/modules\//.exec(path)?.[1];
}
