import type { InstanceAddress, ProviderSource } from "@swale/addresses";
import type { Resource } from "@swale/config";
import type { FunctionHost } from "@swale/eval";
import type { ProviderFactory, Provisioner } from "@swale/provider";
import type { Path, Value } from "@swale/values";
import type { OutputCauses } from "./causes.ts";
import type { EngineEvent } from "./events.ts";

/** How the result of a data block stands for objects that other root modules create or replace. */
export interface NewObjectsElsewhere {
  /** Whether all of it may, as when the block waits for a replacement and could find the new object under the old name. */
  readonly whole: boolean;
  /** Whether the block waits for a replacement. A delete makes `whole` true too, but replaces no deferred object. */
  readonly followsRenewal?: boolean | undefined;
  /**
   * For a `terraform_remote_state`, the other root's outputs. They are unknown where they come from a new object, and
   * have their old values elsewhere.
   */
  readonly outputs?: ReadonlyMap<string, Value> | undefined;
  /** By output, the parts that come from a replacement which is certain or has begun. A first create gives none. */
  readonly renewedParts?: ReadonlyMap<string, readonly Path[]> | undefined;
  /** The names of the outputs that wait for a replacement, which may be a conditional one. */
  readonly mayBeRenewed?: ReadonlySet<string> | undefined;
  /** Whether `whole` and `outputs` may say more after those root modules are applied than they do while planning. */
  readonly mayGrow: boolean;
}

/**
 * What has come of a renewal that another root module has announced.
 * - `made`: its old object is gone, or will be before this root module is applied.
 * - `dropped`: that root module is part of the run, and the old object is still there.
 * - `pending`: it is still there, and that root module may yet be applied alone.
 * - `unknown`: that state has not been read, has lost the announcement, or may lag behind a journal.
 */
export type RenewalOutcome = "made" | "dropped" | "pending" | "unknown";

/** All that the engine knows of the world. */
export interface Host {
  /** Undefined for a provider that is not installed. The built-in provider comes from here too. */
  provider(source: ProviderSource): ProviderFactory | undefined;
  readonly provisioners: ReadonlyMap<string, Provisioner>;
  readonly files: FunctionHost["files"];
  readonly hash?: FunctionHost["hash"];
  /** What `path.cwd` gives. */
  readonly workingDirectory: string;
  readonly workspace: string;
  /** Milliseconds since 1970. */
  now(): number;
  emit(event: EngineEvent): void;
  /**
   * Told of each instance key that holds a secret which came without its mark, before any event names that instance.
   * Addresses keep such a key, so whoever shows them should hide it.
   */
  secretKey?(key: string): void;
  /** Told of what the user need not see, such as a legacy provider's tolerated inconsistencies. */
  log?(message: string): void;
  /**
   * Whether a data or ephemeral block may look at something that another root module has yet to change. It is then read
   * or opened only during apply.
   */
  postponesRead?(block: Resource): boolean;
  /**
   * What an instance of a data block that is read during apply gets from the new objects of other root modules. It is asked while
   * planning, and again before an apply, when those root modules have been applied.
   */
  newObjectsBehind?(block: Resource, address: InstanceAddress): NewObjectsElsewhere;
  /** Asked again after the data sources have been read, since one of them may read the state that tells. */
  outcomeOf?(note: string): RenewalOutcome;
  /** Where the planned changes start in the outputs that an instance of `terraform_remote_state` reads. */
  causesBehind?(address: InstanceAddress): readonly OutputCauses[];
  /** Once aborted, nothing new starts, providers are asked to stop, and what they finish is recorded. */
  readonly signal?: AbortSignal | undefined;
}
