import type { IncomingHttpHeaders } from "node:http";

/** How often a request is sent again after a failure that may pass, and how long the pauses are. */
export interface RetryPolicy {
  readonly limit: number;
  /** The first pause. Each is twice the last, unless the server asks for another with `Retry-After`. */
  readonly shortestWaitMs: number;
  readonly longestWaitMs: number;
}

/** One request. Redirects are followed, but never from HTTPS to HTTP, nor where they would turn a write into a GET. */
export interface HttpRequest {
  /** A user and a password in it are sent to its origin, unless there is another `Authorization` header. */
  readonly url: URL;
  /** GET if not given. */
  readonly method?: string | undefined;
  /** Headers for every host that the request is redirected to, so none may be a secret. Names are in lower case. */
  readonly headers?: Readonly<Record<string, string>> | undefined;
  /** The headers that may be secret. It is asked anew at each redirect, so that no secret follows one. */
  readonly credentials?: ((url: URL) => Promise<Credentials> | Credentials) | undefined;
  readonly body?: Buffer | undefined;
  /** How long the server may stay silent. A transfer that keeps moving has no time limit. */
  readonly timeoutMs: number;
  /** Without it, the request is sent once. */
  readonly retry?: RetryPolicy | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Headers by their names in lower case. One that is undefined is not sent. */
export type Credentials = Readonly<Record<string, string | string[] | undefined>>;

/** An answer of any status. */
export interface HttpResponse<Body> {
  /** After redirects. */
  readonly url: URL;
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Body;
  /** Whether this was a retry. An earlier try may then have taken effect although its answer was lost. */
  readonly repeated: boolean;
}

/** An answer whose body is still arriving. Reading it throws a `NetworkError` if it breaks off. */
export type StreamedResponse = HttpResponse<AsyncIterable<Uint8Array>>;

/** Whether a server that answers with this status may do better a moment later. */
export function isTransientStatus(status: number): boolean {
  return status === 429 || (status >= 500 && status !== 501);
}
