/**
 * Splits a directed graph into strongly connected components, in linear time and without recursion (Tarjan's
 * algorithm). A component comes after every component that it has an edge to.
 */
export function stronglyConnected<Node>(nodes: Iterable<Node>, edges: (node: Node) => Iterable<Node>): Node[][] {
  interface Visit {
    readonly node: Node;
    readonly index: number;
    /** Where it lies on the stack of nodes that have no component yet. */
    readonly depth: number;
    readonly rest: Iterator<Node>;
    lowest: number;
  }

  const PLACED = Infinity;
  const indexes = new Map<Node, number>();
  const unplaced: Node[] = [];
  const path: Visit[] = [];
  const components: Node[][] = [];
  const enter = (node: Node): void => {
    const index = indexes.size;
    indexes.set(node, index);
    path.push({ node, index, depth: unplaced.length, rest: edges(node)[Symbol.iterator](), lowest: index });
    unplaced.push(node);
  };

  for (const root of nodes) {
    if (!indexes.has(root)) enter(root);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const next = visit.rest.next();
      if (!next.done) {
        const index = indexes.get(next.value);
        if (index === undefined) enter(next.value);
        else visit.lowest = Math.min(visit.lowest, index);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) parent.lowest = Math.min(parent.lowest, visit.lowest);
      if (visit.lowest < visit.index) continue;
      const component = unplaced.splice(visit.depth);
      for (const node of component) indexes.set(node, PLACED);
      components.push(component);
    }
  }
  return components;
}

/** Every node that can be reached from `starts`, those included. */
export function reachable<Node>(starts: Iterable<Node>, edges: (node: Node) => Iterable<Node>): Set<Node> {
  const found = new Set(starts);
  for (const node of found) for (const next of edges(node)) found.add(next);
  return found;
}
