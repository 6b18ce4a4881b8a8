import { compareInstances } from "@swale/addresses";
import { FAILED } from "@swale/graph";
import { normalizeLegacyObject } from "@swale/provider";
import type { State } from "@swale/state";
import { error } from "@swale/syntax";
import { isWhollyKnown, unmarkDeep, values, type Value } from "@swale/values";
import type { FoundObject, Listing, QueryOptions } from "../model/query.ts";
import type { ObjectClient } from "../objects/client.ts";
import { readDataSource, validateObject } from "../objects/reading.ts";
import { markObject } from "../secrets/marks.ts";
import { StoredPhase } from "../stored/phase.ts";
import { storedValue } from "../stored/stored-value.ts";
import type { Report } from "../support/report.ts";
import { gatherInputs, type Inputs } from "../walk/contents/inputs.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { InstanceValue } from "../walk/phase.ts";
import type { NodeAttempt, NodeResult } from "../walk/trace.ts";
import { Walk, type Context } from "../walk/walk.ts";
import { withAdoption, type Searched } from "./adoption.ts";
import { listValue } from "./list-value.ts";
import { evaluateSearch, type SearchInputs } from "./search.ts";

/** Runs the root module's `list` blocks, and evaluates only what they need. The configuration is valid. */
export async function runQuery(
  context: Context,
  state: State,
  { variables, generateConfig = false }: QueryOptions,
  report: Report,
): Promise<Listing[]> {
  const { resources, variables: declared } = context.configuration.root;
  const lists = [...resources.values()].filter(({ mode }) => mode === "list");
  if (lists.length === 0) {
    report.add([error("No resources to query", 'Add a "list" block to a file whose name ends in .tfquery.hcl.')]);
    return [];
  }
  const phase = new QueryPhase(state, generateConfig);
  const timestamp = new Date(context.host.now()).toISOString();
  const walk = new Walk(context, { phase, report, variables, timestamp, computesImpure: true });
  try {
    for (const variable of declared.values()) walk.root.named(variable).start();
    for (const list of lists) walk.root.block(list).start();
    await walk.runner.idle();
    const searched = phase.searched.sort((a, b) => compareInstances(a.listing.address, b.listing.address));
    if (!generateConfig) return searched.map(({ listing }) => listing);
    const taken = new Set(resources.keys());
    return await Promise.all(
      searched.map(async (each) => ({ ...each.listing, objects: await withAdoption(each, taken) })),
    );
  } finally {
    await walk.finish();
    if (context.host.signal?.aborted) report.add([error("Operation cancelled", "The query was interrupted.")]);
  }
}

/** Managed objects come from the state. Data sources are read, and lists searched. */
class QueryPhase extends StoredPhase {
  readonly searched: Searched[] = [];
  readonly #needsState: boolean;

  constructor(state: State, needsState: boolean) {
    super(state);
    this.#needsState = needsState;
  }

  override instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
    const { walk, trace, resource } = instance;
    if (resource.mode === "managed") return storedValue(instance, this.state);
    return walk.evaluate<[Inputs, SearchInputs], InstanceValue>(
      trace,
      attempt,
      (reader) => [gatherInputs(instance, reader), evaluateSearch(instance, reader)],
      ([inputs, search]) => {
        const { bound } = inputs.provider;
        if (walk.report.addAndHasErrors([...inputs.diagnostics, ...search.diagnostics]) || !bound) return FAILED;
        if (resource.mode === "data" && !isWhollyKnown(inputs.config)) return storedValue(instance, this.state);
        const client = walk.clientFor(instance, bound, resource);
        return walk.limiter.run(async () => {
          if (client.isCancelled) return FAILED;
          const value =
            resource.mode === "data"
              ? (await readDataSource(client, inputs.config, undefined))?.value
              : await this.#search(instance, client, inputs, search);
          return walk.report.addAndHasErrors(client.diagnostics) || !value ? FAILED : { value };
        });
      },
    );
  }

  async #search(
    instance: ResourceInstance,
    client: ObjectClient,
    { config }: Inputs,
    { includeResource, limit, isKnown }: SearchInputs,
  ): Promise<Value | undefined> {
    const { type, bound, address, secrets } = client;
    if (!isWhollyKnown(config) || !isKnown || bound.hasUnknownSettings) {
      const detail = `${client.name} needs an object that does not exist yet. Run "swale apply" first.`;
      return client.fail("Configuration is not known", detail);
    }
    const managed = instance.walk.context.providers.schema(bound.address.source)?.resource("managed", type);
    if (!managed?.identity) return client.blame("Invalid list resource", "has no identity for the type that it lists");
    if (!(await validateObject(client, config))) return undefined;
    const includeState = includeResource || this.#needsState;
    const reply = await client.provider.listObjects({ type, config: unmarkDeep(config), includeState, limit });
    if (!client.checkReply(reply, config)) return undefined;

    const objects = reply.objects.map(({ displayName, identity, state }): FoundObject => {
      const object = state.kind === "null" ? state : normalizeLegacyObject(managed.block, state);
      return { displayName, identity, state: markObject(managed.block, object, []), generated: undefined };
    });
    const listing = { address, config: secrets.concealed(config), identityVersion: managed.identity.version, objects };
    this.searched.push({ listing, instance, bound });
    // What an expression sees must not depend on whether configuration is generated.
    return listValue(includeResource ? objects : objects.map((each) => ({ ...each, state: values.null() })));
  }
}
