import {
  ANY_KEY,
  DEFAULT_PROVIDER_HOST,
  formatConfigResource,
  formatModuleInstance,
  OPENTOFU_PROVIDER_HOST,
  parseConfigResource,
  parseModuleInstance,
  parseProviderConfig,
  type InstanceKey,
  type ModuleInstanceAddress,
  type Parsed,
  type ProviderConfigAddress,
  type ResourceAddress,
} from "@swale/addresses";
import type { Json, JsonObject } from "@swale/values";
import type { State } from "../model/state.ts";
import { asText, FormatError, optionalText, text } from "./fields.ts";

function remembered<T>(known: Map<string, T>, source: string, parse: () => T): T {
  let value = known.get(source);
  if (value === undefined) {
    value = parse();
    known.set(source, value);
  }
  return value;
}

function valid<T>(parsed: Parsed<T>, ...place: string[]): T {
  if (!parsed.diagnostic) return parsed.value;
  throw new FormatError(`is not valid. ${parsed.diagnostic.detail.replace(/ In a shell.*|\.$/, "")}`, ...place);
}

/** Reads the addresses of one document. Each distinct one is parsed once, and its objects share the result. */
export class AddressReader {
  /** Whether a provider so far was spelled with Terraform's registry. */
  hasReadTerraformRegistry = false;
  /** See `State.providerHosts`. */
  readonly providerHosts = new Map<string, string>();
  readonly #modules = new Map<string, ModuleInstanceAddress>();
  readonly #providers = new Map<string, ProviderConfigAddress>();
  readonly #dependencies = new Map<string, string>();

  resource(json: JsonObject): ResourceAddress {
    const { mode } = json;
    if (mode !== "managed" && mode !== "data") throw new FormatError('must be "managed" or "data"', "mode");
    const source = optionalText(json, "module") ?? "";
    const module = remembered(this.#modules, source, () => valid(parseModuleInstance(source), "module"));
    return { module, mode, type: text(json, "type"), name: text(json, "name") };
  }

  /** OpenTofu's default host is read as Terraform's, so that one provider has one name. The spelling is noted. */
  provider(source: string): ProviderConfigAddress {
    return remembered(this.#providers, source, () => {
      const address = valid(parseProviderConfig(source), "provider");
      this.hasReadTerraformRegistry ||= address.source.host === DEFAULT_PROVIDER_HOST;
      const { host, namespace, type } = address.source;
      if (host === DEFAULT_PROVIDER_HOST || host === OPENTOFU_PROVIDER_HOST)
        this.providerHosts.set(`${namespace}/${type}`, host);
      if (address.source.host !== OPENTOFU_PROVIDER_HOST) return address;
      return { ...address, source: { ...address.source, host: DEFAULT_PROVIDER_HOST } };
    });
  }

  readonly dependency = (json: Json): string => {
    const source = asText(json);
    return remembered(this.#dependencies, source, () => formatConfigResource(valid(parseConfigResource(source))));
  };
}

export function readKey(json: JsonObject): InstanceKey {
  const key = json.index_key ?? undefined;
  if (typeof key === "string") return key.normalize("NFC");
  if (key === undefined || (typeof key === "number" && Number.isSafeInteger(key) && key >= 0)) return key;
  throw new FormatError("must be a whole number or a string", "index_key");
}

export function writeKey(key: InstanceKey): string | number | undefined {
  if (key === ANY_KEY) throw new Error("An instance whose key is not known cannot be stored.");
  return key;
}

export function writeResourceAddress({
  module,
  mode,
  type,
  name,
}: ResourceAddress): Record<string, string | undefined> {
  return { module: formatModuleInstance(module) || undefined, mode, type, name };
}

/**
 * A provider's address with the public registry's host as the stored state spelled it. A provider that is new to a state
 * from OpenTofu gets that one's host. Any other gets Terraform's, with which both peers can plan.
 */
export function withStoredHost(provider: ProviderConfigAddress, { providerHosts }: State): ProviderConfigAddress {
  const { source } = provider;
  if (source.host !== DEFAULT_PROVIDER_HOST || providerHosts.size === 0) return provider;
  const isFromOpenTofu = (): boolean => [...providerHosts.values()].every((host) => host === OPENTOFU_PROVIDER_HOST);
  const host =
    providerHosts.get(`${source.namespace}/${source.type}`) ??
    (isFromOpenTofu() ? OPENTOFU_PROVIDER_HOST : source.host);
  return { ...provider, source: { ...source, host } };
}
