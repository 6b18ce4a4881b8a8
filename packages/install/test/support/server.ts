import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { generate } from "selfsigned";
import { onTestFinished } from "vitest";

/** A name that only the tests' own proxy knows. */
export const PROXIED_HOST = "registry.swale.test";

let made;

/** The one certificate of all these servers. */
export function certificate() {
  const altNames = [
    { type: 7, ip: "127.0.0.1" },
    { type: 2, value: PROXIED_HOST },
  ];
  const extensions = [
    { name: "basicConstraints", cA: true },
    { name: "subjectAltName", altNames },
  ];
  return (made ??= generate([{ name: "commonName", value: "swale test" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions,
  }));
}

/** A server on loopback. `routes` maps a path to a handler, to bytes or text, or to an object that is sent as JSON. */
export async function serve(routes = {}, { secure = true } = {}) {
  const requests = [];
  const answer = (request, response) => {
    const { pathname, search } = new URL(request.url, "http://127.0.0.1");
    requests.push({ path: pathname, search, authorization: request.headers.authorization });
    const route = routes[pathname];
    if (route === undefined) response.writeHead(404).end();
    else if (typeof route === "function") route(request, response);
    else if (typeof route === "string" || route instanceof Uint8Array) response.end(route);
    else response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(route));
  };
  const { cert, private: key } = await certificate();
  const server = secure ? createSecureServer({ cert, key }, answer) : createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  const host = `127.0.0.1:${port}`;
  const count = (pattern) => requests.filter(({ path }) => pattern.test(path)).length;
  return { server, routes, requests, count, port, host, url: `${secure ? "https" : "http"}://${host}` };
}

export const status = (code, headers) => (_, response) => response.writeHead(code, headers).end();
export const redirect = (location) => status(302, { location });
