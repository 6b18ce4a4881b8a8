import type { LockRequest } from "@swale/state";
import { fileLocks } from "../local/fcntl.ts";
import { isLocked, lockFile, type OpenFile } from "../local/lock.ts";
import { acquire } from "../lock/acquire.ts";
import { newLockInfo } from "../lock/info.ts";
import { codeOf, failure, reasonOf } from "../session/failure.ts";
import type { StateStorage } from "../session/storage.ts";
import type { Release, RemoteState } from "./service.ts";

/**
 * A local lock beside the journal, which ends with its process. It tells a live journal from a crashed run's, which the
 * service's lock cannot: that one may be turned off, or be left by a killed run. Where no local lock can be had, the
 * service's has to do.
 */
async function guardJournal(path: string, request: LockRequest): Promise<OpenFile | undefined> {
  const [{ status }] = await Promise.allSettled([fileLocks()]);
  if (status === "rejected") return undefined;
  return lockFile(path, request).catch((fault: unknown) => {
    if (codeOf(fault) === undefined) throw fault;
    return undefined;
  });
}

async function lockRemote(state: RemoteState, request: LockRequest): Promise<Release> {
  const info = newLockInfo(request.operation, state.name);
  const release = await acquire(state.name, request, () => state.tryLock(info), state.lockOutlivesHolder);
  return () =>
    release().catch((fault: unknown) => {
      const remedy = `If the lock is still there, remove it with "swale force-unlock ${info.ID}".`;
      throw failure("Failed to release the state lock", `${reasonOf(fault)} ${remedy}`, fault);
    });
}

/** Takes the locks if asked to. The storage owns `state` from here on, and closes it even if this fails. */
export async function remoteStorage(
  state: RemoteState,
  guardPath: string,
  request: LockRequest | undefined,
): Promise<StateStorage> {
  let release: Release | undefined;
  let guard: OpenFile | undefined;
  async function close(): Promise<void> {
    // The guard goes first, so that whoever gets the service's lock finds it free.
    await Promise.allSettled([guard?.close()]);
    try {
      await release?.();
    } finally {
      await state.close();
    }
  }

  try {
    release = request && (await lockRemote(state, request));
    guard = request && (await guardJournal(guardPath, request));
  } catch (fault) {
    await Promise.allSettled([close()]);
    throw fault;
  }
  return {
    name: state.name,
    remote: true,
    read: () => state.read(),
    write: (text) => state.write(text),
    inUse: () => isLocked(guardPath),
    close,
  };
}
