import { formatConfigResource } from "@swale/addresses";
import type { ProviderConfig, Resource, Uses } from "@swale/config";
import { reachable } from "@swale/graph";
import { compareStrings } from "@swale/values";
import { entry } from "../support/collections.ts";
import type { StaticGraph } from "./graph.ts";
import { isEntryOf, isWithin, partsOfResource, resourceOfVertex, type Component, type Vertex } from "./vertex.ts";

const edgesOf = (vertex: Vertex): readonly Vertex[] => vertex.edges;

/** What stays the peers', at block level, however far waits are narrowed. */
export class BlockRules {
  readonly #graph: StaticGraph;
  readonly #dependencies = new Map<Component, readonly string[]>();
  readonly #readPostponers = new Map<Resource, readonly Resource[]>();
  readonly #fromOutside = new Map<Resource, Map<number, ReadonlySet<string>>>();
  readonly #exits = new Map<Vertex, readonly Vertex[]>();
  #afterResources: ReadonlySet<Component> | undefined;

  constructor(graph: StaticGraph) {
    this.#graph = graph;
  }

  /** What the state records as `dependencies`: every resource block waited for, but those in a cycle with it. */
  dependencies(block: Resource | ProviderConfig): readonly string[] {
    const { component } = this.#graph.vertex(block);
    return entry(this.#dependencies, component, () =>
      [...reachable(component.members, edgesOf)]
        .flatMap((vertex) => (vertex.component === component ? [] : (resourceOfVertex(vertex) ?? [])))
        .filter((other) => other.mode !== "ephemeral")
        .map((other) => formatConfigResource(other.address))
        .sort(compareStrings),
    );
  }

  /** Whether a declaration is a resource, or waits for one however indirectly. */
  isOrFollowsResource({ component }: Vertex): boolean {
    this.#afterResources ??= componentsAfterResources(this.#graph);
    return this.#afterResources.has(component);
  }

  /** Every `resource` block that a provider's configuration waits for. */
  managedDependencies(provider: ProviderConfig): Resource[] {
    const waited = [...reachable([this.#graph.vertex(provider)], edgesOf)];
    return waited.flatMap((vertex) => resourceOfVertex(vertex) ?? []).filter(({ mode }) => mode === "managed");
  }

  /**
   * The blocks that a resource waits for by way of something outside the module at this depth around it, the root's
   * depth being 0. Such a way can lead back into another instance of that module.
   */
  dependenciesFromOutside(resource: Resource, depth: number): ReadonlySet<string> {
    const byDepth = entry(this.#fromOutside, resource, () => new Map<number, ReadonlySet<string>>());
    return entry(byDepth, depth, () => {
      let module = resource.module;
      while (module.parent && module.path.length > depth) module = module.parent;
      const isInside = (vertex: Vertex): boolean => isWithin(vertex.module, module);
      const waited = [...reachable([this.#graph.vertex(resource)], edgesOf)];
      // The arguments of a call are written outside it, although they are the vertices of its variables.
      const entries = waited.filter((vertex) => !isInside(vertex) || isEntryOf(vertex, module));
      const reached = [...reachable(entries, edgesOf)].flatMap((vertex) => resourceOfVertex(vertex) ?? []);
      return new Set(reached.map((other) => formatConfigResource(other.address)));
    });
  }

  /**
   * `create_before_destroy` spreads to all that a resource waits for, since the order would otherwise have a cycle. It
   * does not spread from a block that `-target` or `-exclude` leaves out.
   */
  createdFirst(includes: (vertex: Vertex) => boolean): ReadonlySet<Resource> {
    const asks = (vertex: Vertex): boolean =>
      resourceOfVertex(vertex)?.lifecycle.createBeforeDestroy === true && includes(vertex);
    const reached = [...reachable([...this.#graph.vertices()].filter(asks), edgesOf)];
    return new Set(
      reached.flatMap((vertex) => resourceOfVertex(vertex) ?? []).filter(({ mode }) => mode === "managed"),
    );
  }

  /** The managed blocks of which a pending change puts the reading of this data source off until apply. */
  readPostponers(resource: Resource): readonly Resource[] {
    return entry(this.#readPostponers, resource, () => {
      const { component } = this.#graph.vertex(resource);
      return [...this.#postponingVertices(resource)]
        .flatMap((vertex) => (vertex.component === component ? [] : (resourceOfVertex(vertex) ?? [])))
        .filter((other) => other.mode === "managed");
    });
  }

  /** What a vertex inside a module waits for outside it. A call without instances still passes these on. */
  exits(start: Vertex): readonly Vertex[] {
    const inside = (vertex: Vertex): boolean => isWithin(vertex.module, start.module);
    return entry(this.#exits, start, () =>
      [...reachable([start], (vertex) => (inside(vertex) ? vertex.edges : []))].filter(
        (vertex) => !inside(vertex) && vertex.component !== start.component && vertex.subject.kind !== "opening",
      ),
    );
  }

  #postponingVertices(resource: Resource): Set<Vertex> {
    const { preconditions, postconditions } = resource.lifecycle;
    // A change anywhere upstream may be what a condition needs in order to pass.
    if (preconditions.length + postconditions.length > 0) return reachable([this.#graph.vertex(resource)], edgesOf);

    const followed = this.#targets(resource.dependsOn).filter((vertex) => vertex.subject.kind !== "resource");
    for (let call = resource.module.call; call; call = call.parent.call)
      followed.push(...this.#targets(call.dependsOn));
    const direct = this.#targets(partsOfResource(resource));
    return new Set([...direct, ...reachable(followed, edgesOf)]);
  }

  #targets(parts: readonly Uses[]): Vertex[] {
    return parts.flatMap((part) => part.references).flatMap((reference) => this.#graph.target(reference) ?? []);
  }
}

function componentsAfterResources({ components }: StaticGraph): Set<Component> {
  const found = new Set<Component>();
  const follows = (member: Vertex): boolean =>
    resourceOfVertex(member) !== undefined || member.edges.some(({ component }) => found.has(component));
  for (const component of components) if (component.members.some(follows)) found.add(component);
  return found;
}
