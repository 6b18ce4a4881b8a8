import { referencesOf } from "@swale/eval";
import type { Diagnostic, Expression, VariableExpression } from "@swale/syntax";
import type { Layout, Source } from "./layout.ts";

/** What is known of a `dynamic` block's content without evaluating it. */
export interface Skipped {
  /** Its free names, iterators aside. */
  readonly names: readonly VariableExpression[];
  /** Its structural mistakes, at all levels. */
  readonly errors: readonly Diagnostic[];
  /** The same as warnings, for an empty collection: the peers run such a configuration, so swale must. */
  readonly warnings: readonly Diagnostic[];
}

const known = new WeakMap<Source, Skipped>();

function namesIn(expression: Expression | undefined): VariableExpression[] {
  return expression ? referencesOf(expression).map(({ variable }) => variable) : [];
}

function namesInLayout({ arguments: written, groups }: Layout): VariableExpression[] {
  return [
    ...written.flatMap(({ attribute }) => namesIn(attribute.expression)),
    ...groups.flatMap(({ sources }) =>
      sources.flatMap((each) => [...namesIn(each.generator?.collection), ...skipped(each).names]),
    ),
  ];
}

export function skipped(source: Source): Skipped {
  let found = known.get(source);
  if (found) return found;
  const { layout, generator } = source;
  const names = [...namesIn(generator?.label), ...namesInLayout(layout)].filter(
    ({ name }) => name !== generator?.iterator,
  );
  const errors = [
    ...layout.diagnostics,
    ...layout.groups.flatMap(({ sources }) => sources.flatMap((each) => skipped(each).errors)),
  ];
  found = { names, errors, warnings: errors.map((each) => ({ ...each, severity: "warning" })) };
  known.set(source, found);
  return found;
}
