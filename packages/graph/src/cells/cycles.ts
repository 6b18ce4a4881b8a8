import type { Cell, Lack } from "./cell.ts";

/** A cell in a cycle, and the read by which it needs the next one. The last step needs the first. */
export interface CycleStep<Label, Via> {
  readonly cell: Cell<unknown, Label, Via>;
  readonly via: Via | undefined;
}

/**
 * Finds cycles among cells that all wait, in linear time. Each of them lacks another, so following first lacks must
 * lead into a cycle. A cycle that only later lacks lead into is found once the first ones have failed.
 */
export function findCycles<Label, Via>(waiting: Iterable<Cell<unknown, Label, Via>>): CycleStep<Label, Via>[][] {
  const seen = new Set<Cell<unknown, Label, Via>>();
  const cycles: CycleStep<Label, Via>[][] = [];
  for (const start of waiting) {
    const path: CycleStep<Label, Via>[] = [];
    let cell: Cell<unknown, Label, Via> | undefined = start;
    while (cell && !seen.has(cell)) {
      seen.add(cell);
      const lack: Lack<Label, Via> | undefined = cell.lacks?.find((each) => each.cell.status === "active");
      path.push({ cell, via: lack?.via });
      cell = lack?.cell;
    }
    const entry = path.findIndex((step) => step.cell === cell);
    if (entry >= 0) cycles.push(path.slice(entry));
  }
  return cycles;
}
