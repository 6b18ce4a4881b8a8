import { types } from "@swale/values";
import { AWS_ARGUMENTS } from "../aws/arguments.ts";
import type { BackendDescriptor } from "../descriptor.ts";
import { argumentTypes, optionalAttributes } from "../settings/types.ts";
import { s3Backend } from "./backend.ts";

const { string, bool, number } = types;
const [set, map] = [types.set(string), types.map(string)];

/** State in an S3 bucket. */
export const s3: BackendDescriptor = {
  name: "s3",
  arguments: argumentTypes(
    ...AWS_ARGUMENTS,
    [string, "bucket key workspace_key_prefix dynamodb_table acl kms_key_id sse_customer_key shared_credentials_file"],
    [string, "endpoint dynamodb_endpoint iam_endpoint sts_endpoint"],
    [string, "role_arn session_name external_id assume_role_policy"],
    [bool, "encrypt use_lockfile use_path_style force_path_style skip_region_validation skip_s3_checksum"],
    [number, "assume_role_duration_seconds"],
    [set, "shared_credentials_files shared_config_files assume_role_policy_arns assume_role_transitive_tag_keys"],
    [map, "state_tags lock_tags assume_role_tags"],
    [optionalAttributes([string, "s3 dynamodb iam sso sts"]), "endpoints"],
  ),
  peers: {
    terraform: {
      lacks: [
        "role_arn",
        "session_name",
        "external_id",
        "assume_role_policy",
        "assume_role_duration_seconds",
        "assume_role_policy_arns",
        "assume_role_transitive_tag_keys",
        "assume_role_tags",
        "state_tags",
        "lock_tags",
      ],
    },
    opentofu: { lacks: ["assume_role.source_identity", "endpoints.sso"] },
  },
  open: s3Backend,
};
