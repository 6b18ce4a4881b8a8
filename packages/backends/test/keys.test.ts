import { expect, test } from "vitest";
import { BACKENDS } from "../src/index.ts";

// Each row gives a backend's arguments for one name of a server, and one state on it.
test.for([
  ["consul", (host, key) => ({ address: `${host}:1`, path: key, ...(host === "localhost" && { datacenter: "dc1" }) })],
  ["s3", (host, key) => ({ bucket: host, key, region: "eu-west-1", endpoints: { s3: `http://${host}:1` } })],
  ["gcs", (host, prefix) => ({ bucket: "b", prefix, access_token: "t", storage_custom_endpoint: `http://${host}:1` })],
  ["http", (host, key) => ({ address: `http://${host}:1/${key}?${host}` })],
  ["pg", (host, key) => ({ conn_str: `postgres://${host}:1/${host}`, schema_name: key })],
  ["kubernetes", (host, key) => ({ host: `https://${host}:1`, secret_suffix: key, token: "t" })],
  ["remote", (host, name) => ({ hostname: `${host}:1`, organization: "o", workspaces: { name } })],
])("the key of a state in %s leaves out the server", async ([type, argumentsOf]) => {
  const backend = BACKENDS.find(({ name }) => name === type);
  const environment = { AWS_EC2_METADATA_DISABLED: "true" };
  const keyOf = (host, key) => backend.open(argumentsOf(host, key), { environment }).keyOf("default");
  const key = await keyOf("127.0.0.1", "a");
  expect(await keyOf("localhost", "a")).toBe(key);
  expect(await keyOf("127.0.0.1", "b")).not.toBe(key);
});
