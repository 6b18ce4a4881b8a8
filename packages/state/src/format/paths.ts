import { attributeStep, fromJson, indexStep, toJson, types, type Json, type Path, type PathStep } from "@swale/values";
import { asObject, asText, FormatError, list, unwrap } from "./fields.ts";

function readStep(json: Json): PathStep {
  const { type, value = null } = asObject(json);
  if (type === "get_attr") return attributeStep(asText(value));
  if (type === "index") return indexStep(unwrap(fromJson(value, types.dynamic), "value"));
  throw new FormatError('must be "get_attr" or "index"', "type");
}

export function readPath(json: Json): Path {
  return list({ steps: json }, "steps", readStep);
}

export function writePath(path: Path): Json {
  return path.map((step) =>
    step.kind === "attribute"
      ? { type: "get_attr", value: step.name }
      : { type: "index", value: toJson(step.key, types.dynamic) },
  );
}
