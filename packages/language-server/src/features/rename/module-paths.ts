// `init` names a downloaded module's folder after the calls that lead to it, such as `.terraform/modules/net.subnets`.
// Renaming one of those calls so changes the module's `path.module`, and has it downloaded again.
import { LOCAL_SOURCE, type Module, type ModuleCall } from "@swale/config";
import { describeRange, walk, type Expression, type SourceRange } from "@swale/syntax";
import type { Name } from "../../names/occurrence.ts";
import type { NameSearch, Scanned } from "../../names/search.ts";
import type { Analysis } from "../../workspace/analysis.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { RenameRefusal } from "./refusal.ts";

/** Functions whose first argument is a path, and whose result depends only on what is found there. */
const READS_FILES = [
  "file",
  "filebase64",
  "filebase64sha256",
  "filebase64sha512",
  "fileexists",
  "filemd5",
  "fileset",
  "filesha1",
  "filesha256",
  "filesha512",
  "templatefile",
];

/** The expression that gives the start of a path. */
function startOf(path: Expression): Expression {
  if (path.kind === "wrap" || path.kind === "parentheses") return startOf(path.expression);
  return path.kind === "template" && path.parts[0] ? startOf(path.parts[0]) : path;
}

/** A use of `path.module` that may become part of a value. That is any but the start of a path that a function reads. */
function visiblePath({ files }: Analysis, module: Module): SourceRange | undefined {
  const harmless = new Set<Expression>();
  for (const name of module.files) {
    const body = files.parsed.get(name)?.body;
    if (!body) continue;
    walk(body, (node) => {
      const start = node.kind === "call" && READS_FILES.includes(node.name) && node.args[0] && startOf(node.args[0]);
      if (start && start.kind === "traversal") harmless.add(start.source);
    });
  }
  for (const [written, reference] of module.references)
    if (reference.kind === "path" && reference.attribute === "module" && !harmless.has(written)) return reference.range;
  return undefined;
}

/** A `source` that names one revision of a repository or an archive: a commit, a release's number, or a checksum. */
const ONE_REVISION = [
  /[?&]ref=(?:[0-9a-f]{7,64}|[^&]*\d+\.\d+\.\d+[^&]*)(?:&|$)/,
  /[?&](?:checksum|version|tag=[^&]*\d+\.\d+\.\d+|digest)\b/,
  /\d+\.\d+\.\d+[^/?]*\.(?:zip|tar|tgz|tbz2|txz)\b/,
];

/** Whether a second download of an installed module may give another version. No lock file records the first. */
function mayGetOtherVersion({ configuration }: Analysis, call: ModuleCall): boolean {
  const { parent, name, source, version = [] } = call;
  if (LOCAL_SOURCE.test(source) || !call.module || call.module.isMissing) return false;
  const isFromRegistry = configuration.snapshot.modules[[...parent.path, name].join(".")]?.version !== undefined;
  if (isFromRegistry) return !version.some(({ operator }) => operator === "=");
  return !ONE_REVISION.some((pattern) => pattern.test(source));
}

/** A call and all below it, each with whether its module's folder is named after the first. */
function callsFrom(call: ModuleCall, isInDownload = false): { call: ModuleCall; moves: boolean }[] {
  const moves = isInDownload || !LOCAL_SOURCE.test(call.source);
  return [{ call, moves }, ...[...(call.module?.calls.values() ?? [])].flatMap((each) => callsFrom(each, moves))];
}

/** Refuses to rename a call unless all the modules below it can be read, and none would get another version or show another `path.module`. */
export function requireSamePaths(
  workspace: Workspace,
  search: NameSearch,
  name: Name,
  files: readonly Scanned[],
): void {
  // Each root module has downloads of its own, and a module between it and the call has none.
  const folders = new Set(files.map(({ folder }) => folder));
  const analyses = new Set([
    search.moduleAt(name.folder).analysis,
    ...Array.from(folders, (each) => workspace.load(each)),
  ]);
  const unread: ModuleCall[] = [];
  let isReadWhole = false;
  for (const analysis of analyses) {
    const renamed = analysis.modulesAt(name.folder).flatMap(({ calls }) => calls.get(name.key) ?? []);
    const below = renamed.flatMap((call) => callsFrom(call));
    for (const { call, moves } of below) {
      if (mayGetOtherVersion(analysis, call))
        throw new RenameRefusal(
          `"swale init" would download the module that is called at ${describeRange(call.range)} anew, perhaps in another version. Give it an exact version or ref first, or rename it by hand.`,
        );
      const use = moves && call.module && visiblePath(analysis, call.module);
      if (use)
        throw new RenameRefusal(
          `A downloaded module's folder is named after this call, so path.module at ${describeRange(use)} would change. Rename it by hand, and review the plan.`,
        );
    }
    const missing = below.find(({ call }) => !call.module || call.module.isMissing);
    if (missing) unread.push(missing.call);
    else if (below.length > 0) isReadWhole = true;
  }
  const [call] = unread;
  if (call && !isReadWhole)
    throw new RenameRefusal(
      `The module that is called at ${describeRange(call.range)} cannot be read, and the rename may change its path.module. Run "swale init" first, or rename it by hand.`,
    );
}
