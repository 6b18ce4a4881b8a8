import { BUILTIN_PROVIDER, sameProviderSource } from "@swale/addresses";
import type { Configuration, Resource } from "@swale/config";
import type { ProviderNeeds } from "@swale/provider";
import type { State } from "@swale/state";
import { readBody, type BodySchema } from "@swale/syntax";
import { isJsonObject } from "@swale/values";

const STORE: BodySchema = { blocks: [{ type: "store" }, { type: "dynamic", labels: ["type"] }] };

function hasStore({ type, provider, body }: Resource): boolean {
  if (type !== "terraform_data" || !sameProviderSource(provider.source, BUILTIN_PROVIDER)) return false;
  return readBody(body, STORE, { partial: true }).blocks.some((block) => (block.labels[0] ?? block.type) === "store");
}

/** What the providers of a configuration are started with. */
export function providerNeeds({ modules }: Configuration): ProviderNeeds {
  return { dataStore: modules.some(({ resources }) => [...resources.values()].some(hasStore)) };
}

/** Whether a state holds the value of a `store` block, which a schema without that block would drop unseen. */
export function holdsStoredValue(state: State): boolean {
  for (const { address, provider, object } of state.objects()) {
    const isData = address.type === "terraform_data" && sameProviderSource(provider.source, BUILTIN_PROVIDER);
    if (isData && isJsonObject(object.attributes) && (object.attributes.store ?? null) !== null) return true;
  }
  return false;
}
