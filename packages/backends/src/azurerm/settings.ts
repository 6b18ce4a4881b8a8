import type { BlockBlobUploadOptions } from "@azure/storage-blob";
import { chosenCloud, type CloudChoice } from "../azure/clouds.ts";
import type { RemoteOptions } from "../remote/service.ts";
import { invalidSetting, Settings, type BackendArguments } from "../settings/arguments.ts";
import { customerKey } from "../settings/customer-key.ts";
import type { Place } from "../settings/files.ts";

/** The options of each request that reads or writes a blob's content or metadata. */
export type BlobEncryption = Pick<BlockBlobUploadOptions, "customerProvidedKey" | "encryptionScope">;

/** The credentials are read from `settings` where they are used. */
export interface AzurermSettings extends Place {
  readonly cloud: CloudChoice;
  readonly account: string;
  readonly container: string;
  /** The name of the default workspace's blob. */
  readonly key: string;
  readonly snapshot: boolean;
  readonly encryption: BlobEncryption;
  readonly timeoutMs: number | undefined;
}

/** The longest that a timer can run. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

function encryptionOf(settings: Settings): BlobEncryption {
  const given = settings.text("customer_provided_key", "ARM_CUSTOMER_PROVIDED_KEY");
  // The second variable is OpenTofu's spelling.
  const encryptionScope = settings.text("encryption_scope", "ARM_ENCRYPTION_SCOPE", "ARM_ENCYRPTION_SCOPE");
  if (given === undefined) return { encryptionScope };
  if (encryptionScope) throw invalidSetting('Give "customer_provided_key" or "encryption_scope", not both.');
  const { key, sha256 } = customerKey("customer_provided_key", given.trim());
  return { customerProvidedKey: { encryptionKey: key, encryptionKeySha256: sha256, encryptionAlgorithm: "AES256" } };
}

export function azurermSettings(given: BackendArguments, options: RemoteOptions): AzurermSettings {
  const { environment = process.env, directory = "" } = options;
  const settings = new Settings(given, environment);
  const account = settings.required("storage_account_name");
  if (!/^[a-z\d]{3,24}$/i.test(account)) {
    throw invalidSetting('"storage_account_name" must be 3 to 24 letters and digits.');
  }
  const container = settings.required("container_name");
  if (!/^\$?[a-z\d-]{3,63}$/.test(container)) {
    throw invalidSetting('"container_name" must be 3 to 63 small letters, digits and hyphens.');
  }
  const key = settings.required("key");
  // A URL drops such parts, so the name could leave the container.
  if (key.split(/[\\/]/).includes("..")) throw invalidSetting('"key" must not have ".." as a folder.');
  if (key === ".") throw invalidSetting('"key" must be the name of a blob, such as "app.tfstate".');
  const seconds = settings.count("timeout_seconds", "ARM_TIMEOUT_SECONDS");
  return {
    settings,
    directory,
    cloud: chosenCloud(settings),
    account: account.toLowerCase(),
    container,
    key,
    snapshot: settings.flag("snapshot", "ARM_SNAPSHOT") ?? false,
    encryption: encryptionOf(settings),
    timeoutMs: seconds ? Math.min(seconds * 1000, LONGEST_TIMEOUT_MS) : options.timeoutMs,
  };
}
