import { BUILTIN_PROVIDER, displayProviderSource, formatProviderConfig, formatProviderSource } from "@swale/addresses";
import type { ProviderConfigAddress, ProviderSource } from "@swale/addresses";
import type { Configuration } from "@swale/config";
import type { Provider, ProviderDiagnostic, ProviderFactory, ProviderNeeds, ProviderSchema } from "@swale/provider";
import type { State } from "@swale/state";
import { error, hasErrors, type Diagnostic, type SourceRange } from "@swale/syntax";
import { identical, isWhollyKnown, type Value } from "@swale/values";
import type { Host } from "../model/host.ts";
import { entry, required } from "../support/collections.ts";
import { holdsStoredValue, providerNeeds } from "./needs.ts";

/** A provider, and what it said about the configuration that it was given. */
export interface Configured {
  readonly provider: Provider;
  readonly diagnostics: readonly ProviderDiagnostic[];
}

/** The circumstances in which a provider is configured. */
export interface Occasion {
  /**
   * The configuration waits for an operation that has not run. The provider is then not kept for the next walk, even
   * with the same values: what they name, such as a file of credentials, may change meanwhile.
   */
  readonly followsOperation: boolean;
  /** It is the configuration from before the plan, whose provider runs beside that of the present one. */
  readonly former: boolean;
}

/** A provider that is required, and the place that requires it. */
export interface Needed {
  readonly source: ProviderSource;
  readonly range?: SourceRange | undefined;
}

type PoolHost = Pick<Host, "provider" | "signal">;

interface Installed {
  readonly start: ProviderFactory;
  /** Answers the calls that need no configuration. The first configuration takes it, to save a process. */
  any: Provider;
  taken: boolean;
  schema: ProviderSchema | undefined;
}

/** The providers of one command: one for each configuration, kept from plan to apply while that stays the same. */
export class ProviderPool {
  readonly #host: PoolHost;
  #needs: ProviderNeeds;
  readonly #installed = new Map<string, Installed>();
  readonly #names = new Map<ProviderSource, string>();
  readonly #loads = new Map<string, Promise<Diagnostic[]>>();
  readonly #configured = new Map<string, { readonly config: Value | undefined; readonly provider: Provider }>();
  readonly #running = new Set<Provider>();
  readonly #retired: Provider[] = [];
  readonly #stop = (): void => {
    for (const provider of this.#running) void provider.stop();
  };

  constructor(host: PoolHost, configuration: Configuration) {
    this.#needs = providerNeeds(configuration);
    this.#host = host;
    host.signal?.addEventListener("abort", this.#stop);
  }

  /** Has the built-in provider keep all that a state holds. Call it before `load`, while no call is running. */
  fitTo(state: State): void {
    if (this.#needs.dataStore || !holdsStoredValue(state)) return;
    this.#needs = { ...this.#needs, dataStore: true };
    const name = this.nameOf(BUILTIN_PROVIDER);
    this.#installed.delete(name);
    this.#loads.delete(name);
    this.expire();
  }

  /** Starts a provider's process now, so that it comes up while the caller does other work. */
  warmUp(source: ProviderSource): void {
    this.#install(source)?.any.warmUp();
  }

  /** Fetches schemas, side by side. With `warmUp`, the providers start even if their schemas are cached. */
  async load(needed: readonly Needed[], warmUp: boolean): Promise<Diagnostic[]> {
    const loads = needed.map((each) => entry(this.#loads, formatProviderSource(each.source), () => this.#load(each)));
    if (warmUp) for (const { source } of needed) this.warmUp(source);
    return (await Promise.all(new Set(loads))).flat();
  }

  schema(source: ProviderSource): ProviderSchema | undefined {
    return this.#installed.get(this.nameOf(source))?.schema;
  }

  /** A provider's full source address. It is remembered, since each instance asks for it several times. */
  nameOf(source: ProviderSource): string {
    return entry(this.#names, source, formatProviderSource);
  }

  /** A provider for the calls that need no configuration, such as validation. */
  any(source: ProviderSource): Provider {
    return this.#loaded(source).any;
  }

  /** The provider of a configuration. A running one is reused while the values stay the same. */
  async configure(
    address: ProviderConfigAddress,
    config: Value,
    { followsOperation, former }: Occasion,
  ): Promise<Configured> {
    const name = `${former ? "former " : ""}${formatProviderConfig(address)}`;
    const earlier = this.#configured.get(name);
    const lasting = isWhollyKnown(config) && !followsOperation ? config : undefined;
    if (earlier?.config && identical(earlier.config, config)) {
      this.#configured.set(name, { config: lasting, provider: earlier.provider });
      return { provider: earlier.provider, diagnostics: [] };
    }
    this.#configured.delete(name);

    const installed = this.#loaded(address.source);
    const provider = installed.taken ? this.#start(installed.start) : installed.any;
    installed.taken = true;
    if (earlier) this.#retired.push(earlier.provider);
    if (earlier?.provider === installed.any) installed.any = provider;

    const { diagnostics } = await provider.validateProvider({ config });
    if (hasErrors(diagnostics)) return { provider, diagnostics };
    const all = [...diagnostics, ...(await provider.configure({ config })).diagnostics];
    if (!hasErrors(all)) this.#configured.set(name, { config: lasting, provider });
    return { provider, diagnostics: all };
  }

  /** Has each configuration start a new provider when it is next needed, since one may have cached what is now stale. */
  expire(): void {
    for (const [name, { provider }] of this.#configured) this.#configured.set(name, { config: undefined, provider });
  }

  /** Ends the providers that a new configuration has replaced. No call may be running. */
  async sweep(): Promise<void> {
    const retired = this.#retired.splice(0);
    for (const provider of retired) this.#running.delete(provider);
    await Promise.all(retired.map((provider) => provider.close()));
  }

  /** Ends every process and keeps the schemas. A provider starts again when it is next needed. No call may be running. */
  async rest(): Promise<void> {
    this.#retired.push(...this.#running);
    this.#configured.clear();
    for (const installed of this.#installed.values()) {
      installed.any = this.#start(installed.start);
      installed.taken = false;
    }
    await this.sweep();
  }

  async close(): Promise<void> {
    this.#host.signal?.removeEventListener("abort", this.#stop);
    this.#retired.push(...this.#running);
    await this.sweep();
  }

  #loaded(source: ProviderSource): Installed {
    return required(this.#installed.get(formatProviderSource(source)), "a loaded provider");
  }

  #start(start: ProviderFactory): Provider {
    const provider = start(this.#needs);
    this.#running.add(provider);
    return provider;
  }

  /** Makes the first provider of a source, once. Undefined where the host does not have it. */
  #install(source: ProviderSource): Installed | undefined {
    const known = this.#installed.get(this.nameOf(source));
    if (known) return known;
    const start = this.#host.provider(source);
    if (!start) return undefined;
    const installed: Installed = { start, any: this.#start(start), taken: false, schema: undefined };
    this.#installed.set(this.nameOf(source), installed);
    return installed;
  }

  async #load({ source, range }: Needed): Promise<Diagnostic[]> {
    const installed = this.#install(source);
    if (!installed) {
      const detail = `The provider ${displayProviderSource(source)} is needed here, but is not installed. Run "swale init".`;
      return [error("Missing required provider", detail, range)];
    }

    const { schema, diagnostics } = await installed.any.schema();
    installed.schema = schema;
    return diagnostics.map(({ severity, summary, detail }) => ({ severity, summary, detail }));
  }
}
