// What a lesson about a declaration rests on. All that can change a diagnostic without changing the text must be here.
import { BUILTIN_PROVIDER, formatResourceName, sameProviderSource } from "@swale/addresses";
import { isOverride, type Module, type Reference, type Resource } from "@swale/config";
import type { State } from "@swale/state";
import { textOf, type SourceRange } from "@swale/syntax";
import { deepMarks, identical } from "@swale/values";
import type { VariableValues } from "../../model/requests.ts";
import type { Subject, Vertex } from "../../static/vertex.ts";
import type { Context } from "../../walk/walk.ts";

/** Two are compared element by element. */
export type Premises = readonly unknown[];

/** What a survey takes from outside the configuration, apart from schemas and the files that functions read. */
export interface SurveyInputs {
  readonly variables: VariableValues;
  readonly state: State | undefined;
  readonly workspace: string;
  readonly workingDirectory: string;
}

export function samePremises(a: Premises | undefined, b: Premises | undefined): boolean {
  if (!a || !b) return false;
  return a === b || (a.length === b.length && a.every((each, index) => each === b[index]));
}

export function sameText(a: SourceRange, b: SourceRange): boolean {
  return a === b || (a.file.name === b.file.name && textOf(a) === textOf(b));
}

export function sameInputs(a: SurveyInputs, b: SurveyInputs): boolean {
  if (a.state !== b.state || a.workspace !== b.workspace || a.workingDirectory !== b.workingDirectory) return false;
  if (a.variables.size !== b.variables.size) return false;
  return [...a.variables].every(([name, { value }]) => {
    const other = b.variables.get(name)?.value;
    return other !== undefined && identical(value, other) && deepMarks(value) === 0 && deepMarks(other) === 0;
  });
}

/**
 * Whether the text of a module's declarations says all about them. A block that an override file changes has no one text,
 * only evaluation tells if a dormant mistake is reached, and a provider's function is bound outside the block.
 */
export function isPlain({ files, dormantMistakes, providerFunctions }: Module): boolean {
  return !files.some(isOverride) && dormantMistakes.size === 0 && providerFunctions.size === 0;
}

/** The module whose files hold a declaration. */
export function homeOf({ subject, module }: Vertex): Module {
  return "call" in subject ? subject.call.parent : module;
}

/** A name that no other declaration of its home has. */
export function nameOf(subject: Subject): string {
  if ("call" in subject) return `${subject.kind} ${subject.call.name}`;
  if (subject.kind === "resource") return formatResourceName(subject);
  return subject.kind === "provider" ? `provider ${subject.name} ${subject.alias}` : `${subject.kind} ${subject.name}`;
}

/** All that is written for a declaration, apart from its name. */
export function writtenFor(subject: Subject): SourceRange {
  if ("call" in subject) return subject.call.bodyRange;
  if (subject.kind === "local") return subject.expression.range;
  return "body" in subject ? subject.body.range : subject.bodyRange;
}

function schemaOf({ providers }: Context, { provider, mode, type }: Resource): unknown {
  return providers.schema(provider.source)?.resource(mode, type);
}

/**
 * What a declaration's text is bound to. The counts tell that something it waited for is gone. Undefined for a resource
 * that triggers actions, since it does not wait for what those need.
 */
export function bindingsOf(context: Context, { subject, module, references, edges }: Vertex): Premises | undefined {
  const counts = [references.length, edges.length];
  switch (subject.kind) {
    case "resource":
      if (subject.lifecycle.actionTriggers.length > 0) return undefined;
      return [...counts, schemaOf(context, subject), subject.provider.config?.module.path.length, subject.check?.name];
    case "provider":
      return [...counts, context.providers.schema(subject.source)?.provider];
    case "opening":
      return [...counts, module.directory, module.isMissing];
    case "local":
      return [...counts, subject.expression.kind];
    default:
      return counts;
  }
}

/** Whether validation only evaluates it. A provisioner and the built-in provider are also asked for their opinion. */
function isOnlyEvaluated({ provider, provisioners }: Resource): boolean {
  return !provider.key && provisioners.length === 0 && !sameProviderSource(provider.source, BUILTIN_PROVIDER);
}

/** What validation sees through a reference, unless that is to a local. Undefined for a whole module. */
function seenThrough(context: Context, reference: Reference): Premises | undefined {
  switch (reference.kind) {
    case "variable":
      return [reference.variable.type, reference.variable.sensitive, reference.variable.ephemeral];
    case "resource":
      return [schemaOf(context, reference.resource), reference.resource.repetition?.kind];
    case "module": {
      const { output, call } = reference;
      if (call.module?.isMissing) return ["missing", call.repetition?.kind];
      return output && [output.type, output.sensitive, output.ephemeral, call.repetition?.kind];
    }
    default:
      return [];
  }
}

/** What validation sees from a local or a resource, besides locals. Undefined where it must always be evaluated. */
export function typesSeenFrom(context: Context, { subject, references }: Vertex): Premises | undefined {
  if (subject.kind !== "local" && (subject.kind !== "resource" || !isOnlyEvaluated(subject))) return undefined;
  const { start } = writtenFor(subject);
  const premises = [subject.kind === "local" ? subject.expression.kind : schemaOf(context, subject)];
  for (const reference of references) {
    const seen = seenThrough(context, reference);
    if (!seen) return undefined;
    // A name that means nothing has no reference, so the place tells which of the names this is.
    premises.push(reference.range.start - start, ...seen);
  }
  return premises;
}
