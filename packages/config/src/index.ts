export type * from "./model/module.ts";
export type * from "./model/named-values.ts";
export type * from "./model/provider.ts";
export type * from "./model/refactoring.ts";
export type * from "./model/reference.ts";
export type * from "./model/resource.ts";

export { formatConstraints, parseConstraints, satisfies, selectVersion } from "./versions/constraints.ts";
export type { VersionConstraint, VersionConstraints, Versioned, VersionOperator } from "./versions/constraints.ts";
export { compareVersions, parseVersion, type Version } from "./versions/version.ts";
