import type { InstanceKey } from "@swale/addresses";
import type { ModuleCall, Output } from "@swale/config";
import type { Operand } from "@swale/eval";
import { FAILED } from "@swale/graph";
import { values } from "@swale/values";
import type { Vertex } from "../../static/vertex.ts";
import { entry, required } from "../../support/collections.ts";
import { waitForNamed } from "../evaluation/depends-on.ts";
import type { Frame } from "../evaluation/frame.ts";
import type { Precision } from "../evaluation/precision.ts";
import type { Reader } from "../evaluation/reader.ts";
import type { Group } from "../groups/group.ts";
import type { Access } from "../groups/handle.ts";
import { InstanceGroup, readRepeatable, type Repeatable } from "../groups/instances.ts";
import { described } from "../identity.ts";
import { Trace, type Node } from "../trace.ts";
import { Repeater, type Expansion } from "./expansion.ts";
import { ModuleInstance } from "./module-instance.ts";

/** A module call in one instance of the module that makes it. */
export class CallBlock implements Repeatable {
  readonly module: ModuleInstance;
  readonly call: ModuleCall;
  readonly name: string;
  readonly repeater: Repeater | undefined;
  readonly closing: Vertex;
  readonly #opening: Vertex;
  readonly #children = new Map<InstanceKey, ModuleInstance>();
  readonly #outputs = { circular: new Map<Output, Node<true>>(), plain: new Map<Output, Node<true>>() };
  #group: Group | undefined;
  #everything: Node<true> | undefined;

  constructor(module: ModuleInstance, call: ModuleCall) {
    const { graph } = module.walk.context;
    this.module = module;
    this.call = call;
    this.name = module.qualify(`module.${call.name}`);
    this.closing = graph.end(call, "closing");
    this.#opening = graph.end(call, "opening");
    const subject = { module: module.address, kind: "call", name: call.name } as const;
    this.repeater = call.repetition && new Repeater(module, this.#opening, call.repetition, { kind: "value", subject });
  }

  child(key: InstanceKey): ModuleInstance {
    const called = required(this.call.module, "a called module");
    return entry(this.#children, key, () => new ModuleInstance(this.module.walk, called, this, key));
  }

  readChildren(reader: Reader): ModuleInstance[] {
    const keys = this.repeater ? (reader.read(this.repeater.node)?.keys ?? []) : [undefined];
    return keys.map((key) => this.child(key));
  }

  /** Where the call's own expressions are evaluated for one of its instances, on behalf of `vertex`. */
  frame(key: InstanceKey, vertex: Vertex | undefined, precision: Precision = "standard"): Frame {
    return { module: this.module, vertex, precision, key, repeater: this.repeater };
  }

  start(): void {
    const { walk } = this.module;
    const { repeater } = this;
    if (!repeater) return this.child(undefined).start();
    // This cell starts the instances once their keys are known. Nothing reads it.
    const enter = walk.node(new Trace(described(this.name)), (attempt) => {
      for (const key of attempt.read(repeater.node)?.keys ?? []) this.child(key).start();
      return true;
    });
    walk.runner.start(enter);
  }

  /** The cell that all contents of one instance wait for, since the call's repetition and `depends_on` apply to them all. */
  openingOf(name: string, key: InstanceKey): Node<true> | undefined {
    const { module, call, repeater } = this;
    const { walk } = module;
    if (!repeater && call.dependsOn.length === 0 && call.providers.every((passed) => !passed.inParent.key)) {
      return module.opening;
    }
    const trace = new Trace(described(name), this.#opening);
    const frame = this.frame(key, this.#opening);
    return walk.evaluatedNode(
      trace,
      (reader) => {
        module.waitForOpening(reader);
        repeater?.waitForKey(reader, frame, () => [...call.arguments.values()]);
        return waitForNamed(reader, frame, call.dependsOn);
      },
      (diagnostics) => (walk.report.addAndHasErrors(diagnostics) ? FAILED : true),
    );
  }

  read(reader: Reader, access: Access): Operand {
    return readRepeatable(this, reader, access);
  }

  readInstance(key: InstanceKey, reader: Reader, access: Access): Operand {
    return this.call.module?.isMissing ? values.dynamic : reader.openHandle(this.child(key).outputs, access);
  }

  groupOf(expansion: Expansion): Group {
    return (this.#group ??= new InstanceGroup(this, required(this.repeater, "a repetition"), expansion, this.closing));
  }

  unnarrowed({ output, onlyWhatIsRead: circular }: Access): Node<true> {
    return output?.module.call === this.call ? this.outputOfAll(output, circular) : this.everything;
  }

  get everything(): Node<true> {
    return (this.#everything ??= this.#joinChildren(this.name, this.closing, (child, reader) =>
      reader.read(child.closing),
    ));
  }

  /** The cell that waits for one output in every instance. `circular` says that its reader is in a cycle with that output. */
  outputOfAll(output: Output, circular: boolean): Node<true> {
    return entry(this.#outputs[circular ? "circular" : "plain"], output, () =>
      this.#joinChildren(
        `${this.name}.output.${output.name}`,
        this.module.walk.context.graph.vertex(output),
        (child, reader) => child.named(output).waitForWhole(reader, undefined, circular),
      ),
    );
  }

  #joinChildren(name: string, vertex: Vertex, wait: (child: ModuleInstance, reader: Reader) => void): Node<true> {
    const { walk } = this.module;
    return walk.join(described(name), vertex, (reader) => {
      const children = this.readChildren(reader);
      for (const child of children) wait(child, reader);
      if (children.length > 0 || reader.attempt.incomplete) return;
      // A call without instances still passes on the waits of its contents for anything outside it.
      for (const exit of walk.context.rules.exits(vertex)) this.module.waitFor(exit, reader, undefined);
    });
  }
}
