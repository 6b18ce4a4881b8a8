import { formatConfigResource } from "@swale/addresses";
import type { Reference } from "@swale/config";
import { isWhollyKnown } from "@swale/values";
import { sensitiveIn } from "../../secrets/marks.ts";
import type { StaticGraph } from "../../static/graph.ts";
import { resourceOfVertex, type Component, type Vertex } from "../../static/vertex.ts";
import type { Frame } from "../../walk/evaluation/frame.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";

/**
 * Tells whether an unknown value may come from a secret. Its own marks do not: a `for` over an unknown collection, for
 * one, never evaluates its body. So this looks at each reference in its expression.
 */
export class SecretCarriers {
  readonly #graph: StaticGraph;
  /** The blocks that hold a secret, and the locals, variables and outputs that refer to one however indirectly. */
  readonly #carriers = new Set<Component>();

  /** `blocks` are those that hold a secret, as `dependencies` spells them. */
  constructor(graph: StaticGraph, blocks: ReadonlySet<string>) {
    this.#graph = graph;
    const isCarrier = (member: Vertex): boolean => {
      const resource = resourceOfVertex(member);
      if (resource) return blocks.has(formatConfigResource(resource.address));
      return member.edges.some(({ component }) => this.#carriers.has(component));
    };
    // A component comes after all that it refers to.
    for (const component of graph.components) if (component.members.some(isCarrier)) this.#carriers.add(component);
  }

  /** Whether one of some references gives a marked secret, or an unknown from a declaration that can carry one. */
  readAny(reader: Reader, frame: Frame, references: readonly Reference[]): boolean {
    const scope = reader.scope(frame, references);
    const repeating = frame.repeater?.repetition.references ?? [];
    const verdicts = references.map((reference) => {
      const value = scope.readAhead(reference);
      const origins = reference.kind === "each" ? repeating : [reference];
      return sensitiveIn(value).length > 0 || (!isWhollyKnown(value) && origins.some((each) => this.#carries(each)));
    });
    return verdicts.includes(true);
  }

  #carries(reference: Reference): boolean {
    const target = this.#graph.target(reference);
    return target !== undefined && this.#carriers.has(target.component);
  }
}
