import type { ModulePath } from "@swale/addresses";
import { error, hasErrors, type Diagnostic, type Expression, type SourceRange } from "@swale/syntax";
import { convert, deepMarks, types } from "@swale/values";
import type { PendingCall } from "../decode/call.ts";
import { constraintsIn } from "../decode/constants.ts";
import type { Context } from "../decode/context.ts";
import { joinPath } from "../files/files.ts";
import type { Module, ModuleLocation } from "../model/module.ts";
import type { VersionConstraints } from "../versions/constraints.ts";
import type { EarlyEvaluator } from "./early.ts";

/** A call whose source is no local path. */
export interface ModuleRequest {
  /** The path of the module that is wanted. */
  readonly path: ModulePath;
  readonly source: string;
  readonly version: VersionConstraints | undefined;
  readonly parent: Module;
  /** The range of the source. */
  readonly range: SourceRange;
}

/** Undefined means "not installed". */
export type LocateModule = (request: ModuleRequest) => ModuleLocation | Diagnostic | undefined;

/** Finds the folder for a call, and fills in its `source` and `version`. A failure is reported to the context. */
export type Locator = (context: Context, pending: PendingCall) => ModuleLocation | undefined;

/** Matches a module source that is a relative path, such as `./network`. */
export const LOCAL_SOURCE = /^\.\.?[/\\]/;

/** Null where the expression's value is null, and undefined after a mistake. */
export function earlyText(
  context: Context,
  early: EarlyEvaluator,
  expression: Expression,
  owner: "module" | "provider",
  name: "source" | "version",
): string | null | undefined {
  const { value, diagnostics } = early.evaluate(expression, context.module);
  context.report(diagnostics);
  if (hasErrors(diagnostics) || expression.kind === "invalid") return undefined;
  const converted = convert(value, types.string);
  const text = converted.ok ? converted.value : undefined;
  if (text?.kind === "null" && name === "version") return null;
  if (text?.kind === "string" && deepMarks(text) === 0) return text.value;
  const detail = `A ${owner}'s ${name} must be a string that is known before planning, and neither sensitive nor ephemeral.`;
  return context.error(`Invalid ${owner} ${name}`, detail, expression.range);
}

export function notInstalled({ source, range }: ModuleRequest, canInstall: boolean): Diagnostic {
  const isRemote = /[:@]|^\/|\/.+\//.test(source);
  if (!isRemote) {
    const detail = `${JSON.stringify(source)} is no module address. A local folder starts with "./" or "../": did you mean "./${source}"?`;
    return error("Invalid module source address", detail, range);
  }
  // The source is not quoted, since a URL may hold a password.
  if (canInstall) return error("Module not installed", 'This module is not installed yet. Run "swale init".', range);
  const detail =
    'Modules from other places are not supported here yet. Use a local folder, whose path starts with "./" or "../".';
  return error("Module not installed", detail, range);
}

/** Evaluates each call's source. Local ones are joined to the caller's folder, and others go to `locateModule`. */
export function sourceLocator(early: EarlyEvaluator, locateModule: LocateModule | undefined): Locator {
  return (context, { call, source, version }) => {
    const { module: parent } = context;
    const text = source && earlyText(context, early, source, "module", "source");
    const constraint = version && earlyText(context, early, version, "module", "version");
    if (typeof text !== "string") return undefined;
    call.source = text;
    if (version && constraint !== null) {
      call.version = constraint === undefined ? undefined : constraintsIn(context, constraint, version.range);
      if (!call.version) return undefined;
    }
    if (LOCAL_SOURCE.test(text)) {
      if (version && call.version) {
        context.error(
          "Invalid version constraint",
          'Only a module from a registry has versions. Remove "version".',
          version.range,
        );
      }
      return { directory: joinPath(parent.directory, text.replaceAll("\\", "/")) };
    }
    const request = {
      path: [...parent.path, call.name],
      source: text,
      version: call.version,
      parent,
      range: call.sourceRange,
    };
    const found = locateModule?.(request) ?? notInstalled(request, locateModule !== undefined);
    if (!("severity" in found)) return { ...found, directory: joinPath(found.directory, "") };
    context.report([found]);
    return undefined;
  };
}
