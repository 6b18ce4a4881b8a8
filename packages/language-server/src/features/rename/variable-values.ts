// Refusals for the values that a variable may get from outside its module.
import { describeRange, hasErrors } from "@swale/syntax";
import { kindOf, relativePath } from "../../files/paths.ts";
import type { Name } from "../../names/occurrence.ts";
import { occurrencesOf, type NameSearch, type Scanned } from "../../names/search.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { FileReaders } from "./file-readers.ts";
import { RenameRefusal } from "./refusal.ts";
import { requireUnscripted } from "./scripts.ts";

const NAME_THE_FILE = "Say whose file it is, with var_files in swale.hcl or the server's variableFiles";

/** Where a variable file sets a key, as a file and line. It is the file alone where a value may be there unseen. */
function placeOfValue(
  workspace: Workspace,
  search: NameSearch,
  folder: string,
  path: string,
  key: string,
): string | undefined {
  const { files } = search.moduleAt(folder).analysis;
  const shown = relativePath(folder, path);
  if (!files.mayRead(path) || workspace.documents.text(path) === undefined) return `${shown}, which cannot be read,`;
  const { file, body, diagnostics } = files.syntaxOf(path);
  const value = body.attributes.find(({ name }) => name === key);
  if (value) return describeRange(value.nameRange);
  return hasErrors(diagnostics) && file.text.includes(key) ? `${shown}, which has a syntax error,` : undefined;
}

/** Refuses to edit a file from which another module may take the variable `key`. */
function requireUnshared(readers: FileReaders, folder: string, path: string, key: string): void {
  const others = readers.declarers(key).filter((each) => each !== folder);
  const owner = others.find((each) => readers.isOwn(path, each));
  const other = owner ?? others.find((each) => readers.mayShare(path, [folder], each, key));
  if (other === undefined) return;
  const remedy = owner === undefined ? NAME_THE_FILE : "Give each its own file first";
  throw new RenameRefusal(
    `${relativePath(folder, path)} may also set ${key} for ${relativePath(folder, other)}. ${remedy}, or rename it by hand.`,
  );
}

/**
 * Refuses where the variable may lose a value under its old name or gain one under `newName`, and where another module may
 * lose or gain one because a file that it reads is edited.
 */
export function requireOwnValues(
  workspace: Workspace,
  search: NameSearch,
  name: Name,
  newName: string,
  files: readonly Scanned[],
): void {
  const { folder, key } = name;
  const readers = new FileReaders(workspace, search);
  const { unread, variableFiles: declared } = search.declaredRoots;
  if (unread[0] !== undefined)
    throw new RenameRefusal(
      `${relativePath(folder, unread[0])} has a mistake or cannot be read, and may name a file that sets this variable. Correct that, or rename it by hand.`,
    );
  const found = workspace.index.allPaths.filter((path) => kindOf(path) === "variables");
  const all = new Set([...found, ...search.namedFiles(folder), ...[...declared.values()].flat()]);
  const edited = new Set(occurrencesOf(name, files).map((each) => each.path));
  const own = new Set(files.filter((each) => each.folder === folder).map(({ path }) => path));
  if (readers.mayBeRoot(folder)) requireUnscripted(workspace, folder, [key, newName]);

  for (const each of [key, newName]) {
    if (workspace.environment[`TF_VAR_${each}`] !== undefined && readers.mayBeRoot(folder))
      throw new RenameRefusal(`TF_VAR_${each} is set, so the variable's value would change. Rename it by hand.`);
    for (const path of all) {
      if (edited.has(path)) requireUnshared(readers, folder, path, each);
      const place = own.has(path) ? undefined : placeOfValue(workspace, search, folder, path, each);
      if (place === undefined) continue;
      const owners = readers.declarers(each).filter((other) => other !== folder && readers.isOwn(path, other));
      if (owners.length > 0 && !readers.mayShare(path, owners, folder, key)) continue;
      throw new RenameRefusal(
        each === key
          ? `A value in ${place} may be meant for this variable. ${NAME_THE_FILE}, or rename it by hand.`
          : `A value in ${place} may then set this variable. Choose another name.`,
      );
    }
  }
}
