import type { ProgramSettings, RetryPolicy } from "@swale/net";
import type { LockAttempt } from "../lock/acquire.ts";
import type { LockInfo } from "../lock/info.ts";
import type { SessionSettings } from "../session/open.ts";
import type { Environment } from "../settings/arguments.ts";

/** What the CLI configuration and service discovery say of hosts. Each host is spelled as in a URL. */
export interface ServiceHosts {
  /** The host's `Authorization` header, if it has a token. */
  bearer(host: string): Promise<string | undefined>;
  /** The URL of the first of these services that the host offers. */
  serviceUrl(host: string, ids: readonly string[]): Promise<URL | undefined>;
}

/** What a remote backend needs besides its own arguments. */
export interface RemoteOptions extends SessionSettings {
  /** Where relative paths start, and where `errored.tfstate` goes. The working directory if not given. */
  readonly directory?: string | undefined;
  /** Holds the journals. `.terraform` in `directory` if not given. */
  readonly dataDirectory?: string | undefined;
  /** `process.env` if not given. */
  readonly environment?: Environment | undefined;
  /** How a program that prints credentials is run. If not given, it cannot ask the user. */
  readonly programs?: ProgramSettings | undefined;
  /** Needed by `cloud` and `remote` only. */
  readonly hosts?: ServiceHosts | undefined;
  /** How long a service may stay silent before a request counts as failed. A minute if not given. */
  readonly timeoutMs?: number | undefined;
  /** For a backend that has no arguments for retries. Five within about 12 seconds if not given. */
  readonly retry?: RetryPolicy | undefined;
  /** Gets a line for the user that is no failure, such as what a slow service is being asked for. */
  readonly onNotice?: ((text: string) => void) | undefined;
}

export const DEFAULT_TIMEOUT_MS = 60_000;

/** Releases a lock that `tryLock` took. */
export type Release = () => Promise<void>;

/** One workspace's state in a service. Every method rejects with a `StateError`. */
export interface RemoteState {
  /** For messages and lock info, so it holds no secret. */
  readonly name: string;
  /** Tells this state from all others, whichever credentials reach it. Its journal is named after this. */
  readonly location: string;
  /** What it is called on its server, whichever name that is reached by. `name` if not given. */
  readonly key?: string | undefined;
  /** Whether a lock stays after its holder has been killed. */
  readonly lockOutlivesHolder: boolean;
  /** What `forceUnlock` takes, where the service does not go by the ID in the lock's info. */
  readonly lockId?: string | undefined;
  read(): Promise<string | undefined>;
  write(text: string): Promise<void>;
  /** Succeeds at once where no locking is configured. */
  tryLock(info: LockInfo): Promise<LockAttempt<Release>>;
  forceUnlock(id: string): Promise<void>;
  /** Ends its connections. */
  close(): Promise<void>;
}

/** What a remote backend implements. `remoteBackend` makes a `Backend` of it. */
export interface RemoteService {
  state(workspace: string): Promise<RemoteState>;
  /** Missing where there is only the default workspace. */
  readonly workspaces?: {
    list(): Promise<string[]>;
    remove(workspace: string, force?: boolean): Promise<void>;
  };
}
