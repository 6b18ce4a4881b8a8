import type { Module } from "@swale/config";
import type { Diagnostic, SourceRange } from "@swale/syntax";
import type { Subject, Vertex } from "../static/vertex.ts";
import { Report } from "../support/report.ts";
import { anyObject, validate, VALIDATE, type ValidationOptions } from "../validate/validate.ts";
import { UNKNOWN_EXPANSION } from "../walk/contents/expansion.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { InstanceValue, Phase } from "../walk/phase.ts";
import type { NodeAttempt, NodeResult } from "../walk/trace.ts";
import type { Context, Walk } from "../walk/walk.ts";
import { isBlank } from "./host.ts";
import type { SurveyMemory } from "./memory/memory.ts";
import type { SurveyInputs } from "./memory/premises.ts";
import { Recollection, type Examination } from "./memory/recollection.ts";
import { hasSchema, schemalessInstance } from "./schemaless.ts";
import { Starter } from "./start.ts";

/** A configuration whose mistakes are wanted. */
interface Surveyed {
  readonly context: Context;
  readonly inputs: SurveyInputs;
  /** Gives a walk that evaluates with those inputs. */
  readonly newWalk: () => Walk;
  readonly memory: SurveyMemory | undefined;
}

/** Only its provider is read, with which it would fail. */
function validInstance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
  const { walk, trace, frame, resource } = instance;
  return walk.evaluate(
    trace,
    attempt,
    (reader) => walk.providerChooser.readForBinding(reader, frame, resource.provider),
    () => ({ value: anyObject(instance) }),
  );
}

/** A valid block's number of instances can still go past the limit, together with those of the calls around it. */
function isInRepeatedCall({ call }: Module): boolean {
  return call !== undefined && (call.repetition !== undefined || isInRepeatedCall(call.parent));
}

function validationOf(context: Context, recollection: Recollection | undefined): ValidationOptions {
  const isUntouched = (subject: Subject): boolean => recollection?.untouched.has(subject) ?? false;
  const isValid = (subject: Subject): boolean =>
    isUntouched(subject) || (subject.kind === "resource" && (recollection?.validatedAlike.has(subject) ?? false));
  const phase: Phase = {
    ...VALIDATE,
    // A validation has no use for waits but to find the cycles among them.
    policies: { ...VALIDATE.policies, tracksWaits: hasCycle(context), listsCells: true },
    expansion: ({ vertex: { subject, module } }) =>
      subject.kind === "resource" && isValid(subject) && !isInRepeatedCall(module) ? UNKNOWN_EXPANSION : undefined,
    instance(instance, attempt) {
      if (!hasSchema(instance)) return schemalessInstance(instance, attempt);
      return isValid(instance.resource) ? validInstance(instance, attempt) : VALIDATE.instance(instance, attempt);
    },
  };
  // A call may be untouched while its contents are not, and a provider's mistakes depend on whether anything uses it.
  const includes = ({ subject }: Vertex): boolean =>
    "call" in subject || subject.kind === "provider" || !isUntouched(subject);
  return { phase, isValid, includes };
}

function hasCycle({ graph }: Context): boolean {
  return graph.components.some(({ cyclic }) => cyclic);
}

async function examine({ context, newWalk }: Surveyed, recollection: Recollection | undefined): Promise<Examination> {
  const report = new Report();
  const validation = await validate(context, report, validationOf(context, recollection));
  const walk = newWalk();
  new Starter(walk, recollection?.untouched ?? new Set()).start(walk.root);
  await walk.finish();
  const skipped = uncheckable(context);
  const isCheckable = ({ subject }: Diagnostic): boolean => !skipped.has(subject);
  return {
    cells: validation.nodes.concat(walk.nodes),
    ofValidation: report.sorted().filter(isCheckable),
    ofEvaluation: walk.report.sorted().filter(isCheckable),
    instances: walk.instanceCount,
  };
}

/** Leaves out what the memory knows to have no mistake, and brings the memory up to date. */
async function examineChanges(surveyed: Surveyed): Promise<Examination> {
  const { context, inputs, memory } = surveyed;
  if (!memory || hasCycle(context)) return examine(surveyed, undefined);
  let recollection = new Recollection(context, inputs, memory.lessons);
  let examination = await examine(surveyed, recollection);
  if (recollection.mayHaveMisled(examination)) {
    recollection = new Recollection(context, inputs, undefined);
    examination = await examine(surveyed, recollection);
  }
  memory.lessons = recollection.learn(examination);
  return examination;
}

/** The names that cannot be judged without a missing schema or module. */
function uncheckable({ configuration, providers }: Context): Set<SourceRange | undefined> {
  const places = new Set<SourceRange | undefined>();
  for (const module of configuration.modules) {
    for (const { provider, typeRange } of [...module.resources.values(), ...module.actions.values()])
      if (isBlank(providers.schema(provider.source))) places.add(typeRange);
    for (const { to, identity, provider } of module.imports) {
      let target: Module | undefined = configuration.root;
      for (const name of to.address.module) if (!target?.isMissing) target = target?.calls.get(name)?.module;
      if (target?.isMissing) places.add(to.range);
      if (identity && isBlank(providers.schema(provider.source))) places.add(identity.expression.range);
    }
  }
  return places;
}

function placeOf({ summary, subject }: Diagnostic): string {
  return [summary, subject?.file.name, subject?.start, subject?.end].join("\n");
}

/** Validates, and then evaluates with the walk's values. Of the mistakes that both find, validation's wording stays. */
export async function diagnose(surveyed: Surveyed, report: Report): Promise<Diagnostic[]> {
  const { ofValidation, ofEvaluation } = await examineChanges(surveyed);
  report.add(ofValidation);
  const found = new Map<string, Diagnostic>();
  for (const diagnostic of [...report.sorted(), ...ofEvaluation]) {
    const earlier = found.get(placeOf(diagnostic));
    const isNew = !earlier || (earlier.severity === "warning" && diagnostic.severity === "error");
    if (isNew) found.set(placeOf(diagnostic), diagnostic);
  }
  return [...found.values()];
}
