import { configResourceOf, formatConfigResource, formatInstance } from "@swale/addresses";
import type { Import } from "@swale/config";
import { FAILED } from "@swale/graph";
import { error, type Diagnostic } from "@swale/syntax";
import { canGenerate, importBlocks, missingTarget } from "../../imports/checks.ts";
import { duplicateImport, Imports, type ImportRequest } from "../../imports/imports.ts";
import { importObject, shownImport } from "../../objects/reading.ts";
import type { BoundProvider } from "../../providers/bound.ts";
import { unknownType } from "../../providers/unknown-type.ts";
import { generateBlock } from "../../refactoring/generate.ts";
import { described } from "../../walk/identity.ts";
import { Trace } from "../../walk/trace.ts";
import type { Walk } from "../../walk/walk.ts";
import type { Draft } from "../draft.ts";
import { actionOf, replacePathsOf } from "./managed.ts";

/** Starts the imports that no instance will ask for, and writes the blocks that `generateConfig` asks for. */
export function startImports(walk: Walk, draft: Draft, imports: Imports): void {
  for (const block of importBlocks(walk.context.configuration)) {
    const address = { ...block.to.address, module: [], key: undefined };
    const isWanted = draft.options.generateConfig && canGenerate(block) && draft.selection.names(address);
    if (isWanted && !draft.beforeRefresh.object(address)) startGenerating(walk, draft, imports, block);
    else if (!draft.selection.isPartial) imports.start(block);
  }
}

function startGenerating(walk: Walk, draft: Draft, imports: Imports, block: Import): void {
  const { source } = block.provider;
  const schema = walk.context.providers.schema(source);
  if (!schema?.resource("managed", block.to.address.type)) {
    walk.report.add([unknownType(source, schema, block.to.address, block.to.range)]);
    return;
  }
  const trace = new Trace(described(formatConfigResource(block.to.address)));
  const frame = { module: walk.root, vertex: undefined, precision: "standard" } as const;
  const node = walk.node<true>(trace, (attempt) =>
    walk.evaluate(
      trace,
      attempt,
      (reader) => ({
        request: reader.read(imports.node(block), block.range)?.get(trace.name),
        ...walk.providerChooser.readForBinding(reader, frame, block.provider),
      }),
      ({ request, bound, diagnostics }) => {
        if (walk.report.addAndHasErrors(diagnostics) || !bound) return FAILED;
        if (request && bound.usable) return walk.limiter.run(() => generate(walk, draft, request, bound));
        const detail = `No block can be written for ${trace.name} until its id and its provider's settings are known. Apply what they depend on first, with -target.`;
        walk.report.add([error("Invalid import argument", detail, block.range)]);
        return FAILED;
      },
    ),
  );
  walk.runner.start(node);
}

async function generate(walk: Walk, draft: Draft, request: ImportRequest, bound: BoundProvider): Promise<true> {
  const { address, block } = request;
  const client = walk.clientFor({ address }, bound, undefined);
  const prior = client.isCancelled ? undefined : await importObject(client, request);
  const generated = prior && (await generateBlock(client, prior, block.provider.local));
  draft.report.add(client.diagnostics.map((each) => ({ ...each, subject: each.subject ?? block.range })));
  if (!prior || !generated) return true;

  // A block that is not valid yet is still worth having, to be completed by hand.
  const { decision } = generated;
  const change = {
    ...draft.describeChange(
      client,
      decision ? actionOf(decision, undefined) : "no-op",
      prior,
      decision?.proposal ?? prior,
      {
        reason: decision?.reason,
        replacePaths: decision && replacePathsOf(decision),
        importing: shownImport(request),
      },
    ),
    generatedConfig: generated.text.trimEnd(),
  };
  draft.put(client, prior, {});
  draft.changes.push({
    change,
    trace: undefined,
    provider: undefined,
    stored: undefined,
    dependencies: [],
    deletesLast: false,
  });
  return true;
}

/** Every import needs an instance of its own in the configuration. */
export function checkImportTargets(walk: Walk, draft: Draft, imports: Imports): Diagnostic[] {
  const blocks = importBlocks(walk.context.configuration);
  if (blocks.length === 0) return [];
  const planned = new Set(
    draft.changes.flatMap(({ trace, change }) => (trace || change.importing ? formatInstance(change.address) : [])),
  );
  const deferred = new Set(draft.deferred.map(({ address }) => formatConfigResource(configResourceOf(address))));
  const seen = new Set<string>();
  const instances = blocks.flatMap((block) => imports.instancesOf(block));
  return instances.flatMap(({ block, module, node: { value: requests } }) => {
    if (module.isRepresentative) return [];
    const blockName = formatConfigResource(block.to.address);
    if (requests?.size === 0 && !block.resource) return [missingTarget(blockName, block, draft.beforeRefresh)];
    return [...(requests ?? [])].flatMap(([name, { address }]) => {
      // An outer module may override the import of one that it calls, so only two at the same depth are a duplicate.
      const nameAtDepth = `${module.address.length} ${name}`;
      if (seen.has(nameAtDepth)) return [duplicateImport(name, block)];
      seen.add(nameAtDepth);
      const isElsewhere =
        draft.history?.planned.has(name) || deferred.has(blockName) || !draft.selection.names(address);
      const isDone = block.resource && draft.beforeRefresh.object(address);
      return planned.has(name) || isElsewhere || isDone ? [] : [missingTarget(name, block, draft.beforeRefresh)];
    });
  });
}
