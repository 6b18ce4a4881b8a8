import { configResourceOf, formatConfigResource, formatInstance } from "@swale/addresses";
import type { Import, Repetition } from "@swale/config";
import { FAILED } from "@swale/graph";
import type { State } from "@swale/state";
import { error, type Diagnostic, type Expression } from "@swale/syntax";
import { importObject, shownImport } from "../objects/reading.ts";
import { ObjectSite } from "../objects/site.ts";
import { generateBlock } from "../refactoring/generate.ts";
import { unknownType } from "../validate/schema-checks.ts";
import type { ReadyProvider } from "../walk/contents/provider-block.ts";
import { Trace } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";
import type { Draft } from "./draft.ts";
import { duplicateImport, Imports, type ImportRequest } from "./imports.ts";
import { actionOf, replacePathsOf } from "./managed.ts";

/** The mistakes in `import` blocks that hold for any inputs. Call it before the walk of a validation finishes. */
export function validateImports(walk: Walk): void {
  const imports = new Imports(walk, undefined);
  const single = new Set<string>();
  for (const block of walk.root.module.imports) {
    if (walk.report.add(checkAddress(block))) continue;
    walk.runner.start(imports.node(block));
    const { address, key, moduleKeys } = block.to;
    if (block.repetition || key || moduleKeys.some(Boolean)) continue;
    const name = formatConfigResource(address);
    if (single.has(name)) walk.report.add([duplicateImport(name, block)]);
    single.add(name);
  }
}

function checkAddress(block: Import): Diagnostic[] {
  const { to, resource } = block;
  // A block of the root module may be about to be generated.
  if (!resource) return to.address.module.length > 0 ? [missingTarget(formatConfigResource(to.address), block)] : [];
  const mismatch = (name: string, repetition: Repetition | undefined, key: Expression | undefined): Diagnostic[] => {
    const isKeyed = repetition !== undefined && repetition.kind !== "enabled";
    if (isKeyed === (key !== undefined)) return [];
    const detail = isKeyed
      ? `${name} has ${repetition.kind}. Add the key of the instance to import to.`
      : `${name} has neither count nor for_each. Remove the key.`;
    return [error("Invalid import 'to' expression", detail, key?.range ?? to.range)];
  };
  const diagnostics = mismatch(formatConfigResource(to.address), resource.repetition, to.key);
  for (let call = resource.module.call; call; call = call.parent.call)
    diagnostics.push(...mismatch(`module.${call.name}`, call.repetition, to.moduleKeys[call.parent.path.length]));
  return diagnostics;
}

/** As in the peers, a block is written only for a single resource of the root module. */
function canGenerate({ resource, repetition, to }: Import): boolean {
  return !resource && !repetition && !to.key && to.address.module.length === 0;
}

/** Starts the imports that no instance will ask for, and writes the blocks that `generateConfig` asks for. */
export function startImports(walk: Walk, draft: Draft, imports: Imports): void {
  for (const block of walk.root.module.imports) {
    const address = { ...block.to.address, module: [], key: undefined };
    const isWanted = draft.options.generateConfig && canGenerate(block) && draft.selection.names(address);
    if (isWanted && !draft.stored.object(address)) startGenerating(walk, draft, imports, block);
    else if (!draft.selection.isPartial) walk.runner.start(imports.node(block));
  }
}

function startGenerating(walk: Walk, draft: Draft, imports: Imports, block: Import): void {
  const { source } = block.provider;
  const schema = walk.context.providers.schema(source);
  if (!schema?.resource("managed", block.to.address.type))
    return void walk.report.add([unknownType(source, schema, block.to.address, block.to.range)]);
  const trace = new Trace(formatConfigResource(block.to.address), undefined);
  const frame = { module: walk.root, vertex: undefined, precision: "standard" } as const;
  const node = walk.node<true>(trace, (attempt) =>
    walk.evaluate(
      trace,
      attempt,
      (reader) => ({
        request: reader.read(imports.node(block), block.range)?.get(trace.name),
        ...walk.providers.forBinding(reader, frame, block.provider),
      }),
      ({ request, ready, diagnostics }) => {
        if (walk.report.add(diagnostics) || !ready) return FAILED;
        if (request && ready.usable) return walk.limiter.run(() => generate(walk, draft, request, ready));
        const detail = `No block can be written for ${trace.name} until its id and its provider's settings are known. Apply what they depend on first, with -target.`;
        return (walk.report.add([error("Invalid import argument", detail, block.range)]), FAILED);
      },
    ),
  );
  walk.runner.start(node);
}

async function generate(walk: Walk, draft: Draft, request: ImportRequest, ready: ReadyProvider): Promise<true> {
  const { address, block } = request;
  const site = new ObjectSite(walk, { address }, ready, undefined);
  const prior = draft.isCancelled(site) ? undefined : await importObject(site, request);
  const generated = prior && (await generateBlock(site, prior, block.provider.local));
  draft.report.add(site.diagnostics.map((each) => ({ ...each, subject: each.subject ?? block.range })));
  if (!prior || !generated) return true;

  // A block that is not valid yet is still worth having, to be completed by hand.
  const { decision } = generated;
  const change = {
    ...draft.change(site, decision ? actionOf(decision, false) : "no-op", prior, decision?.proposal ?? prior, {
      reason: decision?.reason,
      replacePaths: decision && replacePathsOf(decision),
      importing: shownImport(request),
    }),
    generatedConfig: generated.text.trimEnd(),
  };
  draft.put(site, prior, {});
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
  const blocks = walk.root.module.imports;
  if (blocks.length === 0) return [];
  const planned = new Set(
    draft.changes.flatMap(({ trace, change }) => (trace || change.importing ? formatInstance(change.address) : [])),
  );
  const deferred = new Set(draft.deferred.map(({ address }) => formatConfigResource(configResourceOf(address))));
  const seen = new Set<string>();
  return blocks.flatMap((block) => {
    const requests = imports.node(block).value;
    const blockName = formatConfigResource(block.to.address);
    if (requests?.size === 0 && !block.resource) return [missingTarget(blockName, block, draft.stored)];
    return [...(requests ?? [])].flatMap(([name, { address }]) => {
      if (seen.has(name)) return [duplicateImport(name, block)];
      seen.add(name);
      const isElsewhere =
        draft.history?.settled.has(name) || deferred.has(blockName) || !draft.selection.names(address);
      const isDone = block.resource && draft.stored.object(address);
      return planned.has(name) || isElsewhere || isDone ? [] : [missingTarget(name, block, draft.stored)];
    });
  });
}

function missingTarget(name: string, block: Import, stored?: State): Diagnostic {
  let remedy = block.resource
    ? "Correct the key: count takes a number, and for_each a string."
    : "Add its resource block, or correct the address.";
  if (canGenerate(block)) {
    const isStored = stored?.object({ ...block.to.address, module: [], key: undefined });
    remedy += isStored
      ? " It is in the state already; to destroy it, remove this import block too."
      : ' To have the block written, run "swale plan -generate-config-out=generated.tf".';
  }
  const detail = `The configuration has no ${name} to import to. ${remedy}`;
  return error("Configuration for import target does not exist", detail, block.to.range);
}
