import { compareText, formatConfigResource } from "@swale/addresses";
import { reachable } from "@swale/graph";
import type { Step } from "../../model/order.ts";
import { blockOf } from "../../plan/stored-objects.ts";
import type { Vertex } from "../../static/vertex.ts";
import { append, entry, required } from "../../support/collections.ts";
import { nearestVertices } from "../graphs/blocks.ts";
import type { Replay } from "../replay.ts";
import { NO_SPANS, sizeOf, union, type Spans } from "../spans.ts";
import { inOrder, isMaker } from "../steps.ts";
import { Causes } from "./causes.ts";
import type { NarrowedWaits } from "./model.ts";

/** A block that has creates, updates or reads in the plan. */
interface Block {
  readonly name: string;
  readonly vertex: Vertex;
  /** Indexes in the order. */
  readonly steps: number[];
}

/**
 * Every wait between operations that the peers keep and a plan drops.
 *
 * Invariant: the plan's order and these waits together give the peers' order. So two blocks are compared only if no
 * other block with an operation lies on some way between them; the waits across one follow from those on its sides.
 * What is kept is read from the order that apply follows. The replay only says which references are the cause.
 */
export function narrowedWaits(replay: Replay): NarrowedWaits[] {
  const reach = new Reach(replay.plan.order.steps);
  const blocks = blocksOf(replay, reach);
  const hasOperations = (vertex: Vertex): boolean => blocks.has(vertex);
  const causes = new Causes(replay, hasOperations);
  const waiting = new Map<Vertex, Block[]>();
  const ranks = new Map<number, number>();
  for (const block of blocks.values()) {
    for (const vertex of nearestVertices(block.vertex, hasOperations)) append(waiting, vertex, block);
    for (const step of block.steps) ranks.set(step, block.vertex.component.rank);
  }

  const found: NarrowedWaits[] = [];
  for (const to of blocks.values()) {
    const waiters = waiting.get(to.vertex) ?? [];
    const limit = waiters.reduce((most, { vertex }) => Math.max(most, vertex.component.rank), -1);
    // No reference leads from a block to one of higher rank, so the search need not go past the last waiter.
    const kept = reach.toEach(to.steps, (step) => (ranks.get(step) ?? -1) <= limit);
    const awaited = to.steps.map((step) => reach.name(step));
    for (const from of waiters) {
      const each = awaited.length - (from === to ? 1 : 0);
      const groups = groupsOf(from, kept, each).map(({ steps, kept }) => {
        return { waiters: steps.map((step) => reach.name(step)), kept };
      });
      if (groups.length === 0) continue;
      const dropped = groups.reduce((sum, group) => sum + group.waiters.length * (each - sizeOf(group.kept)), 0);
      const pair = { from: from.name, to: to.name, awaited, groups, dropped, total: each * from.steps.length };
      found.push({
        ...pair,
        causes: causes.between(
          from.vertex,
          to.vertex,
          groups.some((group) => group.kept.length > 0) || dropped < pair.total,
        ),
      });
    }
  }
  return found.sort((a, b) => compareText(a.from, b.from) || compareText(a.to, b.to));
}

function blocksOf({ plan, walk }: Replay, reach: Reach): Map<Vertex, Block> {
  const { configuration, graph } = walk.context;
  const blocks = new Map<Vertex, Block>();
  for (const [index, { kind, change }] of plan.order.steps.entries()) {
    if (!isMaker(kind)) continue;
    const { address } = required(plan.changes[change ?? -1], "a step's change");
    const resource = required(blockOf(configuration.root, address), "a planned block");
    const vertex = graph.vertex(resource);
    entry(blocks, vertex, () => ({ name: formatConfigResource(resource.address), vertex, steps: [] })).steps.push(
      index,
    );
  }
  // Instances that follow each other are listed in that order, so that "all before it" is one span.
  for (const { vertex, steps } of blocks.values()) if (vertex.component.cyclic) reach.sort(steps);
  return blocks;
}

/** The operations of a block that keep fewer than `all` waits, by what they keep. */
function groupsOf({ steps }: Block, kept: ReadonlyMap<number, Spans>, all: number): { steps: number[]; kept: Spans }[] {
  const groups = new Map<string, { steps: number[]; kept: Spans }>();
  const keys = new Map<Spans, string>();
  for (const step of steps) {
    const spans = kept.get(step) ?? NO_SPANS;
    const key = entry(keys, spans, () => (sizeOf(spans) < all ? `[${spans.join(";")}]` : ""));
    if (key) entry(groups, key, () => ({ steps: [], kept: spans })).steps.push(step);
  }
  return [...groups.values()];
}

/** Which steps wait for which, however indirectly. */
class Reach {
  readonly #steps: readonly Step[];
  readonly #positions: Uint32Array;
  readonly #followers = new Map<number, number[]>();

  constructor(steps: readonly Step[]) {
    this.#steps = steps;
    this.#positions = new Uint32Array(steps.length);
    for (const [position, step] of inOrder(steps).entries()) this.#positions[step] = position;
    for (const [index, { waits }] of steps.entries()) for (const wait of waits) append(this.#followers, wait, index);
  }

  name(step: number): string {
    return required(this.#steps[step], "a step").name;
  }

  sort(steps: number[]): number[] {
    return steps.sort((a, b) => (this.#positions[a] ?? 0) - (this.#positions[b] ?? 0));
  }

  /** For each step that `passes` and that waits for any of `targets`, their positions in that list. */
  toEach(targets: readonly number[], passes: (step: number) => boolean): Map<number, Spans> {
    const followersOf = (step: number): number[] => this.#followers.get(step)?.filter(passes) ?? [];
    const positions = new Map(targets.map((step, position) => [step, position]));
    const given = new Map<number, Spans[]>();
    const kept = new Map<number, Spans>();
    for (const step of this.sort([...reachable(targets, followersOf)])) {
      const spans = union(given.get(step) ?? []);
      kept.set(step, spans);
      const own = positions.get(step);
      const passed = own === undefined ? spans : union([spans, [[own, own]]]);
      for (const follower of followersOf(step)) append(given, follower, passed);
    }
    return kept;
  }
}
