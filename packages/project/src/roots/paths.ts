import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";

/** The way from a folder to a path, with forward slashes. It is `.` for the folder itself. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/") || ".";
}

/** Whether a path is the folder or lies under it. */
export function isWithin(folder: string, path: string): boolean {
  const way = pathFrom(folder, path);
  return way !== ".." && !way.startsWith("../") && !isAbsolute(way);
}

/** The folders that hold an absolute path, nearest first. */
export function foldersAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

/** An absolute path with its links followed. One that leads nowhere stays as it is. */
export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}
