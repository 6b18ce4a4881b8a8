import type { Server, Settings } from "./settings.ts";

/** What is about to be tried, in the peers' layout. Of a credential it tells only whether there is one. */
export function describeConnection({ target, bastion, proxy, agent, platform }: Settings): string[] {
  const about = ({ host, user, password, privateKey, hostKey }: Server): string[] => [
    `  Host: ${host}`,
    `  User: ${user}`,
    `  Password: ${password !== undefined}`,
    `  Private key: ${privateKey !== undefined}`,
    "  Certificate: false",
    `  SSH Agent: ${agent !== undefined}`,
    `  Checking Host Key: ${hostKey !== undefined}`,
  ];
  const lines = ["Connecting to remote host via SSH...", ...about(target), `  Target Platform: ${platform}`];
  if (bastion) lines.push("Using configured bastion host...", ...about(bastion));
  if (proxy) lines.push("Using configured proxy host...", `  ProxyHost: ${proxy.host}`, `  ProxyPort: ${proxy.port}`);
  return lines;
}
