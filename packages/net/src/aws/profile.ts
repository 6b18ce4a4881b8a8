// AWS's SDK takes the folder, the environment and the standard streams of this process for some of what a profile can
// name, and has no option for others. Those sources of keys are followed here, and all others are left to the SDK.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { NetworkError } from "../error.ts";
import { keysFromProcess, type AwsKeys, type AwsPlace } from "./process.ts";

type Profile = Readonly<Record<string, string | undefined>>;
type Fetch = () => Promise<AwsKeys>;

/** The profiles of one pair of AWS's shared files, as the SDK's `loadSharedConfigFiles` gives them. */
export interface AwsProfiles {
  readonly configFile: Readonly<Record<string, Profile | undefined>>;
  readonly credentialsFile: Readonly<Record<string, Profile | undefined>>;
}

/** A role to assume, under the names that STS has for its parameters. */
export interface AwsRole {
  readonly RoleArn: string;
  readonly RoleSessionName: string;
  readonly ExternalId?: string | undefined;
  readonly DurationSeconds?: number | undefined;
}

/** The calls to STS that a profile may need. */
export interface AwsRoles {
  withKeys(keys: AwsKeys, role: AwsRole): Promise<AwsKeys>;
  withToken(token: string, role: AwsRole): Promise<AwsKeys>;
}

function roleOf(RoleArn: string, profile: Profile): AwsRole {
  return {
    RoleArn,
    RoleSessionName: profile.role_session_name ?? `swale-${Date.now()}`,
    ExternalId: profile.external_id,
    DurationSeconds: profile.duration_seconds ? Number.parseInt(profile.duration_seconds, 10) : undefined,
  };
}

function keysInEnvironment(name: string, { environment }: AwsPlace): AwsKeys {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey, AWS_SESSION_TOKEN } = environment;
  if (accessKeyId && secretAccessKey)
    return { accessKeyId, secretAccessKey, sessionToken: AWS_SESSION_TOKEN || undefined };
  throw new NetworkError(`The profile "${name}" takes its keys from the environment, which has none.`);
}

/**
 * How to get the keys of a profile, if they start at a `credential_process`, a `web_identity_token_file` or the
 * environment, be that through any number of roles. Undefined for any other profile, which the SDK's `fromIni` can take.
 */
export function awsProfileKeys(
  files: AwsProfiles,
  wanted: string,
  place: AwsPlace,
  roles: AwsRoles,
): Fetch | undefined {
  const visited = new Set<string>();

  function follow(name: string): Fetch | undefined {
    if (visited.has(name)) return undefined;
    visited.add(name);
    const profile: Profile = { ...files.configFile[name], ...files.credentialsFile[name] };
    const { role_arn: arn, source_profile: source, web_identity_token_file: tokenFile } = profile;
    const assuming = (fetch: Fetch | undefined): Fetch | undefined => {
      if (!fetch || !arn) return fetch;
      return async () => {
        if (profile.mfa_serial)
          throw new NetworkError(
            `The profile "${name}" has an mfa_serial. Have a credential_process ask for the code.`,
          );
        return roles.withKeys(await fetch(), roleOf(arn, profile));
      };
    };

    const hasKeys = profile.aws_access_key_id !== undefined && profile.aws_secret_access_key !== undefined;
    // The keys of a profile that is another's source win over its own role.
    if (hasKeys && name !== wanted) return undefined;
    if (arn && source) return assuming(follow(source));
    if (profile.credential_source && (arn || name !== wanted))
      return profile.credential_source === "Environment"
        ? assuming(async () => keysInEnvironment(name, place))
        : undefined;
    if (hasKeys) return undefined;
    if (arn && tokenFile) {
      // The file is read at each renewal, since its token is rotated.
      const token = async (): Promise<string> => (await readFile(resolve(place.directory, tokenFile), "utf8")).trim();
      return async () => roles.withToken(await token(), roleOf(arn, profile));
    }
    const command = profile.credential_process;
    return command ? assuming(() => keysFromProcess(name, command, place)) : undefined;
  }

  return follow(wanted);
}
