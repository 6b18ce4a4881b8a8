import type { Reference } from "@swale/config";
import type { Outcome } from "@swale/eval";
import type { Attribute, Block, SourceRange } from "@swale/syntax";
import { values } from "@swale/values";
import { decodeBody } from "../../blocks/index.ts";
import { layoutOf, type Layout } from "../../blocks/layout.ts";
import type { Reader } from "../evaluation/reader.ts";
import type { ProviderChoice } from "./provider-choice.ts";
import type { ResourceInstance } from "./resource-block.ts";

/** An instance's provider, and an object in which only some of its arguments are set. */
export interface SomeArguments extends Outcome {
  readonly provider: ProviderChoice;
}

/** Evaluates only the arguments and nested blocks with these names, and so waits for nothing that the others read. */
export function gatherSomeArguments(
  instance: ResourceInstance,
  reader: Reader,
  names: readonly string[],
): SomeArguments {
  const { block, resource, walk } = instance;
  if (block.repeater) reader.read(block.repeater.node, block.repeater.repetition.expression.range);
  const { frame } = instance;
  const provider = walk.providerChooser.readForBinding(reader, frame, resource.provider);
  if (reader.attempt.incomplete) return { provider, value: values.dynamic, diagnostics: [] };

  const layout = layoutOfSome(instance, names);
  const references = referencesOfSome(instance, names);
  return { provider, ...decodeBody(resource.body, layout.schema, reader.scope(frame, references), layout) };
}

/** The syntax of an instance's arguments and nested blocks with these names. */
export function syntaxOfSome(instance: ResourceInstance, names: readonly string[]): (Attribute | Block)[] {
  return writtenIn(layoutOfSome(instance, names));
}

/** The references in an instance's arguments and nested blocks with these names. */
export function referencesOfSome(instance: ResourceInstance, names: readonly string[]): Reference[] {
  const written = syntaxOfSome(instance, names);
  return instance.resource.references.filter(({ range }) => written.some((each) => liesIn(range, each.range)));
}

function layoutOfSome({ resource, block }: ResourceInstance, names: readonly string[]): Layout {
  const whole = layoutOf(resource.body, block.schema.block);
  return {
    ...whole,
    arguments: whole.arguments.filter(({ attribute }) => names.includes(attribute.name)),
    groups: whole.groups.filter(({ name }) => names.includes(name)),
  };
}

function writtenIn(layout: Layout): (Attribute | Block)[] {
  return [
    ...layout.arguments.map(({ attribute }) => attribute),
    ...layout.groups.flatMap(({ sources }) => sources.map(({ block }) => block)),
  ];
}

function liesIn(inner: SourceRange, outer: SourceRange): boolean {
  return inner.file.name === outer.file.name && inner.start >= outer.start && inner.end <= outer.end;
}
