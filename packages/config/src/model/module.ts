import type { ModulePath, ProviderSource } from "@swale/addresses";
import type { Body, Diagnostic, SourceRange, VariableExpression } from "@swale/syntax";
import type { VersionConstraints } from "../versions/constraints.ts";
import type { Check, Local, Output, Variable } from "./named-values.ts";
import type { PassedProvider, ProviderConfig, ProviderMeta, RequiredProvider } from "./provider.ts";
import type { Import, Moved, Removed } from "./refactoring.ts";
import type { Formula, ProviderFunction, Reference } from "./reference.ts";
import type { Repetition, Resource } from "./resource.ts";

/** A loaded tree of modules. After an error it holds all that could still be read, and must not be planned. */
export interface Configuration {
  readonly root: Module;
  /** Every module, parents before their children. */
  readonly modules: readonly Module[];
  readonly snapshot: Snapshot;
}

/** Plain data from which `loadSnapshot` loads the same tree again. */
export interface Snapshot {
  /** The text of every file that was read, by its path. */
  readonly files: Readonly<Record<string, string>>;
  /** Where each module was found, by its path joined with dots. The root's key is empty. */
  readonly modules: Readonly<Record<string, StoredModule>>;
}

/** What a snapshot holds of a module beside its files, since variables may have decided it. */
interface StoredModule extends ModuleLocation {
  readonly source?: string;
  /** The computed values in `required_providers`, by keys such as `aws.version`. */
  readonly requirements?: Readonly<Record<string, string>>;
}

/** Where a called module's files are, and which version was installed there. */
export interface ModuleLocation {
  readonly directory: string;
  /** The installed version of a registry module. */
  readonly version?: string;
}

/** One call path. Two calls of one folder give two modules, which share syntax nodes and nothing else. */
export interface Module {
  readonly path: ModulePath;
  /** With forward slashes, and the value of `path.module`: `.` or `modules/net`. */
  readonly directory: string;
  /** The paths of its configuration files. A root without any is no error here. */
  readonly files: readonly string[];
  readonly parent: Module | undefined;
  readonly call: ModuleCall | undefined;
  /** Set on the empty module that `keepsMissingModules` puts in the place of one that could not be loaded. */
  readonly isMissing?: boolean;

  readonly variables: ReadonlyMap<string, Variable>;
  readonly locals: ReadonlyMap<string, Local>;
  readonly outputs: ReadonlyMap<string, Output>;
  /** By `type.name`, or `data.type.name` and the like. It includes the data sources of checks, and any `list` blocks. */
  readonly resources: ReadonlyMap<string, Resource>;
  /** By `action.type.name`. They are apart from the resources, since no expression can refer to one. */
  readonly actions: ReadonlyMap<string, Resource>;
  readonly calls: ReadonlyMap<string, ModuleCall>;
  readonly checks: ReadonlyMap<string, Check>;
  /** By `name` or `name.alias`. */
  readonly providers: ReadonlyMap<string, ProviderConfig>;
  /** By local name. */
  readonly requiredProviders: ReadonlyMap<string, RequiredProvider>;
  /** By local name. */
  readonly providerMeta: ReadonlyMap<string, ProviderMeta>;
  readonly moved: readonly Moved[];
  readonly removed: readonly Removed[];
  readonly imports: readonly Import[];

  /** These three are only ever set in the root. Their bodies are not scanned for references. */
  readonly backend: Backend | undefined;
  readonly cloud: Settings | undefined;
  readonly encryption: Settings | undefined;

  /** Every free name in the module's expressions. One that is missing here was reported, or is in `dormantMistakes`. */
  readonly references: ReadonlyMap<VariableExpression, Reference>;
  /** The names that mean nothing, in places that a run may never reach. */
  readonly dormantMistakes: ReadonlyMap<VariableExpression, DormantMistake>;
  /** Every provider function that the module calls, by its full name, such as `provider::aws::arn_parse`. */
  readonly providerFunctions: ReadonlyMap<string, ProviderFunction>;
}

/** What every declaration has: a name and a place in the source. */
export interface Declared {
  readonly name: string;
  /** The block's header, or a local's name. */
  readonly range: SourceRange;
}

/** A `module` block. */
export interface ModuleCall extends Declared {
  readonly kind: "call";
  /** Where the block's body is written. */
  readonly bodyRange: SourceRange;
  /** The module that holds the call. */
  readonly parent: Module;
  /** The module that is called. Undefined only where loading it failed, which was reported. */
  readonly module: Module | undefined;
  /** The `source` argument, evaluated. Empty where that failed. */
  readonly source: string;
  readonly sourceRange: SourceRange;
  readonly version: VersionConstraints | undefined;
  readonly arguments: ReadonlyMap<string, Argument>;
  readonly repetition: Repetition | undefined;
  readonly dependsOn: readonly Formula[];
  readonly providers: readonly PassedProvider[];
}

/** What a call gives for one variable. `range` is that of the name. */
export interface Argument extends Formula, Declared {}

/** A block that is kept as syntax, for the package that knows its arguments to decode. */
export interface Settings {
  readonly body: Body;
  readonly range: SourceRange;
}

/** A `backend` block. `type` is its label, such as `s3`. */
export interface Backend extends Settings {
  readonly type: string;
}

/** Anything that a module declares under a name. */
export type Declaration = Variable | Local | Output | Resource | ModuleCall | ProviderConfig | Check;

/** What the whole configuration asks of one provider. */
export interface ProviderRequirement {
  /** In canonical form. */
  readonly source: ProviderSource;
  /** The first host that a source of it spells out. Its packages come from there. */
  readonly namedHost?: string;
  /** All modules' constraints together. */
  readonly constraints: VersionConstraints;
  /** The first place that names the provider. */
  readonly range: SourceRange;
}

/** A mistake that Terraform and OpenTofu find only by evaluating it. Until swale evaluates it too, it is a warning. */
export interface DormantMistake {
  /** The error for whoever evaluates the name. */
  readonly diagnostic: Diagnostic;
  /** `plan` where validation evaluates the name even for a block that turns out to have no instances. */
  readonly errorIn: "evaluation" | "plan";
}
