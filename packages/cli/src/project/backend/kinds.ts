import { localBackend } from "@swale/backends";
import type { Backend } from "@swale/state";
import type { SourceRange } from "@swale/syntax";
import { types, type Type, type Value } from "@swale/values";
import { refuse } from "../refusal.ts";

/** A backend's arguments, each of its type and not null. */
export type BackendArguments = ReadonlyMap<string, Value>;

/** The flags `-state`, `-state-out` and `-backup`. Only the local backend reads them. */
export interface StatePaths {
  readonly state?: string | undefined;
  readonly stateOut?: string | undefined;
  readonly backup?: string | undefined;
}

export interface BackendKind {
  readonly arguments: ReadonlyMap<string, Type>;
  open(given: BackendArguments, directory: string, paths: StatePaths): Backend;
}

const PEERS_BACKENDS = "azurerm consul cos gcs http kubernetes oci oss pg remote s3".split(" ");

function text(value: Value | undefined): string | undefined {
  return value?.kind === "string" ? value.value : undefined;
}

const local: BackendKind = {
  arguments: new Map([
    ["path", types.string],
    ["workspace_dir", types.string],
  ]),
  open: (given, directory, paths) =>
    localBackend({
      directory,
      path: text(given.get("path")),
      workspaceDir: text(given.get("workspace_dir")),
      ...paths,
    }),
};

/** The one list of backends, for `backend` blocks and `terraform_remote_state` alike. */
export function backendKind(type: string, subject?: SourceRange): BackendKind {
  if (type === "local") return local;
  const remedy = 'The only backend so far is "local".';
  if (!PEERS_BACKENDS.includes(type))
    refuse("Unknown backend type", `There is no backend "${type}". ${remedy}`, subject);
  return refuse("Backend not supported yet", `Swale does not support the "${type}" backend yet. ${remedy}`, subject);
}
