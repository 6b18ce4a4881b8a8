import { detailedGraphDot, graphDot, graphJson, graphMermaid } from "@swale/render";
import { expect, test } from "vitest";

const graphOf = (name, module = "") => ({
  nodes: [
    { kind: "resource", name: module ? `${module}.${name}` : name, module },
    { kind: "resource", name: "x.other", module: "" },
  ],
  edges: [{ from: 0, to: 1, cyclic: true }],
});

const NAMES = [
  String.raw`x.y["a\"]; evil -> node; //"]`,
  String.raw`x.y["ends in \\"]`,
  String.raw`x.y["one\ntwo \N"]`,
  'x.y["<b onclick=go()>&lt; #35; `a` **b** $$c$$ [d](e) _f_ fa:fa-car %%"]',
];

/** The quoted strings of a DOT text as Graphviz shows them, and what is left around them. */
function readDot(text) {
  const strings = [];
  const rest = text.replace(/"((?:[^"\\]|\\.)*)"/g, (_, body) => {
    strings.push(body.replace(/\\(.)/g, "$1").replaceAll("&amp;", "&"));
    return "S";
  });
  return { strings, rest };
}

test.for(NAMES)("%s stays text in DOT", (name) => {
  for (const draw of [graphDot, detailedGraphDot]) {
    const { strings, rest } = readDot(draw(graphOf(name, `module.m${name.slice(3)}`)));
    expect(rest).toBe(readDot(draw(graphOf("x.y", "module.m"))).rest);
    expect(strings.some((text) => text.endsWith(name))).toBe(true);
  }
});

test.for(NAMES)("%s stays text in Mermaid and JSON", (name) => {
  const [, label] = /^ {2}n0\["(.*)"\]$/m.exec(graphMermaid(graphOf(name)));
  expect(label.replace(/#\d+;/g, " ")).not.toMatch(/["<>&#;`*$%:\\_]|\]\(/);
  expect(label.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code))).toBe(name);
  expect(JSON.parse(graphJson(graphOf(name))).nodes[0].address).toBe(name);
});

test("a name too long for one DOT string is cut into pieces", () => {
  const { strings, rest } = readDot(graphDot(graphOf(`x.y["${"é".repeat(20_000)}"]`)));
  expect(Math.max(...strings.map((text) => text.length))).toBeLessThan(4000);
  expect(rest).toContain("S + S");
});

test("cycles are marked on request", () => {
  const graph = graphOf("x.y");
  expect([graphDot(graph), graphDot(graph, true)].map((text) => text.includes('color = "red"'))).toEqual([false, true]);
  expect([graphMermaid(graph), graphMermaid(graph, true)].map((text) => text.includes("==>"))).toEqual([false, true]);
});
