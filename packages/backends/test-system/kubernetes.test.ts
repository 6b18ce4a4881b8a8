import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { kubernetesBackend } from "@swale/backends";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cert, key } from "../test/support/clouds/certificate.ts";
import { retrying, testServiceFaults } from "../test/support/service-faults.ts";
import { applied, create, folder, names, PLAN, READ, WRITE } from "../test/support/world.ts";
import { gateway } from "./support/daemon.ts";
import { startKubernetes, TOKEN } from "./support/kubernetes.ts";

let cluster;
beforeAll(async () => void (cluster = await startKubernetes()));
afterAll(() => cluster?.stop());

const SECRET = "tfstate-default-app";
const scratch = (given, options) =>
  folder({ environment: {}, ...options }, (all) => kubernetesBackend({ secret_suffix: "app", ...given }, all));

async function start() {
  const [space, front] = [await cluster.newNamespace(), await gateway(cluster.forward)];
  return {
    ...space,
    ...front,
    place: (given, options = retrying(0)) =>
      scratch({ host: front.origin, namespace: space.namespace, ...given }, options),
    holder: async () => (await cluster.api("GET", `${space.leases}/lock-${SECRET}`)).spec?.holderIdentity,
  };
}

/** A folder with a kubeconfig file in "kube", beside the certificate and these files. */
async function withKubeconfig(user, files = {}, given = {}, server = {}) {
  const { namespace } = await cluster.newNamespace();
  const place = scratch({ config_path: "kube/config", namespace, ...given });
  const trust = { "certificate-authority": "tls.crt", "tls-server-name": "localhost", ...server };
  const config = JSON.stringify({
    "current-context": "main",
    contexts: [{ name: "main", context: { cluster: "main", user: "main" } }],
    clusters: [{ name: "main", cluster: { server: cluster.server, ...trust } }],
    users: [{ name: "main", user }],
  });
  mkdirSync(place.path("kube"));
  for (const [name, text] of Object.entries({ config: `\uFEFF${config}\r\n`, "tls.crt": cert, ...files })) {
    writeFileSync(place.path(`kube/${name}`), text, { mode: 0o700 });
  }
  return place;
}

const VERSION = "client.authentication.k8s.io/v1beta1";
const EXEC = { exec: { apiVersion: VERSION, command: "./sign-in", env: [{ name: "TOKEN", value: TOKEN }] } };
const AS_ADA = { token: TOKEN, as: "ada", "as-uid": "7", "as-user-extra": { "acme.test/team (é)": ["a", "b"] } };
const program = (code) => ({ "sign-in": `#!${process.execPath}\n${code}` });
const printing = (status) => program(`console.log(JSON.stringify({ status: ${status} }))`);

test.for([
  ["a token", { token: TOKEN }],
  ["a file with a token", { tokenFile: "token" }, { token: `${TOKEN}\n` }],
  ["a file that comes before the token", { token: "stale", tokenFile: "token" }, { token: TOKEN }],
  ["a file that comes before the arguments", { tokenFile: "token" }, { token: TOKEN }, { token: "stale" }],
  ["a token, where the file is missing", { token: TOKEN, tokenFile: "token" }],
  ["a token, where the file is empty", { token: TOKEN, tokenFile: "token" }, { token: "\n" }],
  ["another user's groups", { ...AS_ADA, "as-groups": ["staff", "system:masters"] }],
  ["a certificate", { "client-certificate": "tls.crt", "client-key-data": btoa(key) }],
  ["a token that the arguments replace", { token: "stale" }, {}, { token: TOKEN }],
  [
    "a program that gives a token",
    EXEC,
    printing(`{ token: JSON.parse(process.env.KUBERNETES_EXEC_INFO).apiVersion == "${VERSION}" && process.env.TOKEN }`),
  ],
  [
    "a program that gives a certificate",
    EXEC,
    printing(JSON.stringify({ clientCertificateData: cert, clientKeyData: key })),
  ],
  [
    "a program whose first token has expired",
    EXEC,
    printing(`{ token: require("fs").mkdirSync(__dirname + "/ran", { recursive: true }) ? "stale" : "${TOKEN}" }`),
  ],
])("a kubeconfig file signs in with %s", async ([, ...how]) => {
  const place = await applied(await withKubeconfig(...how), "a");
  expect(names(await place.open(READ))).toEqual(["a"]);
});

test.for([
  [/401.*Check the credentials/, { token: "hunter2" }],
  [/User "ada" cannot/, { ...AS_ADA, "as-groups": ["staff"] }],
  [/gave no credentials.*not found/, EXEC],
  [/did not print an ExecCredential/, EXEC, program('console.log("hunter2")')],
  [/Sign in first/, EXEC, program('console.error("Sign in first."); process.exit(1)')],
  [/no context "other".*Found: "main"/, {}, {}, { config_context: "other" }],
  [/not valid YAML/, {}, { config: 'users: [{ token: "hunter2 }]' }],
  [/altnames/, { token: TOKEN }, {}, {}, { "tls-server-name": "other.test" }],
  [/namespaces "nowhere" not found/, { token: TOKEN }, {}, { namespace: "nowhere" }],
])("a run is refused with %s, and no secret is shown", async ([message, ...how]) => {
  const fault = await (await withKubeconfig(...how)).open().catch((thrown) => thrown);
  expect(fault.message).toMatch(message);
  expect(fault.message).not.toContain("hunter2");
});

test("of runs that start at once, one gets the lock", async () => {
  const { place } = await start();
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map(() => place().open()));
  const refusals = outcomes.flatMap(({ reason }) => reason?.diagnostic.detail ?? []);
  expect(refusals).toEqual(Array(3).fill(expect.stringContaining("Another process holds the lock")));
});

test("a run whose lock was forced open leaves the next lock alone", async () => {
  const { place, holder } = await start();
  const [first, other] = [await place().open(), place()];
  await expect(other.backend().forceUnlock("default", "1")).rejects.toThrow("does not have the ID");
  await other.backend().forceUnlock("default", await holder());
  await other.open();
  await first.close();
  await expect(place().open(PLAN)).rejects.toThrow("OperationTypeApply");
});

test("a workspace has a secret and a lease, with the user's labels", async () => {
  const { place, namesIn, secrets, leases } = await start();
  const backend = place({ labels: { team: "ops" } }).backend();
  for (const name of ["prod", "qa"]) await backend.createWorkspace(name, WRITE.lock);
  await place({ secret_suffix: "other" }).backend().createWorkspace("theirs", WRITE.lock);
  await backend.deleteWorkspace("qa");
  expect(await backend.workspaces()).toEqual(["default", "prod"]);
  const found = await Promise.all([secrets, leases].map((url) => namesIn(`${url}?labelSelector=team=ops`)));
  expect(found).toEqual([["tfstate-prod-app"], ["lock-tfstate-prod-app"]]);
  await expect(backend.createWorkspace("Prod_1", WRITE.lock)).rejects.toThrow("allows no secret named");
});

test("a state in several secrets is whole wherever its write is cut off, and the next run tidies up", async () => {
  const { place, intercept, namesIn, secrets } = await start();
  const session = await place().open();
  await create(session, "large", randomBytes(1_100_000).toString("base64"));
  await session.close();
  const seen = new Set();
  for (let point = 0, calls = 1; point < calls; point++) {
    const run = await place().open({ access: "write" });
    await create(run, `step${point}`);
    let isCut = false;
    calls = 0;
    await intercept((proceed, { method }) => {
      isCut ||= method !== "GET" && calls++ === point;
      return isCut ? [500] : proceed();
    });
    await Promise.allSettled([run.close()]);
    await intercept();
    if (isCut) calls++;
    // These runs are on other machines, and have no journal.
    const held = names(await place().open(READ));
    expect(held).toContain("large");
    seen.add(`${isCut ? "cut" : "whole"} ${held.includes(`step${point}`) ? "new" : "old"}`);
    await (await place().open(PLAN)).close();
    const { items } = await cluster.api("GET", `${secrets}?labelSelector=tfstate=true`);
    expect(String(gunzipSync(Buffer.concat(items.map(({ data }) => Buffer.from(data.tfstate, "base64")))))).toContain(
      "large",
    );
  }
  expect([...seen]).toEqual(["cut old", "cut new", "whole new"]);
  expect(await namesIn(secrets)).toEqual([SECRET, `${SECRET}-part-1`]);
});

async function faultyService() {
  const { place, intercept, holder, secrets, leases } = await start();
  return {
    folder: (limit) => place({}, retrying(limit)),
    intercept,
    async stored() {
      const { data } = await cluster.api("GET", `${secrets}/${SECRET}`);
      return data && String(gunzipSync(Buffer.from(data.tfstate, "base64")));
    },
    isLocked: async () => (await holder()) !== undefined,
    async reset(state) {
      await Promise.all([`${secrets}/${SECRET}`, `${leases}/lock-${SECRET}`].map((url) => cluster.api("DELETE", url)));
      const data = state && { tfstate: gzipSync(state).toString("base64") };
      if (data) await cluster.api("POST", secrets, { metadata: { name: SECRET }, data });
    },
  };
}

testServiceFaults(faultyService);
