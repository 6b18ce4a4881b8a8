import { providerRequirements, type Configuration } from "@swale/config";
import { findProviders, readCliConfig, type InstalledProvider, type Requirement } from "@swale/install";
import type { State } from "@swale/state";
import type { Project } from "./project.ts";
import { check } from "./refusal.ts";

/** The state counts too: an object whose block was removed still needs its provider to be deleted. */
export function requirementsOf(configuration: Configuration, state: State | undefined): Requirement[] {
  const stored = new Set(Array.from(state?.resources() ?? [], ({ provider }) => provider.source));
  return [...providerRequirements(configuration), ...Array.from(stored, (source) => ({ source, constraints: [] }))];
}

/** The verified programs of all providers that are needed. */
export async function installedProviders(
  project: Project,
  configuration: Configuration,
  state: State | undefined,
): Promise<readonly InstalledProvider[]> {
  const { overrides, diagnostics: mistakes } = readCliConfig(project.directory, project.environment);
  // As in the peers, a broken file stops no plan. It is named, since an override in it is then not in effect.
  check(
    mistakes.flatMap((each) => (each.severity === "error" ? [{ ...each, severity: "warning" }] : [])),
    project.report,
  );
  const { providers, diagnostics } = await findProviders(project, requirementsOf(configuration, state), overrides);
  check(diagnostics, project.report);
  return providers;
}
