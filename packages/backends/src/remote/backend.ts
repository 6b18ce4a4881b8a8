import { createHash } from "node:crypto";
import { join } from "node:path";
import { DEFAULT_WORKSPACE, State, type Backend, type OpenOptions, type StateSession } from "@swale/state";
import { JournalFile } from "../disk/journal-file.ts";
import { requireClaim } from "../session/claim.ts";
import { explained, failure } from "../failure.ts";
import { openSession } from "../session/open.ts";
import { listWorkspaces, requireDeletable, validWorkspace } from "../session/workspaces.ts";
import type { RemoteOptions, RemoteService, RemoteState } from "./service.ts";
import { remoteStorage } from "./storage.ts";
import { withWaitNotices } from "./waiting.ts";

function noWorkspaces(): never {
  throw failure(
    "Workspaces not supported",
    'This backend holds one state. Use the "default" workspace, and give each environment its own address.',
  );
}

/** Adds the local journal, locking and workspaces to a service that stores states. */
export function remoteBackend(given: RemoteService, options: RemoteOptions): Backend {
  const service = withWaitNotices(given, options);
  const { directory = "", dataDirectory = join(directory, ".terraform"), cipher, writeIntervalMs } = options;

  async function stateOf(workspace: string): Promise<RemoteState> {
    if (workspace !== DEFAULT_WORKSPACE && !service.workspaces) noWorkspaces();
    return service.state(validWorkspace(workspace));
  }

  function journalOf({ location }: RemoteState): JournalFile {
    const name = `state-${createHash("sha256").update(location).digest("hex").slice(0, 16)}.journal`;
    return new JournalFile(join(dataDirectory, name), join(directory, "errored.tfstate"));
  }

  async function open(workspace: string, { access, lock }: OpenOptions): Promise<StateSession> {
    const state = await stateOf(workspace);
    const journal = journalOf(state);
    const storage = await remoteStorage(state, lock);
    return openSession(storage, journal, { access, lock, cipher, writeIntervalMs });
  }

  // To connect may take a request, and many roots ask for both of these.
  const places = new Map<string, Pick<RemoteState, "name" | "location" | "key">>();
  async function placeOf(workspace: string): Promise<Pick<RemoteState, "name" | "location" | "key">> {
    const known = places.get(workspace);
    if (known) return known;
    const state = await stateOf(workspace);
    await state.close();
    const { name, location, key } = state;
    places.set(workspace, { name, location, key });
    return state;
  }

  return {
    singleWorkspace: !service.workspaces,
    open,

    // An endpoint may be written with or without a slash at its end.
    locate: async (workspace) => (await placeOf(workspace)).location.replace(/(?<!:)\/{2,}/g, "/"),

    async keyOf(workspace) {
      const { name, key = name } = await placeOf(workspace);
      return key;
    },

    workspaces: async () => listWorkspaces((await service.workspaces?.list()) ?? []),

    // A workspace exists by having a state, so it starts with an empty one.
    async createWorkspace(name, lock) {
      if (name === DEFAULT_WORKSPACE) return;
      const session = await open(name, { access: "write", lock });
      try {
        if (!session.identity) await session.replace(new State());
      } finally {
        await session.close();
      }
    },

    async deleteWorkspace(name, force = false) {
      requireDeletable(name);
      const state = await stateOf(name);
      await state.close();
      const journal = journalOf(state);
      await requireClaim(journal);
      try {
        await service.workspaces?.remove(name, force);
        await explained("Failed to remove the state journal", journal.name, () => journal.remove());
      } finally {
        await journal.close();
      }
    },

    async forceUnlock(workspace, id) {
      const state = await stateOf(workspace);
      try {
        await state.forceUnlock(id);
      } finally {
        await state.close();
      }
    },
  };
}
