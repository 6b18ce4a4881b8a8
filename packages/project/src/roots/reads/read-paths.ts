// Which files and folders a root's expressions read, as far as variables and locals tell it.
import { dirname, isAbsolute, resolve } from "node:path";
import { earlyValues, type Configuration, type Module, type Repetition } from "@swale/config";
import { constantScope, evaluate } from "@swale/eval";
import { hasErrors, parseFile, parseJsonFile, parseTemplate } from "@swale/syntax";
import type { Expression, Node, SourceRange } from "@swale/syntax";
import { isMapping, isSequence, isWhollyKnown, type Value } from "@swale/values";
import { isSystemError } from "../../failures/refusal.ts";
import { earlyOptions, givenVariables } from "../../folder/configuration.ts";
import { functionFiles, readIfPresent } from "../../folder/files.ts";
import type { Project } from "../../folder/project.ts";
import { isWithin, realPathOf } from "../paths.ts";
import { fileCallsIn, pathArgumentsIn, type FileUse } from "./file-uses.ts";
import type { SurveyedRoot } from "./survey.ts";

const WILDCARD = /[*?[{\\]/;

function textsIn(value: Value): string[] {
  if (value.kind === "string") return [value.value];
  if (isSequence(value)) return value.elements.flatMap(textsIn);
  return isMapping(value) ? [...value.entries.values()].flatMap(textsIn) : [];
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
  return (parsed.get(path)?.get(text) ?? (path.endsWith(".json") ? parseJsonFile : parseFile)(text, path)).body;
}

function usesIn(project: Project, configuration: Configuration, module: Module): FileUse[] {
  // What a module reads is not known before it is installed, but a path from outside can only come as an argument.
  const handedOver = [...module.calls.values()].flatMap((call) => (call.module ? [] : [...call.arguments.values()]));
  return [
    ...module.files.flatMap((path) => fileCallsIn(treeOf(project, configuration, path))),
    ...[...module.resources.values(), ...module.providers.values()].flatMap(({ body }) => pathArgumentsIn(body)),
    ...handedOver.map(({ expression }): FileUse => ({ kind: "argument", expression })),
  ];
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
    // Most such arguments that come from other objects are no paths at all.
    if (!value) this.isOpen ||= kind !== "argument";
    else for (const text of textsIn(value)) this.#addText(kind, text);
  }

  #addText(kind: FileUse["kind"], text: string): void {
    if (kind === "text") return this.#addTemplate(text);
    if (kind === "pattern") return this.#addPattern(text);
    const home = (): string => functionFiles(this.#project).home() ?? "";
    const path = resolve(this.#project.directory, text.replace(/^~(?=[\\/])/, home));
    // An argument such as `path = "/"` does not stand for the whole disk.
    if (text === "" || (kind === "argument" && isAbsolute(text) && !isWithin(this.#repository, realPathOf(path))))
      return;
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
 * The absolute paths of the files and folders that a root's functions read, and that its providers' arguments name.
 * Undefined where a function reads a path that only a plan can tell. `repository` is the top folder of its Git checkout.
 */
export function pathsReadBy({ project, loaded, variables }: SurveyedRoot, repository: string): string[] | undefined {
  if (!loaded) return [];
  const { configuration } = loaded;
  const options = earlyOptions(project, givenVariables(project, configuration.root, variables).values);
  const valuesOf = earlyValues(options);
  const finder = new PathFinder(project, repository);
  for (const module of configuration.modules) {
    for (const { kind, expression } of usesIn(project, configuration, module)) {
      for (const value of valuesOf(expression, module, () => repetitionAround(module, expression)))
        finder.add(kind, value);
      if (finder.isOpen) return undefined;
    }
  }
  return [...finder.paths];
}
