import {
  ANY_KEY,
  formatProviderConfig,
  type InstanceKey,
  type ProviderConfigAddress,
  type ProviderSource,
} from "@swale/addresses";
import type { ProviderConfig } from "@swale/config";
import type { Outcome } from "@swale/eval";
import { FAILED } from "@swale/graph";
import type { BlockSchema } from "@swale/provider";
import { hasErrors, parseFile, type Diagnostic } from "@swale/syntax";
import { isWhollyKnown, unmarkDeep } from "@swale/values";
import { decodeBody } from "../../blocks/index.ts";
import type { BoundProvider } from "../../providers/bound.ts";
import { placeDiagnostics } from "../../providers/diagnostics.ts";
import type { Vertex } from "../../static/vertex.ts";
import { entry, required } from "../../support/collections.ts";
import { asWarnings } from "../../support/report.ts";
import type { Reader } from "../evaluation/reader.ts";
import { described } from "../identity.ts";
import { Trace, type Node } from "../trace.ts";
import { Repeater } from "./expansion.ts";
import type { ModuleInstance } from "./module-instance.ts";

/** A `provider` block, or the empty one that is implied where there is none. */
export class ProviderBlock {
  readonly repeater: Repeater | undefined;
  readonly #module: ModuleInstance;
  readonly #source: ProviderSource;
  readonly #config: ProviderConfig | undefined;
  readonly #vertex: Vertex | undefined;
  readonly #nodes = new Map<InstanceKey, Node<BoundProvider>>();
  #everything: Node<true> | undefined;

  constructor(module: ModuleInstance, source: ProviderSource, config: ProviderConfig | undefined) {
    this.#module = module;
    this.#source = source;
    this.#config = config;
    this.#vertex = config && module.walk.context.graph.vertex(config);
    const keys = { kind: "provider keys", address: this.#address(undefined) } as const;
    this.repeater = config?.repetition && this.#vertex && new Repeater(module, this.#vertex, config.repetition, keys);
  }

  node(key: InstanceKey): Node<BoundProvider> {
    return entry(this.#nodes, key, () => this.#define(key));
  }

  get everything(): Node<true> {
    return (this.#everything ??= this.#module.walk.join(
      described(formatProviderConfig(this.#address(undefined))),
      this.#vertex,
      (reader) => {
        for (const key of this.repeater ? (reader.read(this.repeater.node)?.keys ?? []) : [undefined])
          reader.read(this.node(key));
      },
    ));
  }

  #define(key: InstanceKey): Node<BoundProvider> {
    const { walk } = this.#module;
    const trace = new Trace({ kind: "provider", address: this.#address(key) }, this.#vertex);
    return walk.evaluatedNode(
      trace,
      (reader) => this.#evaluate(reader, key),
      (outcome) => this.#configure(trace, key, outcome),
    );
  }

  get #schema(): BlockSchema {
    return required(this.#module.walk.context.providers.schema(this.#source), "a provider's schema").provider;
  }

  #address(key: InstanceKey): ProviderConfigAddress {
    return { module: this.#module.config.path, source: this.#source, alias: this.#config?.alias, key };
  }

  #evaluate(reader: Reader, key: InstanceKey): Outcome {
    const config = this.#config;
    const frame = {
      module: this.#module,
      vertex: this.#vertex,
      precision: "standard",
      key,
      repeater: this.repeater,
    } as const;
    this.#module.waitForOpening(reader);
    this.repeater?.waitForKey(reader, frame, () => (config ? [config] : []));
    const substitute = config && reader.walk.context.substitutes?.settings(config, this.#schema);
    if (substitute) return substitute;
    const body = config?.body ?? parseFile("", "").body;
    return decodeBody(body, this.#schema, reader.scope(frame, config?.references ?? []));
  }

  async #configure(
    trace: Trace,
    key: InstanceKey,
    { value, diagnostics }: Outcome,
  ): Promise<BoundProvider | typeof FAILED> {
    const { report, policies, context } = this.#module.walk;
    const config = this.#config;
    const address = this.#address(key);
    // A provider that has not been configured can only validate.
    const unconfigured = {
      provider: context.providers.any(this.#source),
      address,
      config,
      provisional: false,
      usable: false,
    };
    if (policies.providers === "ignored") return { ...unconfigured, settings: value };
    const about = { body: config?.body, schema: this.#schema, range: config?.range, value };
    if (policies.providers === "validated" || key === ANY_KEY) {
      // An empty block may be completed by the environment, which only configuring it can tell.
      if (!config || config.body.attributes.length + config.body.blocks.length === 0) return unconfigured;
      const reply = hasErrors(diagnostics)
        ? undefined
        : await unconfigured.provider.validateProvider({ config: unmarkDeep(value) });
      const found = [...diagnostics, ...placeDiagnostics(reply?.diagnostics ?? [], about)];
      // The peers never look at a block that nothing uses. A plan does if a stored object needs it.
      report.add(context.graph.isUsed(config) ? found : asWarnings(found));
      return unconfigured;
    }
    if (report.addAndHasErrors(config ? diagnostics : diagnostics.map((each) => this.#aboutMissingBlock(each))))
      return FAILED;

    const mock = config && context.substitutes?.mock(config, unconfigured.provider);
    if (mock) return { ...unconfigured, provider: mock, usable: true };
    const reply = await context.providers.configure(address, unmarkDeep(value), {
      followsOperation: trace.followsOperation,
      former: policies.providers === "former",
    });
    const found = placeDiagnostics(reply.diagnostics, about);
    const provisional = !isWhollyKnown(value) && (trace.followsOperation || !!trace.deferral);
    if (provisional && policies.defersForProviders && hasErrors(found)) {
      trace.defer({ kind: "provider", block: trace.name, range: config?.range, errors: found });
      return { ...unconfigured, provisional };
    }
    if (report.addAndHasErrors(config ? found : found.map((each) => this.#aboutMissingBlock(each)))) return FAILED;
    const hasUnknownSettings = !isWhollyKnown(value);
    return {
      provider: reply.provider,
      address,
      config,
      settings: value,
      provisional,
      usable: true,
      hasUnknownSettings,
    };
  }

  #aboutMissingBlock(diagnostic: Diagnostic): Diagnostic {
    if (diagnostic.severity === "warning") return diagnostic;
    const remedy = `The root module has no provider "${this.#source.type}" block. Add one with the settings that it needs.`;
    return {
      ...diagnostic,
      subject: undefined,
      context: undefined,
      detail: `${diagnostic.detail}\n\n${remedy}`.trim(),
    };
  }
}
