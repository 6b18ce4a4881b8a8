import { formatModuleInstance, formatModulePath, modulePathOf } from "@swale/addresses";
import { stronglyConnected } from "@swale/graph";
import { describeRange, error, type Diagnostic } from "@swale/syntax";
import { append } from "../support/collections.ts";
import { describeEnd, mayCoincide, type End, type EndIndex, type Statement } from "./statements.ts";

export interface Sequence {
  /** Each after those that lead up to it. */
  readonly statements: readonly Statement[];
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * Puts `moved` blocks in order, and finds those that contradict each other. What arrives at an address does so before
 * anything moves on from it or within it, and whatever moves within an address does so before that address leaves.
 */
export function sequence(statements: readonly Statement[], index: EndIndex): Sequence {
  const diagnostics = statements.flatMap(checkAlone);
  const earlier = new Map<Statement, Statement[]>();
  const positions = new Map(statements.map((statement, at) => [statement, at]));
  for (const [statement, position] of positions) {
    for (const side of ["from", "to"] as const) {
      let rival: Statement | undefined;
      for (const other of index.enclosing(statement[side])) {
        if (other.statement === statement) continue;
        const pair = precedence({ statement, side }, other);
        if (pair) append(earlier, pair.second, pair.first);
        if ((positions.get(other.statement) ?? 0) < position && contradicts({ statement, side }, other))
          rival ??= other.statement;
      }
      if (rival) diagnostics.push(ambiguous({ statement, side }, rival));
    }
  }
  const groups = stronglyConnected(statements, (statement) => earlier.get(statement) ?? []);
  const cycles = groups.filter((group) => group.length > 1).map(cyclic);
  return { statements: groups.flat(), diagnostics: [...diagnostics, ...cycles] };
}

function precedence(inner: End, outer: End): { first: Statement; second: Statement } | undefined {
  const [first, second] = outer.side === "to" ? [outer.statement, inner.statement] : [inner.statement, outer.statement];
  if (inner.statement[inner.side].length === outer.statement[outer.side].length) {
    if (inner.side !== outer.side) return { first, second };
    // One instance leaves a call before the rest of it does.
    return outer.side === "from" && second.whole && !first.whole ? { first, second } : undefined;
  }
  // A module's own statements hold under any key, so they need not come before a change of its key as well as after.
  const isBeforeNewKey = first.block.module.path.length > second.block.module.path.length && changesKeyOnly(second);
  return isBeforeNewKey ? undefined : { first, second };
}

function changesKeyOnly({ block: { from, to } }: Statement): boolean {
  const [old, next] = [from, to].map(({ module }) => formatModulePath(modulePathOf(module)));
  return (
    from.kind === "module" && old === next && formatModuleInstance(from.module) !== formatModuleInstance(to.module)
  );
}

function contradicts({ statement, side }: End, other: End): boolean {
  const far = side === "from" ? "to" : "from";
  return (
    side === other.side &&
    statement.whole === other.statement.whole &&
    statement[side].length === other.statement[side].length &&
    !mayCoincide(statement[far], other.statement[far])
  );
}

function checkAlone(statement: Statement): Diagnostic[] {
  const { from, to, range } = statement.block;
  const [source, destination] = [describeEnd(statement, "from"), describeEnd(statement, "to")];
  if (source === destination)
    return [error("Redundant move statement", `This moves ${source} to where it is. Remove the block.`, range)];
  if (from.kind !== "resource" || to.kind !== "resource" || from.mode === to.mode) return [];
  const detail = `${source} cannot move to ${destination}, since only one of them is a data source. To stop managing an object, use a "removed" block.`;
  return [error("Resource mode mismatch", detail, range)];
}

function summarize(statement: Statement): string {
  return `${describeEnd(statement, "from")} to ${describeEnd(statement, "to")} (${describeRange(statement.block.range)})`;
}

function ambiguous({ statement, side }: End, rival: Statement): Diagnostic {
  const rule = side === "from" ? "An object can move to only one address" : "An address can take only one object";
  const detail = `Another block moves ${summarize(rival)}. ${rule}. Remove one of the blocks, or chain them.`;
  return error("Ambiguous move statements", detail, statement.block.range);
}

function cyclic(group: readonly Statement[]): Diagnostic {
  const list = group.map((statement) => `\n  - ${summarize(statement)}`).sort();
  const detail = `These moves lead in a circle, so their objects have no final address:${list.join("")}\n\nRemove the ones that no longer hold.`;
  return error("Cyclic dependency in move statements", detail, group[0]?.block.range);
}
