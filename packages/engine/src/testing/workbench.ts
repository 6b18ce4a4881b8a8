import { BUILTIN_PROVIDER, formatInstance, sameProviderSource } from "@swale/addresses";
import { providerRequirements, type Configuration, type UnderTest } from "@swale/config";
import type { State } from "@swale/state";
import type { Host } from "../model/host.ts";
import type { Schemas } from "../model/requests.ts";
import { ProviderPool } from "../providers/pool.ts";
import { BlockRules } from "../static/block-rules.ts";
import { StaticGraph } from "../static/graph.ts";
import type { Report } from "../support/report.ts";
import type { Substitutes } from "../walk/substitutes.ts";
import type { Context } from "../walk/walk.ts";

interface Lease {
  readonly host: Host;
  readonly controller: AbortController;
  readonly providers: ProviderPool;
}

/**
 * The providers that runs and teardowns work with. Those that only back mocks are kept from one run to the next. One that
 * was configured is ended after its run, since the run may have changed what it reads when it starts.
 */
export class Workbench {
  /** The data sources that could not be read, since the last `use` began. */
  readonly failedReads = new Set<string>();
  readonly #host: Host;
  #lease: Lease | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get schemas(): Schemas {
    const { providers } = this.#current();
    return (source) => providers.schema(source);
  }

  /** Runs one run or teardown. Only work that is `interruptible` hears of the host's signal. */
  async use<T>(underTest: UnderTest, interruptible: boolean, work: () => Promise<T>): Promise<T> {
    const { controller } = this.#current();
    const abort = (): void => controller.abort();
    const { signal } = this.#host;
    if (interruptible) signal?.addEventListener("abort", abort);
    if (interruptible && signal?.aborted) abort();
    this.failedReads.clear();
    try {
      return await work();
    } finally {
      signal?.removeEventListener("abort", abort);
      if (controller.signal.aborted || usesRealProvider(underTest)) await this.close();
    }
  }

  /** Loads the schemas that the configuration and the state need. */
  async context(
    configuration: Configuration,
    substitutes: Substitutes,
    state: State,
    report: Report,
  ): Promise<Context> {
    const { host, providers } = this.#current();
    const stored = Array.from(state.resources(), ({ provider: { source } }) => ({ source }));
    report.add(await providers.load([...providerRequirements(configuration), ...stored], true));
    const graph = new StaticGraph(configuration);
    return { configuration, host, graph, rules: new BlockRules(graph), providers, substitutes };
  }

  async close(): Promise<void> {
    const lease = this.#lease;
    this.#lease = undefined;
    await lease?.providers.close();
  }

  #current(): Lease {
    if (this.#lease) return this.#lease;
    const controller = new AbortController();
    const host: Host = {
      ...this.#host,
      signal: controller.signal,
      emit: (event) => {
        if (event.type === "operation-failed" && event.operation === "read")
          this.failedReads.add(formatInstance(event.address));
        this.#host.emit(event);
      },
    };
    return (this.#lease = { host, controller, providers: new ProviderPool(host) });
  }
}

function usesRealProvider({ configuration, providers }: UnderTest): boolean {
  const mocks = new Set([...providers.values()].flatMap(({ mock, range }) => (mock ? [range] : [])));
  return configuration.modules.some(({ resources }) =>
    [...resources.values()].some(
      ({ provider: { source, config } }) =>
        !sameProviderSource(source, BUILTIN_PROVIDER) && !(config && mocks.has(config.range)),
    ),
  );
}
