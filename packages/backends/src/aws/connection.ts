import { readFile } from "node:fs/promises";
import type { STSClientConfig } from "@aws-sdk/client-sts";
import { openAgents, proxiesIn, type Agents } from "@swale/net";
import { failure } from "../failure.ts";
import { invalidSetting, type Settings } from "../settings/arguments.ts";
import { pathIn } from "../settings/files.ts";
import { credentialsOf, type Credentials } from "./credentials.ts";
import { resolveEndpoints, type Endpoints, type Service } from "./endpoints.ts";
import type { AwsSettings } from "./settings.ts";
import type * as Sdk from "./aws-sdk.ts";

/** The SDK, and what its clients need to use a block's credentials, endpoints and proxies. */
export interface AwsConnection {
  readonly sdk: typeof Sdk;
  readonly endpoints: Endpoints;
  readonly configFor: (service: Service) => Config & { readonly credentials: Credentials };
  readonly close: () => void;
}

type Config = Pick<
  STSClientConfig,
  "region" | "retryMode" | "maxAttempts" | "useFipsEndpoint" | "useDualstackEndpoint" | "ignoreConfiguredEndpointUrls"
> & {
  readonly endpoint: string | undefined;
  readonly requestHandler: Sdk.NodeHttpHandler;
};

/** The block's own proxies and authorities win over the environment's. */
async function agentsOf(options: AwsSettings): Promise<Agents> {
  const { settings } = options;
  const bundle = settings.text("custom_ca_bundle", "AWS_CA_BUNDLE");
  const tls = {
    ca: bundle && (await readFile(pathIn(options, bundle))),
    rejectUnauthorized: !settings.flag("insecure"),
  };
  const inherited = proxiesIn(settings.environment);
  const proxies = {
    http: settings.exactText("http_proxy") ?? inherited.http,
    https: settings.exactText("https_proxy") ?? inherited.https,
    except: settings.text("no_proxy") ?? inherited.except,
  };
  return openAgents({ environment: settings.environment, tls, proxies });
}

function configOf(options: AwsSettings, service: Service, requestHandler: Sdk.NodeHttpHandler): Config {
  const { settings } = options;
  const endpoint = options.endpoints.get(service);
  return {
    region: (service === "sts" && settings.text("sts_region")) || options.region,
    endpoint,
    ignoreConfiguredEndpointUrls: true,
    retryMode: options.retryMode,
    maxAttempts: options.retries + 1,
    useFipsEndpoint: !endpoint && settings.flag("use_fips_endpoint", "AWS_USE_FIPS_ENDPOINT"),
    useDualstackEndpoint: !endpoint && settings.flag("use_dualstack_endpoint", "AWS_USE_DUALSTACK_ENDPOINT"),
    requestHandler,
  };
}

async function checkAccount(sdk: typeof Sdk, settings: Settings, config: STSClientConfig): Promise<void> {
  const [allowed, forbidden] = [settings.list("allowed_account_ids"), settings.list("forbidden_account_ids")];
  if (allowed.length === 0 && forbidden.length === 0) return;
  if (allowed.length > 0 && forbidden.length > 0) {
    throw invalidSetting('Give "allowed_account_ids" or "forbidden_account_ids", not both.');
  }
  const { Account = "" } = await new sdk.STSClient(config).send(new sdk.GetCallerIdentityCommand());
  if (allowed.length > 0 ? allowed.includes(Account) : !forbidden.includes(Account)) return;
  const rule = allowed.length > 0 ? 'not in "allowed_account_ids"' : 'in "forbidden_account_ids"';
  throw failure("AWS account not allowed", `The credentials are for account ${Account}, which is ${rule}. Use others.`);
}

/** Loads the SDK, and checks the account if the block restricts that. `owner` names the block in a failure. */
export async function connectToAws(options: AwsSettings, owner: string): Promise<AwsConnection> {
  const { settings, directory, programs } = options;
  // Otherwise each client warns on standard error when Node is older than the SDK's future releases will need.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const sdk = await import("./aws-sdk.ts");
  const endpoints = await resolveEndpoints(sdk, options, options.endpoints);
  const agents = await agentsOf(options);
  const timeouts = { connectionTimeout: options.timeoutMs, socketTimeout: options.timeoutMs };
  const requestHandler = new sdk.NodeHttpHandler({ httpAgent: agents.http, httpsAgent: agents.https, ...timeouts });
  const config = (service: Service): Config => configOf({ ...options, endpoints }, service, requestHandler);
  const close = (): void => agents.destroy();
  try {
    const credentials = credentialsOf({ sdk, settings, directory, programs, clientConfig: config("sts") }, owner);
    await checkAccount(sdk, settings, { ...config("sts"), credentials });
    return { sdk, endpoints, configFor: (service) => ({ ...config(service), credentials }), close };
  } catch (fault) {
    close();
    throw fault;
  }
}
