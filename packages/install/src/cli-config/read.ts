import { resolve } from "node:path";
import { withAuthoritiesFrom, type ProgramSettings } from "@swale/net";
import { error, warning, type Diagnostic } from "@swale/syntax";
import { Failure } from "../failure.ts";
import { readTextIfPresent } from "../files.ts";
import { Network } from "../network/network.ts";
import { providersIn } from "../packages/layout.ts";
import { readNetworkSettings } from "./hosts.ts";
import { readInstallation } from "./installation.ts";
import { direct, filesystemMirror, type DevOverride, type InstallMethod, type PluginCache } from "./methods.ts";
import { defaultConfigFiles, impliedMirrors } from "./places.ts";
import { isOn, mistake, named, text } from "./settings.ts";
import { parseSettings, type Entry } from "./syntax.ts";

/** What `.terraformrc` and the environment say about installing providers and modules. */
export interface CliConfig {
  /** In the order in which they are tried. After a mistake there are none. */
  readonly methods: readonly InstallMethod[];
  readonly overrides: readonly DevOverride[];
  readonly cache: PluginCache | undefined;
  /** Holds the tokens, and does not show them. */
  readonly network: Network;
  readonly diagnostics: readonly Diagnostic[];
}

type Environment = NodeJS.ProcessEnv;

function entriesIn(path: string, diagnostics: Diagnostic[]): Entry[] {
  const content = readTextIfPresent(path);
  if (content !== undefined) return parseSettings(content, path);
  diagnostics.push(warning("CLI configuration file not found", `There is no file ${path}, so defaults are used.`));
  return [];
}

/** A provider that one of the plugin folders holds is never asked of its registry. */
function impliedMethods(directory: string, environment: Environment): InstallMethod[] {
  const folders = impliedMirrors(directory, environment);
  return [...folders.map(filesystemMirror), { ...direct(), exclude: folders.flatMap(providersIn) }];
}

function readCache(entries: readonly Entry[], directory: string, environment: Environment): PluginCache | undefined {
  const expand = (_: string, braced?: string, bare?: string): string => environment[braced ?? bare ?? ""] ?? "";
  const folder =
    environment.TF_PLUGIN_CACHE_DIR || text(entries, "plugin_cache_dir")?.replace(/\$\{(\w+)\}|\$(\w+)/g, expand);
  const { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: variable = "" } = environment;
  const trusted = !["", "0"].includes(variable) || isOn(entries, "plugin_cache_may_break_dependency_lock_file");
  return folder ? { directory: resolve(directory, folder), trusted } : undefined;
}

/**
 * Reads the file that `TF_CLI_CONFIG_FILE` names, or the peers' default files. That name is relative to the process's
 * directory, and the folders in the file are relative to the root module's `directory`. So are the paths of credentials and
 * of authorities in the environment. `programs` says how an `s3::` module's `credential_process` is run.
 */
export function readCliConfig(
  directory: string,
  environment: Environment,
  signal?: AbortSignal,
  programs?: ProgramSettings,
): CliConfig {
  const diagnostics: Diagnostic[] = [];
  const chosen = environment.TF_CLI_CONFIG_FILE || environment.TERRAFORM_CONFIG;
  try {
    const files = chosen ? [chosen] : defaultConfigFiles(environment);
    const entries = files.flatMap((path) => entriesIn(path, diagnostics));
    const [block, second] = named(entries, "provider_installation");
    if (second) throw mistake(second, "only one provider_installation block is allowed. Merge this into the first.");
    return {
      ...(block
        ? readInstallation(block, directory)
        : { methods: impliedMethods(directory, environment), overrides: [] }),
      cache: readCache(entries, directory, environment),
      network: new Network({
        ...readNetworkSettings(entries, withAuthoritiesFrom(directory, environment)),
        directory,
        signal,
        programs,
      }),
      diagnostics,
    };
  } catch (fault) {
    if (!(fault instanceof Failure)) throw fault;
    diagnostics.push(error("Invalid CLI configuration", fault.message));
    return { methods: [], overrides: [], cache: undefined, network: new Network({ environment }), diagnostics };
  }
}
