import { types } from "@swale/values";
import type { BackendDescriptor } from "../descriptor.ts";
import { GOOGLE_ARGUMENTS } from "../google/identity.ts";
import { argumentTypes } from "../settings/types.ts";
import { gcsBackend } from "./backend.ts";

/** State in a bucket of Google Cloud Storage. */
export const gcs: BackendDescriptor = {
  name: "gcs",
  arguments: argumentTypes(
    [types.string, "bucket prefix encryption_key kms_encryption_key storage_custom_endpoint universe_domain"],
    ...GOOGLE_ARGUMENTS,
  ),
  peers: { terraform: { lacks: ["universe_domain"] } },
  open: gcsBackend,
};
