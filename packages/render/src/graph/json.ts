import type { Graph } from "@swale/engine";
import { documentText, unlessEmpty } from "../json/document.ts";

/** An edge's `from` waits for its `to`. Both are the `id` of a node. */
export function graphJson({ nodes, edges }: Graph): string {
  return documentText({
    format_version: "1.0",
    nodes: nodes.map(({ kind, name, module }, id) => ({ id, kind, address: name, module: unlessEmpty(module) })),
    edges: edges.map(({ from, to, cyclic }) => ({ from, to, cyclic: cyclic || undefined })),
  });
}
