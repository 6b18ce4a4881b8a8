export type * from "./model/module.ts";
export type * from "./model/named-values.ts";
export type * from "./model/provider.ts";
export type * from "./model/refactoring.ts";
export type * from "./model/reference.ts";
export type * from "./model/resource.ts";

export { formatConstraints, parseConstraints, satisfies, selectVersion } from "./versions/constraints.ts";
export type { VersionConstraint, VersionConstraints, Versioned, VersionOperator } from "./versions/constraints.ts";
export { compareVersions, parseVersion, type Version } from "./versions/version.ts";

export { joinPath, memoryFiles, type Files } from "./files/files.ts";
export { configurationFiles, isOverride } from "./files/folder.ts";
export { MAX_MODULES } from "./limits.ts";
export { EarlyEvaluator, type EarlyOptions } from "./load/early.ts";
export { earlyArguments, earlyValues, type EarlyValues } from "./load/early-arguments.ts";
export { loadConfiguration, loadModule, loadSnapshot, type LoadOptions } from "./load/load.ts";
export { LOCAL_SOURCE, type LocateModule, type ModuleRequest } from "./load/locate.ts";
export type { PlacedText, RootBlock } from "./load/root-blocks.ts";
export { loadSettings, type LoadedSettings } from "./load/settings.ts";
export { loadSwaleFile, ORDER_MODES, SWALE_FILE, type SwaleFile } from "./load/swale-file.ts";
export type { Loaded } from "./load/tree.ts";

export { findProvider, unconfiguredProviders, type FoundProvider } from "./decode/providers/binding.ts";
export { providerRequirements } from "./model/requirements.ts";
export { resolveReferences, type ResolvedUses } from "./references/loose.ts";

export type { Place } from "./references/resolve.ts";
export { CONFIGURATION_FILE, TEST_FILE, type BodyForm } from "./forms.ts";

export { automaticFiles, collectVariables } from "./variables/collect.ts";
export type { CollectedVariables, GivenVariable, VariableFlag } from "./variables/collect.ts";
export type { VariableOrigin, VariableSources } from "./variables/collect.ts";
export { parseVariableText, UNKNOWN_INPUT } from "./variables/parse.ts";
export { prepareOutput, prepareVariable } from "./variables/prepare.ts";

export { givenToTests, type GivenToTests } from "./tests/given.ts";
export { helpersOf, withHelpers } from "./tests/helpers.ts";
export { loadTests, type LoadedTests, type TestOptions } from "./tests/load.ts";
export type * from "./tests/model.ts";
export { runOrder } from "./tests/order.ts";
export { configurationUnderTest, type UnderTest } from "./tests/under-test.ts";
