import { resolve } from "node:path";
import type { ProviderSource } from "@swale/addresses";
import { error, parseFile, parseJsonFile, readBody, warning } from "@swale/syntax";
import type { Attribute, Block, Diagnostic } from "@swale/syntax";
import { readTextIfPresent } from "../files.ts";
import { readString, readStrings } from "../literals.ts";
import { filesystemMirror, parsePattern, type InstallMethod } from "./methods.ts";
import { defaultConfigFiles, impliedMirrors } from "./places.ts";

export interface CliConfig {
  /** In the order in which they are tried. */
  readonly methods: readonly InstallMethod[];
  readonly diagnostics: readonly Diagnostic[];
}

const KINDS = ["filesystem_mirror", "network_mirror", "direct"] as const;
const LOCATION = { filesystem_mirror: "path", network_mirror: "url", direct: undefined } as const;

function readPatterns(attribute: Attribute | undefined, diagnostics: Diagnostic[]): ProviderSource[] {
  return readStrings(attribute, diagnostics).flatMap((text) => {
    const pattern = parsePattern(text);
    if (pattern) return [pattern];
    const detail = `"${text}" is not of the form [host/]namespace/type, where the last parts may be "*".`;
    diagnostics.push(error("Invalid provider pattern", detail, attribute?.expression.range));
    return [];
  });
}

function readMethod(block: Block, directory: string, diagnostics: Diagnostic[]): InstallMethod[] {
  const kind = KINDS.find((each) => each === block.type);
  if (!kind) {
    const detail = `Swale does not support "${block.type}" yet. Put the provider in a filesystem_mirror.`;
    diagnostics.push(error("Not supported yet", detail, block.headerRange));
    return [];
  }
  const name = LOCATION[kind];
  const attributes = ["include", "exclude", ...(name ? [{ name, required: true }] : [])];
  // The methods that download have settings of their own, which do not matter until swale downloads.
  const content = readBody(block.body, { attributes }, { partial: kind !== "filesystem_mirror" });
  diagnostics.push(...content.diagnostics);
  const location = (name && readString(content.attributes.get(name), diagnostics)) ?? "";
  const include = readPatterns(content.attributes.get("include"), diagnostics);
  const exclude = readPatterns(content.attributes.get("exclude"), diagnostics);
  return [{ kind, location: kind === "filesystem_mirror" ? resolve(directory, location) : location, include, exclude }];
}

function installationBlocks(path: string, diagnostics: Diagnostic[]): readonly Block[] {
  const text = readTextIfPresent(path);
  if (text === undefined) {
    diagnostics.push(warning("CLI configuration file not found", `There is no file ${path}, so defaults are used.`));
    return [];
  }
  const parsed = (text.trimStart().startsWith("{") ? parseJsonFile : parseFile)(text, path);
  const content = readBody(parsed.body, { blocks: [{ type: "provider_installation" }] }, { partial: true });
  diagnostics.push(...parsed.diagnostics, ...content.diagnostics);
  return content.blocks;
}

/**
 * Reads where providers come from: the file that `TF_CLI_CONFIG_FILE` names, or the peers' default files. That name is
 * relative to the process's directory, and mirrors are relative to the root module's `directory`.
 */
export function readCliConfig(directory: string, environment: NodeJS.ProcessEnv): CliConfig {
  const diagnostics: Diagnostic[] = [];
  const named = environment.TF_CLI_CONFIG_FILE || environment.TERRAFORM_CONFIG;
  const files = named ? [named] : defaultConfigFiles(environment);
  const [block, second] = files.flatMap((path) => installationBlocks(path, diagnostics));
  if (second) {
    const detail = "Only one provider_installation block is allowed. Merge this one into the first.";
    diagnostics.push(error("Duplicate provider_installation block", detail, second.headerRange));
  }
  if (!block) {
    const direct: InstallMethod = { kind: "direct", location: "", include: [], exclude: [] };
    return { methods: [...impliedMirrors(directory, environment).map(filesystemMirror), direct], diagnostics };
  }
  const content = readBody(block.body, { blocks: [...KINDS, "dev_overrides", "oci_mirror"].map((type) => ({ type })) });
  diagnostics.push(...content.diagnostics);
  return { methods: content.blocks.flatMap((method) => readMethod(method, directory, diagnostics)), diagnostics };
}
