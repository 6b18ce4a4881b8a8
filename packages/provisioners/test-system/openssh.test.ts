import { execFileSync } from "node:child_process";
import { createPrivateKey, generateKeyPairSync, randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, firstRefusal, folderWith, greet, GREETED, provision } from "../test/support/provision.ts";
import { keygen, startAgent, startSshd } from "./support/sshd.ts";

const exec = (inline, connection, options) => provision("remote-exec", { inline }, connection, options);

test.for(["ed25519", "ecdsa -b 521", "ecdsa -m PKCS8", "rsa -b 2048", "rsa -b 2048 -m PEM", "rsa -b 2048 -m PKCS8"])(
  "a key from ssh-keygen -t %s logs in",
  async (flags) => {
    const { connection } = await startSshd({ key: keygen(...flags.split(" ")) });
    expect(await greet(connection)).toMatchObject(GREETED);
  },
);

test("an Ed25519 key in PKCS #8, as tls_private_key writes it, logs in", async () => {
  const privateKey = generateKeyPairSync("ed25519").privateKey.export({ format: "pem", type: "pkcs8" });
  const point = Buffer.from(createPrivateKey(privateKey).export({ format: "jwk" }).x, "base64url");
  const blob = Buffer.concat([Buffer.from("\0\0\0\x0bssh-ed25519\0\0\0\x20"), point]);
  const { connection } = await startSshd({
    key: { privateKey, publicKey: `ssh-ed25519 ${blob.toString("base64")}\n` },
  });
  expect(await greet(connection)).toMatchObject(GREETED);
});

test("a key with a passphrase is refused by its cause", async () => {
  const { connection } = await startSshd({ key: keygen("ed25519", "-N", "a passphrase") });
  expect((await greet(connection)).errors).toEqual([expect.stringContaining("has a passphrase")]);
});

test("host_key may be any one of the host's keys, and no other", async () => {
  const hostKeys = [keygen(), keygen("ecdsa"), keygen("rsa", "-b", "2048")];
  const { connection } = await startSshd({ hostKeys });
  for (const { publicKey } of hostKeys)
    expect(await greet({ ...connection, host_key: publicKey })).toMatchObject(GREETED);
  const [, print] = execFileSync("ssh-keygen", ["-lf", hostKeys[0].path], { encoding: "utf8" }).split(" ");
  expect(await firstRefusal({ ...connection, host_key: keygen().publicKey })).toContain(`it has the key ${print},`);
  const otherType = keygen("ecdsa", "-b", "384").publicKey;
  expect(await firstRefusal({ ...connection, host_key: otherType })).toContain("host key mismatch");
});

test("a script has a terminal, and is gone from /tmp afterwards", async () => {
  const { connection } = await startSshd();
  const { lines, errors } = await exec(["echo $0", "test -t 1 && echo terminal >&2", "exit 7"], connection);
  expect(lines).toEqual([expect.stringMatching(/^\/tmp\/terraform_\d+\.sh$/), "terminal"]);
  expect(errors).toEqual([expect.stringContaining("exited with status 7")]);
  expect(existsSync(lines[0])).toBe(false);
});

test("megabytes of output all arrive, in order", async () => {
  const { lines } = await exec(["seq 1 500000"], (await startSshd()).connection);
  expect([lines.length, lines.findIndex((line, index) => line !== String(index + 1))]).toEqual([500000, -1]);
});

test("a script that is killed is an error", async () => {
  const { errors } = await exec(["kill -KILL $PPID"], (await startSshd()).connection);
  expect(errors).toEqual([expect.stringContaining("was ended by SIGKILL")]);
});

test("an abort hangs up on the script and removes it", async () => {
  const { connection, home } = await startSshd();
  const controller = new AbortController();
  const inline = ["trap 'kill $!; echo yes > hung-up; exit' HUP", "sleep 100 & echo started", "wait"];
  const options = { signal: controller.signal, onLine: (line) => line === "started" && controller.abort() };
  const { errors } = await exec(inline, { ...connection, script_path: "s.sh" }, options);
  expect(errors).toEqual(["The provisioner was interrupted."]);
  await expect.poll(() => filesIn(home), { timeout: 120_000 }).toEqual({ "hung-up": "yes\n" });
});

test.for([["ed25519"], ["ecdsa"], ["rsa", "-b", "2048"]])(
  "an agent's %s key logs in, and is forwarded",
  async (flags) => {
    const key = keygen(...flags);
    const [{ connection }, environment] = [await startSshd({ key }), await startAgent([key])];
    const keyless = { ...connection, private_key: null };
    const directory = folderWith({ "keys.sh": "ssh-add -L" });
    const result = await provision("remote-exec", { scripts: ["keys.sh", "keys.sh"] }, keyless, {
      environment,
      directory,
    });
    expect(result).toMatchObject({ lines: [key.publicKey.trim(), key.publicKey.trim()], errors: [] });
    expect(await firstRefusal({ ...keyless, agent: false }, { environment })).toContain("authentication failed");
  },
);

test("agent_identity picks a key that would come too late, by comment or by file", async () => {
  const key = keygen("ed25519", "-C", "keys/deploy");
  const { connection } = await startSshd({ key, settings: ["MaxAuthTries 2"] });
  const environment = await startAgent([keygen(), keygen(), keygen(), key]);
  const keyless = { ...connection, private_key: null };
  expect(await firstRefusal(keyless, { environment })).toContain("Too many authentication failures");
  for (const agent_identity of ["keys/deploy", "deploy", key.path, `${key.path}.pub`]) {
    expect(await greet({ ...keyless, agent_identity }, { environment })).toMatchObject(GREETED);
  }
});

test("a host that forbids terminals and agents still runs the script, once", async () => {
  const { connection, home } = await startSshd({ settings: ["PermitTTY no", "AllowAgentForwarding no"] });
  const { errors } = await exec(["echo ran >> log"], connection, { environment: await startAgent([keygen()]) });
  expect([errors, filesIn(home)]).toEqual([[], { log: "ran\n" }]);
});

test("a large file goes through a bastion with keys of its own", async () => {
  const [target, bastion] = [await startSshd(), await startSshd()];
  const connection = {
    ...target.connection,
    host_key: target.hostKey,
    bastion_host: "127.0.0.1",
    bastion_port: bastion.port,
    bastion_host_key: bastion.hostKey,
    bastion_private_key: bastion.connection.private_key,
  };
  const big = randomBytes(20_000_000);
  const result = await provision("file", { source: "big", destination: "big" }, connection, {
    directory: folderWith({ big }),
  });
  expect(result.errors).toEqual([]);
  expect(readFileSync(join(target.home, "big")).equals(big)).toBe(true);
  expect(bastion.log()).toContain("Accepted publickey");
  expect(filesIn(bastion.home)).toEqual({});
});
