import { displayProviderSource, sameProviderSource, type ProviderSource } from "@swale/addresses";
import { warning, type Diagnostic } from "@swale/syntax";
import type { DevOverride } from "../cli-config/methods.ts";
import type { Requirement } from "./requirement.ts";

export function overrideOf(overrides: readonly DevOverride[], source: ProviderSource): DevOverride | undefined {
  return overrides.find((override) => sameProviderSource(override.source, source));
}

/** One warning that names every override in use, or none. */
export function overrideWarnings(
  overrides: readonly DevOverride[],
  requirements: readonly Requirement[],
): Diagnostic[] {
  const used = requirements.flatMap(({ source }) => overrideOf(overrides, source) ?? []);
  if (used.length === 0) return [];
  const lines = used.map(({ source, directory }) => `\n  ${displayProviderSource(source)} in ${directory}`);
  const detail =
    `The CLI configuration replaces these providers, and their versions and checksums are not checked:${lines.join("")}` +
    "\n\nState that they write may not work with a published release.";
  return [warning("Provider development overrides are in effect", detail)];
}
