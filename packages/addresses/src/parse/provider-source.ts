import { error, type SourceRange } from "@swale/syntax";
import { DEFAULT_PROVIDER_HOST, LEGACY_NAMESPACE, type ProviderSource } from "../provider.ts";
import type { Parsed } from "./steps.ts";

const PART_RULE = "must contain only letters, digits and single dashes, and may not start or end with a dash";

/** The text with an "a" for each letter, mark or digit. Unicode's classes take milliseconds to compile, so ASCII goes without. */
function simplified(text: string): string {
  return /[^ -~]/.test(text) ? text.replace(/(?!\d)[\p{L}\p{M}\p{N}]/gu, "a") : text;
}

const isPart = (text: string): boolean => /^[a-z\d]+(?:-[a-z\d]+)*$/.test(simplified(text));
const isHost = (text: string): boolean => /^[a-z\d-]+(?:\.[a-z\d-]+)*(?::\d{1,5})?$/.test(simplified(text));

/** Parses `[[host/]namespace/]type`. The host is kept as written, in lower case; see `canonicalProviderSource`. */
export function parseProviderSource(text: string, subject?: SourceRange): Parsed<ProviderSource> {
  const refuse = (summary: string, detail: string): Parsed<ProviderSource> => ({
    diagnostic: error(summary, detail, subject),
  });
  const parts = text.normalize("NFC").toLowerCase().split("/").reverse();
  const [type = "", namespace = "hashicorp", host = DEFAULT_PROVIDER_HOST] = parts;
  const quoted = JSON.stringify(text);

  if (parts.length > 3 || parts.includes("")) {
    return refuse("Invalid provider source string", `${quoted} is not in the format "[hostname/][namespace/]name".`);
  }
  if (!isPart(type)) return refuse("Invalid provider type", `The type in ${quoted} ${PART_RULE}.`);
  if (namespace !== LEGACY_NAMESPACE && !isPart(namespace)) {
    return refuse("Invalid provider namespace", `The namespace in ${quoted} ${PART_RULE}.`);
  }
  if (!isHost(host)) {
    return refuse("Invalid provider source hostname", `${quoted} must start with a host name and an optional port.`);
  }
  if (type.startsWith("terraform-")) {
    const shorter = type.replace(/^terraform-(provider-)?/, "");
    const remedy = `Did you mean "${namespace}/${shorter}"?`;
    return refuse("Invalid provider type", `The type in ${quoted} may not start with "terraform-". ${remedy}`);
  }
  return { value: { host: host.replace(/:443$/, ""), namespace, type } };
}
