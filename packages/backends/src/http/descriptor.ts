import { types } from "@swale/values";
import type { BackendDescriptor } from "../descriptor.ts";
import { argumentTypes } from "../settings/types.ts";
import { httpBackend } from "./backend.ts";

/** State behind a URL. */
export const http: BackendDescriptor = {
  name: "http",
  arguments: argumentTypes(
    [types.string, "address update_method lock_address lock_method unlock_address unlock_method username password"],
    [types.string, "client_ca_certificate_pem client_certificate_pem client_private_key_pem"],
    [types.number, "retry_max retry_wait_min retry_wait_max"],
    [types.bool, "skip_cert_verification"],
    [types.map(types.string), "headers"],
  ),
  peers: { terraform: { lacks: ["headers"] } },
  open: httpBackend,
};
