import { realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { namesIn } from "../files.ts";
import { isInside } from "../staging.ts";
import { joinSubdirs } from "./source.ts";

function matches(name: string, pattern: string): boolean {
  if (!pattern.includes("*")) return name === pattern;
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop() ?? "";
  let next = name.startsWith(first) ? first.length : Infinity;
  for (const piece of pieces) next = name.includes(piece, next) ? name.indexOf(piece, next) + piece.length : Infinity;
  return name.endsWith(last) && next <= name.length - last.length;
}

/** The one folder of a package that `//subdir` names. A `*` stands for part of a name, as archives of releases need. */
export function findSubdir(root: string, pattern: string): string {
  const leaves = new Failure(`The subdirectory ${JSON.stringify(pattern)} leaves the module's package.`);
  const parts = pattern.split(/[/\\]/).filter((part) => part !== "");
  if (parts.includes("..")) throw leaves;
  let found = [""];
  for (const part of parts) {
    found = found.flatMap((parent) =>
      namesIn(join(root, parent))
        .filter((name) => matches(name, part))
        .map((name) => joinSubdirs(parent, name))
        .filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory()),
    );
    if (found.some((path) => !isInside(realpathSync(root), realpathSync(join(root, path))))) throw leaves;
  }
  const [only, second] = found;
  if (only !== undefined && second === undefined) return only;
  throw new Failure(
    `Its package has ${second ? "more than one" : "no"} folder ${JSON.stringify(pattern)}. Check the part after "//".`,
  );
}
