import type { BlockSchema } from "@swale/provider";
import { types } from "@swale/values";
import { argumentsSchema } from "../schema.ts";

export function connectionSchema(): BlockSchema {
  const { bool, number, string } = types;
  const host = { host: string, port: number, user: string, host_key: string };
  const credentials = { password: string, private_key: string, certificate: string };
  const bastion = Object.entries({ ...host, ...credentials }).map(([name, type]) => [`bastion_${name}`, type] as const);
  const session = { type: string, timeout: string, script_path: string, target_platform: string };
  const agent = { agent: bool, agent_identity: string };
  const proxy = { proxy_scheme: string, proxy_host: string, proxy_port: number };
  const proxyUser = { proxy_user_name: string, proxy_user_password: string };
  // With these a WinRM block still validates, so a server that was provisioned long ago can be planned.
  const winrm = { https: bool, insecure: bool, cacert: string, use_ntlm: bool };
  return argumentsSchema(
    { ...host, ...credentials, ...Object.fromEntries(bastion), ...session, ...agent, ...proxy, ...proxyUser, ...winrm },
    ["host"],
  );
}
