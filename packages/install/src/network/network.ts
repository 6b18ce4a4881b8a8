import { HttpClient, isTransientStatus, NetworkError, publicAddress } from "@swale/net";
import type { HttpRequest, HttpResponse, ProgramSettings } from "@swale/net";
import { Failure } from "../failure.ts";
import { MAX_DOCUMENT_BYTES } from "../limits.ts";
import { Keyring } from "../oci-logins/keyring.ts";
import type { LoginSettings } from "../oci-logins/login.ts";
import type { Report } from "../parallel.ts";
import { save } from "./body.ts";
import { bearerOf, type CredentialSettings } from "./credentials.ts";

/** What the CLI configuration says about hosts, tokens and retries. */
export interface NetworkSettings extends CredentialSettings {
  /** Of `host` blocks, which take the place of discovery: by host, the URL of each service. */
  readonly services?: ReadonlyMap<string, ReadonlyMap<string, string>> | undefined;
  readonly ociLogins?: LoginSettings | undefined;
  readonly retries?: number | undefined;
  readonly timeoutSeconds?: number | undefined;
  readonly downloadRetries?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Where a relative path in the environment starts. By default, the working folder. */
  readonly directory?: string | undefined;
  /** How an AWS `credential_process` is run. If not given, it cannot ask the user. */
  readonly programs?: ProgramSettings | undefined;
  /** Finds the host of the root module's `cloud` block or `remote` backend, if it has one. */
  readonly backendHost?: (() => string | undefined) | undefined;
}

/** An answer that is small enough to hold. */
export type Answer = HttpResponse<Buffer>;

/** An answer without its body. */
export type Head = Pick<Answer, "url" | "status" | "headers">;

/** How a request differs from a plain GET of a document. */
type Sending = Pick<HttpRequest, "method" | "headers" | "body"> & { readonly maxBytes?: number };

/** Gives the `Authorization` header for a URL. It is asked anew at each redirect. */
export type Authorize = (url: URL) => Promise<string | undefined> | string | undefined;

interface Download {
  readonly url: URL;
  readonly path: string;
  readonly maxBytes: number;
  readonly authorize?: Authorize | undefined;
  readonly retries?: number | undefined;
  readonly progress?: Report | undefined;
}

/** The names for the backend's host in a source. OpenTofu has the second for its `remote` backend. */
const BACKEND_ALIASES = ["localterraform.com", "localtofu.com"];
const DEFAULT_RETRIES = 2;
const DEFAULT_TIMEOUT_SECONDS = 10;
const DOWNLOAD_TIMEOUT_SECONDS = 60;

/** The failure for an answer that the caller cannot use. */
export function unexpectedStatus(url: URL, status: number, remedy = ""): Failure {
  return new Failure(`${publicAddress(url)} answered with status ${status}. ${remedy}`.trim());
}

function rethrowAsFailure(fault: unknown): never {
  throw fault instanceof NetworkError ? new Failure(fault.message) : fault;
}

/** HTTP with the user's proxies, tokens and retries. It costs nothing until its first request. */
export class Network {
  /** The credentials for OCI registries. */
  readonly keyring: Keyring;
  readonly #settings: NetworkSettings;
  readonly #bearers = new Map<string, Promise<string | undefined>>();
  readonly #client: HttpClient;
  #anonymous = false;

  constructor(settings: NetworkSettings) {
    this.keyring = new Keyring(settings.ociLogins, settings.environment, settings.signal);
    this.#settings = settings;
    this.#client = new HttpClient({ environment: settings.environment });
  }

  get environment(): NodeJS.ProcessEnv {
    return this.#settings.environment;
  }

  get directory(): string {
    return this.#settings.directory ?? "";
  }

  get programs(): ProgramSettings {
    return this.#settings.programs ?? { signal: this.signal };
  }

  get signal(): AbortSignal | undefined {
    return this.#settings.signal;
  }

  get credentials(): CredentialSettings {
    return this.#settings;
  }

  /** The same network, in which no host has a token. */
  withoutTokens(): Network {
    const network = new Network(this.#settings);
    network.#anonymous = true;
    return network;
  }

  /** The same network, in which `localterraform.com` stands for the host that `backendHost` finds. */
  withBackendHost(backendHost: () => string | undefined): Network {
    return new Network({ ...this.#settings, backendHost });
  }

  /** The host that is asked for what a source says is at `host`. A `host` block comes before the backend. */
  hostBehind(host: string): string {
    if (!BACKEND_ALIASES.includes(host) || this.fixedServices(host)) return host;
    const behind = this.#settings.backendHost?.();
    if (behind) return behind;
    throw new Failure(
      `${host} stands for the host of the "cloud" block or the "remote" backend, and this folder has no complete one. Add that, or write the registry's own host in the source.`,
    );
  }

  /** What the `host` block of this host says, if it has one. */
  fixedServices(host: string): ReadonlyMap<string, string> | undefined {
    return this.#settings.services?.get(host);
  }

  bearer(host: string): Promise<string | undefined> {
    if (this.#anonymous) return Promise.resolve(undefined);
    const bearer = this.#bearers.get(host) ?? bearerOf(host, this.#settings);
    this.#bearers.set(host, bearer);
    return bearer;
  }

  /** Any status comes back, but for those that were worth another try. */
  get(url: URL, authorize?: Authorize): Promise<Answer> {
    return this.send(url, authorize, {});
  }

  /** As `get`, with a method, headers, a body or a size limit of the caller's. */
  async send(
    url: URL,
    authorize: Authorize | undefined,
    { maxBytes = MAX_DOCUMENT_BYTES, ...parts }: Sending,
  ): Promise<Answer> {
    const { retries = DEFAULT_RETRIES, timeoutSeconds } = this.#settings;
    const request = this.#request(url, authorize, retries, timeoutSeconds || DEFAULT_TIMEOUT_SECONDS);
    const answer = await this.#client.send({ ...request, ...parts }, maxBytes).catch(rethrowAsFailure);
    if (isTransientStatus(answer.status)) throw unexpectedStatus(answer.url, answer.status);
    return answer;
  }

  /** Sends a form, once. Any status comes back. */
  postForm(url: URL, form: Readonly<Record<string, string>>): Promise<Answer> {
    const request = this.#request(url, undefined, 0, this.#settings.timeoutSeconds || DEFAULT_TIMEOUT_SECONDS);
    const headers = { accept: "application/json", "content-type": "application/x-www-form-urlencoded" };
    const body = Buffer.from(new URLSearchParams(form).toString());
    return this.#client.send({ ...request, method: "POST", headers, body }, MAX_DOCUMENT_BYTES).catch(rethrowAsFailure);
  }

  /** Writes what a URL holds to a file. */
  async download(download: Download): Promise<void> {
    const { url, status } = await this.tryDownload(download);
    if (status !== 200) throw unexpectedStatus(url, status);
  }

  /** As `download`, but any status comes back. The file is written only for 200. */
  async tryDownload({ url, path, maxBytes, authorize, retries, progress }: Download): Promise<Head> {
    const { downloadRetries = DEFAULT_RETRIES } = this.#settings;
    const request = this.#request(url, authorize, retries ?? downloadRetries, DOWNLOAD_TIMEOUT_SECONDS);
    const saved = this.#client.stream(request, async (response) => {
      if (response.status !== 200) return response;
      const size = Number(response.headers["content-length"]) || undefined;
      await save({ name: publicAddress(response.url), chunks: response.body, size }, path, maxBytes, progress);
      return response;
    });
    return saved.catch(rethrowAsFailure);
  }

  #request(url: URL, authorize: Authorize | undefined, retries: number, timeoutSeconds: number): HttpRequest {
    return {
      url,
      credentials: async (target) => ({ authorization: await authorize?.(target) }),
      timeoutMs: timeoutSeconds * 1000,
      retry: { limit: retries, shortestWaitMs: 250, longestWaitMs: 30_000 },
      signal: this.signal,
    };
  }
}
