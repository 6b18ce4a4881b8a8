import {
  configResourceOf,
  contains,
  formatConfigResource,
  formatInstance,
  formatTarget,
  mayContain,
  touchesBlock,
} from "@swale/addresses";
import type { InstanceAddress, Target } from "@swale/addresses";
import { reachable } from "@swale/graph";
import type { PlacedObject, Slot } from "@swale/state";
import { holdsClosing, type StaticGraph } from "../static/graph.ts";
import { resourceOfVertex, type Vertex } from "../static/vertex.ts";
import { append } from "../support/collections.ts";

/** What `-target` and `-exclude` leave in a plan. As in the peers, it follows references at block level. */
export class Selection {
  readonly isPartial: boolean;
  readonly isTargeted: boolean;
  readonly #targets: readonly Target[];
  readonly #excludes: readonly Target[];
  /** The blocks that an address names, of which only the instances named count. */
  readonly #named = new Set<Vertex>();
  #included: ReadonlySet<Vertex> | undefined;

  constructor(graph: StaticGraph, targets: readonly Target[], excludes: readonly Target[]) {
    this.#targets = targets;
    this.#excludes = excludes;
    this.isTargeted = targets.length > 0;
    this.isPartial = targets.length + excludes.length > 0;
    if (!this.isPartial) return;
    const vertices = [...graph.vertices()];
    const given = [...targets, ...excludes];
    for (const vertex of vertices) if (given.some((target) => touches(target, vertex))) this.#named.add(vertex);
    this.#included =
      targets.length > 0 ? targeted(vertices, this.#named, targets) : notExcluded(vertices, this.#named, excludes);
  }

  includes(vertex: Vertex): boolean {
    return this.#included?.has(vertex) ?? true;
  }

  includesInstance(vertex: Vertex, address: InstanceAddress): boolean {
    if (!this.#named.has(vertex)) return this.includes(vertex);
    // The instances of a cycle may need each other, so they go in or stay out together.
    if (vertex.component.cyclic) return this.#targets.length > 0;
    return this.includes(vertex) && this.names(address);
  }

  /** A deposed object, or one without a block, is nothing that a target could depend on. */
  includesStored(vertex: Vertex | undefined, { address, deposed }: Slot): boolean {
    if (vertex && !this.includesInstance(vertex, address)) return false;
    return (vertex !== undefined && deposed === undefined) || this.names(address);
  }

  /** Whether the addresses alone let an instance in. */
  names(address: InstanceAddress): boolean {
    if (this.#excludes.some((target) => contains(target, address))) return false;
    return this.#targets.length === 0 || this.#targets.some((target) => mayContain(target, address));
  }

  /** A destroy takes in what depends on a target, and spares what an excluded object depends on. */
  toDestroy(
    objects: readonly PlacedObject[],
    dependenciesOf: (object: PlacedObject) => readonly string[],
  ): PlacedObject[] {
    if (!this.isPartial) return [...objects];
    const isTargeting = this.#targets.length > 0;
    const namesOf = ({ address }: PlacedObject): string[] => [
      formatConfigResource(configResourceOf(address)),
      formatInstance(address),
    ];
    const needsOf = (placed: PlacedObject): string[] => [...dependenciesOf(placed), ...placed.object.after];
    const [from, to] = isTargeting ? [namesOf, needsOf] : [needsOf, namesOf];
    const byName = new Map<string, PlacedObject[]>();
    for (const placed of objects) for (const name of to(placed)) append(byName, name, placed);
    const seeds = objects.filter(({ address }) => this.names(address) === isTargeting);
    const reached = reachable<PlacedObject | string>(seeds, (node) =>
      typeof node === "string" ? (byName.get(node) ?? []) : from(node),
    );
    return objects.filter((placed) => reached.has(placed) === isTargeting);
  }
}

function touches(target: Target, vertex: Vertex): boolean {
  const resource = resourceOfVertex(vertex);
  return resource !== undefined && touchesBlock(target, resource.address);
}

function dependentsOf(vertices: readonly Vertex[], starts: Iterable<Vertex>): Set<Vertex> {
  const users = new Map<Vertex, Vertex[]>();
  for (const vertex of vertices) for (const edge of vertex.edges) append(users, edge, vertex);
  return reachable(starts, (vertex) => users.get(vertex) ?? []);
}

function isRootOutput({ subject, module }: Vertex): boolean {
  return subject.kind === "output" && !module.parent;
}

/** The targets, all that they wait for, and each root output whose resources are all among those. */
function targeted(vertices: readonly Vertex[], named: ReadonlySet<Vertex>, targets: readonly Target[]): Set<Vertex> {
  const edges = (vertex: Vertex): readonly Vertex[] => vertex.edges;
  const inModule = vertices
    .filter(holdsClosing)
    .filter(({ module }) =>
      targets.some(
        (target) => target.kind === "module" && target.module.every(({ name }, index) => module.path[index] === name),
      ),
    );
  const included = reachable([...named, ...inModule], edges);
  const resources = vertices.filter(resourceOfVertex);
  const touched = dependentsOf(
    vertices,
    resources.filter((vertex) => included.has(vertex)),
  );
  const stale = dependentsOf(
    vertices,
    resources.filter((vertex) => !included.has(vertex)),
  );
  const outputs = vertices.filter((vertex) => isRootOutput(vertex) && touched.has(vertex) && !stale.has(vertex));
  return reachable([...included, ...outputs], edges);
}

/**
 * All but what waits for an excluded block. That block stays in, for the sake of its other instances. A root output is
 * in if any resource that it reads is, unless it needs an expansion that is left out and so may not be known.
 */
function notExcluded(
  vertices: readonly Vertex[],
  named: ReadonlySet<Vertex>,
  excludes: readonly Target[],
): Set<Vertex> {
  const whole = excludes.filter((target) => !formatTarget(target).includes("["));
  const gone = new Set([...named].filter((vertex) => whole.some((target) => touches(target, vertex))));
  const readers = vertices.filter((vertex) => vertex.edges.some((edge) => named.has(edge)));
  const excluded = dependentsOf(vertices, readers);
  const kept = vertices.filter((vertex) => resourceOfVertex(vertex) && !excluded.has(vertex) && !gone.has(vertex));
  const touched = dependentsOf(vertices, kept);
  const unsettled = dependentsOf(vertices, [...excluded].filter(isRepeated));
  return new Set(
    vertices.filter((vertex) =>
      isRootOutput(vertex) ? touched.has(vertex) && !unsettled.has(vertex) : !excluded.has(vertex),
    ),
  );
}

function isRepeated({ subject }: Vertex): boolean {
  return (
    (subject.kind === "opening" ? subject.call : subject.kind === "resource" ? subject : undefined)?.repetition !==
    undefined
  );
}
