import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { awsProfileKeys, type AwsRoles } from "@swale/net";
import type { Network } from "../../network/network.ts";
import { fromNodeProviderChain, fromTemporaryCredentials, fromWebToken, loadSharedConfigFiles } from "./s3-client.ts";
import type { S3ClientConfig } from "./s3-client.ts";

type Credentials = S3ClientConfig["credentials"];

/** What the clients that fetch credentials share with the one for S3. Without it, they would pass by the user's proxy. */
type ClientConfig = Pick<S3ClientConfig, "requestHandler" | "region">;

function rolesThrough(clientConfig: ClientConfig, { environment }: Network): AwsRoles {
  const endpoint = environment.AWS_ENDPOINT_URL_STS || environment.AWS_ENDPOINT_URL;
  const sts = { ...clientConfig, ...(endpoint && { endpoint }) };
  return {
    withKeys: (masterCredentials, params) =>
      fromTemporaryCredentials({ masterCredentials, params, clientConfig: sts })(),
    withToken: (webIdentityToken, { RoleArn: roleArn, RoleSessionName: roleSessionName }) =>
      fromWebToken({ roleArn, roleSessionName, webIdentityToken, clientConfig: sts })(),
  };
}

/** Searches as the AWS CLI does, with the root module's folder and environment in place of this process's. */
async function search(named: string | undefined, network: Network, clientConfig: ClientConfig): Promise<Credentials> {
  const { directory, environment, programs } = network;
  const home = environment.HOME || homedir();
  const pathOf = (path: string): string =>
    resolve(
      directory,
      path.replace(/^~(?=[\\/])/, () => home),
    );
  const files = {
    filepath: pathOf(environment.AWS_SHARED_CREDENTIALS_FILE || join(home, ".aws", "credentials")),
    configFilepath: pathOf(environment.AWS_CONFIG_FILE || join(home, ".aws", "config")),
  };
  const profile = named ?? (environment.AWS_PROFILE || undefined);
  const [place, roles] = [{ directory, environment, programs }, rolesThrough(clientConfig, network)];
  const tokenFile = environment.AWS_WEB_IDENTITY_TOKEN_FILE;
  return (
    awsProfileKeys(await loadSharedConfigFiles(files), profile ?? "default", place, roles) ??
    fromNodeProviderChain({
      ...files,
      profile,
      webIdentityTokenFile: tokenFile && pathOf(tokenFile),
      roleArn: environment.AWS_ROLE_ARN,
      roleSessionName: environment.AWS_ROLE_SESSION_NAME,
      clientConfig: { requestHandler: clientConfig.requestHandler },
    })
  );
}

/** Keys in the URL win, then its profile, then keys in the environment. */
export async function credentialsOf(
  query: URLSearchParams,
  network: Network,
  clientConfig: ClientConfig,
): Promise<Credentials> {
  const { environment } = network;
  const profile = query.get("aws_profile") || undefined;
  if (profile && !query.has("aws_access_key_id")) return search(profile, network, clientConfig);
  const [accessKeyId, secretAccessKey, sessionToken] = query.has("aws_access_key_id")
    ? ["aws_access_key_id", "aws_access_key_secret", "aws_access_token"].map((name) =>
        query.get(name)?.replaceAll(" ", "+"),
      )
    : [environment.AWS_ACCESS_KEY_ID, environment.AWS_SECRET_ACCESS_KEY, environment.AWS_SESSION_TOKEN];
  return accessKeyId && secretAccessKey
    ? { accessKeyId, secretAccessKey, sessionToken: sessionToken || undefined }
    : search(profile, network, clientConfig);
}
