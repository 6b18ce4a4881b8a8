import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { builtinProvisioners } from "@swale/provisioners";
import { fromPlain } from "@swale/values";
import { onTestFinished } from "vitest";

/** A folder for this test alone. A name that ends in a slash is an empty folder. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "swale-ssh-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(folder, name.endsWith("/") ? name : dirname(name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The reverse of `folderWith`. */
export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" }).flatMap((name) => {
    const path = join(folder, name);
    if (statSync(path).isFile()) return [[name, readFileSync(path, "utf8")]];
    return readdirSync(path).length === 0 ? [[`${name}/`, ""]] : [];
  });
  return Object.fromEntries(entries);
}

/** Listens on loopback until the test ends, and resolves to the port. */
export async function listen(server, port = 0) {
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs a provisioner with no agent unless one is given. `lines` is what came after "Connected!". */
export async function provision(name, config, connection, { directory, environment = {}, signal, onLine } = {}) {
  const all = [];
  const output = (line) => {
    all.push(line);
    onLine?.(line);
  };
  const request = { config: fromPlain(config), connection: connection && fromPlain(connection), output, signal };
  const diagnostics = await builtinProvisioners({ directory, environment }).get(name).run(request);
  const details = (severity) => diagnostics.filter((each) => each.severity === severity).map(({ detail }) => detail);
  const lines = all.includes("Connected!") ? all.slice(all.indexOf("Connected!") + 1) : [];
  return { all, lines, errors: details("error"), warnings: details("warning") };
}

/** Whether the connection leads to a shell, as `{ lines, errors }`. */
export const greet = (connection, options) => provision("remote-exec", { inline: ["echo hi"] }, connection, options);

export const GREETED = { lines: ["hi"], errors: [] };

/** Why the first attempt to connect fails, without waiting for the timeout. */
export async function firstRefusal(connection, options) {
  const controller = new AbortController();
  const onLine = (line) => line.includes("Trying again") && controller.abort();
  const { all } = await greet(connection, { ...options, signal: controller.signal, onLine });
  return all.at(-1);
}
