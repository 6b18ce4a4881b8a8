import { Agent as PlainAgent } from "node:http";
import { Agent as SecureAgent, type AgentOptions } from "node:https";
import type { Environment } from "../settings/arguments.ts";
import { secureContextFor } from "./authorities.ts";
import { proxyFor, type ProxySettings } from "./proxy.ts";

export type TlsSettings = Pick<AgentOptions, "ca" | "cert" | "key" | "rejectUnauthorized">;

/** An agent for requests to this URL's origin. The caller destroys it. */
export async function agentFor(
  url: URL,
  given: TlsSettings,
  proxies: ProxySettings,
  environment: Environment,
): Promise<PlainAgent> {
  const secure = url.protocol === "https:";
  const tls = secure && {
    secureContext: secureContextFor(given, environment),
    rejectUnauthorized: given.rejectUnauthorized,
  };
  const proxy = proxyFor(url, proxies);
  if (!proxy) return secure ? new SecureAgent({ ...tls, keepAlive: true }) : new PlainAgent({ keepAlive: true });
  const { HttpProxyAgent, HttpsProxyAgent } = await import("./proxy-agents.ts");
  if (!secure) return new HttpProxyAgent(proxy);
  // The constructor's options are for the connection to the proxy. Those of `connect` are for the tunnel through it.
  const agent = new HttpsProxyAgent(proxy);
  const connect = agent.connect.bind(agent);
  agent.connect = (request, options) => connect(request, { ...options, ...tls });
  return agent;
}
