import type { Data } from "./data.ts";
import type { SwaleEvent } from "./events.ts";

/** The options of `openFolder`, which hold for all of the folder's calls. */
export interface FolderOptions {
  /** What swale, providers and provisioners see, in the place of `process.env`. It is copied. */
  readonly environment?: Readonly<Record<string, string | undefined>> | undefined;
  /** Defaults to the one that the command line would use. */
  readonly workspace?: string | undefined;
}

/** What every call takes. A relative path starts at the folder. */
export interface CallOptions {
  /** They win over `variableFiles`, which win over `terraform.tfvars` and `TF_VAR_name`. */
  readonly variables?: Readonly<Record<string, Data | undefined>> | undefined;
  readonly variableFiles?: readonly string[] | undefined;
  /** Once it aborts, nothing new starts. The call saves what finishes, unlocks, and then rejects. */
  readonly signal?: AbortSignal | undefined;
  /** If it throws, the call stops as for `signal`, and rejects with what was thrown. */
  readonly onEvent?: ((event: SwaleEvent) => void) | undefined;
}

/** What the calls that lock the state take. */
export interface LockOptions {
  /** False takes no lock on the state. */
  readonly lock?: boolean | undefined;
  /** How long to wait for the lock. Defaults to 0. */
  readonly lockTimeoutMs?: number | undefined;
}

/** The options of `folder.init`. */
export interface InitOptions extends CallOptions, LockOptions {
  /** Takes the newest allowed modules and providers. */
  readonly upgrade?: boolean | undefined;
  /** Fails rather than change `.terraform.lock.hcl`. */
  readonly readonlyLockFile?: boolean | undefined;
  /**
   * For a backend that has changed: `migrate` copies the states to it, over any that are there, and `reconfigure`
   * copies nothing. `skip` leaves the backend alone.
   */
  readonly backend?: "migrate" | "reconfigure" | "skip" | undefined;
  /** Arguments for the `backend` block. They win over `backendConfigFiles`. */
  readonly backendConfig?: Readonly<Record<string, NonNullable<Data> | undefined>> | undefined;
  readonly backendConfigFiles?: readonly string[] | undefined;
}

/** The options of `folder.outputs`. */
export interface OutputsOptions extends CallOptions {
  /** Gives sensitive outputs their values. */
  readonly showSensitive?: boolean | undefined;
}

/** What the calls that configure providers take. */
export interface RunOptions extends CallOptions, LockOptions {
  /** How many provider calls run at once. Defaults to 10. */
  readonly parallelism?: number | undefined;
}

/** Each is the flag of the same name. Addresses are written as on the command line. */
export interface PlanOptions extends RunOptions {
  readonly mode?: "normal" | "destroy" | "refresh-only" | undefined;
  readonly targets?: readonly string[] | undefined;
  readonly excludes?: readonly string[] | undefined;
  readonly replace?: readonly string[] | undefined;
  /** An action to run by itself. No resource is changed. If the action reads `caller`, `targets` picks the callers. */
  readonly invoke?: string | undefined;
  /** False plans from the state as it is stored. `minimal` is `-minimal-refresh`. */
  readonly refresh?: boolean | "minimal" | undefined;
  /** `blocks` keeps all the waits of Terraform and OpenTofu. Defaults to the order in `swale.hcl`, or `auto`. */
  readonly order?: "auto" | "instances" | "blocks" | undefined;
}
