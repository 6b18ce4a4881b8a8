import type { Protocol } from "../process/handshake.ts";

/** The calls that protocol 5 names otherwise. Their messages have the same field numbers in both. */
const NAMES_IN_5: Partial<Record<Method, string>> = {
  GetProviderSchema: "GetSchema",
  ValidateProviderConfig: "PrepareProviderConfig",
  ValidateResourceConfig: "ValidateResourceTypeConfig",
  ValidateDataResourceConfig: "ValidateDataSourceConfig",
  ConfigureProvider: "Configure",
  StopProvider: "Stop",
};

/** A call by its name in protocol 6. */
export type Method =
  | "GetProviderSchema"
  | "GetResourceIdentitySchemas"
  | "ValidateProviderConfig"
  | "ValidateResourceConfig"
  | "ValidateDataResourceConfig"
  | "ValidateEphemeralResourceConfig"
  | "ConfigureProvider"
  | "UpgradeResourceState"
  | "UpgradeResourceIdentity"
  | "ReadResource"
  | "PlanResourceChange"
  | "ApplyResourceChange"
  | "ImportResourceState"
  | "MoveResourceState"
  | "ReadDataSource"
  | "OpenEphemeralResource"
  | "RenewEphemeralResource"
  | "CloseEphemeralResource"
  | "CallFunction"
  | "StopProvider";

export function methodPath(protocol: Protocol, method: Method): string {
  return `/tfplugin${protocol}.Provider/${(protocol === 5 && NAMES_IN_5[method]) || method}`;
}
