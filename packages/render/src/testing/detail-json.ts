import { providerRequirements } from "@swale/config";
import type { RunDetail } from "@swale/engine";
import { isJsonArray, isJsonObject, parseJson, type Json, type JsonObject } from "@swale/values";
import type { Members } from "../json/document.ts";
import { planJson } from "../json/plan.ts";
import { providerSchemasJson } from "../json/schemas.ts";
import { stateJson } from "../json/state.ts";

/** Each member that holds a value, and the member beside it that says which parts of that are sensitive. */
const MASKS = new Map([
  ["values", "sensitive_values"],
  ["value", "sensitive"],
  ["before", "before_sensitive"],
  ["after", "after_sensitive"],
]);

function objectIn(json: Json | undefined): JsonObject {
  return json !== undefined && isJsonObject(json) ? json : {};
}

function parsed(text: string): JsonObject {
  const result = parseJson(text);
  return objectIn(result.ok ? result.value : undefined);
}

function masked(json: Json, mask: Json | undefined): Json {
  if (mask === undefined || mask === true) return mask ? null : json;
  if (isJsonArray(json)) return json.map((item, index) => masked(item, isJsonArray(mask) ? mask[index] : undefined));
  if (!isJsonObject(json)) return json;
  return Object.fromEntries(Object.entries(json).map(([name, part]) => [name, masked(part, objectIn(mask)[name])]));
}

/** The stream goes into logs, so unlike `show -json` it has null for each sensitive value. */
function withoutSecrets(json: Json): Json {
  if (isJsonArray(json)) return json.map(withoutSecrets);
  if (!isJsonObject(json)) return json;
  return Object.fromEntries(
    Object.entries(json).map(([name, part]) => {
      const mask = MASKS.get(name);
      return [name, mask !== undefined && Object.hasOwn(json, mask) ? masked(part, json[mask]) : withoutSecrets(part)];
    }),
  );
}

/** The body of a `test_plan` or `test_state` message. */
export function detailJson({ plan, state, configuration, schemas }: RunDetail): Members {
  const used = providerRequirements(configuration).flatMap(({ source }) => {
    const schema = schemas(source);
    return schema ? [[source, schema] as const] : [];
  });
  const { format_version: provider_format_version, provider_schemas } = parsed(providerSchemasJson(used));
  const safe = (json: Json | undefined): Json | undefined => json && withoutSecrets(json);
  if (!plan) {
    const { outputs, root_module = {} } = objectIn(parsed(stateJson(state, schemas)).values);
    const own = { state_format_version: "1.0", root_module: safe(root_module), outputs: safe(outputs) };
    return { ...own, provider_format_version, provider_schemas };
  }
  const whole = parsed(planJson(plan, schemas, configuration));
  return {
    plan_format_version: whole.format_version,
    output_changes: safe(whole.output_changes),
    resource_changes: safe(whole.resource_changes),
    resource_drift: safe(whole.resource_drift),
    relevant_attributes: whole.relevant_attributes,
    deferred_changes: safe(whole.deferred_changes),
    provider_format_version,
    provider_schemas,
  };
}
