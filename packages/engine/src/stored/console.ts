import { formatModuleInstance, type ModuleInstanceAddress } from "@swale/addresses";
import { resolveReferences, type Module } from "@swale/config";
import { evaluate, functionCallsOf } from "@swale/eval";
import { FAILED } from "@swale/graph";
import { error, hasErrors } from "@swale/syntax";
import { markPaths, SENSITIVE, values, type Value } from "@swale/values";
import { changesByInstance } from "../model/changes-by-instance.ts";
import type { Console, ConsoleOptions } from "../model/requests.ts";
import { markRecorded } from "../secrets/derived.ts";
import { sensitiveIn } from "../secrets/marks.ts";
import { concealsParts } from "../secrets/recorded.ts";
import type { UnmarkedSecrets } from "../secrets/unmarked-secrets.ts";
import { Report } from "../support/report.ts";
import { readModuleInstance } from "../walk/contents/existing-instance.ts";
import { described } from "../walk/identity.ts";
import type { Phase } from "../walk/phase.ts";
import { Trace } from "../walk/trace.ts";
import { Walk, type Context } from "../walk/walk.ts";
import { StoredPhase } from "./phase.ts";
import { PlannedPhase } from "./planned-phase.ts";
import { withUnsetAsUnknown } from "./unset-variables.ts";

/**
 * Each expression gets a walk of its own, which computes only what it reads, and reports its mistakes each time.
 * Undefined where the scope names no module instance, which is reported.
 */
export async function openConsole(
  context: Context,
  options: ConsoleOptions,
  opening: Report,
): Promise<Console | undefined> {
  const { state, plan, variables: given, scope = [] } = options;
  const { root } = context.configuration;
  const variables = withUnsetAsUnknown(root, given);
  const stored = plan ? new PlannedPhase(plan) : new StoredPhase(state);
  const newWalk = (report: Report, phase: Phase = stored): Walk =>
    new Walk(context, {
      phase,
      report,
      variables,
      timestamp: new Date(context.host.now()).toISOString(),
      computesImpure: true,
    });
  const module = scope.length === 0 ? root : await moduleOfScope(newWalk(opening), scope);
  return (
    module && {
      module,
      async evaluate(expression) {
        const { references, diagnostics } = resolveReferences(expression, module);
        if (hasErrors(diagnostics)) return { value: values.dynamic, diagnostics };
        const byNode = new Map(references.map((reference) => [reference.node, reference]));
        const valueIn = async (walk: Walk): Promise<Value> => {
          const frame = {
            module: walk.moduleInstanceAt(scope),
            vertex: undefined,
            precision: "standard",
            references: byNode,
          } as const;
          const trace = new Trace(described("the expression"));
          const outcome = await walk.compute(trace, (reader) => evaluate(expression, reader.scope(frame, [])));
          await walk.finish();
          if (outcome) walk.report.add(outcome.diagnostics);
          return outcome?.value ?? values.dynamic;
        };
        const report = new Report();
        report.add(diagnostics);
        const value = await valueIn(newWalk(report));
        const asksForSecret = functionCallsOf(expression).some(({ name }) => /^(?:core::)?nonsensitive$/.test(name));
        if (asksForSecret || (context.secrets.isEmpty && !concealsParts(state)))
          return { value, diagnostics: report.sorted() };
        // Evaluated with marks on the unmarked secrets, the expression shows which of its parts come from one.
        const marked = await valueIn(newWalk(new Report(), withSecretsMarked(stored, options, context.secrets)));
        const shown = markPaths(context.secrets.concealed(value), sensitiveIn(marked), SENSITIVE);
        return { value: shown, diagnostics: report.sorted() };
      },
    }
  );
}

function withSecretsMarked(
  phase: StoredPhase | PlannedPhase,
  { state, plan }: ConsoleOptions,
  secrets: UnmarkedSecrets,
): Phase {
  const changes = changesByInstance(plan?.changes ?? []);
  return {
    policies: { ...phase.policies, acceptsSensitive: true },
    whenKeysUnknown: (repeater) => phase.whenKeysUnknown(repeater),
    instance(instance, attempt) {
      const found = phase.instance(instance, attempt);
      const recorded = state.object(instance.address)?.concealedPaths ?? [];
      const planned = changes.get(instance.trace.name)?.concealed ?? [];
      const marked = (result: Awaited<typeof found>): Awaited<typeof found> =>
        typeof result === "object" && "value" in result
          ? { value: markRecorded(instance.address, secrets.concealed(result.value), [...recorded, ...planned]) }
          : result;
      return found instanceof Promise ? found.then((result) => marked(result) ?? FAILED) : marked(found);
    },
  };
}

async function moduleOfScope(walk: Walk, scope: ModuleInstanceAddress): Promise<Module | undefined> {
  const found = await walk.compute(new Trace(described("the scope")), (reader) => ({
    instance: readModuleInstance(reader, scope),
  }));
  await walk.finish();
  if (found && !found.instance) {
    const detail = `The configuration has no module instance ${formatModuleInstance(scope)}. Name each call on the way to it, with a key where that has count or for_each.`;
    walk.report.add([error("Invalid console scope", detail)]);
  }
  return found?.instance?.config;
}
