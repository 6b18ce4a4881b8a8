import { inspect } from "node:util";
import { expect, test, vi } from "vitest";
import { ACCESS_KEY, CLIENT, mockAzure, SECRET, SUBSCRIPTION, TENANT } from "./support/clouds/azure.ts";
import { bundle } from "./support/clouds/certificate.ts";
import { READ } from "./support/world.ts";

const PRINCIPAL = { tenant_id: TENANT, client_id: CLIENT };
const OIDC = { ...PRINCIPAL, use_oidc: true };
const LOOKUP = { resource_group_name: "team", subscription_id: SUBSCRIPTION };

/** Azure's library finds the CLI and the metadata service through the process's own environment. */
async function start(blobs) {
  const azure = await mockAzure(blobs);
  for (const name of ["PATH", "AZURE_POD_IDENTITY_AUTHORITY_HOST"]) vi.stubEnv(name, azure.environment[name]);
  for (const name of ["IDENTITY_ENDPOINT", "MSI_ENDPOINT", "AZURE_FEDERATED_TOKEN_FILE"]) vi.stubEnv(name, undefined);
  return azure;
}

test.for([
  ["secret", () => [{ ...PRINCIPAL, client_secret: SECRET }]],
  ["secret", () => [{}, { ARM_TENANT_ID: TENANT, ARM_CLIENT_ID: CLIENT, ARM_CLIENT_SECRET: SECRET }]],
  [
    "secret",
    ({ file }) => [
      {
        tenant_id: TENANT,
        client_id_file_path: file("id", `\uFEFF${CLIENT}\r\n`),
        client_secret_file_path: file("secret", Buffer.from(`\uFEFF${SECRET}\r\n`, "utf16le")),
      },
    ],
  ],
  ["certificate", () => [{ ...PRINCIPAL, client_certificate: bundle("").toString("base64"), client_secret: SECRET }]],
  [
    "certificate",
    ({ file }) => [
      { ...PRINCIPAL, client_certificate_path: file("a.pfx", bundle("pw")), client_certificate_password: "pw" },
    ],
  ],
  ["oidc-given", () => [{ ...OIDC, oidc_token: "oidc-given" }]],
  ["oidc-file", ({ file }) => [OIDC, { ARM_OIDC_TOKEN_FILE_PATH: file("token", "oidc-file\n") }]],
  [
    "oidc-actions-api://AzureADTokenExchange",
    ({ origin }) => [OIDC, { ACTIONS_ID_TOKEN_REQUEST_URL: `${origin}/?a=b`, ACTIONS_ID_TOKEN_REQUEST_TOKEN: "job" }],
  ],
  [
    "oidc-pipelines-7",
    ({ origin }) => [
      { ...OIDC, ado_pipeline_service_connection_id: "7" },
      { SYSTEM_OIDCREQUESTURI: origin, SYSTEM_ACCESSTOKEN: "job" },
    ],
  ],
  [
    "oidc-pipelines-7",
    ({ origin }) => [
      { ...OIDC, ado_service_connection_id: "7" },
      { SYSTEM_OIDCREQUESTURI: origin, SYSTEM_ACCESSTOKEN: "job" },
    ],
  ],
  [
    "oidc-pod",
    ({ file }) => [
      { use_aks_workload_identity: true },
      { AZURE_TENANT_ID: TENANT, AZURE_CLIENT_ID: CLIENT, AZURE_FEDERATED_TOKEN_FILE: file("token", "oidc-pod") },
    ],
  ],
  [`machine-${CLIENT}`, () => [{ use_msi: true, client_id: CLIENT }]],
  ["machine-own", ({ origin }) => [{ use_msi: true, msi_endpoint: `${origin}/oauth2/token` }]],
  ["cli", () => [{ tenant_id: TENANT, subscription_id: SUBSCRIPTION }]],
  // A block that is written for a pipeline also works on a laptop.
  ["cli", () => [OIDC]],
])("credentials %#: Entra ID signs in %s", async ([caller, settings]) => {
  const azure = await start();
  const [given, environment] = settings(azure);
  await azure.folder({ use_azuread_auth: true, ...given }, { environment }).open(READ);
  expect([...azure.callers]).toEqual([caller]);
});

const SIGNED_IN = { ...PRINCIPAL, client_secret: SECRET };
const USUAL = "acme.blob.core.windows.net/states/app.tfstate";

test.for([
  [{ access_key: ACCESS_KEY, sas_token: "sig=1", use_azuread_auth: true }, USUAL, "SharedKey"],
  [{ sas_token: "?sv=1&sig=a%2Bb", use_azuread_auth: true }, `${USUAL}?sv=1&sig=a%2Bb`, undefined],
  [{ ...SIGNED_IN, ...LOOKUP }, USUAL, "SharedKey"],
  [{ resource_group_name: "team" }, USUAL, "SharedKey"],
  [
    { ...SIGNED_IN, ...LOOKUP, lookup_blob_endpoint: true },
    "acme.z1.blob.storage.azure.net/states/app.tfstate",
    "SharedKey",
  ],
  [
    { ...SIGNED_IN, ...LOOKUP, metadata_host: "management.stack.test" },
    "acme.blob.stack.test/states/app.tfstate",
    "SharedKey",
  ],
  [
    { ...SIGNED_IN, use_azuread_auth: true, environment: "usgovernment" },
    "acme.blob.core.usgovcloudapi.net/states/app.tfstate",
    "Bearer",
  ],
])("settings %#: the blob's address and authorization", async ([given, address, scheme]) => {
  const azure = await start();
  await azure.folder(given).open(READ);
  const { url, headers } = azure.requests.at(-1);
  expect([url.href, headers.authorization?.split(" ")[0]]).toEqual([`https://${address}`, scheme]);
});

test.for([
  [{ key: null }, '"key" is required'],
  [{ key: "../other/app" }, '".." as a folder'],
  [{ key: "." }, "the name of a blob"],
  [{ storage_account_name: "evil.test/" }, "letters and digits"],
  [{ environment: "mars" }, '"environment" must be'],
  [{ access_key: "s3cret!" }, "must be in base64"],
  [{ use_cli: false, client_secret: SECRET }, 'needs "tenant_id" and "client_id"'],
  [{ use_cli: false, ...OIDC }, 'OIDC needs "oidc_token"'],
  [SIGNED_IN, '"resource_group_name" is needed'],
  [{ ...SIGNED_IN, resource_group_name: "team" }, '"subscription_id" is needed'],
  [{ ...SIGNED_IN, ...LOOKUP, resource_group_name: "other" }, "The account was not found"],
  [{ ...PRINCIPAL, ...LOOKUP, client_secret: "not-s3cret" }, "AADSTS7000215"],
  [{ ...PRINCIPAL, client_secret_file_path: "s3cret" }, "cannot be read (ENOENT)"],
  [{ ...PRINCIPAL, client_certificate: bundle("pw").toString("base64") }, "cannot be opened"],
  [{ sas_token: "sig=s3cret" }, "ContainerNotFound"],
])("mistake %# is explained, and no secret is shown", async ([given, reason]) => {
  const azure = await start(() => [404, "", { "x-ms-error-code": "ContainerNotFound" }]);
  const fault = await azure
    .folder(given)
    .open(READ)
    .catch((error) => error);
  expect(fault.diagnostic.detail).toContain(reason);
  expect(inspect(fault, { depth: null })).not.toContain("s3cret");
});

test("a customer's key goes with each read", async () => {
  const azure = await start();
  const key = Buffer.alloc(32, 7).toString("base64");
  await azure.folder({ access_key: ACCESS_KEY, customer_provided_key: key }).open(READ);
  expect(azure.requests.at(-1).headers).toMatchObject({
    "x-ms-encryption-key": key,
    "x-ms-encryption-algorithm": "AES256",
  });
});
