import type { Agent, IncomingHttpHeaders } from "node:http";
import { agentFor } from "@swale/backends";
import { Failure, messageOf } from "../failure.ts";
import { MAX_DOCUMENT_BYTES } from "../limits.ts";
import type { Report } from "../parallel.ts";
import type { Body } from "./body.ts";
import { bearerOf, type CredentialSettings } from "./credentials.ts";
import type { Request, Response } from "./send.ts";
import { shown } from "./urls.ts";

export interface NetworkSettings extends CredentialSettings {
  /** Of `host` blocks, which take the place of discovery: by host, the URL of each service. */
  readonly services?: ReadonlyMap<string, ReadonlyMap<string, string>> | undefined;
  readonly retries?: number | undefined;
  readonly timeoutSeconds?: number | undefined;
  readonly downloadRetries?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** An answer that is small enough to hold. */
export interface Answer {
  readonly url: URL;
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly bytes: Buffer;
}

export interface Download {
  readonly url: URL;
  readonly path: string;
  readonly maxBytes: number;
  readonly authorize?: Request["authorize"];
  readonly retries?: number | undefined;
  readonly progress?: Report | undefined;
}

const DEFAULT_RETRIES = 2;
const DEFAULT_TIMEOUT_SECONDS = 10;
const DOWNLOAD_TIMEOUT_SECONDS = 60;
const MAX_PAUSE_MS = 30_000;

export function unexpectedStatus(url: URL, status: number, remedy = ""): Failure {
  const isTransient = status === 429 || (status >= 500 && status !== 501);
  return new Failure(`${shown(url)} answered with status ${status}. ${remedy}`.trim(), isTransient);
}

function bodyOf({ url, message }: Response): Body {
  return { name: shown(url), chunks: message, size: Number(message.headers["content-length"]) || undefined };
}

/** HTTP with the user's proxies, tokens and retries. It costs nothing until its first request. */
export class Network {
  readonly #settings: NetworkSettings;
  readonly #bearers = new Map<string, Promise<string | undefined>>();
  readonly #agents = new Map<string, Promise<Agent>>();

  constructor(settings: NetworkSettings) {
    this.#settings = settings;
  }

  get environment(): NodeJS.ProcessEnv {
    return this.#settings.environment;
  }

  get signal(): AbortSignal | undefined {
    return this.#settings.signal;
  }

  /** What the `host` block of this host says, if it has one. */
  fixedServices(host: string): ReadonlyMap<string, string> | undefined {
    return this.#settings.services?.get(host);
  }

  bearer(host: string): Promise<string | undefined> {
    const bearer = this.#bearers.get(host) ?? bearerOf(host, this.#settings);
    this.#bearers.set(host, bearer);
    return bearer;
  }

  /** One for each origin, so that requests share their connections. */
  agentFor(url: URL): Promise<Agent> {
    const agent =
      this.#agents.get(url.origin) ??
      agentFor(url, this.environment).catch((fault: unknown) => {
        throw new Failure(`${shown(url)} could not be reached. ${messageOf(fault)}`);
      });
    this.#agents.set(url.origin, agent);
    return agent;
  }

  /** Any status comes back, but for those that are worth another try. */
  async get(url: URL, authorize?: Request["authorize"]): Promise<Answer> {
    const { retries = DEFAULT_RETRIES, timeoutSeconds, signal } = this.#settings;
    const { within } = await import("./body.ts");
    const request = { url, authorize, timeoutSeconds: timeoutSeconds || DEFAULT_TIMEOUT_SECONDS, signal };
    return this.#retrying(request, retries, async (response) => {
      const { statusCode: status = 0, headers } = response.message;
      const failure = unexpectedStatus(response.url, status);
      if (failure.transient) throw failure;
      const chunks: Uint8Array[] = [];
      for await (const chunk of within(MAX_DOCUMENT_BYTES, bodyOf(response))) chunks.push(chunk);
      return { url: response.url, status, headers, bytes: Buffer.concat(chunks) };
    });
  }

  async download({ url, path, maxBytes, authorize, retries, progress }: Download): Promise<void> {
    const { downloadRetries = DEFAULT_RETRIES, signal } = this.#settings;
    const { save } = await import("./body.ts");
    const request = { url, authorize, timeoutSeconds: DOWNLOAD_TIMEOUT_SECONDS, signal };
    await this.#retrying(request, retries ?? downloadRetries, (response) => {
      const { statusCode = 0 } = response.message;
      if (statusCode !== 200) throw unexpectedStatus(response.url, statusCode);
      return save(bodyOf(response), path, maxBytes, progress);
    });
  }

  async #retrying<T>(request: Request, retries: number, read: (response: Response) => Promise<T>): Promise<T> {
    const [{ send }, { setTimeout }] = await Promise.all([import("./send.ts"), import("node:timers/promises")]);
    for (let tried = 0; ; tried++) {
      let response: Response | undefined;
      try {
        response = await send((url) => this.agentFor(url), request);
        return await read(response);
      } catch (fault) {
        response?.message.destroy();
        if (!(fault instanceof Failure && fault.transient) || tried >= retries || request.signal?.aborted) throw fault;
        const asked = Number(response?.message.headers["retry-after"]) * 1000;
        const pause = Math.min(asked >= 0 ? asked : 250 * 2 ** tried, MAX_PAUSE_MS);
        await setTimeout(pause, undefined, { signal: request.signal }).catch(() => Promise.reject(fault));
      }
    }
  }
}
