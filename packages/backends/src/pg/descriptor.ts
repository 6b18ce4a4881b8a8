import { types } from "@swale/values";
import type { BackendDescriptor } from "../descriptor.ts";
import { argumentTypes } from "../settings/types.ts";
import { pgBackend } from "./backend.ts";

/** State in a PostgreSQL table. */
export const pg: BackendDescriptor = {
  name: "pg",
  arguments: argumentTypes(
    [types.string, "conn_str schema_name table_name index_name"],
    [types.bool, "skip_schema_creation skip_table_creation skip_index_creation"],
  ),
  peers: { terraform: { lacks: ["table_name", "index_name"] } },
  open: pgBackend,
};
