import type { LazyOutcome, Operand, Scope } from "@swale/eval";
import { FAILED } from "@swale/graph";
import type { Expression } from "@swale/syntax";
import { values } from "@swale/values";
import { keepInCell, readFromCell } from "../groups/cell-values.ts";
import { Trace, type Node } from "../trace.ts";
import type { Frame } from "./frame.ts";
import type { Reader } from "./reader.ts";
import { FrameScope, referencesIn } from "./scope.ts";

/**
 * Makes one element of a local, variable or output in a cycle into a cell, so that it can be read without the rest.
 *
 * With `a = { x = 1, y = local.b }` and `b = local.a.x`, the cell of `a` is the `maker`. It finishes without evaluating
 * either element. The cell of `b` then calls the returned function for `x`, which evaluates that element alone.
 */
export function suspend(
  maker: Reader,
  frame: Frame,
  element: Expression,
  compute: (scope: Scope) => LazyOutcome,
): () => Operand {
  const { walk } = maker;
  const references = referencesIn(frame, element);
  // The element's own cell waits for these.
  for (const reference of references) maker.noteEvaluated(reference);

  const identity = { kind: "part", of: maker.trace.identity, element: maker.nextOrdinal("element") } as const;
  let node: Node<Operand> | undefined;
  const makeNode = (): Node<Operand> => {
    const trace = new Trace(identity, frame.vertex);
    return walk.evaluatedNode(
      trace,
      (reader) => keepInCell(compute(reader.scope(frame, references)), reader, true),
      ({ operand, diagnostics }) =>
        frame.precision === "standard" && walk.report.addAndHasErrors(diagnostics) ? FAILED : operand,
    );
  };

  return () => {
    const { reader } = walk;
    if (reader === maker) {
      // A repeat of this evaluation makes its elements anew, so it could never see one of these cells finish.
      const { operand, diagnostics } = compute(new FrameScope(reader, frame));
      reader.diagnostics.push(...diagnostics);
      return operand;
    }
    node ??= makeNode();
    const cellValue = reader.read(node, element.range);
    const access = { frame, via: element.range, precision: frame.precision, onlyWhatIsRead: true };
    return cellValue ? readFromCell(cellValue, reader, access) : values.dynamic;
  };
}
