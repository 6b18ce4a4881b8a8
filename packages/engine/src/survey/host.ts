import { BUILTIN_PROVIDER, sameProviderSource, type ProviderSource } from "@swale/addresses";
import type { Configuration } from "@swale/config";
import { builtinProvider, defineBlock } from "@swale/provider";
import type { FunctionSchema, Provider, ProviderNeeds, ProviderSchema, Reply } from "@swale/provider";
import { types, values } from "@swale/values";
import type { Host } from "../model/host.ts";
import type { Schemas } from "../model/requests.ts";
import { entry } from "../support/collections.ts";

/** All that a survey knows of the world. Of a provider, that is the schema alone. */
export interface SurveyWorld extends Pick<Host, "provisioners" | "files" | "hash" | "workingDirectory" | "workspace"> {
  /** Undefined for a provider whose schema is not at hand. Its resources are then unknown, and their names unchecked. */
  readonly schemas: Schemas;
}

const ANY_FUNCTION: FunctionSchema = {
  parameters: [],
  variadic: { name: "arguments", type: types.dynamic, allowNull: true, allowUnknown: true, description: "" },
  returns: types.dynamic,
  summary: "",
  description: "",
};

const blankSchemas = new WeakSet<ProviderSchema>();

/** Whether a schema only fills the place of one that is not at hand. */
export function isBlank(schema: ProviderSchema | undefined): boolean {
  return schema === undefined || blankSchemas.has(schema);
}

/** It has no resource types, and every function that the configuration calls. */
function blankSchema({ modules }: Configuration): ProviderSchema {
  const called = modules.flatMap((module) => [...module.providerFunctions.values()]);
  const schema: ProviderSchema = {
    provider: defineBlock({}),
    providerMeta: undefined,
    capabilities: { planDestroy: false, schemaOptional: true, moveState: false },
    functions: new Map(called.map((each) => [each.function, ANY_FUNCTION])),
    resource: () => undefined,
    typeNames: () => [],
  };
  blankSchemas.add(schema);
  return schema;
}

/** It finds no fault with any configuration, and knows no function's result. */
function schemaOnlyProvider(schema: ProviderSchema): Provider {
  const accept = (): Promise<Reply> => Promise.resolve({ diagnostics: [] });
  const never = (): Promise<never> => Promise.reject(new Error("A survey must not call a provider."));
  return {
    schema: () => Promise.resolve({ schema, diagnostics: [] }),
    callFunction: ({ name }) =>
      Promise.resolve({
        result: values.unknown(schema.functions.get(name)?.returns ?? types.dynamic),
        diagnostics: [],
      }),
    warmUp() {},
    validateProvider: accept,
    validateResource: accept,
    stop: accept,
    close: () => Promise.resolve(),
    configure: never,
    upgradeState: never,
    upgradeIdentity: never,
    read: never,
    plan: never,
    apply: never,
    importState: never,
    moveState: never,
    readDataSource: never,
    openEphemeral: never,
    renewEphemeral: never,
    closeEphemeral: never,
    planAction: never,
    invokeAction: never,
    listObjects: never,
  };
}

const builtins = new Map<boolean, Provider>();

/** A survey's memory compares schemas by identity, so all surveys share the built-in provider, which holds no state. */
function sharedBuiltin({ dataStore = false }: ProviderNeeds = {}): Provider {
  return entry(builtins, dataStore, () => builtinProvider({ dataStore }));
}

/** The host for a survey. It can start no program, and its built-in provider can read no other state. */
export function schemaOnlyHost(configuration: Configuration, { schemas, ...world }: SurveyWorld): Host {
  const provider: Host["provider"] = (source: ProviderSource) =>
    sameProviderSource(source, BUILTIN_PROVIDER)
      ? sharedBuiltin
      : () => schemaOnlyProvider(schemas(source) ?? blankSchema(configuration));
  return { ...world, provider, now: () => Date.now(), emit() {} };
}
