import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { httpBackend } from "@swale/backends";
import { onTestFinished } from "vitest";
import { folder } from "./world.ts";

/** A server on loopback, until the test ends. `answer` gives [status, body, headers], or "drop" or "hang". */
export async function serve(answer) {
  const requests = [];
  async function handle(incoming, response) {
    const { method, url, headers } = incoming;
    const body = await buffer(incoming).then(String, () => undefined);
    if (body === undefined) return;
    requests.push({ method, url, headers, body });
    const reply = await answer(requests.at(-1));
    if (reply === "drop") incoming.socket.destroy();
    else if (reply !== "hang") response.writeHead(reply[0], reply[2]).end(reply[1]);
  }
  const server = createServer((incoming, response) => void handle(incoming, response));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, origin: `http://127.0.0.1:${server.address().port}` };
}

/** A service for the http backend. A test may set `intercept(request, proceed)`. */
export async function stateService() {
  const service = { state: undefined, lock: undefined, intercept: (request, proceed) => proceed() };
  function handle({ method, body }) {
    if (method === "GET") return service.state === undefined ? [404] : [200, service.state];
    if (method === "LOCK" && service.lock) return [423, service.lock];
    if (method === "UNLOCK" && service.lock && JSON.parse(service.lock).ID !== JSON.parse(body).ID) {
      return [409, service.lock];
    }
    if (method === "LOCK" || method === "UNLOCK") service.lock = method === "LOCK" ? body : undefined;
    else service.state = body;
    return [200];
  }
  const { requests, origin } = await serve((request) => service.intercept(request, () => handle(request)));
  const address = `${origin}/state`;
  const settings = { address, lock_address: address, unlock_address: address, retry_wait_min: 0 };
  return Object.assign(service, {
    requests,
    address,
    names: () => JSON.parse(service.state).resources.map(({ name }) => name),
    /** A scratch folder whose backend is this service. */
    folder: (given = {}, options = {}) =>
      folder({ environment: {}, ...options }, (all) => httpBackend({ ...settings, ...given }, all)),
  });
}
