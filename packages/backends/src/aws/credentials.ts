import { readFile } from "node:fs/promises";
import type { STSClientConfig } from "@aws-sdk/client-sts";
import { awsProfileKeys, type AwsRoles, type ProgramSettings } from "@swale/net";
import { failure, wordsOf } from "../failure.ts";
import { invalidSetting, Settings } from "../settings/arguments.ts";
import { pathIn } from "../settings/files.ts";
import { namedProfile, sharedFiles } from "./profile.ts";
import { assumedRole, roleParameters } from "./roles.ts";
import type * as Sdk from "./aws-sdk.ts";

/** Fetches AWS credentials. */
export type Credentials = ReturnType<typeof Sdk.fromIni>;

type ProfileOptions = NonNullable<Parameters<typeof Sdk.fromIni>[0]>;

/** What the search for credentials may use. */
export interface Sources {
  readonly sdk: typeof Sdk;
  readonly settings: Settings;
  readonly directory: string;
  readonly programs: ProgramSettings | undefined;
  /** For each call to STS. */
  readonly clientConfig: STSClientConfig;
}

function fixed(accessKeyId?: string, secretAccessKey?: string, sessionToken?: string): Credentials | undefined {
  if (!accessKeyId || !secretAccessKey) return undefined;
  return async () => ({ accessKeyId, secretAccessKey, sessionToken: sessionToken || undefined });
}

function webIdentity(sources: Sources, role: Settings): Credentials {
  const { AWS_ROLE_ARN: arn, AWS_ROLE_SESSION_NAME: session } = role.environment;
  const { RoleArn = "", RoleSessionName, DurationSeconds, Policy, PolicyArns } = roleParameters(role, { arn, session });
  // The file is read at each renewal, since its token is rotated.
  const token = async (): Promise<string> =>
    role.text("web_identity_token", "AWS_WEB_IDENTITY_TOKEN") ??
    readFile(pathIn(sources, role.required("web_identity_token_file", "AWS_WEB_IDENTITY_TOKEN_FILE")), "utf8");
  return async () =>
    sources.sdk.fromWebToken({
      roleArn: RoleArn,
      roleSessionName: RoleSessionName,
      durationSeconds: DurationSeconds,
      policy: Policy,
      policyArns: PolicyArns,
      webIdentityToken: (await token()).trim(),
      clientConfig: sources.clientConfig,
    })();
}

/** A profile may hold keys, a role, a single sign-on session or a process. */
function profiles(sources: Sources, profile: string): Credentials[] {
  const { sdk, clientConfig, directory, programs, settings } = sources;
  const roles: AwsRoles = {
    withKeys: (masterCredentials, params) =>
      sdk.fromTemporaryCredentials({ masterCredentials, params, clientConfig })(),
    withToken: (webIdentityToken, { RoleArn: roleArn, RoleSessionName: roleSessionName }) =>
      sdk.fromWebToken({ roleArn, roleSessionName, webIdentityToken, clientConfig })(),
  };
  const roleAssumer: ProfileOptions["roleAssumer"] = (keys, role) => roles.withKeys(keys, role);
  // The clients for signing on get the proxies and authorities, and not the region or the endpoint of STS.
  const connection = { requestHandler: clientConfig.requestHandler };
  const clients = { roleAssumer, clientConfig: connection, parentClientConfig: connection };
  const place = { directory, environment: settings.environment, programs };
  return sharedFiles(sources).map((files) => async () => {
    const own = awsProfileKeys(await sdk.loadSharedConfigFiles(files), profile, place, roles);
    return (own ?? sdk.fromIni({ ...files, ...clients, profile }))();
  });
}

/** What the machine itself offers: a container's role, or else an instance's. */
function machine(sources: Sources): Credentials[] {
  const { sdk, settings } = sources;
  const { environment } = settings;
  if (environment.AWS_CONTAINER_CREDENTIALS_RELATIVE_URI || environment.AWS_CONTAINER_CREDENTIALS_FULL_URI) {
    const tokenFile = environment.AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE;
    // For an option that is undefined, the SDK would take the variable of this process.
    return [
      sdk.fromHttp({
        awsContainerCredentialsRelativeUri: environment.AWS_CONTAINER_CREDENTIALS_RELATIVE_URI ?? "",
        awsContainerCredentialsFullUri: environment.AWS_CONTAINER_CREDENTIALS_FULL_URI ?? "",
        awsContainerAuthorizationToken: environment.AWS_CONTAINER_AUTHORIZATION_TOKEN ?? "",
        awsContainerAuthorizationTokenFile: tokenFile ? pathIn(sources, tokenFile) : "",
      }),
    ];
  }
  const disabled = [environment, process.env].some((each) => each.AWS_EC2_METADATA_DISABLED?.toLowerCase() === "true");
  return disabled || settings.flag("skip_metadata_api_check") ? [] : [sdk.fromInstanceMetadata({})];
}

/** The peers' order. It is not the SDK's, where AWS_PROFILE would win over keys in the environment. */
function baseCredentials(sources: Sources): Credentials {
  const { sdk, settings } = sources;
  const { environment } = settings;
  const [key, secret, profile] = [settings.text("access_key"), settings.text("secret_key"), settings.text("profile")];
  if (!key !== !secret) throw invalidSetting('Give "access_key" and "secret_key" together.');
  const role = settings.nested("assume_role_with_web_identity");
  if (role) return webIdentity(sources, role);
  const given = fixed(key, secret, settings.text("token"));
  if (given) return given;
  if (!profile) {
    const keys = fixed(environment.AWS_ACCESS_KEY_ID, environment.AWS_SECRET_ACCESS_KEY, environment.AWS_SESSION_TOKEN);
    if (keys) return keys;
    if (environment.AWS_WEB_IDENTITY_TOKEN_FILE) return webIdentity(sources, new Settings({}, environment));
  }
  // A profile that was asked for by name and is missing must not give way to the machine's role, in another account.
  const named = namedProfile(sources);
  return sdk.createCredentialChain(...profiles(sources, named || "default"), ...(named ? [] : machine(sources)));
}

/** Renewed shortly before they expire, and shared by all clients. `owner` starts the sentence of a failure. */
export function credentialsOf(sources: Sources, owner: string): Credentials {
  const { sdk, settings, clientConfig } = sources;
  const [masterCredentials, params] = [baseCredentials(sources), assumedRole(settings)];
  const fetch = params ? sdk.fromTemporaryCredentials({ masterCredentials, params, clientConfig }) : masterCredentials;
  let current: Awaited<ReturnType<Credentials>> | undefined;
  return async () => {
    if (current && (current.expiration?.getTime() ?? Infinity) - Date.now() > 300_000) return current;
    current = await fetch().catch((fault: unknown) => {
      const remedy = 'Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or check "profile" and the role to assume.';
      throw failure("No valid credential sources found", `${owner} has no credentials: ${wordsOf(fault)} ${remedy}`);
    });
    return current;
  };
}
