import type { ProgramSettings } from "@swale/net";
import { DEFAULT_TIMEOUT_MS, type RemoteOptions } from "../remote/service.ts";
import { invalidSetting, type Settings } from "../settings/arguments.ts";
import { givenEndpoints, type Endpoints, type Service } from "./endpoints.ts";

/** The arguments that say how to reach AWS, checked. */
export interface AwsSettings {
  /** For the arguments that are read where they are used. */
  readonly settings: Settings;
  readonly directory: string;
  readonly programs: ProgramSettings | undefined;
  readonly timeoutMs: number;
  readonly region: string;
  /** Only those that were given outright. See `resolveEndpoints`. */
  readonly endpoints: Endpoints;
  readonly retries: number;
  readonly retryMode: string | undefined;
}

/** Throws a `StateError` for an argument that is not valid. `services` are those that the block calls, besides STS. */
export function awsSettings(settings: Settings, options: RemoteOptions, services: readonly Service[]): AwsSettings {
  const { directory = "", programs, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const region = settings.required("region", "AWS_REGION", "AWS_DEFAULT_REGION");
  if (!/^[\w-]+$/.test(region)) throw invalidSetting('"region" must be a name such as "eu-west-1".');
  const retryMode = settings.text("retry_mode", "AWS_RETRY_MODE");
  if (retryMode && retryMode !== "standard" && retryMode !== "adaptive") {
    throw invalidSetting('"retry_mode" must be "standard" or "adaptive".');
  }
  // The SDK takes these from the environment alone, and to ignore one would send requests elsewhere than was asked.
  const onlyAsVariables = {
    AWS_EC2_METADATA_SERVICE_ENDPOINT: settings.text("ec2_metadata_service_endpoint"),
    AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE: settings.text("ec2_metadata_service_endpoint_mode"),
    AWS_ENDPOINT_URL_SSO: settings.nested("endpoints")?.text("sso"),
  };
  for (const [variable, value] of Object.entries(onlyAsVariables)) {
    if (value === undefined || value === settings.environment[variable]) continue;
    throw invalidSetting(`Swale takes one of these settings only from the environment. Set ${variable} to its value.`);
  }
  return {
    settings,
    directory,
    programs,
    timeoutMs,
    region,
    retryMode,
    retries: settings.count("max_retries") ?? 5,
    endpoints: givenEndpoints(settings, [...services, "sts"]),
  };
}
