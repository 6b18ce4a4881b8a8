import type { LazyOutcome, Operand } from "@swale/eval";
import type { Value } from "@swale/values";
import { joined } from "../../support/collections.ts";
import type { Reader } from "../evaluation/reader.ts";
import { GroupHandle, type Access } from "./handle.ts";

/**
 * Makes an outcome fit to be a cell's value. A resource or a module stays a handle, so the cell is an alias whose
 * readers select for themselves. This narrows the handle's wait, so that the alias itself waits for no element. Any
 * other handle is kept only in a cycle.
 */
export function keepInCell({ operand, diagnostics }: LazyOutcome, reader: Reader, cyclic: boolean): LazyOutcome {
  if (operand instanceof GroupHandle) operand.narrow();
  const cellValue = cyclic || operand instanceof GroupHandle ? operand : forced(operand);
  return {
    operand: cellValue,
    diagnostics: joined(diagnostics, reader.diagnostics),
  };
}

/** Hands a cell's value to a reader. An alias becomes a handle of that reader's own. */
export function readFromCell(cellValue: Operand, reader: Reader, access: Access): Operand {
  return cellValue instanceof GroupHandle ? reader.openHandle(cellValue.group, access) : cellValue;
}

/** The whole value of an operand. For a handle, that reads every element. */
export function forced(operand: Operand): Value {
  return operand.kind === "handle" ? operand.force() : operand;
}
