import type { Settings } from "../settings/arguments.ts";
import type { Connection } from "./connection.ts";

/** The peers' table: one row for each workspace. */
export interface Table {
  readonly schema: string;
  readonly name: string;
  /** Both names, quoted for a statement. */
  readonly sql: string;
  /** Makes whatever is missing and may be made. */
  prepare(connection: Connection): Promise<void>;
}

/** One sequence serves every table, since the IDs are the keys of advisory locks, which belong to the database. */
const SEQUENCE = "public.global_states_id_seq";

const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export function tableOf(settings: Settings): Table {
  const text = (name: string): string | undefined => settings.text(name, `PG_${name.toUpperCase()}`);
  const schema = text("schema_name") ?? "terraform_remote_state";
  const name = text("table_name") ?? "states";
  const index = text("index_name") ?? "states_by_name";
  const sql = `${quote(schema)}.${quote(name)}`;
  const statements = {
    schema: [`create schema if not exists ${quote(schema)}`],
    table: [
      `create sequence if not exists ${SEQUENCE} as bigint`,
      `create table if not exists ${sql}
        (id bigint not null default nextval('${SEQUENCE}') primary key, name text unique, data text)`,
    ],
    index: [`create unique index if not exists ${quote(index)} on ${sql} (name)`],
  };
  const wanted = Object.entries(statements).filter(([part]) => {
    return !settings.flag(`skip_${part}_creation`, `PG_SKIP_${part.toUpperCase()}_CREATION`);
  });

  async function prepare(connection: Connection): Promise<void> {
    // "If not exists" still needs the right to create, which a user who only reads a state lacks.
    const [present] = await connection.query(
      `select to_regnamespace($1) is not null as schema, to_regclass($2) is not null as table,
        to_regclass($3) is not null as index`,
      quote(schema),
      sql,
      `${quote(schema)}.${quote(index)}`,
    );
    const missing = wanted.flatMap(([part, each]) => (present?.[part] ? [] : each));
    if (missing.length === 0) return;
    await connection.query("begin");
    // Two sessions that create the same thing at once collide. Keys of two numbers never meet those of the states.
    await connection.query("select pg_advisory_xact_lock(hashtext('swale'), 0)");
    for (const statement of missing) await connection.query(statement);
    await connection.query("commit");
  }

  return { schema, name, sql, prepare };
}
