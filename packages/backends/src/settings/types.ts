import { types, type Type } from "@swale/values";

type Row = readonly [Type, string];

function table(...rows: Row[]): Map<string, Type> {
  return new Map(rows.flatMap(([type, names]) => names.split(/\s+/).map((name): [string, Type] => [name, type])));
}

function optional(...rows: Row[]): Type {
  const attributes = table(...rows);
  return types.object(attributes, attributes.keys());
}

function http(): Map<string, Type> {
  return table(
    [types.string, "address update_method lock_address lock_method unlock_address unlock_method username password"],
    [types.string, "client_ca_certificate_pem client_certificate_pem client_private_key_pem"],
    [types.number, "retry_max retry_wait_min retry_wait_max"],
    [types.bool, "skip_cert_verification"],
    [types.map(types.string), "headers"],
  );
}

function pg(): Map<string, Type> {
  return table(
    [types.string, "conn_str schema_name table_name index_name"],
    [types.bool, "skip_schema_creation skip_table_creation skip_index_creation"],
  );
}

function s3(): Map<string, Type> {
  const { string, bool, number } = types;
  const [set, map] = [types.set(string), types.map(string)];
  const role: Row[] = [
    [string, "role_arn duration policy session_name"],
    [set, "policy_arns"],
  ];
  return table(
    [string, "bucket key region workspace_key_prefix dynamodb_table acl kms_key_id sse_customer_key retry_mode"],
    [string, "access_key secret_key token profile shared_credentials_file sts_region custom_ca_bundle"],
    [string, "endpoint dynamodb_endpoint iam_endpoint sts_endpoint http_proxy https_proxy no_proxy"],
    [string, "ec2_metadata_service_endpoint ec2_metadata_service_endpoint_mode"],
    [string, "role_arn session_name external_id assume_role_policy"],
    [bool, "encrypt use_lockfile use_path_style force_path_style insecure use_dualstack_endpoint use_fips_endpoint"],
    [bool, "skip_credentials_validation skip_metadata_api_check skip_region_validation skip_requesting_account_id"],
    [bool, "skip_s3_checksum"],
    [number, "max_retries assume_role_duration_seconds"],
    [set, "shared_credentials_files shared_config_files allowed_account_ids forbidden_account_ids"],
    [set, "assume_role_policy_arns assume_role_transitive_tag_keys"],
    [map, "state_tags lock_tags assume_role_tags"],
    [optional([string, "s3 dynamodb iam sso sts"]), "endpoints"],
    [
      optional(...role, [string, "external_id source_identity"], [map, "tags"], [set, "transitive_tag_keys"]),
      "assume_role",
    ],
    [optional(...role, [string, "web_identity_token web_identity_token_file"]), "assume_role_with_web_identity"],
  );
}

export type BackendType = "local" | "http" | "s3" | "pg";

/** Every argument that either peer accepts in a backend's block. */
export function argumentTypes(backend: BackendType): ReadonlyMap<string, Type> {
  return { local: () => table([types.string, "path workspace_dir"]), http, s3, pg }[backend]();
}
