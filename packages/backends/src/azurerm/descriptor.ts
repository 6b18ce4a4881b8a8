import { types } from "@swale/values";
import { AZURE_ARGUMENTS } from "../azure/arguments.ts";
import type { BackendDescriptor } from "../descriptor.ts";
import { argumentTypes } from "../settings/types.ts";
import { azurermBackend } from "./backend.ts";

/** Only releases after Terraform 1.15.5 and OpenTofu 1.11.5 have these. */
const NEWER_ARGUMENTS = ["customer_provided_key", "encryption_scope", "ado_service_connection_id"];

/** State in a blob of Azure Storage. */
export const azurerm: BackendDescriptor = {
  name: "azurerm",
  arguments: argumentTypes(
    [types.string, "storage_account_name container_name key resource_group_name access_key sas_token"],
    [types.string, "customer_provided_key encryption_scope"],
    [types.string, "ado_pipeline_service_connection_id ado_service_connection_id"],
    // The peers accept this one, and no longer use it.
    [types.string, "endpoint"],
    [types.bool, "snapshot use_azuread_auth lookup_blob_endpoint"],
    [types.number, "timeout_seconds"],
    ...AZURE_ARGUMENTS,
  ),
  peers: {
    terraform: { lacks: [...NEWER_ARGUMENTS, "timeout_seconds"] },
    opentofu: { lacks: [...NEWER_ARGUMENTS, "ado_pipeline_service_connection_id", "lookup_blob_endpoint"] },
  },
  open: azurermBackend,
};
