import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { AuthClient, OAuth2ClientOptions } from "google-auth-library";
import type { Environment } from "../environment.ts";
import { NetworkError } from "../error.ts";
import { fieldsIn, isFields, type Fields } from "../fields.ts";
import { fetchThrough } from "../http/fetch.ts";
import { BaseExternalAccountClient, GoogleAuth, Impersonated, OAuth2Client } from "./google-auth.ts";
import type { GoogleIdentity } from "./credentials.ts";
import type { ServiceClient } from "../http/service-client.ts";

const ALL_OF_CLOUD = "https://www.googleapis.com/auth/cloud-platform";
const METADATA_HOST = "169.254.169.254";
const IMPERSONATION_URL = /^(https?:\/\/[^/]+)\/v1\/projects\/-\/serviceAccounts\/([^/]+):generateAccessToken$/;

type AuthClientOptions = Pick<OAuth2ClientOptions, "transporterOptions" | "universeDomain">;

/** The file that holds a federated token is named from the root module's folder. */
function withFilesFrom(directory: string, key: Fields | undefined): Fields | undefined {
  if (isFields(key?.source_credentials))
    return { ...key, source_credentials: withFilesFrom(directory, key.source_credentials) };
  const source = key?.credential_source;
  if (!isFields(source) || typeof source.file !== "string") return key;
  return { ...key, credential_source: { ...source, file: resolve(directory, source.file) } };
}

function fromKey(key: unknown, options: AuthClientOptions): AuthClient {
  if (!isFields(key)) throw new NetworkError("The credentials are neither a JSON object nor a file that holds one.");
  if (key.type === "impersonated_service_account") return fromImpersonation(key, options);
  if (isFields(key.credential_source) && key.credential_source.certificate) {
    throw new NetworkError("Federation with an X.509 certificate is not supported. Use an access token instead.");
  }
  const authClient = new GoogleAuth({ scopes: ALL_OF_CLOUD }).fromJSON(key, { ...options });
  // The library has no option for the transport of a federated token's exchange, which would miss the user's proxy.
  if (authClient instanceof BaseExternalAccountClient)
    authClient["stsCredential"]["transporter"] = authClient.transporter;
  return authClient;
}

/** For this type of file the library would not pass the options on, and its requests would miss the user's proxy. */
function fromImpersonation(key: Fields, options: AuthClientOptions): AuthClient {
  const [, endpoint, targetPrincipal] = IMPERSONATION_URL.exec(String(key.service_account_impersonation_url)) ?? [];
  if (!targetPrincipal) throw new NetworkError("The credentials have no valid service_account_impersonation_url.");
  const delegates = Array.isArray(key.delegates) ? key.delegates.map(String) : [];
  const sourceClient = fromKey(key.source_credentials, options);
  return new Impersonated({ sourceClient, endpoint, targetPrincipal, delegates, targetScopes: [ALL_OF_CLOUD] });
}

function fromToken(token: string, options: AuthClientOptions): AuthClient {
  if (!/^[!-~]+$/.test(token)) throw new NetworkError("The access token holds a space or a character that none has.");
  return new OAuth2Client({ ...options, credentials: { access_token: token } });
}

/** The library's own client for this would send the request to the user's proxy. */
function fromMetadata(environment: Environment, client: ServiceClient, options: AuthClientOptions): AuthClient {
  const host = environment.GCE_METADATA_HOST || METADATA_HOST;
  const url = new URL(`http://${host}/computeMetadata/v1/instance/service-accounts/default/token`);
  const authClient = new OAuth2Client(options);
  authClient.refreshHandler = async () => {
    const answer = await client
      .send({ url, headers: { "metadata-flavor": "Google" } })
      .catch(() => undefined)
      .finally(() => client.close());
    const { access_token, expires_in } = (answer?.status === 200 && fieldsIn(answer.body.toString())) || {};
    if (typeof access_token === "string") return { access_token, expiry_date: Date.now() + Number(expires_in) * 1000 };
    throw new NetworkError(
      `No credentials were given, and the metadata service at ${host} gave none. ` +
        'Run "gcloud auth application-default login", or name a file of them in GOOGLE_APPLICATION_CREDENTIALS.',
    );
  };
  return authClient;
}

/** The file of application default credentials, if there is one. */
function defaultKey({ environment, directory = "" }: GoogleIdentity): string | undefined {
  const { GOOGLE_APPLICATION_CREDENTIALS: given, CLOUDSDK_CONFIG, APPDATA = "", HOME } = environment;
  const named = given && resolve(directory, given);
  if (named && !existsSync(named)) throw new NetworkError("GOOGLE_APPLICATION_CREDENTIALS names no file that exists.");
  const settings = process.platform === "win32" ? APPDATA : join(HOME || homedir(), ".config");
  const path =
    named || resolve(directory, CLOUDSDK_CONFIG || join(settings, "gcloud"), "application_default_credentials.json");
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

function ownClient(identity: GoogleIdentity, client: ServiceClient, options: AuthClientOptions): AuthClient {
  if (identity.accessToken !== undefined) return fromToken(identity.accessToken.trim(), options);
  const key = identity.key ?? defaultKey(identity);
  if (key !== undefined) return fromKey(withFilesFrom(identity.directory ?? "", fieldsIn(key)), options);
  return fromMetadata(identity.environment, client.forMetadata(), options);
}

/** The client of Google's library for this identity. All its requests go through `client`, which does the retries. */
export function authClientOf(identity: GoogleIdentity, client: ServiceClient): AuthClient {
  const fetchImplementation = fetchThrough((request) => client.send(request));
  const own = ownClient(identity, client, {
    transporterOptions: { fetchImplementation, retryConfig: { shouldRetry: () => false } },
    ...(identity.universe && { universeDomain: identity.universe }),
  });
  own.quotaProjectId = identity.environment.GOOGLE_CLOUD_QUOTA_PROJECT || own.quotaProjectId;
  if (!identity.impersonate) return own;
  const { account, delegates, scope } = identity.impersonate;
  return new Impersonated({
    sourceClient: own,
    targetPrincipal: encodeURIComponent(account).replace("%40", "@"),
    delegates: delegates.map((delegate) => `projects/-/serviceAccounts/${delegate}`),
    targetScopes: [scope],
  });
}
