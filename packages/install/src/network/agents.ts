import { Agent } from "node:http";
import { Agent as SecureAgent } from "node:https";
import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import { Failure } from "../failure.ts";
import { readTextIfPresent } from "../files.ts";
import { proxyFor } from "./proxy.ts";

const SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];

/** Node trusts only its own list. The peers trust the system's, which is where a company puts its authority. */
function trustedAuthorities({ SSL_CERT_FILE, NODE_EXTRA_CA_CERTS }: NodeJS.ProcessEnv): SecureContext {
  const files = [
    ...(SSL_CERT_FILE ? [SSL_CERT_FILE] : SYSTEM_BUNDLES),
    ...(NODE_EXTRA_CA_CERTS ? [NODE_EXTRA_CA_CERTS] : []),
  ];
  return createSecureContext({ ca: [...rootCertificates, ...files.flatMap((path) => readTextIfPresent(path) ?? [])] });
}

/** The connections of one command. */
export class Agents {
  readonly #environment: NodeJS.ProcessEnv;
  readonly #plain = new Agent({ keepAlive: true });
  #secure: SecureAgent | undefined;
  #context: SecureContext | undefined;

  constructor(environment: NodeJS.ProcessEnv) {
    this.#environment = environment;
  }

  get #secureContext(): SecureContext {
    return (this.#context ??= trustedAuthorities(this.#environment));
  }

  async for(url: URL): Promise<Agent> {
    const proxy = proxyFor(url, this.#environment);
    const isSecure = url.protocol === "https:";
    if (!proxy && !isSecure) return this.#plain;
    if (!proxy) return (this.#secure ??= new SecureAgent({ keepAlive: true, secureContext: this.#secureContext }));
    if (!/^https?:$/.test(URL.parse(proxy)?.protocol ?? "")) {
      throw new Failure(`${isSecure ? "HTTPS_PROXY" : "HTTP_PROXY"} must be an http:// or https:// URL.`);
    }
    const options = { secureContext: this.#secureContext };
    if (!isSecure) return new (await import("http-proxy-agent")).HttpProxyAgent(proxy, options);
    const agent = new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, options);
    // The constructor's options serve the connection to the proxy, and these the one through it.
    Object.assign(agent.options, options);
    return agent;
  }
}
