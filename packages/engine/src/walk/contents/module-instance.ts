import { ANY_KEY, formatKey, type InstanceKey, type ModuleInstanceAddress } from "@swale/addresses";
import type { Check, Module, ModuleCall, ProviderConfig, Resource } from "@swale/config";
import type { Expression, SourceRange } from "@swale/syntax";
import type { Value } from "@swale/values";
import { precedesClosing } from "../../static/graph.ts";
import type { Vertex } from "../../static/vertex.ts";
import { entry, required } from "../../support/collections.ts";
import type { Reader } from "../evaluation/reader.ts";
import type { SharedValue } from "../evaluation/sharing.ts";
import { OutputGroup } from "../groups/outputs.ts";
import { described } from "../identity.ts";
import type { Node } from "../trace.ts";
import type { Walk } from "../walk.ts";
import { CallBlock } from "./call-block.ts";
import { checkNode } from "./check.ts";
import { NamedValue, type Named } from "./named-value.ts";
import { ProviderBlock } from "./provider-block.ts";
import { ResourceBlock } from "./resource-block.ts";

/** One instance of a module. Its contents come into being when they are first asked for. */
export class ModuleInstance {
  readonly walk: Walk;
  readonly config: Module;
  readonly caller: CallBlock | undefined;
  readonly key: InstanceKey;
  readonly address: ModuleInstanceAddress;
  /** `module.a[0].module.b`; empty for the root. */
  readonly name: string;
  /** Whether it stands for the instances of a call, here or above, whose keys are unknown. */
  readonly isRepresentative: boolean;
  /** The cell that all its contents wait for: the `count`, `for_each` and `depends_on` of the calls that lead to it. */
  readonly opening: Node<true> | undefined;
  /** Its outputs, where a test overrides it or a module around it. It then has no other contents. */
  readonly overridden: ReadonlyMap<string, Value> | undefined;
  readonly #named = new Map<Named, NamedValue>();
  readonly #blocks = new Map<Resource, ResourceBlock>();
  readonly #calls = new Map<ModuleCall, CallBlock>();
  readonly #providers = new Map<ProviderConfig, ProviderBlock>();
  readonly #checks = new Map<Check, Node<true>>();
  readonly #shared = new Map<Expression, SharedValue[]>();
  #outputs: OutputGroup | undefined;
  #closing: Node<true> | undefined;

  constructor(walk: Walk, module: Module, caller: CallBlock | undefined, key: InstanceKey) {
    this.walk = walk;
    this.config = module;
    this.caller = caller;
    this.key = key;
    this.address = caller ? [...caller.module.address, { name: caller.call.name, key }] : [];
    this.name = caller ? caller.name + formatKey(key) : "";
    this.isRepresentative = key === ANY_KEY || (caller?.module.isRepresentative ?? false);
    this.overridden = caller?.module.overridden ?? walk.context.substitutes?.outputs(this.address);
    this.opening = caller?.openingOf(this.name, key);
  }

  /** The address of something declared here. */
  qualify(local: string): string {
    return this.name ? `${this.name}.${local}` : local;
  }

  named(declaration: Named): NamedValue {
    return entry(this.#named, declaration, () => new NamedValue(this, declaration));
  }

  block(resource: Resource): ResourceBlock {
    return entry(this.#blocks, resource, () => new ResourceBlock(this, resource));
  }

  call(call: ModuleCall): CallBlock {
    return entry(this.#calls, call, () => new CallBlock(this, call));
  }

  provider(config: ProviderConfig): ProviderBlock {
    return entry(this.#providers, config, () => new ProviderBlock(this, config.source, config));
  }

  check(check: Check): Node<true> {
    return entry(this.#checks, check, () => checkNode(this, check));
  }

  sharedValues(expression: Expression): SharedValue[] {
    return entry(this.#shared, expression, () => []);
  }

  get outputs(): OutputGroup {
    return (this.#outputs ??= new OutputGroup(this));
  }

  /** This instance, or the one of `module` that it lies in. */
  enclosing(module: Module): ModuleInstance {
    return module === this.config ? this : required(this.caller, "an enclosing module").module.enclosing(module);
  }

  /** Starts everything in it that the walk includes, in an order in which few attempts lack anything. */
  start(): void {
    const { runner, context, includes, policies } = this.walk;
    for (const vertex of context.graph.contents(this.config)) {
      const { subject } = vertex;
      if (!includes(vertex) || (this.overridden && subject.kind !== "output")) continue;
      // All contents wait for it, but a module with none included must not evaluate it.
      if (this.opening) runner.start(this.opening);
      if ("call" in subject) this.call(subject.call).start();
      else if (subject.kind === "resource") this.block(subject).start();
      else if (subject.kind === "check") runner.start(this.check(subject));
      else if (subject.kind !== "provider") this.named(subject).start();
      // A provider that nothing uses is validated, but never configured.
      else if (policies.providers === "validated") runner.start(this.provider(subject).everything);
    }
    // Elsewhere an action is evaluated only for an invocation.
    if (policies.assumesAnyInputs) for (const action of this.config.actions.values()) this.block(action).start();
  }

  waitForOpening(reader: Reader): void {
    if (this.opening && this.walk.policies.tracksWaits) reader.read(this.opening);
  }

  /** The cell that waits for all its contents. The instance is complete when that has finished. */
  get closing(): Node<true> {
    const { graph } = this.walk.context;
    const closing = graph.end(required(this.config.call, "a module's call"), "closing");
    return (this.#closing ??= this.walk.join(described(this.name), closing, (reader) => {
      this.waitForOpening(reader);
      for (const vertex of graph.contents(this.config)) {
        if (!precedesClosing(vertex) || vertex.subject.kind === "provider") continue;
        const isInCycle = vertex.component === closing.component;
        this.waitForOwn(vertex, reader, undefined, isInCycle);
        if (vertex.subject.kind === "resource" && !isInCycle && !this.overridden) {
          const { actionTriggers } = this.block(vertex.subject);
          if (actionTriggers) reader.read(actionTriggers);
        }
      }
    }));
  }

  /** Waits for all of what a reference from here leads to: in this module, around it, or in one that it calls. */
  waitFor(vertex: Vertex, reader: Reader, via: SourceRange | undefined): void {
    const { subject, module } = vertex;
    if (!module.call || (subject.kind !== "output" && subject.kind !== "closing")) {
      return this.enclosing(module).waitForOwn(vertex, reader, via, false);
    }
    const call = this.enclosing(module.call.parent).call(module.call);
    reader.read(subject.kind === "output" ? call.outputOfAll(subject, false) : call.everything, via);
  }

  /**
   * Waits for all of one of its own declarations. The opening of a call stands for that whole call. `circular` says that
   * the declaration may lead back to the reader, which then waits only for what it reads of a value.
   */
  waitForOwn({ subject }: Vertex, reader: Reader, via: SourceRange | undefined, circular: boolean): void {
    if (this.overridden && subject.kind !== "output") return;
    if ("call" in subject) reader.read(this.call(subject.call).everything, via);
    else if (subject.kind === "resource") reader.read(this.block(subject).everything, via);
    else if (subject.kind === "provider") reader.read(this.provider(subject).everything, via);
    else if (subject.kind !== "check") this.named(subject).waitForWhole(reader, via, circular);
  }
}
