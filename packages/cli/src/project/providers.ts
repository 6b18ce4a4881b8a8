import { providerRequirements, type Configuration } from "@swale/config";
import { findProviders, type InstalledProvider, type Requirement } from "@swale/install";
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
  const { providers, diagnostics } = await findProviders(project, requirementsOf(configuration, state));
  check(diagnostics, project.report);
  return providers;
}
