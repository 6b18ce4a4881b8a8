import { Graph, layout } from "@dagrejs/dagre";
import { formatInstance, formatModuleInstance } from "@swale/addresses";
import { operationGraph, type GraphNode, type Plan } from "@swale/engine";
import type { PlacedGraph, PlacedNode, Point } from "./protocol.ts";

const MAX_NODES = 150;
const MAX_EDGES = 400;
const MAX_LABEL = 40;
/** In pixels. The first two fit the font that graph.css gives a node. */
const CHARACTER_WIDTH = 7.3;
const NODE_HEIGHT = 42;
const JUNCTION_SIZE = 8;

type Subject = Omit<GraphNode, "kind"> & Pick<PlacedNode, "kind">;

function shortened(text: string): string {
  return text.length > MAX_LABEL ? `${text.slice(0, MAX_LABEL - 1)}…` : text;
}

/** The node at the origin, which the layout then moves. */
function sized({ kind, name, module }: Subject): PlacedNode {
  const caption = shortened(module ? `${kind} in ${module}` : kind);
  const label = shortened(module ? name.slice(module.length + 1) : name);
  const width = Math.max(caption.length * 0.9, label.length) * CHARACTER_WIDTH + 24;
  const size = kind === "junction" ? { width: JUNCTION_SIZE, height: JUNCTION_SIZE } : { width, height: NODE_HEIGHT };
  return { kind, address: name, caption, label, x: 0, y: 0, ...size };
}

/** The plan's operations with the earliest on the left, and beside them the instances that have none. */
export function layOut(plan: Plan): PlacedGraph | string {
  const { nodes: operations, edges } = operationGraph(plan);
  const unchanged = plan.changes
    .filter(({ action }) => action === "no-op")
    .map(({ address }): Subject => {
      return { kind: "unchanged", name: formatInstance(address), module: formatModuleInstance(address.module) };
    });
  const subjects = [...operations, ...unchanged];
  if (subjects.length === 0) return "This configuration has no resource instances.";
  if (subjects.length > MAX_NODES || edges.length > MAX_EDGES) {
    return `This graph has ${subjects.length} nodes and ${edges.length} edges. At most ${MAX_NODES} and ${MAX_EDGES} are drawn, but you can ask about any address below.`;
  }

  // The layout writes its results into these objects.
  const page = { rankdir: "RL", nodesep: 12, ranksep: 56, marginx: 8, marginy: 8, width: 0, height: 0 } as const;
  const nodes = subjects.map(sized);
  const routes = edges.map(({ from, to }) => ({ from, to, points: new Array<Point>() }));
  const graph = new Graph().setGraph(page);
  for (const [index, node] of nodes.entries()) graph.setNode(`${index}`, node);
  for (const route of routes) graph.setEdge(`${route.from}`, `${route.to}`, route);
  layout(graph);

  // An edge leaves and meets a node at the middle of a side. Between neighbouring columns it needs no bend.
  const side = (node: PlacedNode | undefined, sign: number): Point[] =>
    node ? [{ x: node.x + (sign * node.width) / 2, y: node.y }] : [];
  const paths = routes.map(({ from, to, points }) => {
    const bends = points.length > 3 ? points.slice(1, -1) : [];
    return [...side(nodes[from], -1), ...bends, ...side(nodes[to], 1)];
  });
  return { width: page.width, height: page.height, nodes, edges: paths };
}
