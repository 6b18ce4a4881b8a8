import type {
  Configuration,
  Import,
  Module,
  ModuleCall,
  ProviderConfig,
  Reference,
  Resource,
  Uses,
} from "@swale/config";
import { stronglyConnected } from "@swale/graph";
import { append, required } from "../support/collections.ts";
import { partsOfOpening, partsOfResource, validationReferences } from "./vertex.ts";
import type { CallEnd, Component, Subject, Vertex } from "./vertex.ts";

interface OpenVertex extends Vertex {
  edges: OpenVertex[];
  references: readonly Reference[];
  circular: ReadonlySet<Reference>;
  component: Component;
}

const NO_REFERENCES: ReadonlySet<Reference> = new Set();
const UNPLACED: Component = { members: [], cyclic: false, rank: -1 };

/** The peers' graph: every reference, at block level. Waits start from it and are narrowed while planning. */
export class StaticGraph {
  /** Every component, after all that it waits for. */
  readonly components: readonly Component[];
  readonly #vertices = new Map<Subject, OpenVertex>();
  readonly #ends = new Map<ModuleCall, Record<CallEnd["kind"], OpenVertex>>();
  readonly #contents = new Map<Module, OpenVertex[]>();
  readonly #usedProviders = new Set<ProviderConfig | undefined>();
  readonly #imports = new Map<Resource, Import[]>();

  constructor(configuration: Configuration) {
    for (const block of configuration.modules.flatMap((module) => module.imports))
      if (block.resource) append(this.#imports, block.resource, block);
    for (const module of configuration.modules) {
      this.#declare(module);
      for (const { provider } of [...module.resources.values(), ...module.actions.values(), ...module.imports])
        this.#usedProviders.add(provider.config);
    }
    for (const vertex of this.#vertices.values()) this.#connect(vertex);
    const groups = stronglyConnected(this.#vertices.values(), (vertex) => vertex.edges);
    this.components = groups.map((members, rank) => {
      const cyclic = members.some((member) => members.length > 1 || member.edges.includes(member));
      const component = { members, cyclic, rank };
      for (const member of members) member.component = component;
      if (cyclic) for (const member of members) this.#markCircular(member);
      return component;
    });
    for (const contents of this.#contents.values()) contents.sort((a, b) => a.component.rank - b.component.rank);
  }

  vertices(): Iterable<Vertex> {
    return this.#vertices.values();
  }

  vertex(subject: Exclude<Subject, CallEnd>): Vertex {
    return this.#openVertex(subject);
  }

  end(call: ModuleCall, kind: CallEnd["kind"]): Vertex {
    return this.#end(call, kind);
  }

  /** A module's own declarations and the openings of its calls, each after what it waits for. */
  contents(module: Module): readonly Vertex[] {
    return this.#contents.get(module) ?? [];
  }

  /** Whether a resource, an action or an `import` block uses this provider block. */
  isUsed(provider: ProviderConfig): boolean {
    return this.#usedProviders.has(provider);
  }

  /** The `import` blocks that name a resource, those of outer modules first. */
  importsOf(resource: Resource): readonly Import[] {
    return this.#imports.get(resource) ?? [];
  }

  /** What a resource's `action_trigger` blocks need. The resource does not wait for it, but cannot be planned without. */
  neededByTriggers({ subject }: Vertex): Vertex[] {
    if (subject.kind !== "resource") return [];
    return subject.lifecycle.actionTriggers.flatMap(({ condition, actions }) => [
      ...actions.map(({ action }) => this.#openVertex(action)),
      ...referencesIn([condition, ...actions.map(({ key }) => key)]).flatMap((each) => this.#target(each) ?? []),
    ]);
  }

  /** What the peers wait for. Undefined for a name that stands for no declaration, such as `each.key`. */
  target(reference: Reference): Vertex | undefined {
    return this.#target(reference);
  }

  #openVertex(subject: Subject): OpenVertex {
    return required(this.#vertices.get(subject), "a declaration's vertex");
  }

  #end(call: ModuleCall, kind: CallEnd["kind"]): OpenVertex {
    return required(this.#ends.get(call), "a call's vertices")[kind];
  }

  #target(reference: Reference): OpenVertex | undefined {
    switch (reference.kind) {
      case "variable":
        return this.#openVertex(reference.variable);
      case "local":
        return this.#openVertex(reference.local);
      case "resource":
        return this.#openVertex(reference.resource);
      case "module":
        return reference.output ? this.#openVertex(reference.output) : this.#end(reference.call, "closing");
      default:
        return undefined;
    }
  }

  #declare(module: Module): void {
    const add = (subject: Subject): OpenVertex => {
      const vertex = { subject, module, edges: [], references: [], circular: NO_REFERENCES, component: UNPLACED };
      this.#vertices.set(subject, vertex);
      return vertex;
    };
    const { variables, locals, providers, resources, outputs, checks, call } = module;
    const declarations = [variables, locals, providers, resources, outputs, checks];
    this.#contents.set(
      module,
      declarations.flatMap((byName) => [...byName.values()].map(add)),
    );
    // An action is no part of its module's contents: nothing evaluates it, or waits for it, until it is triggered.
    for (const action of module.actions.values()) add(action);
    if (!call) return;
    const ends = { opening: add({ kind: "opening", call }), closing: add({ kind: "closing", call }) };
    this.#ends.set(call, ends);
    append(this.#contents, call.parent, ends.opening);
  }

  #connect(vertex: OpenVertex): void {
    vertex.references = this.#referencesOf(vertex.subject);
    const edges = new Set(this.#impliedEdges(vertex));
    for (const reference of vertex.references) {
      const target = this.#target(reference);
      if (target) edges.add(target);
    }
    vertex.edges = [...edges];
  }

  #referencesOf(subject: Subject): readonly Reference[] {
    switch (subject.kind) {
      case "variable":
        return [...referencesIn([subject.module.call?.arguments.get(subject.name)]), ...validationReferences(subject)];
      case "local":
        return subject.references;
      case "output":
        return referencesIn([subject, ...subject.dependsOn, ...subject.preconditions]);
      case "resource": {
        const imports = this.importsOf(subject).flatMap((block) => [block, block.id, block.identity, block.repetition]);
        return referencesIn([...partsOfResource(subject), ...imports]);
      }
      case "provider":
        return referencesIn([subject, subject.repetition]);
      case "check":
        return referencesIn(subject.asserts);
      case "opening":
        return referencesIn(partsOfOpening(subject.call));
      case "closing":
        return [];
    }
  }

  /** The waits that no reference spells out. */
  #impliedEdges({ subject, module }: OpenVertex): OpenVertex[] {
    const enclosing = subject.kind === "opening" ? subject.call.parent.call : module.call;
    const edges = enclosing ? [this.#end(enclosing, "opening")] : [];
    if (subject.kind === "resource" && subject.provider.config) edges.push(this.#openVertex(subject.provider.config));
    if (subject.kind !== "closing") return edges;
    const members = (this.#contents.get(module) ?? []).filter(precedesClosing);
    return edges.concat(
      members.map((member) => (member.subject.kind === "opening" ? this.#end(member.subject.call, "closing") : member)),
    );
  }

  #markCircular(vertex: OpenVertex): void {
    vertex.circular = new Set(vertex.references.filter((each) => this.#target(each)?.component === vertex.component));
  }
}

/** Most declarations refer to things in only one of their parts, whose list then serves as it is. */
function referencesIn(parts: readonly (Uses | undefined)[]): readonly Reference[] {
  const lists: (readonly Reference[])[] = [];
  for (const part of parts) if (part && part.references.length > 0) lists.push(part.references);
  const [first = []] = lists;
  if (lists.length <= 1) return first;
  const all: Reference[] = [];
  for (const list of lists) for (const reference of list) all.push(reference);
  return all;
}

/** Checks run after everything else, so a module is complete without them. */
export function precedesClosing({ subject }: Vertex): boolean {
  return subject.kind !== "check" && !(subject.kind === "resource" && subject.check);
}
