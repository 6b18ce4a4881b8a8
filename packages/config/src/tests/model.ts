import type { InstanceAddress, InstanceKey, ModulePath, Target } from "@swale/addresses";
import type { Attribute, Block, Body, Diagnostic, Expression, SourceRange } from "@swale/syntax";
import type { Configuration, Declared, Module } from "../model/module.ts";
import type { Condition, Variable } from "../model/named-values.ts";
import type { ProviderName } from "../model/provider.ts";

/** One `.tftest.hcl` file or its kin. Names in its expressions are resolved only when a run evaluates them. */
export interface TestFile {
  /** From the root module's folder, with forward slashes. */
  readonly path: string;
  /** The module that it tests. */
  readonly root: Module;
  /** Whether only OpenTofu reads it. It then gets OpenTofu's mocks, where the peers differ. */
  readonly isOpenTofu: boolean;
  /** Such a file also gets the variable files of that folder. */
  readonly inTestDirectory: boolean;
  /** The arguments of its `variables` block. */
  readonly variables: ReadonlyMap<string, Attribute>;
  /** Its `variable` blocks, which give a type and a default to values from outside. */
  readonly declarations: ReadonlyMap<string, Variable>;
  /** By `name` or `name.alias`. */
  readonly providers: ReadonlyMap<string, TestProvider>;
  readonly overrides: readonly Override[];
  readonly runs: readonly TestRun[];
  /** Overrides that name nothing in the configuration. */
  readonly warnings: readonly Diagnostic[];
}

/** A `provider` or `mock_provider` block. */
export interface TestProvider extends Declared {
  readonly alias: string | undefined;
  readonly block: Block;
  /** What remains for the provider's schema. */
  readonly body: Body;
  /** It is evaluated in the module under test. */
  readonly forEach: Attribute | undefined;
  readonly mock: Mock | undefined;
}

/** When made-up values become known. Undefined where the file does not say. */
export type During = "plan" | "apply" | undefined;

/** What stands in for an object's computed attributes, or for a module's outputs. */
export interface MockValues {
  readonly values: Expression | undefined;
  readonly during: During;
  readonly range: SourceRange;
}

/** What a `mock_provider` block says: the values that stand in for those a provider would compute. */
export interface Mock {
  readonly during: During;
  /** By `type`, `data.type` or `ephemeral.type`. */
  readonly defaults: ReadonlyMap<string, MockValues>;
  readonly overrides: readonly Override[];
}

/** `range` is that of the target. A step of the target without a key means every instance. */
export interface Override extends MockValues {
  readonly target: Target;
}

/** A `run` block of a test file. */
export interface TestRun extends Declared {
  readonly command: "plan" | "apply";
  readonly mode: "normal" | "refresh-only";
  readonly refresh: boolean;
  readonly targets: readonly Target[];
  readonly replace: readonly InstanceAddress[];
  readonly variables: ReadonlyMap<string, Attribute>;
  /** Without any, the run gets each of the file's providers under its own name. */
  readonly providers: readonly { readonly inModule: ProviderName; readonly provider: TestProvider }[];
  readonly helper: HelperModule | undefined;
  /** The root configuration or the helper's, with the provider blocks that it has itself. */
  readonly configuration: Configuration;
  /** Runs with the same key share a state. It is empty for the root module, and otherwise a helper's source. */
  readonly stateKey: string;
  readonly parallel: boolean;
  /** The names of the runs that it refers to, itself or through the file's variables, providers and overrides. */
  readonly reads: ReadonlySet<string>;
  readonly overrides: readonly Override[];
  /** Their lists of uses are empty. */
  readonly asserts: readonly Condition[];
  readonly expectedFailures: readonly ExpectedFailure[];
  /** Errors that fail this run, and leave other files free to run. */
  readonly mistakes: readonly Diagnostic[];
}

/** What a run's `module` block names. */
export interface HelperModule {
  /** Under which it is installed, and before the paths of the modules that it calls. */
  readonly path: ModulePath;
  /** A local one is in its shortest spelling. */
  readonly source: string;
  readonly configuration: Configuration;
  /** Errors in it that did not keep it from loading whole, such as a reference to nothing. */
  readonly mistakes: readonly Diagnostic[];
}

/** One entry of `expect_failures`. */
export interface ExpectedFailure {
  readonly kind: "var" | "output" | "check" | "resource";
  /** Its key in the module, such as `size` or `data.http.health`. */
  readonly name: string;
  readonly key: InstanceKey;
  readonly range: SourceRange;
}
