import { writeFileSync } from "node:fs";
import { consulBackend, kubernetesBackend } from "@swale/backends";
import { expect, test } from "vitest";
import { serve } from "./support/servers.ts";
import { folder, READ } from "./support/world.ts";

const BACKENDS = {
  kubernetes: (given, options) => kubernetesBackend({ secret_suffix: "app", ...given }, options),
  consul: (given, options) => consulBackend({ path: "team/app", ...given }, options),
};
const scratch = (type, given, environment = {}) => folder({ environment }, (all) => BACKENDS[type](given, all));

test.for([
  ["kubernetes", { secret_suffix: null }, '"secret_suffix" is required'],
  ["kubernetes", { secret_suffix: "My/App" }, '"secret_suffix" may hold only'],
  ["kubernetes", {}, "No cluster is named"],
  ["kubernetes", { config_path: "nowhere" }, "There is no kubeconfig file at"],
  ["kubernetes", { in_cluster_config: true }, "works only in a pod"],
  ["kubernetes", { exec: [{ command: "aws" }] }, 'needs "api_version" and "command"'],
  ["kubernetes", { host: "127.0.0.1:1", client_key: "key.pem" }, '"client_key" must be PEM text'],
  ["consul", { path: null }, '"path" is required'],
  ["consul", { path: "team/../app" }, '"path" must be a key'],
  ["consul", { address: "unix:///consul.sock" }, "Unix socket is not supported"],
  ["consul", { scheme: "ftp" }, '"scheme" must be'],
  ["consul", { ca_file: "nowhere" }, 'The file in "ca_file" cannot be read'],
])("%s with %j is refused", async ([type, given, message]) => {
  await expect(scratch(type, given).open(READ)).rejects.toThrow(message);
});

test.for([
  ["kubernetes", 404, "status 404"],
  ["kubernetes", 200, "not from Kubernetes"],
  ["consul", 404, "status 404"],
  ["consul", 200, "not from Consul"],
])("another server than %s that answers %i does not pass for one with no state", async ([type, status, message]) => {
  const { origin } = await serve(() => [status, "<html></html>"]);
  await expect(scratch(type, { host: origin, address: origin }).open(READ)).rejects.toThrow(message);
});

test("the first kubeconfig file that has a name defines it, and its credentials are not sent over HTTP", async () => {
  const { origin, requests } = await serve(() => [200, '{"kind": "SecretList", "items": null}']);
  const place = scratch("kubernetes", { config_paths: ["nowhere", "first", "second"] }, { KUBE_NAMESPACE: "ops" });
  const cluster = (path) => `clusters: [{ name: main, cluster: { server: "${origin}/${path}" } }]\n`;
  const rest = `current-context: main
contexts: [{ name: main, context: { cluster: main, user: ada } }]
users: [{ name: ada, user: { token: hunter2 } }]`;
  writeFileSync(place.path("first"), cluster("first"));
  writeFileSync(place.path("second"), cluster("second") + rest);
  expect(await place.backend().workspaces()).toEqual(["default"]);
  const [{ url, headers }] = requests;
  expect([url.split("?")[0], headers.authorization]).toEqual(["/first/api/v1/namespaces/ops/secrets", undefined]);
});

test.for(["proxy_url", "KUBE_PROXY_URL"])("%s leads to the cluster through a proxy", async (name) => {
  const { origin, requests } = await serve(() => [200, '{"kind": "SecretList", "items": null}']);
  const [given, environment] = name === "proxy_url" ? [{ [name]: origin }, {}] : [{}, { [name]: origin }];
  await scratch("kubernetes", { host: "http://cluster.test", ...given }, environment)
    .backend()
    .workspaces();
  expect(requests[0].url).toContain("http://cluster.test/api/v1/");
});

test("Consul's variables fill in for its arguments", async () => {
  const { origin, requests } = await serve(() => [404, "", { "x-consul-index": "1" }]);
  const variables = { CONSUL_HTTP_TOKEN_FILE: "token", CONSUL_HTTP_AUTH: "ada:a:b", CONSUL_NAMESPACE: "ops" };
  const place = scratch("consul", { datacenter: "west" }, { ...variables, CONSUL_HTTP_ADDR: origin });
  writeFileSync(place.path("token"), "\uFEFFhunter2\r\n");
  await place.open(READ);
  expect(requests[0]).toMatchObject({
    url: "/v1/kv/team/app?dc=west&ns=ops&consistent=",
    headers: { "x-consul-token": "hunter2", authorization: `Basic ${btoa("ada:a:b")}` },
  });
});
