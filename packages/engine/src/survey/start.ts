import { ANY_KEY, type InstanceKey } from "@swale/addresses";
import type { Variable } from "@swale/config";
import { evaluate } from "@swale/eval";
import type { Subject } from "../static/vertex.ts";
import type { CallBlock } from "../walk/contents/call-block.ts";
import type { Repeater } from "../walk/contents/expansion.ts";
import type { ModuleInstance } from "../walk/contents/module-instance.ts";
import { described } from "../walk/identity.ts";
import { Trace } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";

/** Of one block, and of all repeated blocks together, how many instances are evaluated for their mistakes. */
export const MAX_CHECKED_OF_BLOCK = 100;
export const MAX_CHECKED = 2000;

/** Starts the cells whose mistakes a survey reports. Any other is computed when a question reads it. */
export class Starter {
  readonly #walk: Walk;
  readonly #untouched: ReadonlySet<Subject>;
  #left = MAX_CHECKED;

  /** `untouched` are the declarations that are known to have no mistake. */
  constructor(walk: Walk, untouched: ReadonlySet<Subject>) {
    this.#walk = walk;
    this.#untouched = untouched;
  }

  start(module: ModuleInstance): void {
    const { runner, context } = this.#walk;
    for (const { subject } of context.graph.contents(module.config)) {
      if ("call" in subject) this.#startCall(module.call(subject.call));
      else if (this.#untouched.has(subject)) continue;
      else if (subject.kind === "resource") {
        const block = module.block(subject);
        this.#forEachKey(block.repeater, (key) => runner.start(block.instance(key).node));
      } else if (subject.kind === "check") runner.start(module.check(subject));
      else if (subject.kind === "provider") continue;
      else if (subject.kind !== "variable" || this.#mayFail(subject)) module.named(subject).start();
    }
  }

  /** A default was checked when it was loaded, except against the variable's own rules. */
  #mayFail({ name, module, validations }: Variable): boolean {
    return validations.length > 0 || (module.call?.arguments ?? this.#walk.variables).has(name);
  }

  #startCall(block: CallBlock): void {
    const isMissing = block.call.module?.isMissing;
    this.#forEachKey(block.repeater, (key) =>
      isMissing ? this.#checkArguments(block, key) : this.start(block.child(key)),
    );
  }

  /** No variable reads the arguments of a missing module. */
  #checkArguments(block: CallBlock, key: InstanceKey): void {
    const walk = this.#walk;
    const trace = new Trace(described(block.name));
    const frame = block.frame(key, undefined);
    const node = walk.node<true>(trace, (attempt) =>
      walk.evaluate(
        trace,
        attempt,
        (reader) =>
          [...block.call.arguments.values()].flatMap(
            ({ expression, references }) => evaluate(expression, reader.scope(frame, references)).diagnostics,
          ),
        (diagnostics) => {
          walk.report.add(diagnostics);
          return true;
        },
      ),
    );
    walk.runner.start(node);
  }

  /** A representative is left out: its block may have no instances, and then nothing in it is a mistake. */
  #forEachKey(repeater: Repeater | undefined, start: (key: InstanceKey) => void): void {
    if (!repeater) return start(undefined);
    const node = this.#walk.node<true>(new Trace(described("the instances")), (attempt) => {
      const keys = attempt.read(repeater.node)?.keys ?? [];
      const checked = keys.slice(0, Math.min(MAX_CHECKED_OF_BLOCK, this.#left)).filter((key) => key !== ANY_KEY);
      this.#left -= checked.length;
      checked.forEach(start);
      return true;
    });
    this.#walk.runner.start(node);
  }
}
