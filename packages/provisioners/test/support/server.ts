import { spawn } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { chmodSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ssh2 from "ssh2";
import { onTestFinished } from "vitest";
import { folderWith, listen } from "./provision.ts";

export const PASSWORD = "correct horse";

export function newKey() {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const pem = privateKey.export({ format: "pem", type: "sec1" });
  const parsed = ssh2.utils.parseKey(pem);
  return { pem, publicKey: `${parsed.type} ${parsed.getPublicSSH().toString("base64")}` };
}

function authenticate(context, { key, method = "password" }) {
  const decide = (passes) => (passes ? context.accept() : context.reject());
  if (context.method === "publickey" && key) {
    const known = ssh2.utils.parseKey(key);
    const signed = !context.signature || known.verify(context.blob, context.signature, context.hashAlgo) === true;
    return decide(known.getPublicSSH().equals(context.key.data) && signed);
  }
  if (context.method !== method) return decide(false);
  if (method === "password") return decide(context.password === PASSWORD);
  return context.prompt("Password: ", ([answer]) => decide(answer === PASSWORD));
}

function execute(channel, command, options) {
  const child = spawn("/bin/sh", ["-c", command], options);
  channel.pipe(child.stdin).on("error", () => {});
  child.stdout.pipe(channel, { end: false });
  child.stderr.pipe(channel.stderr, { end: false });
  child.on("close", (status, signal) => {
    channel.exit(status ?? signal);
    channel.end();
  });
  onTestFinished(() => void child.kill());
}

/**
 * An SSH server in this process, which runs commands with /bin/sh in a folder of its own and grants no terminal.
 * `scp` is the shell script to run as scp. `intercept(command, channel, client)` returns true for what it has handled.
 */
export async function startServer(options = {}) {
  const sink = `exec "${process.execPath}" "${fileURLToPath(new URL("scp-sink.js", import.meta.url))}" "$@"`;
  const [home, bin] = [folderWith(options.files), folderWith({ scp: `#!/bin/sh\n${options.scp ?? sink}\n` })];
  chmodSync(join(bin, "scp"), 0o755);
  const hostKey = newKey();
  const [commands, users] = [[], []];

  const server = new ssh2.Server({ hostKeys: [hostKey.pem] }, (client) => {
    client.on("error", () => {});
    client.on("authentication", (context) => {
      users.push(context.username);
      authenticate(context, options);
    });
    client.on("tcpip", (accept, reject, { destPort }) => {
      const socket = connect(destPort, "127.0.0.1", () => socket.pipe(accept()).pipe(socket)).on("error", reject);
      client.on("close", () => socket.destroy());
    });
    client.on("session", (acceptSession) => {
      acceptSession().on("exec", (accept, _, { command }) => {
        commands.push(command);
        const channel = accept();
        if (options.intercept?.(command, channel, client)) return;
        execute(channel, command, { cwd: home, env: { PATH: `${bin}:${process.env.PATH}` } });
      });
    });
  });
  const port = await listen(
    createServer({ noDelay: true }, (socket) => server.injectSocket(socket)),
    options.port,
  );
  const connection = { host: "127.0.0.1", port, password: PASSWORD, script_path: "script_%RAND%.sh", timeout: "30s" };
  return { connection, home, port, commands, users, hostKey: hostKey.publicKey };
}
