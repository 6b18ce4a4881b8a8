import { BUILTIN_PROVIDER, formatInstance, sameProviderSource } from "@swale/addresses";
import { providerRequirements, type Configuration, type UnderTest } from "@swale/config";
import type { ProviderNeeds } from "@swale/provider";
import type { State } from "@swale/state";
import type { Host } from "../model/host.ts";
import type { Schemas } from "../model/requests.ts";
import { providerNeeds } from "../providers/needs.ts";
import { ProviderPool } from "../providers/pool.ts";
import { concealingEvents } from "../secrets/events.ts";
import { learnHolders } from "../secrets/holders.ts";
import { PublicNames } from "../secrets/text/public-names.ts";
import { UnmarkedSecrets } from "../secrets/unmarked-secrets.ts";
import { BlockRules } from "../static/block-rules.ts";
import { Connections } from "../static/connections.ts";
import { StaticGraph } from "../static/graph.ts";
import type { Report } from "../support/report.ts";
import type { Substitutes } from "../walk/substitutes.ts";
import type { Context } from "../walk/walk.ts";

/** The providers that one run or teardown works with. */
export class Workbench {
  /** The data sources that could not be read. */
  readonly failedReads = new Set<string>();
  readonly controller = new AbortController();
  readonly providers: ProviderPool;
  readonly needs: ProviderNeeds;
  readonly schemas: Schemas = (source) => this.providers.schema(source);
  readonly #host: Host;

  constructor(host: Host, configuration: Configuration) {
    this.needs = providerNeeds(configuration);
    this.#host = {
      ...host,
      signal: this.controller.signal,
      emit: (event) => {
        if (event.type === "operation-failed" && event.operation === "read")
          this.failedReads.add(formatInstance(event.address));
        host.emit(event);
      },
    };
    this.providers = new ProviderPool(this.#host, configuration);
  }

  /** Loads the schemas that the configuration and the state need. */
  async context(
    configuration: Configuration,
    substitutes: Substitutes,
    state: State,
    report: Report,
  ): Promise<Context> {
    const { providers } = this;
    const stored = Array.from(state.resources(), ({ provider: { source } }) => ({ source }));
    report.add(await providers.load([...providerRequirements(configuration), ...stored], true));
    const graph = new StaticGraph(configuration);
    const secrets = new UnmarkedSecrets();
    learnHolders(state, secrets);
    return {
      configuration,
      host: concealingEvents(this.#host, secrets),
      secrets,
      publicNames: new PublicNames(configuration),
      graph,
      rules: new BlockRules(graph),
      connections: new Connections(graph),
      providers,
      substitutes,
      // A test stores nothing, and destroys all that it has made.
      exemptions: { ephemeralRootOutputs: true, preventDestroy: true },
    };
  }
}

/**
 * Lends workbenches. Providers that only back mocks are kept from one run to the next. One that was configured is ended
 * after its run, since the run may have changed what it reads when it starts.
 */
export class Workshop {
  readonly #host: Host;
  readonly #spare: Workbench[] = [];

  constructor(host: Host) {
    this.#host = host;
  }

  /** Runs one run or teardown. Only work that is `interruptible` hears of the host's signal. */
  async use<T>(underTest: UnderTest, interruptible: boolean, work: (bench: Workbench) => Promise<T>): Promise<T> {
    const needs = providerNeeds(underTest.configuration);
    const fitting = this.#spare.findLastIndex((spare) => spare.needs.dataStore === needs.dataStore);
    const [reused] = fitting < 0 ? [] : this.#spare.splice(fitting, 1);
    const bench = reused ?? new Workbench(this.#host, underTest.configuration);
    const abort = (): void => bench.controller.abort();
    const signal = interruptible ? this.#host.signal : undefined;
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    bench.failedReads.clear();
    try {
      return await work(bench);
    } finally {
      signal?.removeEventListener("abort", abort);
      if (bench.controller.signal.aborted || usesRealProvider(underTest)) await bench.providers.close();
      else this.#spare.push(bench);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#spare.splice(0).map(({ providers }) => providers.close()));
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
