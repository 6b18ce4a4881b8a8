import type { Duplex } from "node:stream";
import ssh2, { type AnyAuthMethod, type Client, type OpenSSHAgent, type ParsedKey } from "ssh2";
import type { ServerHostKeyAlgorithm } from "ssh2";
import { formatAddress, type Server } from "../connection/settings.ts";
import { Failure, reasonOf } from "../failure.ts";
import { fingerprint, readHostKey, readPrivateKey } from "./keys.ts";

/** A server with its keys read, so that a bad one is reported at once and is never retried. */
export interface Account {
  readonly server: Server;
  readonly privateKey: ParsedKey | undefined;
  readonly hostKey: ParsedKey | undefined;
  readonly agent: OpenSSHAgent | undefined;
}

/** The server was reached, and it or swale turned the other down. */
export class LoginFailure extends Failure {}

const LOGIN_MILLISECONDS = 60_000;

/** A host that misses two minutes of these is gone, and a script on it would be waited for without end. */
const KEEPALIVE = { keepaliveInterval: 5_000, keepaliveCountMax: 24 };

export function accountOn(server: Server, agent: OpenSSHAgent | undefined): Account {
  const { privateKey, hostKey } = server;
  return {
    server,
    agent,
    privateKey: privateKey && readPrivateKey(privateKey),
    hostKey: hostKey && readHostKey(hostKey),
  };
}

function methodsOf({ server: { user: username, password }, privateKey: key, agent }: Account): AnyAuthMethod[] {
  const methods: AnyAuthMethod[] = [{ type: "none", username }];
  if (key) methods.push({ type: "publickey", username, key });
  if (password !== undefined) {
    methods.push({ type: "password", username, password });
    methods.push({
      type: "keyboard-interactive",
      username,
      prompt: (_name, _instructions, _language, prompts, answer) => answer(prompts.map(() => password)),
    });
  }
  if (agent) methods.push({ type: "agent", username, agent });
  return methods;
}

/** A server has keys of several types and shows one, so the type of the expected key is asked for. */
function algorithmsFor({ type }: ParsedKey): ServerHostKeyAlgorithm[] {
  return type === "ssh-rsa" ? ["rsa-sha2-512", "rsa-sha2-256", "ssh-rsa"] : [type];
}

function refusal({ server, privateKey, agent }: Account): string {
  const offered = [privateKey && "the private key", server.password && "the password", agent && "the agent's keys"];
  const tried = offered.filter((each) => each !== undefined).join(" and ");
  return `authentication failed${tried ? ` with ${tried}` : `. Set "private_key" or "password", or start ssh-agent`}`;
}

function mismatch({ server }: Account, shown: string): string {
  const remedy = "Each host needs its own public key there; that of a certificate authority is not supported";
  return `host key mismatch: it has ${shown}, not the one in "${server.hostKey?.argument}". ${remedy}`;
}

/** Resolves once the user is logged in. The client lives as long as the stream. */
export function logIn(sock: Duplex, account: Account): Promise<Client> {
  const { server, hostKey, agent } = account;
  const client = new ssh2.Client();
  let agentFault = "";
  return new Promise((resolve, reject) => {
    const fail = (reason: string): void => {
      reject(new LoginFailure(`Cannot log in as ${server.user} at ${formatAddress(server)}: ${reason}.${agentFault}`));
    };
    client.on("ready", () => resolve(client));
    client.on("close", () => fail("it closed the connection"));
    client.on("change password", () => fail("the password has expired"));
    client.on("error", (fault) => {
      // After a fault of the agent's, the library goes on to the next key or method.
      if (fault.level === "agent") agentFault = ` The agent at SSH_AUTH_SOCK failed: ${reasonOf(fault)}.`;
      else if (fault.level === "client-authentication") fail(refusal(account));
      else if (hostKey && fault.message.includes("no matching host key")) fail(mismatch(account, "other types of key"));
      else fail(reasonOf(fault));
    });
    const hostVerifier = (shown: Buffer): boolean => {
      if (!hostKey || hostKey.getPublicSSH().equals(shown)) return true;
      fail(mismatch(account, `the key ${fingerprint(shown)}`));
      return false;
    };
    client.connect({
      sock,
      username: server.user,
      authHandler: methodsOf(account),
      algorithms: hostKey && { serverHostKey: algorithmsFor(hostKey) },
      readyTimeout: LOGIN_MILLISECONDS,
      hostVerifier,
      agent,
      ...KEEPALIVE,
    });
  });
}
