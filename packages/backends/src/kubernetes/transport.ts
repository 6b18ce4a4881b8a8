import type { PromiseHttpLibrary, RequestContext, ResponseContext as Response } from "@kubernetes/client-node";
import type { ServiceClient } from "@swale/net";
import { serviceClient } from "../remote/client.ts";
import { objectIn, textAt } from "../remote/json-answer.ts";
import type { RemoteOptions } from "../remote/service.ts";
import type { ClusterAccess } from "./cluster.ts";
import { ResponseContext } from "./kubernetes-sdk.ts";
import type { Proof, SignIn } from "./sign-in.ts";

export const UNAUTHORIZED = 401;
/** Asks that a list come without the secrets' contents. */
const ONLY_METADATA = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

/** Carries the SDK's requests, with the user's credentials, in place of its own HTTP client. */
export class Transport implements PromiseHttpLibrary {
  readonly #access: ClusterAccess;
  readonly #options: RemoteOptions;
  readonly #signIn: SignIn;
  /** A connection shows one certificate, so each that a program gives has a client of its own. */
  readonly #clients = new Map<Proof["certificate"], ServiceClient>();

  constructor(access: ClusterAccess, signIn: SignIn, options: RemoteOptions) {
    this.#access = access;
    this.#signIn = signIn;
    this.#options = options;
  }

  async send(request: RequestContext): Promise<Response> {
    const response = await this.#sendWith(request, await this.#signIn(false));
    // An apply may outlast the credentials that it started with.
    return response.httpStatusCode === UNAUTHORIZED ? this.#sendWith(request, await this.#signIn(true)) : response;
  }

  /** Ends its connections. A later request opens new ones. */
  async close(): Promise<void> {
    await Promise.all([...this.#clients.values()].map((client) => client.close()));
  }

  #clientWith(certificate: Proof["certificate"]): ServiceClient {
    const { tls, proxies } = this.#access;
    const client =
      this.#clients.get(certificate) ?? serviceClient(this.#options, { tls: { ...tls, ...certificate }, proxies });
    this.#clients.set(certificate, client);
    return client;
  }

  async #sendWith(request: RequestContext, { authorization, certificate }: Proof): Promise<Response> {
    const [url, json] = [new URL(request.getUrl()), request.getBody()];
    const headers = {
      ...request.getHeaders(),
      ...(url.searchParams.has("labelSelector") && { Accept: ONLY_METADATA }),
      ...(authorization && { authorization }),
      ...this.#access.user.impersonation,
    };
    const sent = {
      url,
      method: request.getHttpMethod(),
      headers,
      body: typeof json === "string" ? Buffer.from(json) : undefined,
    };
    const { status, body } = await this.#clientWith(certificate).send(sent);
    const text = body.toString();
    // The SDK would take any other answer, such as a page to sign in, for a secret that is empty.
    if (status < 300 && !textAt(objectIn(text), "kind")) {
      throw new Error("The answer is not from Kubernetes. Check the address of the cluster");
    }
    const content = { text: async () => text, binary: async () => body };
    return new ResponseContext(status, { "content-type": "application/json" }, content);
  }
}
