import { formatResourceName } from "@swale/addresses";
import { CONFIGURATION_FILE, isOverride, type BodyForm } from "@swale/config";
import type { Attribute, Block, Body } from "@swale/syntax";
import { argumentOf, loopOf } from "../place/place.ts";
import { modeOf } from "../place/view.ts";
import { addressesIn } from "./addresses.ts";
import { partsOf, type FileScan } from "./file-scan.ts";
import type { LoadedModule } from "./occurrence.ts";
import type { Bindings } from "./output-flow.ts";

/** Arguments of the language whose values look like references, and are none. */
const NO_REFERENCES = ["type", "ignore_changes"];
const LISTS_OF_REFERENCES = ["depends_on", "replace_triggered_by"];

interface Context {
  /** Outermost first. */
  readonly blocks: readonly Block[];
  readonly form: BodyForm | undefined;
  readonly bindings: Bindings;
}

class ConfigurationReader {
  readonly #scan: FileScan;
  readonly #within: LoadedModule;

  constructor(scan: FileScan, within: LoadedModule) {
    this.#scan = scan;
    this.#within = within;
  }

  readBody(body: Body, context: Context, outerBindings = context.bindings): void {
    const { attributes, blocks } = partsOf(body, context.form);
    for (const attribute of attributes)
      this.#readArgument(attribute, attribute.name === "for_each" ? { ...context, bindings: outerBindings } : context);
    for (const block of blocks) {
      if (context.blocks.length === 0 || context.blocks[0]?.type === "check") this.#declare(block);
      const inner = {
        blocks: [...context.blocks, block],
        form: context.form?.nested.get(block.type),
        bindings: this.#bind(block, context),
      };
      this.readBody(block.body, inner, context.bindings);
    }
  }

  #declare(block: Block): void {
    const {
      type,
      labels: [first = "", second = ""],
      labelRanges,
    } = block;
    const range = labelRanges.at(-1);
    const mode = modeOf(type);
    const kind = type === "variable" || type === "output" ? type : type === "module" ? "call" : mode && "resource";
    const key = mode ? formatResourceName({ mode, type: first, name: second }) : first;
    if (kind && range) this.#scan.add(this.#within, kind, key, range, "declaration", block);
  }

  /** Adds a block's `each`, or a `dynamic` block's iterator. */
  #bind(block: Block, { blocks, bindings }: Context): Bindings {
    const collection = argumentOf(block, "for_each");
    const name = blocks.length === 0 ? "each" : loopOf(block)?.valueName;
    if (!collection || name === undefined) return bindings;
    const flow = this.#scan.flowIn(this.#within);
    const element = flow.elementsOf(flow.follow(collection, bindings));
    // With an override file, a block's `for_each` and its uses of `each` may be written in different files.
    if (blocks.length === 0 && this.#within.module.files.some(isOverride)) flow.drop(element);
    return new Map(bindings).set(`${name}.value`, element);
  }

  #readArgument(attribute: Attribute, context: Context): void {
    const { name, expression } = attribute;
    const [top] = context.blocks;
    const isOfLanguage = context.form?.schema.attributes?.some(
      (each) => (typeof each === "string" ? each : each.name) === name,
    );
    if (!top || (isOfLanguage && NO_REFERENCES.includes(name))) return;
    if (isOfLanguage && (name === "from" || name === "to"))
      return this.#scan.addAddresses(
        this.#within,
        expression,
        top.type === "moved" ? "history" : "use",
        context.bindings,
      );
    const check = top.type === "check" ? top.labels[0] : undefined;
    const isLoop = name === "for_each" && (context.blocks.length === 1 || context.blocks.at(-1)?.type === "dynamic");
    // A local is followed from its uses and a loop from its iterator, and `depends_on` reads no value.
    const isFollowed = top.type === "locals" || isLoop || (isOfLanguage && name === "depends_on");
    const flow = this.#scan.flowIn(this.#within);
    for (const part of isOfLanguage && LISTS_OF_REFERENCES.includes(name) ? addressesIn(expression) : [expression]) {
      this.#scan.addReferences(this.#within, part, context.bindings, check);
      const carrier = flow.follow(part, context.bindings);
      if (!isFollowed) flow.drop(carrier);
    }
    const { analysis, module } = this.#within;
    const called = top.type === "module" && !isOfLanguage ? module.calls.get(top.labels[0] ?? "")?.module : undefined;
    if (called) this.#scan.add({ analysis, module: called }, "variable", name, attribute.nameRange);
    if (top.type === "locals") this.#scan.add(this.#within, "local", name, attribute.nameRange, "declaration");
  }
}

export function scanConfigurationFile(scan: FileScan, body: Body, within: LoadedModule): void {
  new ConfigurationReader(scan, within).readBody(body, { blocks: [], form: CONFIGURATION_FILE, bindings: new Map() });
}
