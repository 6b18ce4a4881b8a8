import type { FileAccess } from "@swale/eval";
import type { ProjectFile } from "./protocol.ts";

export const WORKING_DIRECTORY = "/project";

function absolute(path: string): string {
  const parts: string[] = [];
  for (const part of (path.startsWith("/") ? path : `${WORKING_DIRECTORY}/${path}`).split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return `/${parts.join("/")}`;
}

/** The project's files as `file()` and its kin see them. */
export function functionFiles(files: readonly ProjectFile[]): FileAccess {
  const texts = new Map(files.map(({ name, text }) => [absolute(name), text]));
  const list = (path: string): string[] | undefined => {
    const folder = absolute(path).replace(/\/?$/, "/");
    const below = [...texts.keys()].filter((name) => name.startsWith(folder));
    const names = new Set(below.map((name) => name.slice(folder.length).replace(/\/.*/, "")));
    return names.size > 0 ? [...names] : undefined;
  };
  return {
    read(path) {
      const text = texts.get(absolute(path));
      return text === undefined ? undefined : new TextEncoder().encode(text);
    },
    stat: (path) => (texts.has(absolute(path)) ? "file" : list(path) && "directory"),
    list,
    absolute,
    home: () => "/home/you",
  };
}
