import type { Environment } from "../environment.ts";
import { NetworkError } from "../error.ts";
import type { ServiceClient } from "../http/service-client.ts";

/** Who to be at Google Cloud. With neither a token nor a key, it is the application default credentials. */
export interface GoogleIdentity {
  readonly environment: Environment;
  /** Where relative paths start, as in `GOOGLE_APPLICATION_CREDENTIALS`. By default, the working folder. */
  readonly directory?: string | undefined;
  /** An OAuth access token. It wins over `key`. */
  readonly accessToken?: string | undefined;
  /** The JSON text of a service account's key, or of any other file of credentials that gcloud writes. */
  readonly key?: string | undefined;
  /** A service account to act as, through those in `delegates`, with one OAuth scope. */
  readonly impersonate?:
    { readonly account: string; readonly delegates: readonly string[]; readonly scope: string } | undefined;
  /** The domain of a sovereign cloud, in place of googleapis.com. */
  readonly universe?: string | undefined;
}

/** Gives the headers that authorize a request, with a token that is still valid. Rejects with a `NetworkError`. */
export type GoogleHeaders = () => Promise<Record<string, string>>;

/** Signs in to Google Cloud through `client`. It loads and asks nothing until headers are first wanted. */
export function googleCredentials(identity: GoogleIdentity, client: ServiceClient): GoogleHeaders {
  const open = async (): Promise<{ getRequestHeaders(): Promise<Headers> }> =>
    (await import("./sign-in.ts")).authClientOf(identity, client);
  let authClient: ReturnType<typeof open> | undefined;
  return async () => {
    try {
      authClient ??= open();
      return Object.fromEntries(await (await authClient).getRequestHeaders());
    } catch (fault) {
      // The library's error is not kept as the cause, since it holds the request with its secrets.
      const words = (fault instanceof Error ? fault.message : String(fault)).replace(/\p{Cc}+/gu, " ");
      throw new NetworkError(`Signing in to Google Cloud failed: ${words.replace(/[. ]+$/, "")}.`);
    }
  };
}
