import {
  error,
  hasErrors,
  readAttributes,
  readBody,
  type Attribute,
  type Block,
  type BodySchema,
  type Diagnostic,
  type ParsedFile,
  type SourceFile,
} from "@swale/syntax";
import { joinPath, type Files } from "./files.ts";
import { applyOverrides } from "./overrides.ts";
import { readParsed } from "./read.ts";

/** The top level of one or more files. */
export interface Contents {
  /** All but `locals`. */
  readonly blocks: readonly Block[];
  readonly locals: readonly Attribute[];
}

/** A folder's configuration files, parsed, with override files merged in. */
export interface Folder extends Contents {
  readonly files: readonly SourceFile[];
  /** The `terraform` blocks of each override file. They replace settings, not blocks. */
  readonly overridingSettings: readonly (readonly Block[])[];
  /** Whether every file could be read and parsed. */
  readonly intact: boolean;
  /** Whether a declaration of this name may have been lost to a mistake that is already reported. */
  mayHaveLost(name: string): boolean;
}

const LIST = { type: "list", labels: ["type", "name"] };
export const TOP_LEVEL: BodySchema = {
  blocks: [
    { type: "terraform" },
    { type: "language" },
    { type: "required_providers" },
    { type: "locals" },
    { type: "moved" },
    { type: "removed" },
    { type: "import" },
    { type: "provider", labels: ["name"] },
    { type: "variable", labels: ["name"] },
    { type: "output", labels: ["name"] },
    { type: "module", labels: ["name"] },
    { type: "check", labels: ["name"] },
    { type: "resource", labels: ["type", "name"] },
    { type: "data", labels: ["type", "name"] },
    { type: "ephemeral", labels: ["type", "name"] },
    { type: "action", labels: ["type", "name"] },
    LIST,
  ],
};
const QUERY_TOP_LEVEL: BodySchema = {
  blocks: [{ type: "locals" }, { type: "provider", labels: ["name"] }, { type: "variable", labels: ["name"] }, LIST],
};

const EXTENSION = /\.(?:tf|tofu)(?:\.json)?$/;
const QUERY = /\.tfquery\.(?:hcl|json)$/;

/** Whether the file at a path changes the blocks of the other files in its folder. */
export function isOverride(path: string): boolean {
  return /(?:^|[/_])override\.(?:tf|tofu)(?:\.json)?$/.test(path);
}

/** The names that a module is loaded from. Hidden files are editors' leftovers, and `x.tofu` hides `x.tf`. */
export function configurationFiles(names: readonly string[]): string[] {
  const present = new Set(names);
  return names.filter((name) => {
    const rival = name.replace(/\.tf(\.json)?$/, ".tofu$1");
    return EXTENSION.test(name) && !name.startsWith(".") && (rival === name || !present.has(rival));
  });
}

/** The names of a folder's query files. */
function queryFiles(names: readonly string[]): string[] {
  return names.filter((name) => QUERY.test(name) && !name.startsWith("."));
}

function readTopLevel(files: readonly ParsedFile[], diagnostics: Diagnostic[]): Contents {
  const blocks: Block[] = [];
  const locals: Attribute[] = [];
  for (const { body, file } of files) {
    const isQuery = QUERY.test(file.name);
    const content = readBody(body, isQuery ? QUERY_TOP_LEVEL : TOP_LEVEL);
    for (const diagnostic of content.diagnostics) diagnostics.push(diagnostic);
    for (const block of content.blocks) {
      if (block.type === "locals") {
        const values = readAttributes(block.body);
        for (const diagnostic of values.diagnostics) diagnostics.push(diagnostic);
        for (const attribute of values.attributes.values()) locals.push(attribute);
      } else if (block.type === "required_providers") {
        const detail = 'Move this block inside a "terraform" block.';
        diagnostics.push(error("Invalid required_providers block", detail, block.headerRange));
      } else if (block.type === "list" && !isQuery) {
        const detail = 'Move this block to a file whose name ends in .tfquery.hcl, and run "swale query".';
        diagnostics.push(error('Invalid "list" block', detail, block.headerRange));
      } else blocks.push(block);
    }
  }
  return { blocks, locals };
}

/** The words that could be a block's label or a local's name. */
function declarable(files: readonly ParsedFile[]): Set<string> {
  const words = new Set<string>();
  for (const { file } of files) {
    for (const [, before, word] of file.text.matchAll(/(\.?)([\p{L}\p{M}\p{N}_-]+)/gu)) {
      if (!before && word) words.add(word);
    }
  }
  return words;
}

export function readFolder(
  files: Files,
  directory: string,
  names: readonly string[],
  diagnostics: Diagnostic[],
  withQueries = false,
): Folder {
  const primary: ParsedFile[] = [];
  const overriding: ParsedFile[] = [];
  let unreadable = false;
  for (const name of [...configurationFiles(names), ...(withQueries ? queryFiles(names) : [])]) {
    const path = joinPath(directory, name);
    const parsed = readParsed(files, path, diagnostics);
    if (parsed) {
      files.parsed?.set(path, parsed);
      (isOverride(name) ? overriding : primary).push(parsed);
    } else unreadable = true;
  }
  const all = [...primary, ...overriding];
  const lost = declarable(all.filter((file) => hasErrors(file.diagnostics)));
  const mayHaveLost = (name: string): boolean => unreadable || lost.has(name);
  const overrides = overriding.map((file) => readTopLevel([file], diagnostics));
  return {
    ...applyOverrides(readTopLevel(primary, diagnostics), overrides, mayHaveLost, diagnostics),
    files: all.map(({ file }) => file),
    overridingSettings: overrides.map(({ blocks }) => blocks.filter((block) => block.type === "terraform")),
    intact: !unreadable && !all.some((file) => hasErrors(file.diagnostics)),
    mayHaveLost,
  };
}
