import { writeFileSync } from "node:fs";
import { agentFor, httpBackend } from "@swale/backends";
import { expect, test } from "vitest";
import { certificate, serve } from "../../install/test/support/server.ts";
import { folder, READ } from "./support/world.ts";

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
  const SSL_CERT_FILE = folder().path("bundle.pem");
  writeFileSync(SSL_CERT_FILE, (await certificate()).cert);
  const environment = { HTTP_PROXY: proxy.url, SSL_CERT_FILE };
  await folder({ environment }, (options) => httpBackend({ address: "http://state.invalid/a" }, options)).open(READ);
  expect(proxy.requests.map(({ path }) => path)).toEqual(["/a"]);
});
