import { reachable } from "@swale/graph";
import type { SourceRange } from "@swale/syntax";
import { compareStrings } from "@swale/values";
import type { Vertex } from "../../static/vertex.ts";
import { append, entry } from "../../support/collections.ts";
import type { Trace } from "../../walk/trace.ts";
import { References } from "../references.ts";
import type { Replay } from "../../replay/replay.ts";
import type { NarrowedWaits, Narrowing, Rule } from "./model.ts";

type Dropped = { readonly [Key in "dropped" | "inside" | "repeatedModule"]: NarrowedWaits[Key] };

/** A reference that was seen to pick instances of a block, or an output from instances of a call. */
interface Pick {
  readonly range: SourceRange;
  readonly target: Vertex;
  /** Whether some evaluation of it left an instance out. */
  isPartial: boolean;
}

/** Names the references, and the rules, by which one block waits for less than all of another. */
export class Causes {
  readonly #replay: Replay;
  readonly #hasInstances: (vertex: Vertex) => boolean;
  readonly #references: References;
  readonly #picks = new Map<Vertex, Map<string, Pick>>();
  readonly #users = new Map<Vertex, Map<Vertex, Vertex[]>>();

  constructor(replay: Replay, hasInstances: (vertex: Vertex) => boolean) {
    this.#replay = replay;
    this.#hasInstances = hasInstances;
    this.#references = new References(replay.walk);
    const seen = new Set<Trace>();
    for (const { label } of replay.walk.nodes) {
      if (!label.vertex) continue;
      // A subexpression that instances share has no vertex, and belongs to whoever waits for it.
      const shared = (trace: Trace): Trace[] =>
        [...trace.waits.keys()].flatMap((node) => (node.label.vertex || seen.has(node.label) ? [] : [node.label]));
      for (const trace of reachable([label], shared)) {
        seen.add(trace);
        this.#notePicks(label.vertex, trace);
      }
    }
  }

  between(from: Vertex, to: Vertex, { dropped, inside, repeatedModule }: Dropped): Narrowing[] {
    const { graph } = this.#replay.walk.context;
    const way = this.#way(from, to);
    const leadsOn = (vertex: Vertex | undefined): boolean =>
      vertex === to || (vertex !== undefined && vertex !== from && way.has(vertex));
    const found = new Map<string, Narrowing>();
    const add = (rule: Rule, range: SourceRange): void => {
      found.set(`${rule} ${range.start} ${range.file.name}`, {
        rule,
        range,
        reference: this.#references.textAt(range),
      });
    };

    for (const vertex of way) for (const each of vertex.circular) if (leadsOn(graph.target(each))) add(4, each.range);
    if (from.component === to.component && found.size > 0) return [...found.values()];

    const leading = [...way]
      .reverse()
      .flatMap((vertex) => vertex.references.filter((each) => leadsOn(graph.target(each))));
    if (leading[0] && repeatedModule !== undefined && dropped > inside) add(1, leading[0].range);
    for (const vertex of way) {
      for (const { range, target, isPartial } of this.#picks.get(vertex)?.values() ?? []) {
        const closing =
          target.subject.kind === "output" && target.module.call ? graph.end(target.module.call, "closing") : undefined;
        const isWhole =
          closing && leadsOn(closing) && (vertex.edges.includes(closing) || !vertex.edges.includes(target));
        if (isPartial && (leadsOn(target) || (isWhole && dropped > inside))) add(2, range);
        if (isWhole && inside > 0) add(3, range);
      }
    }
    // A reference that picks nothing, such as a loop over no keys, leaves no wait to be seen.
    for (const reference of found.size > 0 ? [] : leading) {
      if (reference.kind === "module") add(reference.output ? 2 : 3, reference.range);
      else if (reference.kind === "resource") add(reference.resource.repetition ? 2 : 1, reference.range);
    }
    return [...found.values()].sort(
      (a, b) =>
        a.rule - b.rule || compareStrings(a.range.file.name, b.range.file.name) || a.range.start - b.range.start,
    );
  }

  /** `from`, and the vertices without instances by which it reaches `to`, nearest to `to` first. */
  #way(from: Vertex, to: Vertex): Set<Vertex> {
    const users = entry(this.#users, from, () => {
      const found = new Map<Vertex, Vertex[]>();
      const onward = ({ edges }: Vertex): Vertex[] => edges.filter((edge) => !this.#hasInstances(edge));
      for (const vertex of reachable([from], onward)) for (const edge of vertex.edges) append(found, edge, vertex);
      return found;
    });
    return reachable(users.get(to) ?? [], (vertex) => (vertex === from ? [] : (users.get(vertex) ?? [])));
  }

  #notePicks(owner: Vertex, { waits }: Trace): void {
    const counts = new Map<string, { range: SourceRange; target: Vertex; left: number }>();
    for (const [{ label }, range] of waits) {
      const size = range && this.#groupSize(label);
      const target = label.vertex;
      if (!range || !size || !target) continue;
      const key = `${range.start} ${target.component.rank} ${range.file.name} ${"name" in target.subject ? target.subject.name : ""}`;
      entry(counts, key, () => ({ range, target, left: size })).left--;
    }
    for (const [key, { range, target, left }] of counts) {
      const picks = entry(this.#picks, owner, () => new Map<string, Pick>());
      entry(picks, key, () => ({ range, target, isPartial: false })).isPartial ||= left > 0;
    }
  }

  /** How many instances the block or call has from which this cell is picked. Undefined if it cannot be picked. */
  #groupSize(trace: Trace): number | undefined {
    const { instances, walk } = this.#replay;
    if (trace.stepSubject?.kind !== "output")
      return instances.get(trace)?.instance.block.repeater?.node.value?.keys.length;
    return walk.moduleInstanceAt(trace.stepSubject.module).caller?.repeater?.node.value?.keys.length ?? 1;
  }
}
