import { writeOnlyPaths } from "@swale/provider";
import { deepMarks, EPHEMERAL, isMapping, isWhollyKnown, mapParts, values, type Path, type Value } from "@swale/values";
import type { ReplacementCondition, ResourceChange } from "../model/plan.ts";
import { unknownAttributes } from "../objects/unknown-parts.ts";
import type { Candidate, PlannedChange } from "../order/planned-change.ts";
import { gatherSomeArguments, syntaxOfSome } from "../walk/contents/some-arguments.ts";
import { described } from "../walk/identity.ts";
import { Trace } from "../walk/trace.ts";
import { readsComputedPath } from "./computed-paths.ts";

/** A replacement that may be conditional, with what apply would have to wait for to decide it. */
export interface Suspect extends Candidate {
  readonly planned: PlannedChange;
  /** The unknown arguments and nested blocks that force it. */
  readonly forcing: readonly string[];
  readonly condition: ReplacementCondition;
  /** Has the waits of its provider and of the arguments that apply evaluates. */
  readonly deciding: Trace;
}

function firstName([step]: Path): string[] {
  return step?.kind === "attribute" ? [step.name] : [];
}

function namesWhere(config: Value, holds: (argument: Value) => boolean): string[] {
  return isMapping(config) ? [...config.entries].flatMap(([name, argument]) => (holds(argument) ? [name] : [])) : [];
}

/** Which of a replacement's unknown arguments force it. Where the provider names a computed attribute, any may. */
export function forcingArguments({ replacePaths }: ResourceChange, unknown: readonly string[]): readonly string[] {
  const named = [...new Set(replacePaths.flatMap(firstName))];
  return named.every((name) => unknown.includes(name)) ? named : unknown;
}

/** Finds out what deciding a replacement would wait for. The plan's walk has computed all that this reads. */
export async function suspectOf(planned: PlannedChange, candidate: Candidate): Promise<Suspect> {
  const { instance, config } = candidate;
  const unknown = unknownAttributes(config);
  const forcing = forcingArguments(planned.change, unknown);
  // A plan may not hold these values, so apply has to evaluate them too.
  const unstorable = [
    ...namesWhere(config, (argument) => (deepMarks(argument) & EPHEMERAL) !== 0),
    ...writeOnlyPaths(instance.block.schema.block, config).flatMap(firstName),
  ];
  const set = namesWhere(config, ({ kind }) => kind !== "null");
  const evaluated = set.filter((name) => forcing.includes(name) || unstorable.includes(name));
  const rest = mapParts(config, (argument, name) =>
    evaluated.includes(String(name)) || unstorable.includes(String(name)) ? values.null(argument.type) : argument,
  );

  const deciding = new Trace(
    described(`what decides the replacement of ${instance.trace.name}`),
    instance.block.vertex,
  );
  await instance.walk.compute(deciding, (reader) => gatherSomeArguments(instance, reader, evaluated));
  // Anything that the instance waits for may write the file, as a build step that its `depends_on` names does.
  if (deciding.followsOperation && syntaxOfSome(instance, evaluated).some(readsComputedPath))
    deciding.waitFor(new Map([...instance.trace.waits, ...deciding.waits]));
  const knownInPlace = new Set(namesWhere(candidate.inPlace, isWhollyKnown));
  const lasting = unknownAttributes(planned.change.after).filter((name) => knownInPlace.has(name));
  return { ...candidate, planned, forcing, condition: { evaluated, config: rest, lasting }, deciding };
}
