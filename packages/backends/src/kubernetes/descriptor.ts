import { types } from "@swale/values";
import type { BackendDescriptor } from "../descriptor.ts";
import { argumentTypes, optionalAttributes } from "../settings/types.ts";
import { kubernetesBackend } from "./backend.ts";

const { string, bool } = types;
const [list, map] = [types.list(string), types.map(string)];

/** State in a secret of a Kubernetes cluster. */
export const kubernetes: BackendDescriptor = {
  name: "kubernetes",
  arguments: argumentTypes(
    [string, "secret_suffix namespace host username password token proxy_url"],
    [string, "client_certificate client_key cluster_ca_certificate"],
    [string, "config_path config_context config_context_auth_info config_context_cluster"],
    [bool, "in_cluster_config load_config_file insecure"],
    [list, "config_paths"],
    [map, "labels"],
    [types.list(optionalAttributes([string, "api_version command"], [list, "args"], [map, "env"])), "exec"],
  ),
  blocks: ["exec"],
  peers: { terraform: { singleBlocks: ["exec"] }, opentofu: { lacks: ["proxy_url"] } },
  open: kubernetesBackend,
};
