import { formatConfigResource } from "@swale/addresses";
import type { Reference } from "@swale/config";
import type { StaticGraph } from "../../static/graph.ts";
import { resourceOfVertex, type Component, type Vertex } from "../../static/vertex.ts";

/**
 * Tells from the configuration's text alone which references can bring a secret, for the values whose marks say nothing
 * because they are unknown. A secret passes through locals, variables and outputs, but through no other resource.
 */
export class SecretReach {
  readonly #graph: StaticGraph;
  readonly #reached = new Set<Component>();

  /** `blocks` are those that hold a secret, as `dependencies` spells them. */
  constructor(graph: StaticGraph, blocks: ReadonlySet<string>) {
    this.#graph = graph;
    const isReached = (member: Vertex): boolean => {
      const resource = resourceOfVertex(member);
      if (resource) return blocks.has(formatConfigResource(resource.address));
      return member.edges.some(({ component }) => this.#reached.has(component));
    };
    // A component comes after all that it refers to.
    for (const component of graph.components) if (component.members.some(isReached)) this.#reached.add(component);
  }

  includesAny(references: readonly Reference[]): boolean {
    return references.some((reference) => {
      const target = this.#graph.target(reference);
      return target !== undefined && this.#reached.has(target.component);
    });
  }
}
