import type { Module } from "@swale/config";
import type { Outcome } from "@swale/eval";
import { closestName, error, readBody, type Diagnostic, type Expression, type SourceRange } from "@swale/syntax";
import { convert, deepMarks, isWhollyKnown, type Value } from "@swale/values";
import type { Project } from "../project.ts";
import { check, refuse } from "../refusal.ts";
import { backendKind, type BackendArguments, type BackendKind } from "./kinds.ts";

/** What a root module says about its state. */
export interface StateBlocks extends Pick<Module, "backend" | "cloud" | "encryption"> {
  readonly evaluate: (expression: Expression) => Outcome;
}

export interface BackendSettings {
  readonly type: string;
  readonly arguments: BackendArguments;
  readonly range?: SourceRange | undefined;
}

export interface GivenArgument {
  readonly name: string;
  readonly value: Value;
  readonly range?: SourceRange;
}

/** Converts arguments to their types, and drops the null ones. */
export function convertArguments(
  kind: BackendKind,
  given: readonly GivenArgument[],
  project: Project,
): BackendArguments {
  const converted = new Map<string, Value>();
  const diagnostics: Diagnostic[] = [];
  for (const { name, value, range } of given) {
    const type = kind.arguments.get(name);
    const result = type && convert(value, type);
    if (!result) {
      const nearest = closestName(name, kind.arguments.keys());
      const detail = `The backend has no argument "${name}".${nearest ? ` Did you mean "${nearest}"?` : ""}`;
      diagnostics.push(error("Invalid backend configuration", detail, range));
    } else if (deepMarks(value) !== 0 || !isWhollyKnown(value)) {
      const detail = `"${name}" is recorded before planning, so it must be known, and neither sensitive nor ephemeral.`;
      diagnostics.push(error("Invalid backend configuration", detail, range));
    } else if (!result.ok) {
      diagnostics.push(error("Invalid backend configuration", `Unsuitable "${name}": ${result.error.message}.`, range));
    } else if (result.value.kind !== "null") converted.set(name, result.value);
  }
  check(diagnostics, project.report);
  return converted;
}

/** Undefined where the root has no `backend` block. Refuses each way of keeping state that swale lacks. */
export function readBackendSettings(
  { backend, cloud, encryption, evaluate }: StateBlocks,
  project: Project,
): BackendSettings | undefined {
  if (cloud)
    refuse("Not supported yet", 'Swale does not support the "cloud" block. Use a "backend" block.', cloud.range);
  if (encryption || project.environment.TF_ENCRYPTION) {
    const from = encryption ? 'the "encryption" block' : "TF_ENCRYPTION";
    refuse(
      "Not supported yet",
      `Swale does not support state and plan encryption yet, which ${from} asks for.`,
      encryption?.range,
    );
  }
  if (!backend) return undefined;

  const kind = backendKind(backend.type, backend.range);
  const content = readBody(backend.body, { attributes: [...kind.arguments.keys()] });
  const given = [...content.attributes.values()].map(({ name, expression }) => {
    return { name, range: expression.range, ...evaluate(expression) };
  });
  check([...content.diagnostics, ...given.flatMap(({ diagnostics }) => diagnostics)], project.report);
  return { type: backend.type, arguments: convertArguments(kind, given, project), range: backend.range };
}
