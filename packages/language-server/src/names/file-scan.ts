// Finds the names in one file. It goes by the file's syntax, so it also sees the blocks that an override or a `.tofu` file
// hides from the loader. The loader still says what each reference means.
import { formatResourceName } from "@swale/addresses";
import { resolveReferences, type BodyForm, type Module } from "@swale/config";
import { readBody, type Attribute, type Block, type Body, type Expression, type SourceRange } from "@swale/syntax";
import { addAddress, addressesIn } from "./addresses.ts";
import { OccurrenceList, type LoadedModule, type Occurrence } from "./occurrence.ts";
import { OutputFlow, type Bindings } from "./output-flow.ts";

/** A use of the module in the folder `called` whose value may depend on the names of its outputs. */
interface Escape {
  readonly called: string;
  readonly range: SourceRange;
}

/** A body's arguments and blocks, in either syntax. */
export function partsOf(body: Body, form: BodyForm | undefined): { attributes: Attribute[]; blocks: Block[] } {
  const { attributes, blocks, remaining } = readBody(body, form?.schema ?? {}, { partial: true });
  return { attributes: [...attributes.values(), ...remaining.attributes], blocks: [...blocks, ...remaining.blocks] };
}

/** What is found in one file. */
export class FileScan extends OccurrenceList {
  readonly escapes: Escape[] = [];
  readonly #flows = new Map<Module, OutputFlow>();

  flowIn({ analysis, module }: LoadedModule): OutputFlow {
    const flow =
      this.#flows.get(module) ??
      new OutputFlow(module, {
        output: (called, name, range) => this.add({ analysis, module: called }, "output", name, range),
        escaped: ({ called, range }) => this.escapes.push({ called: analysis.folderOf(called), range }),
      });
    this.#flows.set(module, flow);
    return flow;
  }

  /** Notes the variables, locals, resources and calls that an expression names. `check` is the block that it is in. */
  addReferences(within: LoadedModule, expression: Expression, bindings: Bindings, check?: string): void {
    const bound = Array.from(bindings.keys(), (name) => name.replace(/\.value$/, ""));
    for (const reference of resolveReferences(expression, within.module, bound, { check }).references) {
      const { range } = reference;
      if (reference.kind === "variable") this.add(within, "variable", reference.variable.name, range);
      else if (reference.kind === "local") this.add(within, "local", reference.local.name, range);
      else if (reference.kind === "module") this.add(within, "call", reference.call.name, range);
      else if (reference.kind === "resource")
        this.add(within, "resource", formatResourceName(reference.resource), range);
    }
  }

  /** Notes the names in an address, or a list of them, and in their keys. */
  addAddresses(
    within: LoadedModule,
    expression: Expression,
    role: Occurrence["role"] = "use",
    bindings: Bindings = new Map(),
  ): void {
    for (const address of addressesIn(expression)) {
      addAddress(this, within, address, role);
      for (const step of address.kind === "traversal" ? address.steps : []) {
        if (step.kind !== "index") continue;
        this.addReferences(within, step.key, bindings);
        this.flowIn(within).consume(step.key, bindings);
      }
    }
  }
}
