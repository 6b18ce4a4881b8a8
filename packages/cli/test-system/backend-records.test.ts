import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startAzurite } from "../../backends/test-system/support/azurite.ts";
import { ACL_TOKEN, startConsul } from "../../backends/test-system/support/consul.ts";
import { startKubernetes, TOKEN } from "../../backends/test-system/support/kubernetes.ts";
import { ACCESS_KEY } from "../../backends/test/support/clouds/azure.ts";
import { mockGoogle } from "../../backends/test/support/clouds/google.ts";
import { HOST, mockHcp, TOKEN as HCP_TOKEN } from "../../backends/test/support/clouds/hcp.ts";
import { backendBlock, stateServer } from "../test/support/state-server.ts";
import { teammate } from "./support/engines.ts";
import { startMoto, startPostgres } from "./support/services.ts";

const RECORD = ".terraform/terraform.tfstate";
const STARTS = {
  moto: startMoto,
  pg: startPostgres,
  azurite: startAzurite,
  consul: startConsul,
  kube: startKubernetes,
};
const services = {};
beforeAll(() => Promise.all(Object.entries(STARTS).map(async ([name, start]) => (services[name] = await start()))));
afterAll(() => Promise.all(Object.values(services).map((service) => service.stop())));

/** Each has the arguments that stay, one that is deleted later, and one that is given with -backend-config. */
const BACKENDS = {
  local: () => ({ deleted: { workspace_dir: "états\u00A0\u0007" }, flag: "path=prod.tfstate" }),
  http: async () => ({ deleted: { retry_max: "3" }, flag: `address=${(await stateServer()).address}` }),
  s3: () => ({
    kept: {
      bucket: "states",
      use_path_style: true,
      forbidden_account_ids: ["2", "1", "2"],
      endpoints: { s3: services.moto.environment.AWS_ENDPOINT_URL },
      assume_role: { role_arn: "arn:aws:iam::123456789012:role/deploy", tags: { team: "ops" } },
    },
    deleted: { workspace_key_prefix: "old" },
    flag: "key=app",
    environment: services.moto.environment,
  }),
  pg: () => ({
    deleted: { skip_index_creation: false },
    flag: "schema_name=app",
    environment: services.pg.environment,
  }),
  async azurerm() {
    const { settings, environment } = await services.azurite.mock();
    return { kept: settings, deleted: { snapshot: true }, flag: `access_key=${ACCESS_KEY}`, environment };
  },
  gcs: async () => ({
    deleted: { prefix: "old" },
    flag: "bucket=states",
    environment: (await mockGoogle()).environment,
  }),
  consul: () => ({
    deleted: { gzip: true },
    flag: `path=${services.consul.newPath()}`,
    environment: { CONSUL_HTTP_ADDR: services.consul.address, CONSUL_HTTP_TOKEN: ACL_TOKEN },
  }),
  async kubernetes() {
    const { namespace } = await services.kube.newNamespace();
    const kubeconfig = JSON.stringify({
      "current-context": "main",
      contexts: [{ name: "main", context: { cluster: "main" } }],
      clusters: [{ name: "main", cluster: { server: services.kube.server } }],
    });
    const kept = { namespace, config_path: "kubeconfig", token: TOKEN, insecure: true };
    return { kept, deleted: { labels: { team: "ops" } }, flag: "secret_suffix=app", files: { kubeconfig } };
  },
  async remote() {
    const { environment } = await mockHcp();
    return {
      nested: 'workspaces { name = "app" }',
      deleted: { hostname: HOST },
      flag: "organization=acme",
      environment: { ...environment, ...HCP_TOKEN },
    };
  },
};

describe.for([
  ["terraform", "registry.terraform.io"],
  ["tofu", "registry.opentofu.org"],
])("%s", ([peer, registry]) => {
  test.for(Object.keys(BACKENDS))("and swale follow each other's -backend-config for %s", async (type) => {
    const { kept, nested = "", deleted, flag, files, environment } = await BACKENDS[type]();
    const block = (more) => backendBlock(type, { ...kept, ...more }).replace(/}\n}\n$/, `${nested}\n$&`);
    const all = { ...files, "backend.tf": block(deleted), "swale.hcl": `registry = "${registry}"` };
    const [ours, theirs] = ["swale", peer].map((engine) => teammate(engine, all, environment));

    await theirs.run(`init -backend-config=${flag}`);
    await ours.run(`init -backend-config=${flag}`);
    const records = [ours, theirs].map((member) => member.read(RECORD));
    theirs.write(RECORD, records[0]);
    await theirs.run("init");
    expect(await theirs.run("output -json")).toContain("{}");

    ours.write(RECORD, records[1]);
    await ours.run("output -json");
    ours.write("backend.tf", block({}));
    expect(await ours.run("output -json", 1)).toContain("Backend initialization required");
  });
});

test("swale goes on where the other peer has put its own hash into the record", async () => {
  const { address } = await stateServer();
  const files = { "main.tf": backendBlock("http", { retry_max: 3 }) };
  const [ours, theirs] = ["swale", "terraform"].map((engine) => teammate(engine, files));
  await ours.run(`init -backend-config=address=${address}`);
  theirs.write(RECORD, ours.read(RECORD));
  await theirs.run(`init -backend-config=address=${address}`);
  expect(theirs.read(RECORD)).not.toMatch(/swale_overridden|null/);

  ours.write(RECORD, theirs.read(RECORD));
  await ours.run("output -json");
  ours.write("main.tf", backendBlock("http"));
  expect(await ours.run("output -json", 1)).toContain("Backend initialization required");
});
