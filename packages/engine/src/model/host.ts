import type { ProviderSource } from "@swale/addresses";
import type { FunctionHost } from "@swale/eval";
import type { BlockSchema, ProviderDiagnostic, ProviderFactory } from "@swale/provider";
import type { Value } from "@swale/values";
import type { EngineEvent } from "./events.ts";

export interface ProvisionRequest {
  /** Unmarked, wholly known, and of the provisioner's schema. */
  readonly config: Value;
  /** The resource's and the provisioner's `connection` blocks merged, where the provisioner has a schema for them. */
  readonly connection: Value | undefined;
  readonly output: (line: string) => void;
  readonly signal: AbortSignal | undefined;
}

export interface Provisioner {
  readonly schema: BlockSchema;
  readonly connectionSchema?: BlockSchema;
  /** Checks a configuration that may hold unknowns. */
  validate?(config: Value, connection?: Value): readonly ProviderDiagnostic[];
  /** Never rejects: a failure is an error diagnostic. */
  run(request: ProvisionRequest): Promise<readonly ProviderDiagnostic[]>;
}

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
  /** Told of what the user need not see, such as a legacy provider's tolerated inconsistencies. */
  log?(message: string): void;
  /** Once aborted, nothing new starts, providers are asked to stop, and what they finish is recorded. */
  readonly signal?: AbortSignal | undefined;
}
