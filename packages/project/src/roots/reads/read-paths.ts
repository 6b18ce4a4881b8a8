// Which files and folders a root's expressions read, as far as variables and locals tell it.
import { dirname, isAbsolute, resolve } from "node:path";
import { earlyValues, type Configuration, type Module, type Repetition } from "@swale/config";
import { constantScope, evaluate } from "@swale/eval";
import { hasErrors, parseFile, parseJsonFile, parseTemplate } from "@swale/syntax";
import type { Expression, Node, SourceRange } from "@swale/syntax";
import { isWhollyKnown, type Value } from "@swale/values";
import { isSystemError } from "../../failures/refusal.ts";
import { earlyOptions, givenVariables } from "../../folder/configuration.ts";
import { functionFiles, readIfPresent } from "../../folder/files.ts";
import type { Project } from "../../folder/project.ts";
import { foldersAbove, isWithin, realPathOf } from "../paths.ts";
import { fileCallsIn, type FileUse } from "./file-uses.ts";
import { givenTexts, textsIn, type GivenText } from "./given-texts.ts";
import type { SurveyedRoot } from "./survey.ts";

const WILDCARD = /[*?[{\\]/;
/** What may start an open part in an argument: a wildcard, or a placeholder of a shell or of `format`. */
const OPEN_PART = /[*?[{$%]/;
/** What stands around a path in a command line, a URL or a document. */
const BETWEEN_WORDS = /:\/\/|[\s"'`=:,;|&<>()]+/;
const QUOTED = /"([^"\n]*)"|'([^'\n]*)'/g;
/** The start of an absolute path, or a step upwards. */
const MAY_LEAVE_FOLDER = /^[~\\/]|(?:^|[\\/])\.\.(?:[\\/]|$)/;
const MAX_PATH_LENGTH = 4096;

/** The pieces of a text that may be paths: all of it, and the words and quotations in it that lead out of a folder. */
function pathsIn(text: string): string[] {
  const quoted = Array.from(text.matchAll(QUOTED), ([, double, single]) => double ?? single ?? "");
  const pieces = [...text.split(BETWEEN_WORDS), ...quoted].filter(
    (piece) => MAY_LEAVE_FOLDER.test(piece) || piece.search(OPEN_PART) === 0,
  );
  return [text, ...pieces].filter((piece) => piece !== "" && piece.length <= MAX_PATH_LENGTH);
}

/** A path as far as the last folder before its first open part. */
function beforeOpenPart(path: string): string {
  const at = path.search(OPEN_PART);
  return at < 0 ? path : dirname(path.slice(0, at + 1));
}

function holds(outer: SourceRange, inner: SourceRange): boolean {
  return outer.file.name === inner.file.name && outer.start <= inner.start && inner.end <= outer.end;
}

/** The `count` or `for_each` of the block that an expression stands in. */
function repetitionAround(module: Module, { range }: Expression): Repetition | undefined {
  const resource = [...module.resources.values()].find(({ body }) => holds(body.range, range));
  const call = [...module.calls.values()].find((each) =>
    [...each.arguments.values()].some(({ expression }) => holds(expression.range, range)),
  );
  return (resource ?? call)?.repetition;
}

function treeOf({ parsed }: Project, { snapshot }: Configuration, path: string): Node {
  const text = snapshot.files[path] ?? "";
  return (parsed.get(text)?.get(path) ?? (path.endsWith(".json") ? parseJsonFile : parseFile)(text, path)).body;
}

/** Gathers the paths that one root reads. */
class PathFinder {
  readonly paths = new Set<string>();
  /** Set once a function is found to read a path that only a plan can tell. */
  isOpen = false;
  readonly #project: Project;
  readonly #repository: string;
  readonly #templates = new Set<string>();

  constructor(project: Project, repository: string) {
    this.#project = project;
    this.#repository = repository;
  }

  /** Takes the value of a use, which is undefined where that is not known. */
  add(kind: FileUse["kind"], value: Value | undefined): void {
    if (!value) this.isOpen = true;
    else for (const text of textsIn(value)) this.#addText(kind, text);
  }

  /** Takes whatever may be a path in a text for a provider or a provisioner. */
  addGiven({ text, module }: GivenText): void {
    const { directory } = this.#project;
    for (const piece of pathsIn(text)) {
      if (piece.search(OPEN_PART) === 0) this.#addBelowUnknown(piece);
      // A command may run in its module's folder.
      for (const base of MAY_LEAVE_FOLDER.test(piece) ? new Set([".", module.directory]) : ["."]) {
        for (const written of new Set([piece, beforeOpenPart(piece)])) {
          const path = resolve(directory, base, this.#withHome(written));
          // An argument such as `path = "/"` does not stand for the whole disk.
          if (!isAbsolute(this.#withHome(written)) || isWithin(this.#repository, realPathOf(path)))
            this.paths.add(path);
        }
      }
    }
  }

  /** A path that starts in an unknown folder is looked for in each folder above the root's. */
  #addBelowUnknown(path: string): void {
    const steps = path.split(/[\\/]/).slice(1);
    const known = beforeOpenPart(steps.filter((step) => step !== "" && step !== "..").join("/"));
    if (known === "" || known === ".") return;
    for (const folder of foldersAbove(this.#project.directory)) {
      if (isWithin(this.#repository, realPathOf(folder))) this.paths.add(resolve(folder, known));
    }
  }

  #withHome(path: string): string {
    return path.replace(/^~(?=[\\/])/, () => functionFiles(this.#project).home() ?? "");
  }

  #addText(kind: FileUse["kind"], text: string): void {
    if (kind === "text") return this.#addTemplate(text);
    if (kind === "pattern") return this.#addPattern(text);
    if (text === "") return;
    const path = resolve(this.#project.directory, this.#withHome(text));
    this.paths.add(path);
    if (kind === "template") this.#addTemplate(templateAt(path));
  }

  /** Every match lies under the last folder before the first wildcard, unless the pattern leaves that again. */
  #addPattern(text: string): void {
    const pattern = process.platform === "win32" ? text.replaceAll("\\", "/") : text;
    const at = pattern.search(WILDCARD);
    if (at >= 0 && pattern.includes("..", at)) this.isOpen = true;
    this.paths.add(resolve(this.#project.directory, at < 0 ? pattern : dirname(pattern.slice(0, at + 1))));
  }

  /** Of the paths that a template reads, only those that use none of its variables are told. */
  #addTemplate(text: string): void {
    if (this.#templates.has(text)) return;
    this.#templates.add(text);
    for (const { kind, expression } of fileCallsIn(parseTemplate(text, "template").expression)) {
      const { value, diagnostics } = evaluate(expression, constantScope({ functions: false }));
      this.add(kind, hasErrors(diagnostics) || !isWhollyKnown(value) ? undefined : value);
    }
  }
}

/** A template that cannot be read reads no other file. If the root needs it, its plan reports that. */
function templateAt(path: string): string {
  try {
    return readIfPresent(path)?.toString() ?? "";
  } catch (fault) {
    if (isSystemError(fault)) return "";
    throw fault;
  }
}

/**
 * The absolute paths of the files and folders that a root's functions read, and that its arguments may name.
 * Undefined where a function reads a path that only a plan can tell. `repository` is the top folder of its Git checkout.
 */
export function pathsReadBy({ project, loaded, variables }: SurveyedRoot, repository: string): string[] | undefined {
  if (!loaded) return [];
  const { configuration } = loaded;
  const options = earlyOptions(project, givenVariables(project, configuration.root, variables).values);
  const valuesOf = earlyValues(options);
  const finder = new PathFinder(project, repository);
  for (const module of configuration.modules) {
    const uses = module.files.flatMap((path) => fileCallsIn(treeOf(project, configuration, path)));
    for (const { kind, expression } of uses) {
      for (const value of valuesOf(expression, module, () => repetitionAround(module, expression)))
        finder.add(kind, value);
      if (finder.isOpen) return undefined;
    }
  }
  for (const given of givenTexts(configuration.modules, valuesOf)) finder.addGiven(given);
  return [...finder.paths];
}
