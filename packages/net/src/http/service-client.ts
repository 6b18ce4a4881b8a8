import type { ConnectionSettings } from "../agents/pair.ts";
import { HttpClient } from "./client.ts";
import type { Credentials, HttpRequest, HttpResponse } from "./request.ts";

/** What all requests to a service have in common. */
export interface ServiceSettings extends ConnectionSettings, Pick<HttpRequest, "timeoutMs" | "retry" | "signal"> {
  /** The size of the largest answer. */
  readonly maxBytes: number;
}

/** A request as an SDK makes it. Any header may be a secret, so none follows a redirect to another origin. */
export interface ServiceRequest extends Pick<HttpRequest, "url" | "method" | "body"> {
  /** A list is sent as one header for each element. */
  readonly headers?: Credentials | undefined;
}

/** What a request to a machine's own metadata service needs: no proxy, and a quick failure where there is none. */
const METADATA_SERVICE: Partial<ServiceSettings> = {
  proxies: { http: undefined, https: undefined, except: undefined },
  timeoutMs: 4000,
  retry: { limit: 2, shortestWaitMs: 250, longestWaitMs: 2000 },
};

/** Carries an SDK's requests in place of its own HTTP client, with one policy for silence, retries and size. */
export class ServiceClient {
  readonly #settings: ServiceSettings;
  readonly #client: HttpClient;
  #running = 0;

  constructor(settings: ServiceSettings) {
    this.#settings = settings;
    this.#client = new HttpClient(settings);
  }

  /** A client for the metadata service of the virtual machine or container that this program runs in. */
  forMetadata(): ServiceClient {
    return new ServiceClient({ ...this.#settings, ...METADATA_SERVICE });
  }

  /** Resolves to an answer of any status, and rejects with a `NetworkError` if none comes. */
  async send({ url, method, headers, body }: ServiceRequest): Promise<HttpResponse<Buffer>> {
    const { timeoutMs, retry, signal, maxBytes } = this.#settings;
    // Answers are passed on as they come, so they must not be compressed.
    const own = { ...headers, "accept-encoding": undefined };
    const credentials = (target: URL): Credentials => (target.origin === url.origin ? own : {});
    this.#running++;
    try {
      return await this.#client.send({ url, method, body, credentials, timeoutMs, retry, signal }, maxBytes);
    } finally {
      this.#running--;
    }
  }

  /** Ends the connections that it keeps open, unless a request is using one. A later request opens new ones. */
  async close(): Promise<void> {
    const agents = await this.#client.agents();
    if (this.#running === 0) agents.destroy();
  }
}
