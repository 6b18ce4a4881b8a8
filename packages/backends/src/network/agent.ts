import type { Agent } from "node:http";
import type { AgentOptions } from "node:https";
import type { Environment } from "../settings/arguments.ts";
import { secureContextFor } from "./authorities.ts";
import { proxiesIn, proxyFor, type ProxySettings } from "./proxy.ts";

export type TlsSettings = Pick<AgentOptions, "ca" | "cert" | "key" | "rejectUnauthorized">;

/**
 * An agent for requests to this URL's origin, with the proxies and the certificate authorities that the peers would
 * use. The caller destroys it.
 */
export async function agentFor(
  url: URL,
  environment: Environment,
  given: TlsSettings = {},
  proxies: ProxySettings = proxiesIn(environment),
): Promise<Agent> {
  const tls = url.protocol === "https:" && {
    secureContext: secureContextFor(given, environment),
    rejectUnauthorized: given.rejectUnauthorized ?? true,
  };
  const proxy = proxyFor(url, proxies);
  if (!proxy && tls) return new (await import("node:https")).Agent({ ...tls, keepAlive: true });
  if (!proxy) return new (await import("node:http")).Agent({ keepAlive: true });

  const { HttpProxyAgent, HttpsProxyAgent } = await import("./proxy-agents.ts");
  // The constructor's options are for the connection to the proxy. Those of `connect` are for the tunnel through it.
  const toProxy = proxy.protocol === "https:" ? { secureContext: secureContextFor({}, environment) } : {};
  if (!tls) return new HttpProxyAgent(proxy, toProxy);
  const agent = new HttpsProxyAgent(proxy, toProxy);
  const connect = agent.connect.bind(agent);
  agent.connect = (request, options) => connect(request, { ...options, ...tls });
  return agent;
}
