import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A service for the http backend, on loopback. Only a swale that is started, and so does not block, can reach it. */
export async function stateServer() {
  const service = { state: undefined, lock: undefined, takesWrites: true, keepsLock: false };
  function answer(method, body) {
    if (method === "GET") return service.state === undefined ? [404] : [200, service.state];
    if (method === "LOCK" && service.lock) return [423, service.lock];
    if (method === "UNLOCK" && service.keepsLock) return [409, service.lock];
    if (method === "POST" && !service.takesWrites) return [500];
    if (method === "POST") service.state = body;
    else service.lock = method === "LOCK" ? body : undefined;
    return [200];
  }
  async function handle(request, response) {
    const body = await text(request).catch(() => undefined);
    const [status, reply] = body === undefined ? [400] : answer(request.method, body);
    response.writeHead(status).end(reply);
  }
  const server = createServer((request, response) => void handle(request, response));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}/state`;
  return Object.assign(service, {
    block: backendBlock("http", { address, lock_address: address, unlock_address: address, retry_max: 0 }),
    address,
    names: () => JSON.parse(service.state ?? "{}").resources?.map(({ name }) => name) ?? [],
  });
}

export function backendBlock(type, settings = {}) {
  const lines = Object.entries(settings).map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`);
  return `terraform {\n backend "${type}" {\n${lines.join("")}}\n}\n`;
}

/** Runs swale without blocking this process's servers. Resolves to all its output, unwrapped. */
export async function exits(status, { start }, line, options) {
  const run = start(line, options);
  run.child.stdin.end();
  const found = await run.status;
  if (found !== status) throw new Error(`"${line}" exited with ${found}, not ${status}:\n${run.output()}`);
  return run.output().replace(/\s+/g, " ");
}
