import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startAzurite } from "../../backends/test-system/support/azurite.ts";
import { CLIENT, mockAzure, SECRET, SUBSCRIPTION, TENANT } from "../../backends/test/support/clouds/azure.ts";
import { bundle } from "../../backends/test/support/clouds/certificate.ts";
import { mockGoogle, USER } from "../../backends/test/support/clouds/google.ts";
import { HOST, mockHcp, TOKEN } from "../../backends/test/support/clouds/hcp.ts";
import { backendBlock } from "../test/support/state-server.ts";
import { HOLDING, teammate } from "./support/engines.ts";
import { expectReadToMatch } from "./support/roots.ts";

let azurite;
beforeAll(async () => void (azurite = await startAzurite()));
afterAll(() => azurite?.stop());

const PRINCIPAL = { ARM_TENANT_ID: TENANT, ARM_CLIENT_ID: CLIENT, ARM_CLIENT_SECRET: SECRET };
const WORD = 'variable "word" { default = "" }\noutput "word" { value = var.word }';
const KEY = Buffer.alloc(32, 7).toString("base64");

async function inAzure(more, variables) {
  const azure = await azurite.mock();
  const config = { ...azure.settings, ...(await more(azure)) };
  return { type: "azurerm", config, environment: { ...azure.environment, ...variables } };
}

async function inGoogle(more) {
  const { environment } = await mockGoogle();
  return { type: "gcs", config: { bucket: "states", prefix: "/team/app", ...more }, environment };
}

const BACKENDS = {
  "azurerm with a key that is looked up": () =>
    inAzure(() => ({ resource_group_name: "team", subscription_id: SUBSCRIPTION }), PRINCIPAL),
  "azurerm with Entra ID and a certificate": () =>
    inAzure(() => ({ use_azuread_auth: true, client_certificate: bundle("pw").toString("base64") }), {
      ...PRINCIPAL,
      ARM_CLIENT_CERTIFICATE_PASSWORD: "pw",
    }),
  "azurerm with a SAS token": () =>
    inAzure(async ({ container }) => {
      const url = await container.generateSasUrl({
        permissions: "racwdl",
        expiresOn: new Date(Date.now() + 3_600_000),
      });
      return { sas_token: new URL(url).search.slice(1) };
    }),
  "gcs with the machine's identity and a customer's key": () => inGoogle({ encryption_key: KEY }),
  "gcs with impersonation": () =>
    inGoogle({ credentials: JSON.stringify(USER), impersonate_service_account: "admin@acme.test" }),
};

test.for([
  ["terraform", "azurerm with a key that is looked up"],
  ["tofu", "azurerm with Entra ID and a certificate"],
  ["terraform", "gcs with the machine's identity and a customer's key"],
  ["tofu", "gcs with impersonation"],
])("%s and swale lock each other out, remove each other's lock and exchange state in %s", async ([peer, backend]) => {
  const { type, config, environment } = await BACKENDS[backend]();
  const files = { "main.tf": HOLDING, "word.tf": WORD, "backend.tf": backendBlock(type, config) };
  const [ours, theirs] = ["swale", peer].map((engine) => teammate(engine, files, environment));
  await ours.run("init");
  await theirs.run("init");
  for (const [word, writer, reader] of [
    ["one", ours, theirs],
    ["two", theirs, ours],
  ]) {
    await writer.run(`apply -auto-approve -var=word=${word}`);
    await reader.run(`plan -detailed-exitcode -var=word=${word}`);
    const release = await writer.hold();
    const [, id] = /ID: (\S+).*OperationTypeApply/.exec(await reader.run("plan", 1));
    await reader.run(`force-unlock -force ${id}`);
    // Whether a run fails for having lost its lock is up to it.
    await Promise.allSettled([release()]);
  }
  await ours.run("apply -auto-approve");
});

test.for(["azurerm with a SAS token", "gcs with impersonation"])(
  "workspaces move to %s, where tofu and terraform_remote_state find them, and back",
  async (backend) => {
    const { type, config, environment } = await BACKENDS[backend]();
    const ours = teammate("swale", { "main.tf": WORD }, environment);
    await ours.run("workspace new qa");
    await ours.run("apply -auto-approve -var=word=moved");
    ours.write("backend.tf", backendBlock(type, config));
    await ours.run("init -force-copy");

    const theirs = teammate("tofu", { "backend.tf": backendBlock(type, config) }, environment);
    await theirs.run("init");
    await theirs.run("workspace new theirs");
    expect(await theirs.run("output word", 0, { TF_WORKSPACE: "qa" })).toContain("moved");
    expect(await ours.run("workspace list")).toMatch(/default \* qa theirs/);

    const source = { backend: type, workspace: "qa", config };
    const output = { word: { value: "${data.terraform_remote_state.app.outputs.word}" } };
    const reading = JSON.stringify({ data: { terraform_remote_state: { app: source } }, output });
    expect(await teammate("swale", { "main.tf.json": reading }, environment).run("plan")).toContain('"moved"');

    await ours.run("plan -out=saved -var=word=planned");
    await ours.run("apply saved");
    ours.write("backend.tf", "");
    await ours.run("init -force-copy");
    expect(ours.read("terraform.tfstate.d/qa/terraform.tfstate")).toContain("planned");
  },
);

test.for([
  ["terraform", "azurerm with a key that is looked up", "./app.tfstate"],
  ["tofu", "azurerm with a SAS token", "team/./état 1.tfstate"],
])("%s and swale share the workspaces in %s under %s", async ([peer, backend, key]) => {
  const { type, config, environment } = await BACKENDS[backend]();
  const files = { "main.tf": WORD, "backend.tf": backendBlock(type, { ...config, key }) };
  const [ours, theirs] = ["swale", peer].map((engine) => teammate(engine, files, environment));
  await theirs.run("init");
  await theirs.run("apply -auto-approve -var=word=one");
  await theirs.run("workspace new qa");
  await theirs.run("workspace select default");
  await ours.run("init");
  expect(await ours.run("apply -auto-approve -var=word=two")).toContain('"one" -> "two"');
  await ours.run("workspace delete qa");
  expect(await theirs.run("output word")).toContain("two");
  expect(await theirs.run("workspace list")).not.toContain("qa");
});

test.for(["azurerm with a key that is looked up", "gcs with impersonation"])(
  "-all follows a read of a state in %s",
  async (backend) => expectReadToMatch(await BACKENDS[backend]()),
);

test("-all follows a read with the remote backend of a cloud block's state", async () => {
  const { environment } = await mockHcp();
  const config = { hostname: HOST, organization: "acme", workspaces: { name: "app" } };
  const block = `terraform {\n cloud {\n hostname = "${HOST}"\n organization = "acme"\n workspaces { name = "app" }\n }\n}`;
  await expectReadToMatch({ type: "remote", config, block, environment: { ...environment, ...TOKEN } });
});

describe.for([
  ["gcp_kms", mockGoogle, 'kms_encryption_key = "projects/p/locations/global/keyRings/r/cryptoKeys/k"'],
  ["azure_vault", mockAzure, 'vault_uri = "https://acme.vault.azure.net"\nvault_key_name = "state"'],
  [
    "azure_vault",
    mockAzure,
    'vault_uri = "https://acme.vault.azure.net"\nvault_key_name = "state"\nsymmetric = true\nsymmetric_key_size = 256',
  ],
])("key provider %#, %s", ([type, mock, settings]) => {
  test("tofu and swale read each other's states", async () => {
    const { environment, vault } = await mock();
    const TF_ENCRYPTION = `
      key_provider "${type}" "main" {\n${settings}\nkey_length = 32\n}
      method "aes_gcm" "main" { keys = key_provider.${type}.main }
      state { method = method.aes_gcm.main }`;
    const variables = { ...environment, ...PRINCIPAL, TF_ENCRYPTION };
    const [ours, theirs] = ["swale", "tofu"].map((engine) => teammate(engine, { "main.tf": WORD }, variables));
    for (const [word, writer, reader] of [
      ["first", ours, theirs],
      ["second", theirs, ours],
    ]) {
      await writer.run(`apply -auto-approve -var=word=${word}`);
      expect(writer.read("terraform.tfstate")).not.toContain(word);
      reader.write("terraform.tfstate", writer.read("terraform.tfstate"));
      if (vault) vault.version++;
      expect(await reader.run("output word")).toContain(word);
    }
  });
});

test.for(["swale", "tofu"])("%s gets a module from a folder in Cloud Storage", async (engine) => {
  const google = await mockGoogle();
  google.store("net/main.tf", 'module "inner" { source = "./inner" }');
  google.store("net/inner/main.tf", "# inner");
  const files = { "main.tf": 'module "net" { source = "gcs::https://www.googleapis.com/storage/v1/states/net" }' };
  const member = teammate(engine, files, google.environment);
  await member.run("init");
  expect([member.read(".terraform/modules/net/inner/main.tf"), ...google.callers]).toEqual(["# inner", "machine"]);
});
