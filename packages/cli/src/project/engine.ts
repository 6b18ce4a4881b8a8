import { createHash } from "node:crypto";
import { BUILTIN_PROVIDER, formatProviderSource, sameProviderSource, type ProviderSource } from "@swale/addresses";
import type { Encryption } from "@swale/backends";
import type { Configuration, VariableFlag } from "@swale/config";
import { Engine, type Host, type Schemas } from "@swale/engine";
import type { InstalledProvider } from "@swale/install";
import { builtinProvider, type ProviderFactory } from "@swale/provider";
import { builtinProvisioners } from "@swale/provisioners";
import type { State } from "@swale/state";
import { hasErrors, type Diagnostic } from "@swale/syntax";
import { remoteStates } from "./backend/remote-states.ts";
import { loadFolder } from "./configuration.ts";
import { functionFiles } from "./files.ts";
import type { Project } from "./project.ts";
import { installedProviders } from "./providers.ts";
import { check, Refusal } from "./refusal.ts";

interface Source {
  readonly source: ProviderSource;
  readonly factory: ProviderFactory;
}

async function pluginSources(project: Project, installed: readonly InstalledProvider[]): Promise<Source[]> {
  if (installed.length === 0) return [];
  const { pluginFactory } = await import("@swale/plugin");
  const { directory: cwd, environment: env, schemaCache: cacheDirectory, providerLog } = project;
  return installed.map(({ source, executable, hash: digest }) => {
    const log = providerLog && ((text: string): void => providerLog(source.type, text));
    return {
      source,
      factory: pluginFactory({ name: formatProviderSource(source), executable, digest, cwd, env, cacheDirectory, log }),
    };
  });
}

export async function hostOf(
  project: Project,
  installed: readonly InstalledProvider[],
  encryption?: Encryption,
): Promise<Host> {
  const { directory, environment, workingDirectory, workspace, signal, emit, log } = project;
  const builtin = {
    source: BUILTIN_PROVIDER,
    factory: () => builtinProvider({ remoteStates: remoteStates(project, encryption) }),
  };
  const sources: Source[] = [builtin, ...(await pluginSources(project, installed))];
  return {
    provider: (wanted) => sources.find(({ source }) => sameProviderSource(source, wanted))?.factory,
    provisioners: builtinProvisioners({ directory, environment }),
    files: functionFiles(directory, environment),
    hash: (algorithm, bytes) => createHash(algorithm.replace("-", "")).update(bytes).digest(),
    now: Date.now,
    log: (message) => log?.(`${message}\n`),
    workingDirectory,
    workspace,
    signal,
    emit,
  };
}

/** Gives `use` an engine with the providers of the configuration and the state, and ends them however `use` ends. */
export async function withEngine<T>(
  project: Project,
  configuration: Configuration,
  state: State | undefined,
  use: (engine: Engine, providers: readonly InstalledProvider[]) => Promise<T>,
  encryption?: Encryption,
): Promise<T> {
  const installed = await installedProviders(project, configuration, state);
  const engine = new Engine(configuration, await hostOf(project, installed, encryption));
  try {
    return await use(engine, installed);
  } finally {
    await engine.close();
  }
}

/** Loads the folder. If it has mistakes, those that only validation finds are reported in the same run. */
export async function readValidated(project: Project, flags: readonly VariableFlag[]): Promise<Configuration> {
  const { configuration, diagnostics, intact } = loadFolder(project, flags);
  const further = intact && hasErrors(diagnostics) ? await validateBroken(project, configuration) : [];
  const places = diagnostics.flatMap(({ severity, subject }) => (severity === "error" && subject ? [subject] : []));
  const isNew = ({ subject }: Diagnostic): boolean =>
    !places.some(({ file, start, end }) => subject?.file === file && subject.start < end && start < subject.end);
  check([...diagnostics, ...further.filter(isNew)], project.report);
  return configuration;
}

async function validateBroken(project: Project, configuration: Configuration): Promise<Diagnostic[]> {
  try {
    return await withEngine(project, configuration, undefined, (engine) => engine.validate());
  } catch (fault) {
    // A provider may be missing only because of those mistakes, and "init" would stop at them too.
    if (fault instanceof Refusal) return [];
    throw fault;
  }
}

export async function schemasOf(project: Project, engine: Engine, state: State | undefined): Promise<Schemas> {
  const { schemas, diagnostics } = await engine.schemas(state);
  check(diagnostics, project.report);
  return schemas;
}
