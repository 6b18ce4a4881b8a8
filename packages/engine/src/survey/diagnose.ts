import type { Module } from "@swale/config";
import type { Diagnostic, SourceRange } from "@swale/syntax";
import type { Report } from "../support/report.ts";
import { anyObject, validate, VALIDATE, validateInstance } from "../validate/validate.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { InstanceValue, Phase } from "../walk/phase.ts";
import type { NodeAttempt, NodeResult } from "../walk/trace.ts";
import type { Context, Walk } from "../walk/walk.ts";
import { isBlank } from "./host.ts";
import { ValidResources, type SurveyMemory } from "./memory.ts";
import { hasSchema, schemalessInstance } from "./schemaless.ts";
import { Starter } from "./start.ts";

/** Only its provider is read, whose configuration is checked when something first uses it. */
function validInstance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
  const { walk, trace, frame, resource } = instance;
  return walk.evaluate(
    trace,
    attempt,
    (reader) => walk.providerChooser.readForBinding(reader, frame, resource.provider),
    () => ({ value: anyObject(instance) }),
  );
}

function validationOf(context: Context, memory: SurveyMemory | undefined): Phase {
  // A validation has no use for waits but to find the cycles among them.
  const tracksWaits = context.graph.components.some(({ cyclic }) => cyclic);
  const valid = memory && !tracksWaits ? new ValidResources(context, memory) : undefined;
  return {
    ...VALIDATE,
    policies: { ...VALIDATE.policies, tracksWaits },
    instance(instance, attempt) {
      const { resource, trace } = instance;
      if (!hasSchema(instance)) return schemalessInstance(instance, attempt);
      if (valid?.has(resource)) return validInstance(instance, attempt);
      return validateInstance(instance, attempt, () => {
        // It is volatile if it has read a file, which may change while its text does not.
        if (!trace.volatile) valid?.add(resource);
      });
    },
  };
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
export async function diagnose(walk: Walk, report: Report, memory: SurveyMemory | undefined): Promise<Diagnostic[]> {
  await validate(walk.context, report, validationOf(walk.context, memory));
  new Starter(walk).start(walk.root);
  await walk.finish();
  const skipped = uncheckable(walk.context);
  const found = new Map<string, Diagnostic>();
  for (const diagnostic of [...report.sorted(), ...walk.report.sorted()]) {
    const earlier = found.get(placeOf(diagnostic));
    const isNew = !earlier || (earlier.severity === "warning" && diagnostic.severity === "error");
    if (isNew && !skipped.has(diagnostic.subject)) found.set(placeOf(diagnostic), diagnostic);
  }
  return [...found.values()];
}
