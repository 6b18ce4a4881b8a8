import { loadConfiguration } from "@swale/config";
import { describeRange, hasErrors, isIdentifier, textOf, type Diagnostic } from "@swale/syntax";
import { downloaderOf, kindOf, relativePath } from "../../files/paths.ts";
import { declarationsOf, isSameName, ownPart, type Name, type Occurrence } from "../../names/occurrence.ts";
import { NameSearch, occurrencesOf, type Scanned } from "../../names/search.ts";
import { spliced, type Splice } from "../../text/splice.ts";
import { MAX_FOLDERS } from "../../workspace/file-index.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { awaitsInit } from "../diagnostics/findings.ts";
import { requireSamePaths } from "./module-paths.ts";
import { recordMove } from "./moves.ts";
import { RenameRefusal } from "./refusal.ts";
import { requireOwnMocks, requireUnlinked } from "./shared-files.ts";
import { requireOwnValues } from "./variable-values.ts";

/** The name at an offset, if there is one. It refuses one that belongs to a downloaded module. */
export function renamable(search: NameSearch, offset: number): Occurrence | undefined {
  const [occurrence] = search.occurrencesAt(offset);
  if (occurrence && downloaderOf(`${occurrence.name.folder}/`) !== undefined)
    throw new RenameRefusal(
      `${ownPart(occurrence.name)} is declared in a downloaded module, which "swale init" would overwrite.`,
    );
  return occurrence;
}

/** A use in a file that is not read, or in a part that does not parse, would be missed. */
function requireParsed({ documents }: Workspace, search: NameSearch, name: Name, files: readonly Scanned[]): void {
  for (const { folder, path } of files) {
    const { analysis } = search.moduleAt(folder);
    const { file, diagnostics } = analysis.files.syntaxOf(path);
    if (!analysis.files.mayRead(path) || (file.text === "" && documents.text(path) === undefined))
      throw new RenameRefusal(
        `${relativePath(name.folder, path)} cannot be read or leads out of the workspace, and may hide a use. Rename it by hand.`,
      );
    if (hasErrors(diagnostics) && file.text.includes(ownPart(name)))
      throw new RenameRefusal(
        `${relativePath(name.folder, path)} has a syntax error, which may hide a use. Correct that first.`,
      );
  }
}

/** Refuses where one piece of text stands for more than this name, or does not spell it plainly. */
function requireOwnText(name: Name, occurrences: readonly Occurrence[], files: readonly Scanned[]): void {
  const others = files
    .flatMap(({ scan }) => scan.occurrences)
    .filter((each) => each.name.key === name.key && !isSameName(each.name, name));
  for (const { path, range } of occurrences) {
    if (textOf(range) !== ownPart(name))
      throw new RenameRefusal(`The name at ${describeRange(range)} is written with escapes. Write it plainly first.`);
    if (others.some((other) => other.path === path && other.range.start === range.start))
      throw new RenameRefusal(
        `The name at ${describeRange(range)} also sets a variable of another module. Give each its own value first.`,
      );
  }
}

/** Refuses to rename an output whose name may be part of a value without being written there, or is kept in a state. */
function requireUnseenName(workspace: Workspace, name: Name, files: readonly Scanned[]): void {
  const escape = files.flatMap(({ scan }) => scan.escapes).find(({ called }) => called === name.folder);
  if (escape)
    throw new RenameRefusal(
      `The expression at ${describeRange(escape.range)} uses the module whole, so a value may depend on this name. Rename it by hand.`,
    );
  if (workspace.hasState(name.folder))
    throw new RenameRefusal(
      `${name.key} is an output of a root module, so other configurations and scripts may read it from the state. Rename it by hand.`,
    );
}

/** The loader has the last word: the edited files must have no more errors than the present ones. */
function requireNoNewError(workspace: Workspace, edited: Workspace, files: readonly Scanned[]): void {
  const errorsIn = (each: Workspace, folder: string): Diagnostic[] => {
    const analysis = each.load(folder);
    const paths = files.filter((file) => file.folder === folder).map(({ path }) => path);
    const ofLoad = paths.some((path) => kindOf(path) === "query")
      ? loadConfiguration(analysis.files, { ...analysis.loadOptions, withQueries: true }).diagnostics
      : analysis.loadDiagnostics;
    const ofSyntax = paths.flatMap((path) => analysis.files.syntaxOf(path).diagnostics);
    return [...ofLoad, ...ofSyntax].filter((found) => found.severity === "error" && !awaitsInit(found));
  };
  for (const folder of new Set(files.map((each) => each.folder))) {
    const [before, after] = [errorsIn(workspace, folder), errorsIn(edited, folder)];
    const added = after.find(({ detail }) => !before.some((earlier) => earlier.detail === detail));
    if (added && after.length > before.length)
      throw new RenameRefusal(`The rename would cause an error. ${added.summary}: ${added.detail}`);
  }
}

/** Refuses a new name that is already written somewhere without a declaration, and would gain a meaning there. */
function requireNoCapture(search: NameSearch, renamed: Name, before: readonly Occurrence[]): void {
  const after = occurrencesOf(renamed, search.scanUsersOf(renamed)).filter(({ role }) => role !== "history");
  const countIn = (some: readonly Occurrence[], path: string): number =>
    some.filter((each) => each.path === path).length;
  const path = [...new Set(after.map((each) => each.path))].find(
    (each) => countIn(after, each) > countIn(before, each),
  );
  if (path !== undefined)
    throw new RenameRefusal(
      `${relativePath(renamed.folder, path)} already has the name ${ownPart(renamed)}, which would then stand for this. Choose another name.`,
    );
}

/** The address under which the state keeps a name's objects. Other names have no objects to move. */
function storedAddress({ kind, key }: Name): string | undefined {
  if (kind === "call") return `module.${key}`;
  return kind === "resource" && key.split(".").length === 2 ? key : undefined;
}

/** The edits that rename what is at an offset. It throws a `RenameRefusal` where they would not be safe. */
export function rename(workspace: Workspace, path: string, offset: number, newName: string): Splice[] {
  const search = new NameSearch(workspace, path);
  const name = renamable(search, offset)?.name;
  if (!name)
    throw new RenameRefusal("Only a variable, a local, an output, a resource or a module call can be renamed.");
  if (newName === ownPart(name)) return [];
  if (!isIdentifier(newName))
    throw new RenameRefusal(
      `${JSON.stringify(newName)} is no valid name. Start with a letter or underscore, and go on with letters, digits, underscores and dashes.`,
    );
  const renamed = { ...name, key: name.key.slice(0, -ownPart(name).length) + newName };
  const within = search.moduleAt(name.folder);
  const rival = declarationsOf(within.module, name.kind).get(renamed.key);
  if (rival)
    throw new RenameRefusal(`${newName} is already declared at ${describeRange(rival.range)}. Choose another name.`);

  const files = search.scanUsersOf(name);
  if (!workspace.index.isComplete)
    throw new RenameRefusal(
      `The workspace has more than ${MAX_FOLDERS} folders, so a caller may be missed. Open a smaller one.`,
    );
  const occurrences = occurrencesOf(name, files).filter(({ role }) => role !== "history");
  requireParsed(workspace, search, name, files);
  requireOwnText(name, occurrences, files);
  requireUnlinked(workspace, name, occurrences);
  requireOwnMocks(workspace, name, files);
  if (name.kind === "variable") requireOwnValues(workspace, search, name, newName, files);
  if (name.kind === "output") requireUnseenName(workspace, name, files);
  if (name.kind === "call") requireSamePaths(workspace, search, name, files);

  const [from, to] = [storedAddress(name), storedAddress(renamed)];
  const moves =
    from && to
      ? recordMove(
          within,
          occurrences.filter(({ role }) => role === "declaration"),
          from,
          to,
        )
      : [];
  const splices = [...occurrences.map((each) => ({ path: each.path, range: each.range, text: newName })), ...moves];
  const edited = workspace.with(spliced(splices));
  requireNoNewError(workspace, edited, files);
  requireNoCapture(new NameSearch(edited, path), renamed, occurrences);
  return splices;
}
