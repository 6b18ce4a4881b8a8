import { request, type Agent, type IncomingMessage } from "node:http";
import { request as secureRequest } from "node:https";
import { Failure, messageOf } from "../failure.ts";
import { MAX_REDIRECTS } from "../limits.ts";
import { linked, shown } from "./urls.ts";

export interface Request {
  readonly url: URL;
  /** The `Authorization` header for a URL. Invariant: it is asked anew at each redirect, so no secret follows one. */
  readonly authorize: ((url: URL) => Promise<string | undefined> | string | undefined) | undefined;
  /** How long the server may stay silent. */
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal | undefined;
}

export interface Response {
  /** After redirects. */
  readonly url: URL;
  readonly message: IncomingMessage;
}

type AgentFor = (url: URL) => Promise<Agent>;

const REDIRECTS = [301, 302, 303, 307, 308];

function unreachable(url: URL, fault: NodeJS.ErrnoException): Failure {
  const isUntrusted = /CERT|SIGNATURE/.test(fault.code ?? "");
  const remedy = isUntrusted ? " If you trust its authority, name that certificate in SSL_CERT_FILE." : "";
  const text = `${shown(url)} could not be reached: ${messageOf(fault) || fault.code}.${remedy}`;
  return new Failure(text, !isUntrusted && fault.name !== "AbortError");
}

async function sendOnce(
  agentFor: AgentFor,
  url: URL,
  { authorize, timeoutSeconds, signal }: Request,
): Promise<IncomingMessage> {
  const authorization = await authorize?.(url);
  const headers = { "user-agent": "swale", ...(authorization && { authorization }) };
  const options = { agent: await agentFor(url), headers, ...(signal && { signal }) };
  const silence = (): Error => new Error(`it was silent for ${timeoutSeconds} s`);
  return new Promise((resolve, reject) => {
    const outgoing = (url.protocol === "https:" ? secureRequest : request)(url, options, (message) => {
      clearTimeout(timer);
      message.setTimeout(timeoutSeconds * 1000, () => message.destroy(silence()));
      resolve(message);
    });
    const fail = (fault: Error): void => {
      clearTimeout(timer);
      outgoing.destroy();
      reject(unreachable(url, fault));
    };
    // A socket's own timer would not cover a proxy that never answers.
    const timer = setTimeout(() => fail(silence()), timeoutSeconds * 1000);
    outgoing.on("error", fail).end();
  });
}

/** One GET, with its redirects. The caller reads or destroys the message. */
export async function send(agentFor: AgentFor, wanted: Request): Promise<Response> {
  let { url } = wanted;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const message = await sendOnce(agentFor, url, wanted);
    if (!REDIRECTS.includes(message.statusCode ?? 0)) return { url, message };
    message.destroy();
    url = linked(message.headers.location ?? "", url);
  }
  throw new Failure(`${shown(wanted.url)} redirects more than ${MAX_REDIRECTS} times.`);
}
