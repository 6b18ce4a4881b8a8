import { isatty } from "node:tty";
import { runCredentialProgram, type ProgramSettings, type TlsSettings } from "@swale/net";
import { objectIn, textAt } from "../remote/json-answer.ts";
import { failure } from "../failure.ts";
import { invalidSetting } from "../settings/arguments.ts";
import { readNamedText, type Place } from "../settings/files.ts";
import type { ClusterAccess } from "./cluster.ts";
import type { ExecPlugin } from "./settings.ts";

const STANDARD_INPUT = 0;

/** What tells the API server who is asking. */
export interface Proof {
  readonly authorization?: string | undefined;
  /** A client certificate, where a program gave one. */
  readonly certificate?: Pick<TlsSettings, "cert" | "key"> | undefined;
}

/** Gives the proof for a request. `renew` asks for a new one, since the server has refused the last. */
export type SignIn = (renew: boolean) => Promise<Proof>;

/** The value of KUBERNETES_EXEC_INFO, from which a program learns the form that its answer must have. */
function execInfo(
  { apiVersion, provideClusterInfo }: ExecPlugin,
  { server, tls, proxies }: ClusterAccess,
  interactive: boolean,
): string {
  const cluster = {
    server,
    "tls-server-name": tls.servername,
    "insecure-skip-tls-verify": !tls.rejectUnauthorized,
    "certificate-authority-data": typeof tls.ca === "string" ? Buffer.from(tls.ca).toString("base64") : undefined,
    "proxy-url": proxies?.https,
  };
  const spec = { interactive, ...(provideClusterInfo && { cluster }) };
  return JSON.stringify({ kind: "ExecCredential", apiVersion, spec });
}

function noCredentials({ command }: ExecPlugin, reason: string): Error {
  const detail = `The program ${JSON.stringify(command)} gave no credentials. ${reason}`;
  return failure("Failed to sign in to Kubernetes", detail);
}

/** What the program prints. The SDK's own `ExecAuth` cannot run it in the root module's folder, as the peers do. */
async function outputOf(
  exec: ExecPlugin,
  access: ClusterAccess,
  place: Place,
  programs?: ProgramSettings,
): Promise<string> {
  const { command, args, interactiveMode } = exec;
  const interactive = interactiveMode !== "Never" && programs?.shareInput === true && isatty(STANDARD_INPUT);
  if (interactiveMode === "Always" && !interactive)
    throw noCredentials(exec, 'Its "interactiveMode" is "Always", and swale has no terminal for it to ask at.');
  const environment = {
    ...place.settings.environment,
    ...Object.fromEntries(exec.env.map(({ name, value }) => [name, value])),
    KUBERNETES_EXEC_INFO: execInfo(exec, access, interactive),
  };
  const program = { command, args, directory: place.directory, environment, readsInput: interactive };
  const outcome = await runCredentialProgram(program, programs);
  if ("problem" in outcome) throw noCredentials(exec, outcome.problem);
  return outcome.output;
}

async function runPlugin(
  exec: ExecPlugin,
  access: ClusterAccess,
  place: Place,
  programs?: ProgramSettings,
): Promise<Proof> {
  const { status } = objectIn(await outputOf(exec, access, place, programs));
  const [token, cert, key] = ["token", "clientCertificateData", "clientKeyData"].map((name) => textAt(status, name));
  // What it printed is not quoted, since that may be a token.
  if (!token && !cert) throw noCredentials(exec, "It did not print an ExecCredential in JSON.");
  return { authorization: token && `Bearer ${token}`, certificate: cert ? { cert, key } : undefined };
}

/** As in client-go, the file comes first, and `token` serves while the file is empty or cannot be read. */
function tokenFrom(place: Place, file: string, token: string | undefined): string {
  try {
    return readNamedText(place, "tokenFile", file) || (token ?? "");
  } catch (fault) {
    if (token) return token;
    throw fault;
  }
}

/** Signs in with the first that the user has of: a file with a token, a token, a password, a certificate, a program. */
export function signInTo(access: ClusterAccess, place: Place, programs?: ProgramSettings): SignIn {
  const { token, tokenFile, username, password, exec, authProvider } = access.user;
  const bearer = (text: string): Proof => ({ authorization: `Bearer ${text.trim()}` });
  // The file is read each time, since the kubelet replaces a pod's token before it expires.
  if (tokenFile) return async () => bearer(tokenFrom(place, tokenFile, token));
  if (token) return async () => bearer(token);
  if (username) {
    return async () => ({ authorization: `Basic ${Buffer.from(`${username}:${password ?? ""}`).toString("base64")}` });
  }
  if (exec && !access.tls.cert) {
    let proof: Promise<Proof> | undefined;
    return (renew) => {
      if (renew) proof = undefined;
      proof ??= runPlugin(exec, access, place, programs).catch((fault: unknown) => {
        proof = undefined;
        throw fault;
      });
      return proof;
    };
  }
  if (!authProvider) return async () => ({});
  const idToken = textAt(authProvider, "config", "id-token");
  if (idToken) return async () => bearer(idToken);
  throw invalidSetting('The "auth-provider" in the kubeconfig file is not supported. Use an "exec" program instead.');
}
