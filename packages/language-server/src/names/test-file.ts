import { TEST_FILE, type BodyForm } from "@swale/config";
import { referencesOf } from "@swale/eval";
import type { Attribute, Block, Body, Expression, SourceRange, Step } from "@swale/syntax";
import { runsIn, sourceOfRun } from "../workspace/sources.ts";
import { addressesIn, calledBy } from "./addresses.ts";
import { partsOf, type FileScan } from "./file-scan.ts";
import type { LoadedModule } from "./occurrence.ts";

const ADDRESSES = ["target", "replace", "expect_failures"];

/** The name in `.name` or `["name"]`. */
function pickedBy(step: Step | undefined): { readonly name: string; readonly range: SourceRange } | undefined {
  if (step?.kind === "attribute") return step;
  return step?.kind === "index" && step.key.kind === "string"
    ? { name: step.key.value, range: step.key.range }
    : undefined;
}

class TestReader {
  readonly #scan: FileScan;
  /** By the run's name, the module that it tests. */
  readonly #tested: ReadonlyMap<string | undefined, LoadedModule | undefined>;
  readonly #all: readonly LoadedModule[];

  constructor(
    scan: FileScan,
    tested: ReadonlyMap<string | undefined, LoadedModule | undefined>,
    all: readonly LoadedModule[],
  ) {
    this.#scan = scan;
    this.#tested = tested;
    this.#all = all;
  }

  /** `modules` are those that the block applies to: one in a run, and all of them outside. */
  readBlock(
    { type, body, labels, labelRanges: [label] }: Block,
    form: BodyForm | undefined,
    modules: readonly LoadedModule[],
  ): void {
    const { attributes, blocks } = partsOf(body, form);
    for (const within of modules) {
      if (type === "variable" && label) this.#scan.add(within, "variable", labels[0] ?? "", label);
      if (type === "override_module") this.#readOverriddenOutputs(within, attributes);
      for (const { name, nameRange, expression } of attributes) {
        if (type === "variables") this.#scan.add(within, "variable", name, nameRange);
        else if (form && ADDRESSES.includes(name)) this.#scan.addAddresses(within, expression);
        else if (type === "assert") this.#readAssertion(within, expression);
      }
    }
    for (const { expression } of attributes) this.#readInputs(expression, type === "assert" ? [] : this.#all);
    for (const block of blocks) this.readBlock(block, form?.nested.get(block.type), modules);
  }

  #readOverriddenOutputs({ analysis, module }: LoadedModule, attributes: readonly Attribute[]): void {
    const [target, outputs] = ["target", "outputs"].map(
      (wanted) => attributes.find(({ name }) => name === wanted)?.expression,
    );
    const [address] = target ? addressesIn(target) : [];
    const called = address && calledBy(module, address);
    if (!called || !outputs) return;
    const keys = outputs.kind === "object" ? outputs.items.map(({ key }) => key) : [outputs];
    for (const key of keys) {
      if (key.kind === "string") this.#scan.add({ analysis, module: called }, "output", key.value, key.range);
      else this.#scan.escapes.push({ called: analysis.folderOf(called), range: key.range });
    }
  }

  #readAssertion(within: LoadedModule, expression: Expression): void {
    this.#scan.addReferences(within, expression, new Map());
    this.#scan.flowIn(within).consume(expression, new Map());
    for (const { variable, steps, range } of referencesOf(expression))
      if (variable.name === "output") this.#readOutput(within, steps[0], range);
  }

  /** Notes the output that a step picks from all of a module's outputs. Without such a step, they are used whole. */
  #readOutput(within: LoadedModule, step: Step | undefined, range: SourceRange): void {
    const picked = pickedBy(step);
    if (picked) this.#scan.add(within, "output", picked.name, picked.range);
    else this.#scan.escapes.push({ called: within.analysis.folderOf(within.module), range });
  }

  /** Notes each `run.NAME.OUTPUT`, and each `var.NAME` that the file or the command line gives to these modules. */
  #readInputs(expression: Expression, modules: readonly LoadedModule[]): void {
    for (const { variable, steps, range } of referencesOf(expression)) {
      const first = pickedBy(steps[0]);
      if (variable.name === "run") {
        for (const tested of first ? [this.#tested.get(first.name)] : this.#all)
          if (tested) this.#readOutput(tested, first && steps[1], range);
      } else if (variable.name === "var" && first) {
        for (const within of modules) this.#scan.add(within, "variable", first.name, first.range);
      }
    }
  }
}

/**
 * Scans `body`, which is that of the test file `test` or of a mock file that it reads. `moduleAt` gives the module at a path
 * from the folder of the tests' own.
 */
export function scanTestFile(
  scan: FileScan,
  body: Body,
  test: Body,
  moduleAt: (source: string) => LoadedModule | undefined,
): void {
  const testedBy = (run: Block): LoadedModule | undefined => {
    const source = sourceOfRun(run);
    return source === undefined ? undefined : moduleAt(source);
  };
  const runs = runsIn(test);
  const tested = new Map(runs.map((run) => [run.labels[0], testedBy(run)]));
  const all = runs.length === 0 ? [moduleAt(".") ?? []].flat() : runs.flatMap((run) => testedBy(run) ?? []);
  const reader = new TestReader(scan, tested, all);
  for (const block of partsOf(body, TEST_FILE).blocks) {
    const modules = block.type === "run" ? [testedBy(block)].filter((each) => each !== undefined) : all;
    reader.readBlock(block, TEST_FILE.nested.get(block.type), modules);
  }
}
