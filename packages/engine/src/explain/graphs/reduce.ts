import { stronglyConnected } from "@swale/graph";
import { required } from "../../support/collections.ts";
import { includes, union, type Spans } from "../spans.ts";
import type { Graph, GraphEdge, GraphNode } from "./model.ts";

/**
 * Makes a graph of items that are in their final order. An edge is left out if a longer way joins its ends; inside a
 * cycle, all edges stay.
 */
export function reduced<T>(
  items: readonly T[],
  edgesOf: (item: T) => Iterable<T>,
  nodeOf: (item: T) => GraphNode,
): Graph {
  const indexes = new Map(items.map((item, index) => [item, index]));
  const targets = items.map((item) => [...new Set(edgesOf(item))].map((to) => required(indexes.get(to), "a node")));
  const targetsOf = (index: number): number[] => targets[index] ?? [];
  const ranks = new Uint32Array(items.length);
  const rankOf = (index: number): number => ranks[index] ?? 0;
  // Ranks are given depth first, so what lies below a node is mostly a few spans.
  const below: Spans[] = [];
  const edges: GraphEdge[] = [];

  for (const [rank, members] of stronglyConnected(items.keys(), targetsOf).entries()) {
    for (const member of members) ranks[member] = rank;
    const outside = [...new Set(members.flatMap(targetsOf).map(rankOf))].filter((other) => other !== rank);
    const implied = union(outside.map((other) => below[other] ?? []));
    below.push(union([implied, ...outside.map((other): Spans => [[other, other]])]));
    for (const from of members) {
      for (const to of targetsOf(from))
        if (!includes(implied, rankOf(to))) edges.push({ from, to, cyclic: rankOf(to) === rank });
    }
  }
  return { nodes: items.map(nodeOf), edges: edges.sort((a, b) => a.from - b.from || a.to - b.to) };
}
