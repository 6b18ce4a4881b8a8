// A holder is a `terraform_data` with a sensitive `input`. Its `output` repeats that input, without the mark.
import { BUILTIN_PROVIDER, configResourceOf, formatConfigResource, sameProviderSource } from "@swale/addresses";
import type { ProviderConfigAddress, ResourceAddress } from "@swale/addresses";
import type { State } from "@swale/state";
import { attributeStep, fromJson, identical, isJsonObject, markPaths, SENSITIVE } from "@swale/values";
import { types, unmarkDeep, valueAt, values } from "@swale/values";
import type { Path, Value } from "@swale/values";
import { isMarkedAt, sensitiveIn } from "./marks.ts";
import type { UnmarkedSecrets } from "./unmarked-secrets.ts";

export interface Owner {
  readonly address: ResourceAddress;
  readonly provider: Pick<ProviderConfigAddress, "source">;
}

export function isTerraformData({ address, provider }: Owner): boolean {
  return address.type === "terraform_data" && sameProviderSource(provider.source, BUILTIN_PROVIDER);
}

/** The `input` of a `terraform_data`, with its marks. Null where there is no object. */
export function inputOf(object: Value): Value {
  return valueAt(object, [attributeStep("input")]) ?? values.null();
}

/** The parts of a `terraform_data`'s `output` that repeat a sensitive part of its input. */
export function repeatedPaths(object: Value): Path[] {
  return sensitiveIn(inputOf(object)).map((path) => [attributeStep("output"), ...path]);
}

/** Leaves out the paths into those parts. The state need not record them, since the input's marks tell them. */
export function withoutRepeated(object: Value, paths: readonly Path[]): Path[] {
  const marked = markPaths(object, repeatedPaths(object), SENSITIVE);
  return paths.filter((path) => !isMarkedAt(marked, path));
}

const STORE_INPUT: Path = [attributeStep("store"), attributeStep("input")];
const STORE_OUTPUT: Path = [attributeStep("store"), attributeStep("output")];
const STORE_SENSITIVE_OUTPUT: Path = [attributeStep("store"), attributeStep("sensitive_output")];

/**
 * Marks a planned `store.output` where it takes a sensitive input, or keeps a value that did. The input is write-only,
 * so this mark is the state's only record that the value is a secret.
 */
export function markStoreOutput(planned: Value, config: Value, prior: Value | undefined): Value {
  const output = valueAt(planned, STORE_OUTPUT);
  if (!output || output.kind === "null") return planned;
  const keepsValue = prior !== undefined && output.kind !== "unknown";
  const sources = [valueAt(config, STORE_INPUT), keepsValue ? valueAt(prior, STORE_OUTPUT) : undefined];
  const isSecret = sources.some((source) => source && sensitiveIn(source).length > 0);
  const isMarked = isSecret || (keepsValue && holdsFormerSecret(prior, config));
  return isMarked ? markPaths(planned, [STORE_OUTPUT], SENSITIVE) : planned;
}

/**
 * Whether `sensitive_output` holds another value than the present input. Turning `sensitive` off reveals that input,
 * but says nothing of an earlier one that `version` keeps.
 */
function holdsFormerSecret(prior: Value, config: Value): boolean {
  const [secret, input] = [valueAt(prior, STORE_SENSITIVE_OUTPUT), valueAt(config, STORE_INPUT)];
  if (!secret || secret.kind === "null") return false;
  return !input || !identical(unmarkDeep(secret), unmarkDeep(input));
}

/** Learns the secrets of a state's holders, and gives the names of their blocks as `dependencies` spells them. */
export function learnHolders(state: State, secrets: UnmarkedSecrets): Set<string> {
  const blocks = new Set<string>();
  for (const resource of state.resources()) {
    if (!isTerraformData(resource)) continue;
    for (const { current, deposed } of resource.instances.values()) {
      for (const object of [current, ...deposed.values()]) {
        if (!object?.sensitivePaths.length || !isJsonObject(object.attributes)) continue;
        const input = fromJson(object.attributes["input"] ?? null, types.dynamic);
        if (!input.ok) continue;
        const marked = markPaths(values.object([["input", input.value]]), object.sensitivePaths, SENSITIVE);
        secrets.learn(marked, { isOwn: true });
        blocks.add(formatConfigResource(configResourceOf(resource.address)));
      }
    }
  }
  return blocks;
}
