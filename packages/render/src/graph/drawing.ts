import type { Graph, GraphEdge, GraphNode } from "@swale/engine";

/** A graph whose edges may carry a text. Such an edge is a wait that is dropped, and is drawn dashed. */
export interface Drawing extends Graph {
  readonly edges: readonly (GraphEdge & { readonly label?: string })[];
}

/** What tells a node from others of its address: the two halves of a replacement, the two ends of a call. */
export function suffixOf({ kind }: GraphNode): string {
  return ["create", "update", "read", "delete", "forget", "deferred", "close"].includes(kind) ? ` (${kind})` : "";
}

/** The label of a node that is drawn inside its module's box. */
export function localLabel(node: GraphNode): string {
  const { name, module } = node;
  return (module && name.length > module.length ? name.slice(module.length + 1) : name) + suffixOf(node);
}

/** The nodes of each module with their indexes. The root's come first. */
export function byModule({ nodes }: Graph): Map<string, [index: number, node: GraphNode][]> {
  const modules = new Map<string, [number, GraphNode][]>([["", []]]);
  for (const [index, node] of nodes.entries()) {
    const members = modules.get(node.module);
    if (members) members.push([index, node]);
    else modules.set(node.module, [[index, node]]);
  }
  return modules;
}

/** Two junctions may have one name, and an id must be unique. */
export function idsOf({ nodes }: Graph, idOf: (node: GraphNode) => string): string[] {
  return nodes.map((node, index) => (node.kind === "junction" ? `junction ${index}` : idOf(node)));
}
