import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folderWith, freePort } from "../../test/support/provision.ts";

export function keygen(type = "ed25519", ...flags) {
  const path = join(folderWith(), `id_${type}`);
  execFileSync("ssh-keygen", ["-q", "-t", type, "-N", "", "-C", "test", "-f", path, ...flags]);
  return { path, privateKey: readFileSync(path, "utf8"), publicKey: readFileSync(`${path}.pub`, "utf8") };
}

/** Runs a program until the test ends. Resolves, once it has printed `ready`, to a reader of all it has printed. */
function serve(program, args, ready) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
  onTestFinished(() => void child.kill());
  let log = "";
  return new Promise((resolve, reject) => {
    const read = (text) => (log += text).includes(ready) && resolve(() => log);
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", reject).on("close", () => reject(new Error(`${program} ended: ${log}`)));
  });
}

/** OpenSSH on loopback, for the user who runs the tests. Its commands run in `home`, never in the real one. */
export async function startSshd({ files, key = keygen(), hostKeys = [keygen()], settings = [] } = {}) {
  const [home, port] = [folderWith(files), await freePort()];
  const own = folderWith({ authorized_keys: key.publicKey });
  const lines = [
    ...settings,
    `ListenAddress 127.0.0.1:${port}`,
    ...hostKeys.map(({ path }) => `HostKey ${path}`),
    `AuthorizedKeysFile ${own}/authorized_keys`,
    `SetEnv HOME=${home}`,
    `ForceCommand cd ${home} && eval "$SSH_ORIGINAL_COMMAND"`,
    "AuthenticationMethods publickey",
    "PermitUserRC no",
    "StrictModes no",
    "PidFile none",
  ];
  writeFileSync(join(own, "config"), `${lines.join("\n")}\n`);
  // As root, sshd insists on the empty folder that its service would have made.
  if (userInfo().uid === 0) mkdirSync("/run/sshd", { recursive: true });
  const log = await serve("/usr/sbin/sshd", ["-D", "-e", "-f", join(own, "config")], "Server listening");
  const connection = {
    host: "127.0.0.1",
    port,
    user: userInfo().username,
    private_key: key.privateKey,
    timeout: "2m",
  };
  return { connection, home, port, log, hostKey: hostKeys[0].publicKey };
}

/** Resolves to the environment in which a new ssh-agent holds these keys, in this order. */
export async function startAgent(keys) {
  const environment = { SSH_AUTH_SOCK: join(folderWith(), "agent") };
  await serve("ssh-agent", ["-D", "-a", environment.SSH_AUTH_SOCK], "Agent pid");
  const env = { PATH: process.env.PATH, ...environment };
  execFileSync("ssh-add", ["-q", ...keys.map(({ path }) => path)], { env });
  return environment;
}
