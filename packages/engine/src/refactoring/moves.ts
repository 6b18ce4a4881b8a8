import { formatInstance, formatResource, modulePathOf, touchesBlock, configResourceOf } from "@swale/addresses";
import type { InstanceAddress, ModuleInstanceAddress } from "@swale/addresses";
import type { Configuration, Moved } from "@swale/config";
import type { InstanceMove, State } from "@swale/state";
import { error, warning, type Diagnostic } from "@swale/syntax";
import { blockOf } from "../plan/stored-objects.ts";

export interface MovedState {
  readonly state: State;
  /** Where each instance that has moved was stored, by its new address. */
  readonly moved: ReadonlyMap<string, InstanceAddress>;
  readonly diagnostics: readonly Diagnostic[];
}

interface Journey extends InstanceMove {
  readonly hops: number;
}

/** A copy of the state with its `moved` blocks applied, and the moves that adding or dropping `count` implies. */
export function applyMoves(configuration: Configuration, stored: State): MovedState {
  // Where several statements fit an address, the one that names it most exactly goes first.
  const statements = configuration.modules
    .flatMap((module) => module.moved)
    .sort((a, b) => precision(b) - precision(a));
  const journeys: Journey[] = [];
  for (const { address, instances } of stored.resources()) {
    for (const { address: from } of statements.length > 0 ? instances.values() : []) {
      const journey = travel(from, statements);
      if (journey) journeys.push(journey);
    }
    const implied = impliedMove(configuration, statements, address);
    if (implied && instances.has(implied.from.key) && !instances.has(implied.to.key))
      journeys.push({ ...implied, hops: 1 });
  }

  const diagnostics: Diagnostic[] = [];
  const leaving = new Set(journeys.map(({ from }) => formatInstance(from)));
  const moved = new Map<string, InstanceAddress>();
  const moves: InstanceMove[] = [];
  for (const { from, to } of journeys.sort((a, b) => a.hops - b.hops)) {
    const name = formatInstance(to);
    if (from.type !== to.type) {
      diagnostics.push(
        error("Unsupported move", `Swale cannot yet move ${formatInstance(from)} to another resource type.`),
      );
    } else if (moved.has(name) || (stored.instance(to) && !leaving.has(name))) {
      const detail = `${formatInstance(from)} cannot move to ${name}, since an object is there already. It will be destroyed unless you move or remove one of them with "swale state".`;
      diagnostics.push(warning("Unresolved resource instance address changes", detail));
    } else {
      moved.set(name, from);
      moves.push({ from, to });
    }
  }
  const state = stored.clone();
  state.apply({ kind: "move", moves });
  return { state, moved, diagnostics };
}

function precision({ module, from }: Moved): number {
  const key = from.kind === "resource" ? from.key : from.module.at(-1)?.key;
  return (
    2 * (module.path.length + from.module.length + (from.kind === "resource" ? 1 : 0)) + (key === undefined ? 0 : 1)
  );
}

/** Follows a chain of statements. Each applies at most once, so even a circular chain ends. */
function travel(from: InstanceAddress, statements: readonly Moved[]): Journey | undefined {
  const unused = new Set(statements);
  let to = from;
  for (let moving = true; moving;) {
    moving = false;
    for (const statement of unused) {
      const next = destination(statement, to);
      if (!next) continue;
      unused.delete(statement);
      [to, moving] = [next, true];
      break;
    }
  }
  return formatInstance(to) === formatInstance(from) ? undefined : { from, to, hops: statements.length - unused.size };
}

function destination({ module, from, to }: Moved, address: InstanceAddress): InstanceAddress | undefined {
  if (!module.path.every((name, index) => address.module[index]?.name === name)) return undefined;
  const base = address.module.slice(0, module.path.length);
  const rest = address.module.slice(module.path.length);
  if (from.kind === "resource" && to.kind === "resource") {
    const isSame = formatResource({ ...address, module: rest }) === formatResource(from);
    const isWhole = from.key === undefined && to.key === undefined;
    if (!isSame || (!isWhole && from.key !== address.key)) return undefined;
    return {
      module: [...base, ...to.module],
      mode: to.mode,
      type: to.type,
      name: to.name,
      key: isWhole ? address.key : to.key,
    };
  }
  const steps = movedSteps(from.module, to.module, rest);
  return steps && { ...address, module: [...base, ...steps] };
}

function movedSteps(
  from: ModuleInstanceAddress,
  to: ModuleInstanceAddress,
  steps: ModuleInstanceAddress,
): ModuleInstanceAddress | undefined {
  const last = from.length - 1;
  const isWhole = from.at(-1)?.key === undefined && to.at(-1)?.key === undefined;
  const fits = from.every(
    ({ name, key }, index) => steps[index]?.name === name && (steps[index].key === key || (isWhole && index === last)),
  );
  if (!fits) return undefined;
  const renamed: ModuleInstanceAddress = to.map((step, index) =>
    isWhole && index === to.length - 1 ? { name: step.name, key: steps[last]?.key } : step,
  );
  return [...renamed, ...steps.slice(from.length)];
}

/** A block that gains `count` keeps its object as instance 0, and the reverse, unless a statement speaks of it. */
function impliedMove(
  { root }: Configuration,
  statements: readonly Moved[],
  address: Omit<InstanceAddress, "key">,
): InstanceMove | undefined {
  const block = blockOf(root, address);
  if (!block || block.repetition?.kind === "for_each") return undefined;
  const path = modulePathOf(address.module);
  const isMentioned = statements.some(({ module, from, to }) => {
    if (from.kind !== "resource" || !module.path.every((name, index) => path[index] === name)) return false;
    const relative = { ...configResourceOf(address), module: path.slice(module.path.length) };
    return touchesBlock(from, relative) || touchesBlock(to, relative);
  });
  const [plain, first] = [
    { ...address, key: undefined },
    { ...address, key: 0 },
  ];
  if (isMentioned) return undefined;
  return block.repetition?.kind === "count" ? { from: plain, to: first } : { from: first, to: plain };
}
