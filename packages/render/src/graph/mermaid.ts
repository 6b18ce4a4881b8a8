import type { GraphNode } from "@swale/engine";
import { byModule, localLabel, type Drawing } from "./drawing.ts";

/** Mermaid reads HTML, Markdown, icons and formulas in a label. An underscore inside a word is none of these. */
function label(text: string): string {
  const unsafe = /[^\p{L}\p{N} .,()[\]_-]|(?<=\])\(|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
  return `"${text.replace(unsafe, (character) => `#${character.codePointAt(0)};`)}"`;
}

function nodeLine([index, node]: [number, GraphNode]): string {
  if (node.kind === "junction") return `n${index}((" "))`;
  const text = label(localLabel(node));
  return ["variable", "local", "output", "module", "close"].includes(node.kind)
    ? `n${index}(${text})`
    : `n${index}[${text}]`;
}

/** A Mermaid flowchart. Ids are made up, so users' text appears in labels alone. */
export function graphMermaid(graph: Drawing, drawCycles = false): string {
  const nodes = [...byModule(graph)].flatMap(([module, members], index) => {
    const lines = members.map(nodeLine);
    return module === "" ? lines : [`subgraph m${index}[${label(module)}]`, ...lines.map((line) => `  ${line}`), "end"];
  });
  const edges = graph.edges.map(({ from, to, cyclic, label: text }) => {
    const arrow = text === undefined ? (drawCycles && cyclic ? "==>" : "-->") : `-.->|${label(text)}|`;
    return `n${from} ${arrow} n${to}`;
  });
  return `flowchart RL\n${[...nodes, ...edges].map((line) => `  ${line}\n`).join("")}`;
}
