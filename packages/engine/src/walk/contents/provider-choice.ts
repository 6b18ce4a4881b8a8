import {
  ANY_KEY,
  formatKey,
  formatProviderConfig,
  formatProviderSource,
  sameProviderSource,
  type InstanceKey,
  type ProviderConfigAddress,
  type ProviderSource,
} from "@swale/addresses";
import type { Module, ProviderBinding, ProviderConfig, ProviderKey, ProviderMeta } from "@swale/config";
import { constantScope, evaluate } from "@swale/eval";
import { error, hasErrors, type Diagnostic } from "@swale/syntax";
import { convert, types, type Value } from "@swale/values";
import { decodeBody } from "../../blocks/index.ts";
import type { BoundProvider } from "../../providers/bound.ts";
import { moduleAt } from "../../static/lookup.ts";
import { entry } from "../../support/collections.ts";
import type { Frame } from "../evaluation/frame.ts";
import type { Reader } from "../evaluation/reader.ts";
import type { Node } from "../trace.ts";
import type { Walk } from "../walk.ts";
import type { ModuleInstance } from "./module-instance.ts";
import { ProviderBlock } from "./provider-block.ts";

/** The provider that an instance uses. `bound` is undefined beside an error, and until its cell has finished. */
export interface ProviderChoice {
  readonly bound: BoundProvider | undefined;
  readonly node?: Node<BoundProvider>;
  readonly diagnostics: readonly Diagnostic[];
}

/** Finds the provider configuration that serves a block or a stored object. */
export class ProviderChooser {
  readonly #walk: Walk;
  readonly #implied = new Map<string, ProviderBlock>();
  readonly #meta = new Map<object, Value | undefined>();

  constructor(walk: Walk) {
    this.#walk = walk;
  }

  readForBinding(reader: Reader, frame: Frame, binding: ProviderBinding): ProviderChoice {
    const block = this.#block(binding.source, binding.config);
    if (!block.repeater || !binding.key) return readProvider(reader, block, undefined);
    const { key, diagnostics } = evaluateKey(reader, frame, binding.key);
    const expansion = reader.read(block.repeater.node, binding.local.range);
    if (hasErrors(diagnostics) || !expansion) return { bound: undefined, diagnostics };
    if (expansion.has(key)) return readProvider(reader, block, key);
    const isRepresentative = expansion.shape === "unknown" || frame.key === ANY_KEY || frame.module.isRepresentative;
    if (isRepresentative || this.#walk.policies.assumesAnyInputs) return readProvider(reader, block, ANY_KEY);
    const problem =
      key === ANY_KEY ? "is not known until apply" : `is ${formatKey(key)}, which the provider's for_each lacks`;
    const detail = `The key of this provider instance ${problem}. Use one of the keys of its for_each.`;
    return {
      bound: undefined,
      diagnostics: [error("Provider instance not present", detail, binding.key.expression.range)],
    };
  }

  /**
   * Asks ahead for the provider that all of a block's instances will read, and adds no wait. Each of them would otherwise
   * be attempted once in vain.
   */
  requestAhead({ attempt }: Reader, { source, config, key }: ProviderBinding): void {
    const { policies, context } = this.#walk;
    if (!policies.needsEveryProvider || key || (config && context.graph.vertex(config).component.cyclic)) return;
    attempt.read(this.#block(source, config).node(undefined));
  }

  /** The provider for an object whose block may be gone. `binding` is that of the block, if it is still there. */
  readForStored(
    reader: Reader,
    stored: ProviderConfigAddress,
    name: string,
    binding?: ProviderBinding,
  ): ProviderChoice {
    const { source, alias, key } = stored;
    const useBinding = binding && !binding.key && sameProviderSource(binding.source, source);
    if (useBinding) return readProvider(reader, this.#block(source, binding.config), undefined);

    const module = moduleAt(this.#walk.context.configuration.root, stored.module);
    const configs = [...(module?.providers.values() ?? [])];
    const config = configs.find((each) => each.alias === alias && sameProviderSource(each.source, source));
    if (config || (stored.module.length === 0 && alias === undefined)) {
      const block = this.#block(source, config);
      if (!block.repeater) return readProvider(reader, block, undefined);
      const expansion = reader.read(block.repeater.node);
      if (expansion?.has(key)) return readProvider(reader, block, key);
      if (expansion?.shape === "unknown") return readProvider(reader, block, ANY_KEY);
    }
    const detail = `To work with ${name}, its provider configuration ${formatProviderConfig(stored)} is needed, but it has been removed. Put it back, destroy the object, and remove the configuration after that.`;
    return { bound: undefined, diagnostics: [error("Provider configuration not present", detail)] };
  }

  /** What a module's `provider_meta` block tells this provider. The first call decodes it, and reports its mistakes. */
  loadMeta(module: Module | undefined, source: ProviderSource): Value | undefined {
    if (!module || module.providerMeta.size === 0) return undefined;
    const block = [...module.providerMeta.values()].find((each) => sameProviderSource(each.source, source));
    return block && entry(this.#meta, block, () => this.#decodeMeta(block));
  }

  #decodeMeta({ source, body, range }: ProviderMeta): Value | undefined {
    const { context, policies, report } = this.#walk;
    const schema = context.providers.schema(source)?.providerMeta;
    const decoded = schema && decodeBody(body, schema, constantScope());
    const detail = `The provider ${formatProviderSource(source)} takes no provider_meta block. Remove it, or use a version that does.`;
    // As in the peers, a mistake counts only once an instance would send the block.
    if (!policies.assumesAnyInputs)
      report.add(decoded?.diagnostics ?? [error("Unsupported provider_meta", detail, range)]);
    return decoded?.value;
  }

  #block(source: ProviderSource, config: ProviderConfig | undefined): ProviderBlock {
    if (config) return this.#walk.onlyInstance(config.module).provider(config);
    const name = this.#walk.context.providers.nameOf(source);
    return entry(this.#implied, name, () => new ProviderBlock(this.#walk.root, source, undefined));
  }
}

function readProvider(reader: Reader, block: ProviderBlock, key: InstanceKey): ProviderChoice {
  const node = block.node(key);
  return { bound: reader.read(node), node, diagnostics: [] };
}

function evaluateKey(
  reader: Reader,
  readingFrame: Frame,
  key: ProviderKey,
): { key: InstanceKey; diagnostics: readonly Diagnostic[] } {
  const { value, diagnostics } = evaluate(
    key.expression,
    reader.scope(key.call ? callerFrame(readingFrame.module, key) : readingFrame, key.references),
  );
  const text = convert(value, types.string);
  if (text.ok && text.value.kind === "unknown") return { key: ANY_KEY, diagnostics };
  if (text.ok && text.value.kind === "string" && text.value.marks === 0) return { key: text.value.value, diagnostics };
  const detail = "The key of a provider instance must be a string that is neither null, sensitive nor ephemeral.";
  return {
    key: ANY_KEY,
    diagnostics: [...diagnostics, error("Invalid provider instance key", detail, key.expression.range)],
  };
}

/** The frame of the call, above `instance`, whose `providers` argument holds the key. */
function callerFrame(instance: ModuleInstance, key: ProviderKey): Frame {
  const { caller } = instance;
  if (!caller) throw new Error("A provider key belongs to no call above its resource.");
  return caller.module.config === key.module ? caller.frame(instance.key, undefined) : callerFrame(caller.module, key);
}
