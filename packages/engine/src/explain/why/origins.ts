import { FAILED } from "@swale/graph";
import type { SourceRange } from "@swale/syntax";
import { isMapping, isWhollyKnown } from "@swale/values";
import type { StepSubject } from "../../model/order.ts";
import type { Replay, ReplayedInstance } from "../../replay/replay.ts";
import { entry } from "../../support/collections.ts";
import type { Repeater } from "../../walk/contents/expansion.ts";
import type { NamedValue } from "../../walk/contents/named-value.ts";
import type { Frame } from "../../walk/evaluation/frame.ts";
import { GroupHandle } from "../../walk/groups/handle.ts";
import { described } from "../../walk/identity.ts";
import { Trace, type Node } from "../../walk/trace.ts";
import type { Walk } from "../../walk/walk.ts";
import type { References } from "../references.ts";
import { blame, type Suspect } from "./blame.ts";
import type { Origin } from "./model.ts";
import { nameWithAnyKeys } from "./names.ts";
import { argumentsAt, isUnknownAt, type Aim, type Route } from "./routes.ts";
import { reachedWithoutSecretKeys, type FoundLink, type Naming } from "./secret-keys.ts";
import { kindOfTrace, namingOf } from "./waits.ts";

interface Trail {
  readonly link: FoundLink;
  readonly before: Trail | undefined;
}

interface Lead extends Suspect {
  readonly trail: Trail | undefined;
  /** Set for the value that is asked about, which is no link of its own chain. */
  readonly isSubject?: boolean;
}

/** Deeper than this, a route stands for all below it. That bounds the routes by which one cell is visited. */
const MAX_ROUTE = 8;

/** Follows one unknown value back through the cells of a replay, breadth first, to where it starts. */
export class OriginSearch {
  readonly #replay: Replay;
  readonly #references: References;
  readonly #leads: Lead[] = [];
  readonly #seen = new Map<Node, Set<string>>();
  readonly #found = new Map<string, { kind: Origin["kind"]; names: Naming[]; trail: Trail | undefined }>();

  constructor(replay: Replay, references: References) {
    this.#replay = replay;
    this.#references = references;
  }

  ofCell(node: Node, route: Route): Promise<Origin[]> {
    this.#leads.push({ node, via: undefined, route, hints: [], trail: undefined, isSubject: true });
    return this.#run();
  }

  async ofExpressions(aims: readonly Aim[], frame: Frame): Promise<Origin[]> {
    await this.#follow(aims, frame, [], undefined);
    return this.#run();
  }

  async #run(): Promise<Origin[]> {
    for (const lead of this.#leads) await this.#visit(lead);
    return [...this.#found.values()].map(({ kind, names, trail }) => {
      const chain: FoundLink[] = [];
      for (let at = trail; at; at = at.before) chain.push(at.link);
      return { kind, ...reachedWithoutSecretKeys({ names, chain: chain.reverse() }, this.#references) };
    });
  }

  /** Notes a visit of a cell by a route. Returns false if there has been one already. */
  #enter(node: Node, route: Route): boolean {
    const seen = entry(this.#seen, node, () => new Set());
    const key = JSON.stringify(route);
    if (seen.has(key)) return false;
    seen.add(key);
    return true;
  }

  #arrive({ via, trail, isSubject, node }: Lead, naming: Naming): Trail | undefined {
    if (isSubject || trail?.link.name === naming.name) return trail;
    const [kind, reference] = [kindOfTrace(this.#replay, node.label), this.#references.textAt(via)];
    return { link: { ...naming, kind, cause: via ? "reference" : "implied", range: via, reference }, before: trail };
  }

  #end(kind: Origin["kind"], naming: Naming, trail: Trail | undefined): void {
    entry(this.#found, `${kind} ${naming.general}`, () => ({ kind, names: [], trail })).names.push(naming);
  }

  async #visit(lead: Lead): Promise<void> {
    const { node, via, trail, hints } = lead;
    const { label } = node;
    const replayed = this.#replay.instances.get(label);
    if (replayed) return this.#inInstance(lead, replayed);
    const owner = label.stepSubject && ownerOf(this.#replay.walk, label.stepSubject);
    if (owner) return "repetition" in owner ? this.#inRepetition(lead, owner) : this.#inNamed(lead, owner);
    const named = label.identity.kind === "part" ? this.#replay.namedCell(label.identity) : undefined;
    if (named) return this.#visit({ ...lead, node: named });
    // What is left gathers other cells, such as all instances of a block.
    if (!this.#enter(node, lead.route)) return;
    for (const [next, inner] of label.waits) {
      const reference = this.#references.at(inner);
      const steps = reference?.steps.map((step) => (step.kind === "attribute" ? step.name : undefined));
      this.#leads.push({ node: next, via: inner ?? via, route: steps ?? lead.route, hints, trail });
    }
  }

  async #inInstance(lead: Lead, { instance, config }: ReplayedInstance): Promise<void> {
    const { trace, resource, block, node } = instance;
    const value = node.value?.value;
    if (!value || isWhollyKnown(value)) return;
    const { attributes, blocks } = block.schema.block;
    const isAttribute = (key: Route[number]): key is string =>
      typeof key === "string" && (attributes.has(key) || blocks.has(key));
    // An instance key may be spelled like an attribute.
    const keyed = lead.route[0] === instance.key && isAttribute(lead.route[1]) ? lead.route.slice(1) : lead.route;
    const at = keyed.findIndex(isAttribute);
    const hinted = lead.hints.filter(isAttribute);
    const names = hinted.length > 0 ? hinted : isMapping(value) ? [...value.entries.keys()] : [undefined];
    for (const route of at >= 0 ? [keyed.slice(at, at + MAX_ROUTE)] : names.map((name) => [name])) {
      if (!isUnknownAt(value, route) || !this.#enter(node, route)) continue;
      const attribute = route[0] === undefined ? "" : `.${route[0]}`;
      const name = { name: trace.name + attribute, general: nameWithAnyKeys(trace.identity) + attribute };
      const trail = this.#arrive(lead, name);
      const aims = config && isUnknownAt(config, route) ? argumentsAt(resource.body, block.schema.block, route) : [];
      if (aims.length > 0) await this.#follow(aims, instance.frame, lead.hints, trail);
      else if (trace.deferral) this.#end("deferred", name, trail);
      else this.#end(!trace.change ? "absent" : resource.mode === "data" ? "read" : "computed", name, trail);
    }
  }

  async #inNamed(lead: Lead, { declaration, module, node, vertex }: NamedValue): Promise<void> {
    const held = node.value;
    // The reader of an alias picks from the resource or the module by itself.
    if (!held || (held instanceof GroupHandle && !lead.isSubject)) return;
    const start = declaration.kind === "output" && !lead.isSubject ? lead.route.indexOf(declaration.name) + 1 : 0;
    const isPicked = declaration.kind !== "output" || start > 0;
    const route = isPicked ? lead.route.slice(start, start + MAX_ROUTE) : [];
    if ((held.kind !== "handle" && !isUnknownAt(held, route)) || !this.#enter(node, route)) return;
    const trail = this.#arrive(lead, namingOf(node.label));
    const { caller } = module;
    const isGiven = declaration.kind === "variable";
    const expression = (isGiven ? caller?.call.arguments.get(declaration.name) : declaration)?.expression;
    const frame: Frame =
      isGiven && caller ? caller.frame(module.key, vertex) : { module, vertex, precision: "standard" };
    if (expression) await this.#follow([{ expression, route }], frame, lead.hints, trail);
  }

  /** An expansion is read for its keys, which matter only if they are unknown, or for `each.value`. */
  async #inRepetition(lead: Lead, { node, repetition, module, vertex }: Repeater): Promise<void> {
    const expansion = node.value;
    const isOpen = expansion?.shape === "unknown";
    const isEach = this.#references.at(lead.via)?.kind === "each" && !(expansion?.source instanceof GroupHandle);
    const route = isOpen ? [] : lead.route.slice(0, MAX_ROUTE);
    if ((!isOpen && !isEach) || !this.#enter(node, route)) return;
    const trail = this.#arrive(lead, isOpen ? namingOf(node.label) : forEachOf(node.label));
    const aim = { expression: repetition.expression, route };
    await this.#follow([aim], { module, vertex, precision: "standard" }, lead.hints, trail);
  }

  async #follow(aims: readonly Aim[], frame: Frame, hints: readonly string[], trail: Trail | undefined): Promise<void> {
    const found = await this.#replay.walk.runner.run(new Trace(described("an unknown value")), (attempt) =>
      blame(aims, frame, this.#references, attempt),
    );
    if (found === FAILED) return;
    for (const { name, nameRange } of found.calls) this.#end("function", callOf(name), called(name, nameRange, trail));
    const key = typeof frame.key === "string" ? frame.key : undefined;
    const merged = new Map<readonly string[], string[]>();
    for (const suspect of found.suspects) {
      const isEach = suspect.node === frame.repeater?.node;
      const route = isEach ? [key, ...suspect.route] : suspect.route;
      const all = entry(merged, suspect.hints, () => [...new Set([...suspect.hints, ...hints])]);
      this.#leads.push({ ...suspect, route, hints: all, trail });
    }
  }
}

function forEachOf({ name, identity }: Trace): Naming {
  return { name: `the for_each of ${name}`, general: `the for_each of ${nameWithAnyKeys(identity)}` };
}

function callOf(functionName: string): Naming {
  return { name: `${functionName}()`, general: `${functionName}()` };
}

function called(name: string, range: SourceRange, before: Trail | undefined): Trail {
  return { link: { ...callOf(name), kind: "function", cause: "reference", range, reference: undefined }, before };
}

function ownerOf(walk: Walk, { module: address, kind, name }: StepSubject): NamedValue | Repeater | undefined {
  const instance = walk.moduleInstanceAt(address);
  const { variables, locals, outputs, resources, calls } = instance.config;
  if (kind === "variable" || kind === "local" || kind === "output") {
    const declaration = { variable: variables, local: locals, output: outputs }[kind].get(name);
    return declaration && instance.named(declaration);
  }
  const [resource, call] = [kind === "resource" && resources.get(name), kind === "call" && calls.get(name)];
  return resource ? instance.block(resource).repeater : call ? instance.call(call).repeater : undefined;
}
