import type { Diagnostic } from "@swale/syntax";
import type { StateFile, StateIdentity } from "../format/file.ts";
import type { Intent, StateStore } from "./store.ts";

/** A failure of the state's storage, lock or content, for the user to mend. Anything else thrown is a bug. */
export class StateError extends Error {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic, options?: ErrorOptions) {
    super(`${diagnostic.summary}: ${diagnostic.detail}`, options);
    this.name = "StateError";
    this.diagnostic = diagnostic;
  }
}

/** What a lock is taken for, and how long to wait for it. */
export interface LockRequest {
  /** Shown to whoever is locked out. The peers write "OperationTypePlan", "OperationTypeApply", "state-mv" and so on. */
  readonly operation: string;
  /** How long to keep trying. Without it, one attempt is made. */
  readonly timeoutMs?: number | undefined;
  /** Ends the wait early. */
  readonly signal?: AbortSignal | undefined;
  /** Called once, if the first attempt finds the lock held and there is time to wait. */
  readonly onWait?: (() => void) | undefined;
}

/** Whether a state is opened to be changed, and whether it is locked meanwhile. */
export interface OpenOptions {
  /** With "read", the session refuses changes. It still repairs the state after a crash if it holds the lock. */
  readonly access: "read" | "write";
  /** Leave it out for commands that take no lock, and for `-lock=false`. */
  readonly lock?: LockRequest | undefined;
}

/** One command's use of one workspace. Its `state` includes all that an earlier run left in the journal. */
export interface StateSession extends StateStore {
  /** What a saved plan must match. Undefined while no state has been stored. */
  readonly identity: StateIdentity | undefined;
  /** Whether `state` has changes of an earlier run that only the journal holds, since they could not be stored. */
  readonly isAheadOfStorage?: boolean;
  /** What the user must be told on opening: recovery after a crash, and each interrupted operation. */
  readonly warnings: readonly Diagnostic[];
  /**
   * Operations of earlier runs whose outcome is not in the state. Any edit of its slot takes one off this list, even the
   * `remove` of an object that is not there.
   */
  readonly interrupted: readonly Intent[];
  /** Stores a state with its own lineage and serial, for `state push` and migration. See `checkOverwrite`. */
  overwrite(file: StateFile): Promise<void>;
  /** Writes what has changed and releases the lock, even if the write fails. Further calls do nothing. */
  close(): Promise<void>;
}

/** Workspaces that are objects of a service, as in HCP Terraform. Each must be created before it is opened. */
interface HostedWorkspaces {
  /** The service's host, as URLs spell it. */
  readonly host: string;
  /** The only workspace that can be used, where the configuration names one. */
  readonly only: string | undefined;
  /** The service's own name for a workspace. */
  nameOf(workspace: string): string;
  /** The same text for the same workspace, whichever settings lead to it. */
  locate(workspace: string): string;
  /** Rejects if the service plans and applies this workspace itself. */
  requireLocalRuns(workspace: string): Promise<void>;
}

/** Where the states of a configuration live. Every method rejects with a {@link StateError}. */
export interface Backend {
  /** Set where the default workspace is the only one that there can be. */
  readonly singleWorkspace?: boolean;
  /** Where this is set, there need not be a default workspace. */
  readonly hosted?: HostedWorkspaces;
  /** The file that holds a workspace's state, where that is on this machine. */
  fileOf?(workspace: string): string;
  /** The same text for the same stored state, whichever settings and credentials lead to it. No state is read. */
  locate(workspace: string): Promise<string>;
  /**
   * What a state is called on its server. Two locations with the same key may be one state, since a server can have
   * several names. No state is read.
   */
  keyOf?(workspace: string): Promise<string>;
  /** The default workspace first, then the others by name. */
  workspaces(): Promise<string[]>;
  /** Does nothing if it exists. */
  createWorkspace(name: string, lock?: LockRequest): Promise<void>;
  /** Removes a workspace. Without `force`, a service that checks for itself may keep one that is in use. */
  deleteWorkspace(name: string, force?: boolean): Promise<void>;
  open(workspace: string, options: OpenOptions): Promise<StateSession>;
  /** Removes the lock with this ID, which a process that has ended left behind. */
  forceUnlock(workspace: string, lockId: string): Promise<void>;
}
