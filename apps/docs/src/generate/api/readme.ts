import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Package } from "../packages.ts";

/** Where a path in the repository is on the site, if it is. */
function pageOf(path: string): string | undefined {
  if (path.startsWith("apps/docs/")) return path.slice("apps/docs".length);
  const [, folder, anchor = ""] = /^packages\/([^/#]+)\/?(?:README\.md)?(#.*)?$/.exec(path) ?? [];
  return folder && `/reference/packages/${folder}.md${anchor}`;
}

/** A package's README, with its links led to the site's pages. A link to any other file becomes its text. */
export function readmeOf({ directory, folder }: Package): string {
  const linkOrCode = /^```.*?^```|\[([^\]]+)\]\((?!#|\w+:)([^)\s]+)\)/gms;
  return readFileSync(join(directory, "README.md"), "utf8").replace(
    linkOrCode,
    (whole, text: string, target: string | undefined) => {
      if (target === undefined) return whole;
      const page = pageOf(posix.join("packages", folder, target));
      return page ? `[${text}](${page})` : text;
    },
  );
}
