import type { SourceRange } from "@swale/syntax";
import type { Step, StepBase } from "../../model/order.ts";
import type { Action, Plan } from "../../model/plan.ts";
import type { Replay } from "../../replay/replay.ts";
import { entry, required } from "../../support/collections.ts";
import { described, type CellIdentity } from "../../walk/identity.ts";
import type { Trace } from "../../walk/trace.ts";
import type { References } from "../references.ts";
import { isMaker, isTask } from "../steps.ts";
import type { Chain, Link, LinkCause, WaitGroup } from "./model.ts";
import { blockNameOf, nameWithAnyKeys } from "./names.ts";
import { reachedWithoutSecretKeys, withoutSecretKeys, type FoundLink, type Naming } from "./secret-keys.ts";

/** A step of a plan's order, or a cell of its replay. */
export interface Stop extends StepBase {
  readonly identity: CellIdentity;
  readonly kind: Link["kind"];
}

/** A way from a start to a stop, held backwards, so that ways share their beginnings. */
interface Way {
  readonly stop: Stop;
  readonly index: number;
  readonly via: SourceRange | undefined;
  readonly before: Way | undefined;
  /** The last reference on the way. */
  readonly lastVia: SourceRange | undefined;
}

/** Searches what waits for what, breadth first, so each chain is a shortest one. */
export class Waits {
  readonly stops: readonly Stop[];
  readonly #references: References;

  constructor(stops: readonly Stop[], references: References) {
    this.stops = stops;
    this.#references = references;
  }

  /** The stops that `ends` accepts and that `start` reaches without passing another. Those that `keeps` refuses are left out. */
  nearest(start: number, ends: (stop: Stop) => boolean, keeps = ends): WaitGroup[] {
    const groups = new Map<string, { first: Way; names: Naming[] }>();
    for (const way of this.#search([start], (index) => ends(this.#stop(index)))) {
      const { stop, lastVia } = way;
      if (!keeps(stop)) continue;
      const key = [stop.kind, blockNameOf(stop.identity), lastVia?.file.name, lastVia?.start].join("\n");
      entry(groups, key, () => ({ first: way, names: [] })).names.push(namingOf(stop));
    }
    return [...groups.values()].map(({ first, names }) => {
      const reached = reachedWithoutSecretKeys({ names, chain: this.#chain(first).links }, this.#references);
      return { kind: first.stop.kind, ...reached };
    });
  }

  between(starts: readonly number[], ends: (index: number) => boolean): Chain | undefined {
    const [way] = this.#search(starts, ends);
    const chain = way && this.#chain(way);
    return chain && { ...chain, links: withoutSecretKeys(chain.links, this.#references) };
  }

  #stop(index: number): Stop {
    return required(this.stops[index], "a step that is waited for");
  }

  *#search(starts: readonly number[], ends: (index: number) => boolean): Generator<Way> {
    const seen = new Set<number>();
    const ways = starts.map((index): Way => {
      return { stop: this.#stop(index), index, via: undefined, before: undefined, lastVia: undefined };
    });
    for (const before of ways) {
      for (const [position, index] of before.stop.waits.entries()) {
        if (seen.has(index)) continue;
        seen.add(index);
        const via = before.stop.via[position];
        const way = { stop: this.#stop(index), index, via, before, lastVia: via ?? before.lastVia };
        if (ends(index)) yield way;
        else ways.push(way);
      }
    }
  }

  /** Leaves out the joins that only gather, and the cells that are parts of the value before them. */
  #chain(end: Way): Pick<Chain, "start"> & { readonly links: readonly FoundLink[] } {
    const ways: Way[] = [];
    for (let way: Way | undefined = end; way; way = way.before) ways.push(way);
    const { stop: start } = required(ways.pop(), "a chain's start");
    ways.reverse();

    const links: FoundLink[] = [];
    let [from, range]: [Stop, SourceRange | undefined] = [start, undefined];
    for (const [position, { stop, via }] of ways.entries()) {
      range = via ?? range;
      const next = ways[position + 1];
      const isPart = !isTask(stop.kind) && labelOf(stop) === labelOf(from);
      const onlyGathers = stop.kind === "join" && (!next?.via || (range !== undefined && contains(range, next.via)));
      if (next && (isPart || onlyGathers)) continue;
      const cause = range ? "reference" : causeBetween(from, stop);
      links.push({ ...namingOf(stop), kind: stop.kind, cause, range, reference: this.#references.textAt(range) });
      [from, range] = [stop, undefined];
    }
    return { start: { name: labelOf(start), kind: start.kind }, links };
  }
}

function contains(outer: SourceRange, inner: SourceRange): boolean {
  return outer.file.name === inner.file.name && outer.start <= inner.start && inner.end <= outer.end;
}

/** How an explanation names a step or a cell. */
export function namingOf({ name, identity }: Pick<Stop, "name" | "identity">): Naming {
  const kind = identity.kind === "value" ? identity.subject.kind : undefined;
  const prefix =
    kind === "validation" ? "the validation of " : kind === "resource" || kind === "call" ? "the keys of " : "";
  return { name: prefix + name, general: prefix + nameWithAnyKeys(identity) };
}

function labelOf(stop: Stop): string {
  return namingOf(stop).name;
}

function causeBetween(from: Stop, to: Stop): LinkCause {
  if (from.kind === "delete" && to.kind === "delete") return "dependent";
  const [first, last] = [to.kind === "delete" && from.kind !== "read", from.kind === "delete" && isMaker(to.kind)];
  if (!first && !last) return "implied";
  return from.name === to.name ? "replacement" : first ? "delete-first" : "delete-last";
}

function kindOfAction(action: Action | undefined): Link["kind"] {
  if (action === undefined || action === "no-op") return "unchanged";
  return action === "create-then-delete" || action === "delete-then-create" || action === "forget-then-create"
    ? "create"
    : action;
}

export function kindOfTrace({ instances }: Replay, trace: Trace): Link["kind"] {
  if (instances.has(trace)) return trace.deferral ? "deferred" : kindOfAction(trace.change?.action);
  return trace.stepSubject ? "value" : "join";
}

/** The replay's cells, at the indexes that they have in its walk. */
export function stopsOf(replay: Replay): Stop[] {
  const { nodes } = replay.walk;
  const indexes = new Map(nodes.map((node, index) => [node, index]));
  return nodes.map(({ label }) => ({
    name: label.name,
    kind: kindOfTrace(replay, label),
    identity: label.identity,
    waits: [...label.waits.keys()].map((node) => required(indexes.get(node), "a cell that is waited for")),
    via: [...label.waits.values()],
  }));
}

/** The steps of a plan's order, at their indexes. */
export function stopsOfOrder({ order, changes }: Plan): Stop[] {
  const identityOf = (step: Step): CellIdentity => {
    if (step.kind === "value") return { kind: "value", subject: step.subject };
    if (!("change" in step)) return described(step.name);
    return { kind: "instance", address: required(changes[step.change], "a step's change").address };
  };
  return order.steps.map((step) => ({ ...step, identity: identityOf(step) }));
}
