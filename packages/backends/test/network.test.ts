import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer as createSecureServer } from "node:https";
import { createServer } from "node:net";
import { TLSSocket } from "node:tls";
import { agentFor, httpBackend, pgBackend, s3Backend } from "@swale/backends";
import { expect, onTestFinished, test } from "vitest";
import { certificate, serve } from "../../install/test/support/server.ts";
import { folder, READ } from "./support/world.ts";

/** A file that holds the authority of the tests' servers. */
async function authority() {
  const path = folder().path("bundle.pem");
  writeFileSync(path, (await certificate()).cert);
  return path;
}

test.for([
  ["https://a.example.test", "", true],
  ["http://a.example.test", "", false],
  ["https://127.0.0.2", "", false],
  ["https://[::1]", "", false],
  ["https://a.example.test", "other.test, Example.test", false],
  ["https://a.example.test", "*.example.test", false],
  ["https://example.test", ".example.test", true],
  ["https://badexample.test", "example.test", true],
  ["https://example.test", "example.test:8443", true],
  ["https://example.test", "example.test:443", false],
  ["https://192.0.2.9", "192.0.2.0/24", false],
  ["https://192.0.2.9", "192.0.2.0/99", true],
  ["https://example.test", "*", false],
])("%s with NO_PROXY=%j is proxied: %s", async ([url, NO_PROXY, proxied]) => {
  const { proxy } = await agentFor(new URL(url), { HTTPS_PROXY: "127.0.0.1:1", NO_PROXY });
  expect(proxy?.origin).toBe(proxied ? "http://127.0.0.1:1" : undefined);
});

test("a proxy's own certificate may come from an authority that the system trusts", async () => {
  const proxy = await serve();
  const environment = { HTTP_PROXY: proxy.url, SSL_CERT_FILE: await authority() };
  await folder({ environment }, (options) => httpBackend({ address: "http://state.invalid/a" }, options)).open(READ);
  expect(proxy.requests.map(({ path }) => path)).toEqual(["/a"]);
});

test("http shows its client certificate to a server that asks for one", async () => {
  const { cert, private: key } = await certificate();
  const server = createSecureServer({ cert, key, ca: cert, requestCert: true }, (_, response) => response.end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const block = {
    address: `https://127.0.0.1:${server.address().port}`,
    client_ca_certificate_pem: cert,
    retry_max: 0,
  };
  const open = (given) =>
    folder({ environment: {} }, (options) => httpBackend({ ...block, ...given }, options)).open(READ);
  await expect(open()).rejects.toThrow("Failed to read the state");
  expect((await open({ client_certificate_pem: cert, client_private_key_pem: key })).identity).toBeUndefined();
});

test("s3 trusts the system's authorities, or its own bundle, and no other", async () => {
  const { url } = await serve({ "/b": "<ListBucketResult/>", "/b/": "<ListBucketResult/>" });
  const block = { bucket: "b", key: "s", region: "eu-west-1", access_key: "a", secret_key: "s", max_retries: 0 };
  const list = (given, variables) => {
    const environment = { HOME: folder().path("home"), AWS_ENDPOINT_URL: url, ...variables };
    return s3Backend({ ...block, use_path_style: true, ...given }, { environment }).workspaces();
  };
  await expect(list()).rejects.toThrow(/self.signed/);
  expect(await list({}, { SSL_CERT_FILE: await authority() })).toEqual(["default"]);
  expect(await list({ custom_ca_bundle: await authority() })).toEqual(["default"]);
  expect(await list({ insecure: true })).toEqual(["default"]);
});

/** Agrees to TLS as PostgreSQL does, and answers a client that has accepted its certificate with the error "Hello". */
async function postgresDoor() {
  const { cert, private: key } = await certificate();
  const server = createServer((socket) => {
    socket.once("data", () => {
      socket.write("S");
      const secure = new TLSSocket(socket, { isServer: true, cert, key }).on("error", () => {});
      secure.once("data", () => secure.end("E\0\0\0\x0cMHello\0\0"));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

// The certificate names 127.0.0.1, and not localhost.
test.for([
  ["host=127.0.0.1 sslmode=require", undefined, "Hello"],
  ["host=127.0.0.1 sslmode=verify-ca", undefined, /self.signed/],
  ["host=localhost sslmode=verify-ca", "SSL_CERT_FILE", "Hello"],
  ["host=localhost sslmode=verify-full", "SSL_CERT_FILE", "does not match"],
  ["host=127.0.0.1 sslmode=verify-full", "SSL_CERT_FILE", "Hello"],
  ["host=127.0.0.1 sslmode=verify-full", "PGSSLROOTCERT", "Hello"],
])("pg with %s and the authority in %s gets %s", async ([pairs, variable, outcome]) => {
  const environment = variable ? { [variable]: await authority() } : {};
  const conn_str = `${pairs} port=${await postgresDoor()} user=me password=secret`;
  await expect(pgBackend({ conn_str }, { environment }).workspaces()).rejects.toThrow(outcome);
});
