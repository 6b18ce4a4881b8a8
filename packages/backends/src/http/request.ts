import { createHash } from "node:crypto";
import { request as plainRequest, STATUS_CODES, type IncomingMessage } from "node:http";
import { request as secureRequest } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { StateError } from "@swale/state";
import { agentFor } from "../network/agent.ts";
import { codeOf, failure, wordsOf } from "../session/failure.ts";
import { checkSize } from "../session/size.ts";
import type { Environment } from "../settings/arguments.ts";
import { publicAddress, type Endpoint, type HttpSettings } from "./settings.ts";

export interface Client extends HttpSettings {
  readonly environment: Environment;
  readonly timeoutMs: number;
}

export interface Reply {
  readonly status: number;
  readonly text: string;
  /** Whether an earlier try may have taken effect. */
  readonly repeated: boolean;
}

/** The error for a reply that the caller did not expect. Its body is left out, since servers echo what they got. */
export type Refuse = () => StateError;

type Answer = Pick<IncomingMessage, "headers"> & Omit<Reply, "repeated">;

const MOST_REDIRECTS = 10;

async function exchange(client: Client, { method, url }: Endpoint, body: Buffer | undefined): Promise<Answer> {
  const content = body && {
    "content-type": "application/json",
    "content-length": body.length,
    "content-md5": createHash("md5").update(body).digest("base64"),
  };
  const agent = await agentFor(url, client.environment, client.tls);
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), client.timeoutMs);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const headers = { "user-agent": "swale", ...client.headers, ...content };
      const send = url.protocol === "https:" ? secureRequest : plainRequest;
      const request = send(url, { method, headers, agent, signal: silence.signal }, resolve).on("error", reject);
      // In pieces, so that a slow upload that still moves is not taken for silence.
      const sendFrom = (start: number): void => {
        timer.refresh();
        const end = start + 2 ** 20;
        if (!body || end >= body.length) request.end(body?.subarray(start));
        else request.write(body.subarray(start, end), (fault) => fault ?? sendFrom(end));
      };
      sendFrom(0);
    });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response) {
      timer.refresh();
      chunks.push(chunk);
      checkSize((size += chunk.length), publicAddress(url));
    }
    return { status: response.statusCode ?? 0, headers: response.headers, text: Buffer.concat(chunks).toString() };
  } catch (fault) {
    throw silence.signal.aborted ? new Error(`no answer came in ${client.timeoutMs / 1000} s`) : fault;
  } finally {
    clearTimeout(timer);
    agent.destroy();
  }
}

/** A redirect that would turn a write into a GET is not followed: its 200 would pass for a stored state. */
async function follow(client: Client, start: Endpoint, body: Buffer | undefined): Promise<Answer> {
  const followed = start.method === "GET" ? [301, 302, 303, 307, 308] : [307, 308];
  let { url } = start;
  for (let hops = 0; ; hops++) {
    const headers = url.origin === start.url.origin ? client.headers : {};
    const answer = await exchange({ ...client, headers }, { ...start, url }, body);
    const { location } = answer.headers;
    if (!followed.includes(answer.status) || !location || hops === MOST_REDIRECTS) return answer;
    const next = new URL(location, url);
    if (next.protocol !== "https:" && next.protocol !== url.protocol) return answer;
    url = next;
  }
}

function isTransient(status: number): boolean {
  return status === 429 || (status >= 500 && status !== 501);
}

function isPermanent(fault: unknown): boolean {
  return fault instanceof StateError || /CERT|SSL|TLS|SIGNATURE/.test(codeOf(fault) ?? "");
}

function adviceFor(status: number): string {
  if (status === 401 || status === 403) return 'Check "username" and "password", or "headers".';
  if (status >= 300 && status < 400) return "Set the address that it redirects to.";
  return isTransient(status) ? "Try again when the server is well." : "Check the backend's addresses and methods.";
}

/** Sends a request, and again after a failure that may pass. `summary` heads the errors. */
export async function send(
  client: Client,
  summary: string,
  endpoint: Endpoint,
  text?: string,
): Promise<Reply & { readonly refuse: Refuse }> {
  const body = text === undefined ? undefined : Buffer.from(text);
  const what = `${endpoint.method} ${publicAddress(endpoint.url)}`;
  for (let tries = 0; ; tries++) {
    const last = tries === client.retries;
    const answer = await follow(client, endpoint, body).catch((fault: unknown) => {
      if (!last && !isPermanent(fault)) return undefined;
      if (fault instanceof StateError) throw fault;
      throw failure(summary, `${what} failed: ${wordsOf(fault)} Check the address and the server.`, fault);
    });
    if (answer && (last || !isTransient(answer.status))) {
      const { status } = answer;
      const detail = `${what} was answered with ${`${status} ${STATUS_CODES[status] ?? ""}`.trim()}. ${adviceFor(status)}`;
      return { status, text: answer.text, repeated: tries > 0, refuse: () => failure(summary, detail) };
    }
    const asked = Number(answer?.headers["retry-after"]) * 1000;
    await sleep(Math.min(asked >= 0 ? asked : client.shortestWaitMs * 2 ** tries, client.longestWaitMs));
  }
}
