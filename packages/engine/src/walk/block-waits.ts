import { formatConfigResource, formatModulePath } from "@swale/addresses";
import type { Module } from "@swale/config";
import type { Vertex } from "../static/vertex.ts";
import { entry } from "../support/collections.ts";
import type { ModuleInstance } from "./contents/module-instance.ts";
import { described } from "./identity.ts";
import type { Node } from "./trace.ts";
import type { Walk } from "./walk.ts";

/** Cells that stand for a declaration in every instance of its module, as a node of the peers' graph does. */
export class BlockWaits {
  readonly #walk: Walk;
  readonly #instances = new Map<Module, Node<readonly ModuleInstance[]>>();
  readonly #everywhere = new Map<Vertex, Node<true>>();
  readonly #edges = new Map<Vertex, Node<true>>();

  constructor(walk: Walk) {
    this.#walk = walk;
  }

  instancesOf(module: Module): Node<readonly ModuleInstance[]> {
    const { call } = module;
    return entry(this.#instances, module, () =>
      this.#walk.derive(described(`every instance of ${formatModulePath(module.path)}`), undefined, (reader) => {
        if (!call) return [this.#walk.root];
        const parents = reader.read(this.instancesOf(call.parent)) ?? [];
        return parents.flatMap((parent) => parent.call(call).readChildren(reader));
      }),
    );
  }

  /** The cell that waits for all that a declaration waits for in the peers. What is in a cycle with it is left out. */
  edgesOf(vertex: Vertex): Node<true> {
    return entry(this.#edges, vertex, () =>
      this.#walk.join(described(`all that ${describe(vertex)} refers to`), undefined, (reader) => {
        for (const edge of vertex.edges) if (edge.component !== vertex.component) reader.read(this.#inAll(edge));
      }),
    );
  }

  /** The cell that waits for a declaration in every instance of its module, and for all that it refers to. */
  #inAll(vertex: Vertex): Node<true> {
    const { subject } = vertex;
    return entry(this.#everywhere, vertex, () =>
      this.#walk.join(described(`all of ${describe(vertex)}`), undefined, (reader) => {
        reader.read(this.edgesOf(vertex));
        for (const instance of reader.read(this.instancesOf(vertex.module)) ?? []) {
          if (subject.kind === "opening") instance.waitForOpening(reader);
          else if (subject.kind === "closing") reader.read(instance.closing);
          else instance.waitForOwn(vertex, reader, undefined, false);
        }
      }),
    );
  }
}

function describe({ subject, module }: Vertex): string {
  if (subject.kind === "resource") return formatConfigResource(subject.address);
  const path = formatModulePath(module.path);
  if (!("name" in subject)) return path;
  return `${path}${path && "."}${subject.kind === "variable" ? "var" : subject.kind}.${subject.name}`;
}
