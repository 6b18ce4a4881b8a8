import type { ModuleCall, Resource } from "@swale/config";
import { values } from "@swale/values";
import { Report } from "../support/report.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { described } from "../walk/identity.ts";
import type { Substitutes } from "../walk/substitutes.ts";
import { Trace } from "../walk/trace.ts";
import { Walk, type Context } from "../walk/walk.ts";
import { diagnose } from "./diagnose.ts";
import { isBlank } from "./host.ts";
import type { InstanceCount, Survey, SurveyOptions } from "./model.ts";
import { SurveyPhase } from "./phase.ts";
import { instancesOf, Sampler } from "./sample.ts";

/** Leaves the arguments of a `provider` block unread where its schema is not at hand. */
function withoutBlankSettings({ providers }: Context): Substitutes {
  return {
    settings: ({ source }) =>
      isBlank(providers.schema(source)) ? { value: values.dynamic, diagnostics: [] } : undefined,
    mock: () => undefined,
    server: () => undefined,
    outputs: () => undefined,
  };
}

function countsOf(block: Resource | ModuleCall, reader: Reader, limit: number): InstanceCount[] {
  const modules = instancesOf(block.kind === "resource" ? block.module : block.parent, reader, limit);
  return modules.map((module) => {
    const { repeater } = block.kind === "resource" ? module.block(block) : module.call(block);
    const expansion = repeater && reader.read(repeater.node);
    return { module: module.name, count: expansion?.shape === "unknown" ? undefined : (expansion?.keys.length ?? 1) };
  });
}

/** `report` holds what went wrong while the schemas were loaded. */
export function openSurvey(given: Context, { state, variables: set, memory }: SurveyOptions, report: Report): Survey {
  const context = { ...given, substitutes: withoutBlankSettings(given) };
  const variables = new Map(set);
  for (const { name, default: fallback } of context.configuration.root.variables.values())
    if (!fallback && !variables.has(name)) variables.set(name, { value: values.dynamic });
  const newWalk = (): Walk => new Walk(context, { phase: new SurveyPhase(state), report: new Report(), variables });
  const { workspace, workingDirectory } = context.host;
  const inputs = { variables, state, workspace, workingDirectory };
  // Questions reach representatives, whose mistakes are not to be reported. So they have a walk of their own.
  let questions: Walk | undefined;
  const ask = async <T>(read: (reader: Reader) => T[]): Promise<T[]> => {
    questions ??= newWalk();
    return (await questions.compute(new Trace(described("the expression")), read)) ?? [];
  };
  return {
    diagnose: () => diagnose({ context, newWalk, inputs, memory }, report),
    schemas(source) {
      const schema = context.providers.schema(source);
      return isBlank(schema) ? undefined : schema;
    },
    sample(expression, standpoint, limit) {
      const sampler = new Sampler(expression, standpoint, limit);
      return ask((reader) => sampler.samples(reader));
    },
    count: (block, limit) => ask((reader) => countsOf(block, reader, limit)),
  };
}
