import { impliedType } from "@swale/provider";
import { hasErrors, type Diagnostic } from "@swale/syntax";
import { EPHEMERAL, unmarkDeep, values, withMarks, type Value } from "@swale/values";
import { checkTriggers } from "../actions/triggers.ts";
import { validateImports } from "../imports/checks.ts";
import type { Schemas } from "../model/requests.ts";
import { validateObject } from "../objects/reading.ts";
import { placeDiagnostics } from "../providers/diagnostics.ts";
import { listValue } from "../query/list-value.ts";
import { evaluateSearch } from "../query/search.ts";
import type { Subject } from "../static/vertex.ts";
import { asWarnings, Report } from "../support/report.ts";
import { UNKNOWN_EXPANSION } from "../walk/contents/expansion.ts";
import { gatherInputs, judgePostconditions } from "../walk/contents/inputs.ts";
import { evaluateProvisioner } from "../walk/contents/provisioners.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import { evaluatePrevention } from "../walk/evaluation/prevent-destroy.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import type { InstanceValue, Phase } from "../walk/phase.ts";
import { VALIDATING } from "../walk/policies.ts";
import type { NodeAttempt, NodeResult } from "../walk/trace.ts";
import { Walk, type Context, type WalkOptions } from "../walk/walk.ts";
import { checkComparisons } from "./comparisons/comparisons.ts";
import { checkAgainstSchemas } from "./schema-checks.ts";

export const VALIDATE: Phase = {
  policies: VALIDATING,
  instance: validateInstance,
  actionTriggers: checkTriggers,
  whenKeysUnknown: () => UNKNOWN_EXPANSION,
};

/** How a validation differs from that of `swale validate`, for one that is repeated after each edit. */
export interface ValidationOptions {
  readonly phase?: Phase;
  /** Whether a declaration is known to have no mistake, so that its comparisons are not checked. */
  readonly isValid?: (subject: Subject) => boolean;
  readonly includes?: WalkOptions["includes"];
}

/**
 * Finds the mistakes that hold for any inputs, and gives the finished walk. A cell with a mistake gives an unknown, so the
 * rest is checked too.
 */
export async function validate(context: Context, report: Report, options: ValidationOptions = {}): Promise<Walk> {
  const { phase = VALIDATE, isValid = () => false, includes } = options;
  const { modules } = context.configuration;
  const schemas: Schemas = (source) => context.providers.schema(source);
  const checked = modules.flatMap((module) => checkAgainstSchemas(module, schemas));
  // The calls of one folder have the same expressions and the same types.
  const folders = new Map(modules.map((module) => [module.directory, module]));
  for (const module of folders.values()) report.add(checkComparisons(module, schemas, isValid));
  const walk = new Walk(context, { phase, report: new Report(), includes });
  walk.root.start();
  validateImports(walk);
  await walk.finish();
  const dormant = context.configuration.modules.flatMap(({ dormantMistakes }) =>
    asWarnings(Array.from(dormantMistakes.values(), ({ diagnostic }) => diagnostic)),
  );
  // Evaluation runs into a misspelt attribute too, but knows less about it. Where it does, the mistake has been reached.
  const evaluated = walk.report.sorted();
  const reached = new Set(evaluated.filter(({ severity }) => severity === "error").map(placeOf));
  const found = [...checked, ...dormant].map((each): Diagnostic =>
    reached.has(placeOf(each)) ? { ...each, severity: "error" } : each,
  );
  const places = new Set(found.map(placeOf));
  report.add([...found, ...evaluated.filter((diagnostic) => !places.has(placeOf(diagnostic)))]);
  return walk;
}

function placeOf({ summary, subject }: Diagnostic): string {
  return [summary, subject?.file.name, subject?.end].join("\n");
}

/** What validation takes an instance to be, whatever its arguments are. */
export function anyObject({ resource: { mode }, block }: ResourceInstance): Value {
  if (mode === "list") return listValue(undefined);
  return withMarks(values.unknown(impliedType(block.schema.block)), mode === "ephemeral" ? EPHEMERAL : 0);
}

function validateInstance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
  const { walk, resource, trace } = instance;
  const schema = walk.context.providers.schema(resource.provider.source)?.resource(resource.mode, resource.type);
  if (!schema) return { value: values.dynamic };
  const value = anyObject(instance);
  return walk.evaluate(
    trace,
    attempt,
    (reader) => {
      const inputs = gatherInputs(instance, reader);
      const postconditions = judgePostconditions(instance, reader, value);
      const later = [
        ...(postconditions.status === "error" ? postconditions.diagnostics : []),
        ...checkProvisioners(instance, reader),
        ...checkPreventDestroy(instance, reader),
        ...evaluateSearch(instance, reader).diagnostics,
      ];
      return { inputs, later };
    },
    ({ inputs, later }) => {
      const { provider, config, preconditions } = inputs;
      // A condition that is plainly false is no mistake in a block that may have no instances.
      const diagnostics = preconditions.status === "fail" ? [] : inputs.diagnostics;
      walk.report.add([...diagnostics, ...later]);
      if (hasErrors(inputs.diagnostics) || !provider.bound) return { value };
      const address = {
        ...instance.address,
        key: undefined,
        module: instance.address.module.map(({ name }) => ({ name, key: undefined })),
      };
      const client = walk.clientFor({ address }, provider.bound, resource);
      return walk.limiter.run(async () => {
        await validateObject(client, config);
        walk.report.add(client.diagnostics);
        return { value };
      });
    },
  );
}

function checkPreventDestroy({ resource, frame }: ResourceInstance, reader: Reader): readonly Diagnostic[] {
  const { preventDestroy } = resource.lifecycle;
  return typeof preventDestroy === "boolean" ? [] : evaluatePrevention(reader, frame, preventDestroy).diagnostics;
}

function checkProvisioners({ walk, resource, frame, block }: ResourceInstance, reader: Reader): Diagnostic[] {
  const self = values.unknown(impliedType(block.schema.block));
  return resource.provisioners.flatMap((provisioner) => {
    const { config, connection, diagnostics } = evaluateProvisioner(
      reader,
      { ...frame, self },
      provisioner,
      resource.connection,
    );
    const kind = walk.context.host.provisioners.get(provisioner.type);
    if (!kind?.validate || hasErrors(diagnostics)) return diagnostics;
    const place = { body: provisioner.body, schema: kind.schema, range: provisioner.range, value: config };
    return [
      ...diagnostics,
      ...placeDiagnostics(kind.validate(unmarkDeep(config), connection && unmarkDeep(connection)), place),
    ];
  });
}
