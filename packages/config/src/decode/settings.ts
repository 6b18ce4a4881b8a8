import { describeRange, type Block, type BodyContent, type BodySchema } from "@swale/syntax";
import type { Settings } from "../model/module.ts";
import { decodeProviderMeta, decodeRequiredProviders, type ComputeRequirement } from "./providers/declarations.ts";
import type { Context } from "./context.ts";
import { checkRequiredVersion, refuseExperiments } from "./language.ts";

export const SETTINGS: BodySchema = {
  attributes: ["required_version", "experiments", "language"],
  blocks: [
    { type: "required_providers" },
    { type: "provider_meta", labels: ["provider"] },
    { type: "backend", labels: ["type"] },
    { type: "state_store", labels: ["type"] },
    { type: "cloud" },
    { type: "encryption" },
  ],
};

function refuseUnbuilt(context: Context, { attributes, blocks }: BodyContent): void {
  refuseExperiments(context, attributes.get("experiments"));
  for (const { type, headerRange } of blocks) {
    if (type !== "state_store") continue;
    context.error(
      'Unsupported "state_store" block',
      'Swale does not support it yet. Use a "backend" block.',
      headerRange,
    );
  }
}

/** The block of the last layer that has one of these types. Layer 0 is the ordinary files, then each override file. */
function lastOf(context: Context, layers: readonly (readonly Block[])[], types: readonly string[]): Block | undefined {
  let chosen: Block | undefined;
  for (const blocks of layers) {
    const [first, ...others] = blocks.filter(({ type }) => types.includes(type));
    if (!first) continue;
    chosen = first;
    for (const other of others) {
      const detail = `There is already a "${first.type}" block at ${describeRange(first.headerRange)}. Remove one of the two.`;
      context.error(`Duplicate ${other.type} configuration`, detail, other.headerRange);
    }
  }
  if (!chosen || !context.module.parent) return chosen;
  const detail = `A "${chosen.type}" block has an effect only in the root module.`;
  context.warn(`Ignored ${chosen.type} configuration`, detail, chosen.headerRange);
  return undefined;
}

function settingsOf({ body, headerRange }: Block): Settings {
  return { body, range: headerRange };
}

/** The contents of the `terraform` blocks, by layer. */
function readLayers(context: Context): BodyContent[][] {
  const { blocks, overridingSettings } = context.folder;
  const layers = [blocks.filter(({ type }) => type === "terraform"), ...overridingSettings];
  return layers.map((layer) => layer.map((block) => context.read(block.body, SETTINGS)));
}

/** Decodes the blocks that say where and how the state is stored. */
export function decodeStorage(context: Context, contents = readLayers(context)): void {
  const { module } = context;
  for (const content of contents.flat()) refuseUnbuilt(context, content);
  const layers = contents.map((layer) => layer.flatMap(({ blocks }) => blocks));
  const storage = lastOf(context, layers, ["backend", "cloud"]);
  if (storage?.type === "backend") module.backend = { type: storage.labels[0] ?? "", ...settingsOf(storage) };
  else module.cloud = storage && settingsOf(storage);
  const encryption = lastOf(context, layers, ["encryption"]);
  module.encryption = encryption && settingsOf(encryption);
}

/** Decodes all of a module's `terraform` blocks. */
export function decodeSettings(context: Context, compute: ComputeRequirement): void {
  const contents = readLayers(context);
  const versions = contents.map((layer) => layer.flatMap(({ attributes }) => attributes.get("required_version") ?? []));
  for (const attribute of versions.findLast((layer) => layer.length > 0) ?? [])
    checkRequiredVersion(context, attribute);

  const layers = contents.map((layer) => layer.flatMap(({ blocks }) => blocks));
  for (const blocks of layers) {
    const required = context.single(blocks, "required_providers");
    if (required) decodeRequiredProviders(context, required, compute);
  }
  for (const block of layers.flat()) if (block.type === "provider_meta") decodeProviderMeta(context, block);
  decodeStorage(context, contents);
}
