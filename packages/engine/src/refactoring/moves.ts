import {
  compareText,
  configResourceOf,
  formatConfigResource,
  formatInstance,
  type InstanceAddress,
} from "@swale/addresses";
import type { State } from "@swale/state";
import { hasErrors, warning, type Diagnostic } from "@swale/syntax";
import { entry } from "../support/collections.ts";
import type { Context } from "../walk/walk.ts";
import { AddressTree, type Journey } from "./address-tree.ts";
import { impliedStatements } from "./implied.ts";
import { retypeObjects } from "./retype.ts";
import { sequence } from "./sequence.ts";
import { describeEnd, EndIndex, statementOf, type Statement } from "./statements.ts";

export interface MovedState {
  readonly state: State;
  /** Where each instance that has moved was stored, by its new address. */
  readonly moved: ReadonlyMap<string, InstanceAddress>;
  readonly journeys: readonly Journey[];
  readonly diagnostics: readonly Diagnostic[];
}

export function unmoved(state: State, diagnostics: readonly Diagnostic[] = []): MovedState {
  return { state: state.clone(), moved: new Map(), journeys: [], diagnostics };
}

/** A copy of the state after the configuration's moves, written and implied. After an error nothing has moved. */
export async function applyMoves(context: Context, stored: State, parallelism?: number): Promise<MovedState> {
  const { modules, root } = context.configuration;
  const written = modules.flatMap((module) => module.moved).map(statementOf);
  const index = new EndIndex(written);
  const ordered = sequence(written, index);
  const statements = [...impliedStatements(root, stored, index), ...ordered.statements];
  if (statements.length === 0 || hasErrors(ordered.diagnostics)) return unmoved(stored, ordered.diagnostics);

  const tree = new AddressTree(stored);
  for (const statement of statements) tree.run(statement);
  const journeys = [...tree.journeys()].filter(({ from, to }) => formatInstance(from) !== formatInstance(to));
  const state = stored.clone();
  state.apply({ kind: "move", moves: journeys });
  const diagnostics = await retypeObjects(context, stored, state, journeys, parallelism);
  if (hasErrors(diagnostics)) return unmoved(stored, diagnostics);
  followDependencies(state, journeys);
  const moved = new Map(journeys.map(({ from, to }) => [formatInstance(to), from]));
  return { state, moved, journeys, diagnostics: [...diagnostics, ...[...tree.blocked].map(blockedMove)] };
}

/** What depended on a block now depends on those that its objects went to, or its delete would lose its place. */
function followDependencies(state: State, journeys: readonly Journey[]): void {
  const blockName = (address: InstanceAddress): string => formatConfigResource(configResourceOf(address));
  const successors = new Map<string, Set<string>>();
  for (const { from, to } of journeys) {
    const [old, next] = [blockName(from), blockName(to)];
    if (old !== next) entry(successors, old, () => new Set()).add(next);
  }
  if (successors.size === 0) return;
  const objects = [...state.objects()];
  const remaining = new Set(objects.map(({ address }) => blockName(address)));
  for (const placed of objects) {
    const { address, object } = placed;
    const added = object.dependencies.flatMap((name) => [...(successors.get(name) ?? [])]);
    if (added.length === 0) continue;
    const own = blockName(address);
    const kept = object.dependencies.filter((name) => remaining.has(name) || !successors.has(name));
    const dependencies = [...new Set([...kept, ...added.filter((name) => name !== own)])].sort(compareText);
    state.apply({ kind: "put", ...placed, object: { ...object, dependencies } });
  }
}

function blockedMove(statement: Statement): Diagnostic {
  const detail = `${describeEnd(statement, "from")} cannot move to ${describeEnd(statement, "to")}, since the state has an object there already. What stays behind will be destroyed. If that is not what you want, settle it with "swale state" first.`;
  return warning("Unresolved resource instance address changes", detail, statement.block.range);
}
