import { BUILTIN_PROVIDER, displayProviderSource, sameProviderSource, type ProviderSource } from "@swale/addresses";
import {
  collectVariables,
  loadConfiguration,
  loadSwaleFile,
  memoryFiles,
  providerRequirements,
  SWALE_FILE,
} from "@swale/config";
import type { CollectedVariables, Configuration, Files, Module } from "@swale/config";
import type { OrderMode, VariableValues } from "@swale/engine";
import { defaultHost } from "@swale/eval";
import { error, type Diagnostic } from "@swale/syntax";
import { functionFiles, WORKING_DIRECTORY } from "./files.ts";
import type { ProjectFile } from "./protocol.ts";
import { beyondThePlayground, rootFolders } from "./roots/find.ts";

export const FOREIGN_PROVIDER = "Provider not in the playground";

export interface LoadedRoot {
  /** Its folder. Undefined where the project's own folder is the only root. */
  readonly name: string | undefined;
  readonly configuration: Configuration;
  /** From `terraform.tfvars` and its kin. */
  readonly variables: VariableValues;
  readonly diagnostics: readonly Diagnostic[];
}

export interface LoadedProject {
  readonly roots: readonly LoadedRoot[];
  /** From `swale.hcl`. */
  readonly order: OrderMode | undefined;
  readonly secretVariables: ReadonlySet<string>;
  /** Those of all roots, and of `swale.hcl`. */
  readonly diagnostics: readonly Diagnostic[];
}

export const isSimulated = ({ type }: ProviderSource): boolean => type === "sim";

function foreignProviders(configuration: Configuration): Diagnostic[] {
  return providerRequirements(configuration)
    .filter(({ source }) => !isSimulated(source) && !sameProviderSource(source, BUILTIN_PROVIDER))
    .map(({ source, range }) => {
      const detail = `A browser cannot run ${displayProviderSource(source)}. Use terraform_data or the simulated types sim_network, sim_server, sim_record and sim_thing, or install swale to run these files as they are.`;
      return error(FOREIGN_PROVIDER, detail, range);
    });
}

function loadRoot(name: string | undefined, sources: readonly ProjectFile[], files: Files): LoadedRoot {
  const collect = (root: Module): CollectedVariables => collectVariables(root, { environment: {}, files, flags: [] });
  const { configuration, diagnostics, intact } = loadConfiguration(files, {
    directory: name,
    variables: (root) => collect(root).values,
    cwd: WORKING_DIRECTORY,
    host: defaultHost({ files: functionFiles(sources) }),
    locateModule: ({ range }) =>
      error("Module not in the playground", 'Nothing is downloaded here. Use a folder, as in "./network".', range),
  });
  const given = collect(configuration.root);
  const limits = name === undefined ? [] : beyondThePlayground(configuration);
  const further = intact ? [...given.diagnostics, ...limits] : [];
  // A missing provider comes before all else, since no edit to the rest would make the files run.
  return {
    name,
    configuration,
    variables: given.values,
    diagnostics: [...foreignProviders(configuration), ...diagnostics, ...further],
  };
}

/** An error if no file is a root module's, as after a rename. A plan would then delete every object. */
export function missingConfiguration({ roots }: LoadedProject): Diagnostic[] {
  if (roots.some(({ configuration }) => configuration.root.files.length > 0)) return [];
  const detail =
    'No file outside a folder has a name that ends in .tf. Add one, such as main.tf, or give each folder that is a root module a block backend "local" {}.';
  return [error("No configuration files", detail)];
}

export function load(sources: readonly ProjectFile[]): LoadedProject {
  const files = memoryFiles(Object.fromEntries(sources.map(({ name, text }) => [name, text])));
  const folders = rootFolders(sources, files);
  const roots = (folders.length > 0 ? folders : [undefined]).map((name) => loadRoot(name, sources, files));
  const variables = roots.flatMap(({ configuration }) => [...configuration.root.variables.values()]);
  const settings = sources.some(({ name }) => name === SWALE_FILE) ? loadSwaleFile(files, SWALE_FILE) : undefined;
  const declared = settings?.roots?.length
    ? [error("Root blocks are not in the playground", 'Give the folder of each root a block backend "local" {}.')]
    : [];
  return {
    roots,
    order: settings?.order,
    secretVariables: new Set(variables.filter((each) => each.sensitive || each.ephemeral).map(({ name }) => name)),
    diagnostics: [...(settings?.diagnostics ?? []), ...declared, ...roots.flatMap(({ diagnostics }) => diagnostics)],
  };
}
