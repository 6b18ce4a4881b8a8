import type { Configuration, Resource } from "@swale/config";
import type { Diagnostic } from "@swale/syntax";
import type { Path, Value } from "@swale/values";
import { ineffectiveIgnore, ineffectiveTrigger, misspelling, namedPart, withoutLastKey } from "../../blocks/index.ts";
import type { ResourceChange } from "../../model/plan.ts";
import { blockOf } from "../../static/lookup.ts";
import { append } from "../../support/collections.ts";

/** An entry of `ignore_changes` or `replace_triggered_by` that goes inside an attribute of some block's objects. */
interface Entry {
  readonly block: Resource;
  readonly path: Path;
  readonly warn: (remedy: string) => Diagnostic;
}

function entriesOf(resource: Resource): Entry[] {
  const { ignoreChanges, replaceTriggeredBy } = resource.lifecycle;
  const ignored = (ignoreChanges === "all" ? [] : ignoreChanges).map(({ path, range }): Entry => {
    return { block: resource, path: withoutLastKey(path), warn: (remedy) => ineffectiveIgnore(remedy, range) };
  });
  const watched = replaceTriggeredBy.map(({ resource: block, path, expression }): Entry => {
    return { block, path, warn: (remedy) => ineffectiveTrigger(remedy, expression.range) };
  });
  return [...ignored, ...watched].filter(({ path }) => path.length > 1);
}

/**
 * Warns of an `ignore_changes` or `replace_triggered_by` path that is misspelt, and so matches nothing. Validate checks
 * such paths against the schema. Inside an attribute of the type `any`, only the planned values show the mistake.
 */
export function ineffectiveEntries({ root, modules }: Configuration, changes: readonly ResourceChange[]): Diagnostic[] {
  const entries = modules.flatMap(({ resources }) => [...resources.values()].flatMap(entriesOf));
  if (entries.length === 0) return [];
  const objects = new Map<Resource | undefined, Value[]>();
  for (const { address, before, after } of changes) {
    const block = blockOf(root, address);
    if (after.kind !== "null") for (const object of [after, before]) append(objects, block, object);
  }
  return entries.flatMap(({ block, path, warn }) => {
    const own = objects.get(block) ?? [];
    if (own.some((object) => namedPart(object, path))) return [];
    const remedy = own.map(({ type }) => misspelling(type, path)).find((each) => each !== undefined);
    return remedy ? [warn(remedy)] : [];
  });
}
