import { BACKENDS } from "@swale/backends";
import type { BackendArguments, BackendDescriptor, Cipher, StateFileFlags } from "@swale/backends";
import type { Backend } from "@swale/state";
import type { SourceRange } from "@swale/syntax";
import type { Project } from "../folder/project.ts";
import { refuse } from "../failures/refusal.ts";
import { hostsOf } from "./hosts.ts";
import { surroundingsOf } from "./surroundings.ts";

/** A backend's type and its arguments, as `init` records them. */
export interface BackendSettings {
  readonly type: string;
  /** None of them, at any depth, is null. */
  readonly arguments: BackendArguments;
}

/** The flags `-state`, `-state-out` and `-backup`. */
export type StatePaths = StateFileFlags;

/** The remote backends of Terraform and OpenTofu, whether or not swale has them. */
const PEERS_BACKENDS = "azurerm consul cos gcs http kubernetes oci oss pg remote s3".split(" ");

/** Whether Terraform or OpenTofu has this backend, and swale does not. */
export function isUnsupportedBackend(type: string): boolean {
  return PEERS_BACKENDS.includes(type) && !BACKENDS.some(({ name }) => name === type);
}

/** The backend of this type. Refuses a type that swale lacks. */
export function backendType(type: string, subject?: SourceRange): BackendDescriptor {
  const descriptor = BACKENDS.find(({ name }) => name === type);
  if (descriptor) return descriptor;
  const remedy = `Use one of ${BACKENDS.flatMap(({ name }) => (name === "cloud" ? [] : `"${name}"`)).join(", ")}.`;
  if (!PEERS_BACKENDS.includes(type))
    refuse("Unknown backend type", `There is no backend "${type}". ${remedy}`, subject);
  return refuse("Backend not supported yet", `Swale does not support the "${type}" backend yet. ${remedy}`, subject);
}

/** Checks the arguments, and contacts no service yet. Without settings, the state is local. */
export function backendOf(
  project: Project,
  settings: BackendSettings | undefined,
  cipher: Cipher | undefined,
  paths: StatePaths = {},
): Backend {
  const { dataDirectory, onNotice } = project;
  const options = { ...surroundingsOf(project), dataDirectory, onNotice, hosts: hostsOf(project), cipher, ...paths };
  return backendType(settings?.type ?? "local").open(settings?.arguments ?? {}, options);
}
