import { HttpClient, publicAddress } from "@swale/net";
import type { Backend } from "@swale/state";
import type { LockAttempt } from "../lock/acquire.ts";
import { parseLockInfo, stringifyLockInfo, type LockInfo } from "../lock/info.ts";
import { remoteBackend } from "../remote/backend.ts";
import { DEFAULT_TIMEOUT_MS, type Release, type RemoteOptions, type RemoteState } from "../remote/service.ts";
import { failure } from "../failure.ts";
import { Settings, type BackendArguments } from "../settings/arguments.ts";
import { send, type Client } from "./request.ts";
import { httpSettings } from "./settings.ts";

const HELD = [409, 423];

function httpState(client: Client): RemoteState {
  const { update } = client;
  let lockId: string | undefined;

  async function unlock(info: LockInfo): Promise<void> {
    if (!client.unlock) return;
    const reply = await send(client, "Failed to unlock state", client.unlock, stringifyLockInfo(info));
    // If the answer to an earlier try was lost, the lock is gone by now, or is the next holder's.
    if (reply.status === 200 || (reply.repeated && [404, ...HELD].includes(reply.status))) return;
    const holder = HELD.includes(reply.status) ? parseLockInfo(reply.text)?.ID : undefined;
    if (holder === undefined || holder === info.ID) throw reply.asError();
    throw failure("Failed to unlock state", `The lock has the ID ${JSON.stringify(holder)}, not the one given.`);
  }

  return {
    name: publicAddress(update.url),
    location: publicAddress(update.url) + update.url.search,
    // A query may hold no more than a credential, and many servers ignore case and a slash at the end.
    key: update.url.pathname.toLowerCase().replace(/\/+/g, "/").replace(/\/$/, ""),
    lockOutlivesHolder: true,

    async read() {
      const reply = await send(client, "Failed to read the state", { method: "GET", url: update.url });
      if (reply.status === 204 || reply.status === 404) return undefined;
      if (reply.status !== 200) throw reply.asError();
      return reply.text || undefined;
    },

    async write(text) {
      const url = new URL(update.url);
      if (lockId !== undefined) url.searchParams.set("ID", lockId);
      const reply = await send(client, "Failed to save the state", { ...update, url }, text);
      if (![200, 201, 204].includes(reply.status)) throw reply.asError();
    },

    async tryLock(info): Promise<LockAttempt<Release>> {
      if (!client.lock) return { lock: async () => {} };
      const reply = await send(client, "Error acquiring the state lock", client.lock, stringifyLockInfo(info));
      if (reply.status !== 200) {
        if (!HELD.includes(reply.status)) throw reply.asError();
        const holder = parseLockInfo(reply.text);
        // Our own ID comes back where the answer to an earlier try was lost.
        if (holder?.ID !== info.ID) return { holder };
      }
      lockId = info.ID;
      return { lock: () => unlock(info) };
    },

    async forceUnlock(id) {
      if (client.unlock) return unlock({ ID: id });
      throw failure("Failed to unlock state", 'The backend has no "unlock_address", so it has no way to unlock.');
    },

    close: () => client.http.close(),
  };
}

/** State behind a URL, with the arguments of `backend "http"`. Throws a `StateError` if they are not valid. */
export function httpBackend(given: BackendArguments, options: RemoteOptions = {}): Backend {
  const { environment = process.env, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const settings = httpSettings(new Settings(given, environment));
  const state = async (): Promise<RemoteState> =>
    httpState({ ...settings, timeoutMs, http: new HttpClient({ environment, tls: settings.tls }) });
  return remoteBackend({ state }, options);
}
