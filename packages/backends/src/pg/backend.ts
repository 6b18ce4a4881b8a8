import type { Backend } from "@swale/state";
import { remoteBackend } from "../remote/backend.ts";
import { DEFAULT_TIMEOUT_MS, type RemoteOptions, type RemoteService } from "../remote/service.ts";
import { Settings, type BackendArguments } from "../settings/arguments.ts";
import { asking, type Row } from "./connection.ts";
import { connectionParameters } from "./parameters.ts";
import { describeTable, openTable, PgState } from "./state.ts";
import { tableOf } from "./table.ts";

/** State in PostgreSQL, with the arguments of `backend "pg"`. Throws a `StateError` if they are not valid. */
export function pgBackend(given: BackendArguments, options: RemoteOptions = {}): Backend {
  const { environment = process.env, directory = "", timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const settings = new Settings(given, environment);
  const parameters = connectionParameters(settings.text("conn_str", "PG_CONN_STR")?.trim() ?? "", environment);
  const [server, table] = [{ parameters, directory, environment, timeoutMs }, tableOf(settings)];

  function once(summary: string, statement: string, ...values: string[]): Promise<Row[]> {
    return asking(summary, describeTable(server, table), async () => {
      const connection = await openTable(server, table);
      return connection.query(statement, ...values).finally(() => connection.close());
    });
  }

  const service: RemoteService = {
    state: async (workspace) => new PgState(server, table, workspace),
    workspaces: {
      async list() {
        const rows = await once("Failed to list workspaces", `select name from ${table.sql}`);
        return rows.flatMap(({ name }) => (typeof name === "string" ? name : []));
      },
      async remove(workspace) {
        await once("Failed to delete the workspace", `delete from ${table.sql} where name = $1`, workspace);
      },
    },
  };
  return remoteBackend(service, options);
}
