import { DEFAULT_TIMEOUT_MS, type RemoteOptions, type RemoteService, type RemoteState } from "./service.ts";

/** That is every ten seconds by default. */
const NOTICES_PER_TIMEOUT = 6;

/** The same service, which says what it is waiting for while a call takes long. With retries that can be minutes. */
export function withWaitNotices(service: RemoteService, options: RemoteOptions): RemoteService {
  const { onNotice, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const intervalMs = timeoutMs / NOTICES_PER_TIMEOUT;

  function waiting<T>(purpose: string, call: Promise<T>): Promise<T> {
    let elapsedMs = 0;
    const timer = setInterval(() => {
      elapsedMs += intervalMs;
      onNotice?.(`Still waiting for the backend to ${purpose}... [${Math.round(elapsedMs / 1000)}s elapsed]`);
    }, intervalMs);
    return call.finally(() => clearInterval(timer));
  }

  function watched(state: RemoteState): RemoteState {
    const { name, location, key, lockOutlivesHolder, lockId } = state;
    return {
      name,
      location,
      key,
      lockOutlivesHolder,
      lockId,
      read: () => waiting(`read ${name}`, state.read()),
      write: (text) => waiting(`save ${name}`, state.write(text)),
      async tryLock(info) {
        const attempt = await waiting(`lock ${name}`, state.tryLock(info));
        return "lock" in attempt ? { lock: () => waiting(`unlock ${name}`, attempt.lock()) } : attempt;
      },
      forceUnlock: (id) => waiting(`unlock ${name}`, state.forceUnlock(id)),
      close: () => state.close(),
    };
  }

  const { workspaces } = service;
  return {
    ...service,
    state: async (workspace) => watched(await waiting("connect", service.state(workspace))),
    workspaces: workspaces && {
      ...workspaces,
      list: () => waiting("list its workspaces", workspaces.list()),
      remove: (name, force) => waiting(`delete the workspace "${name}"`, workspaces.remove(name, force)),
    },
  };
}
