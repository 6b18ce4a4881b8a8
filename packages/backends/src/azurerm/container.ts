import type { BlockBlobClient as Blob, ContainerClient as Container } from "@azure/storage-blob";
import type { ServiceClient } from "@swale/net";
import {
  AnonymousCredential,
  BlockBlobClient,
  ContainerClient,
  StorageSharedKeyCredential,
} from "../azure/azure-sdk.ts";
import { describeCloud } from "../azure/clouds.ts";
import { storageClient } from "../azure/http.ts";
import { armText } from "../azure/secrets.ts";
import { signIn, type SignIn } from "../azure/sign-in.ts";
import { invalidSetting } from "../settings/arguments.ts";
import { findAccount, type Account } from "./account.ts";
import type { AzurermSettings } from "./settings.ts";

/** A container, and what it is called whichever credentials and endpoint reach it. */
export interface Connection {
  readonly container: Container;
  readonly location: string;
  readonly blobNamed: (name: string) => Blob;
}

/** What is left of a blob's name in a URL, which drops each "." that stands as a folder. */
export function withoutDots(name: string): string {
  return name
    .split("/")
    .filter((part) => part !== ".")
    .join("/");
}

/** Authorizes with the first of these: an access key, a SAS token, Entra ID, the key that Entra ID may look up. */
export async function connect(options: AzurermSettings, client: ServiceClient): Promise<Connection> {
  const { settings } = options;
  const cloud = await describeCloud(options.cloud, client);
  let signingIn: Promise<SignIn> | undefined;
  let finding: Promise<Account> | undefined;
  const subscription = armText(options, "subscription_id");
  const signedIn = (): Promise<SignIn> => (signingIn ??= signIn({ place: options, cloud, client, subscription }));
  const account = async (): Promise<Account> => (finding ??= findAccount(options, cloud, await signedIn(), client));

  const usual = `https://${options.account}.blob.${cloud.storageSuffix}`;
  const mustLookUp = settings.flag("lookup_blob_endpoint", "ARM_USE_DNS_ZONE_ENDPOINT");
  const endpoint = mustLookUp ? await (await account()).blobEndpoint() : usual;
  const url = `${endpoint.replace(/\/$/, "")}/${options.container}`;
  // The client does the retries.
  const pipeline = { httpClient: storageClient(client), retryOptions: { maxTries: 1 } };
  function open(credential: Container["credential"], query = ""): Connection {
    const container = new ContainerClient(url + query, credential, pipeline);
    // Escaped slashes, which is how OpenTofu sends every name, keep the dots in the URL.
    const blobNamed = (name: string): Blob =>
      withoutDots(name) === name
        ? container.getBlockBlobClient(name)
        : new BlockBlobClient(`${url}/${encodeURIComponent(name)}${query}`, credential, pipeline);
    return { container, location: `${usual}/${options.container}`, blobNamed };
  }

  const [key, sas] = [armText(options, "access_key")?.trim(), armText(options, "sas_token")?.trim()];
  if (key && !/^[A-Za-z\d+/]+=*$/.test(key)) throw invalidSetting('"access_key" must be in base64, as Azure gives it.');
  if (!key && sas) return open(new AnonymousCredential(), `?${sas.replace(/^\?/, "")}`);
  if (!key && settings.flag("use_azuread_auth", "ARM_USE_AZUREAD")) return open((await signedIn()).credential);
  return open(new StorageSharedKeyCredential(options.account, key || (await (await account()).accessKey())));
}
