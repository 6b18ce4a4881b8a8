import { createHash } from "node:crypto";
import { StateError } from "@swale/state";
import type { LockAttempt } from "../lock/acquire.ts";
import type { LockInfo } from "../lock/info.ts";
import type { Release, RemoteState } from "../remote/service.ts";
import { failure } from "../failure.ts";
import { OvertakenError } from "../session/revisions.ts";
import { checkSize } from "../session/size.ts";
import { asking, connect, type Connection, type Server } from "./connection.ts";
import { holderOf, narrowLock, tryLockRow, unlockAll } from "./locks.ts";
import type { Table } from "./table.ts";

const digestOf = (text = ""): string => createHash("sha256").update(text).digest("hex");

/** Names the table in messages, without the password. */
export function describeTable({ parameters }: Server, { schema, name }: Table): string {
  const database = parameters.get("dbname") ?? parameters.get("user") ?? "";
  return `${parameters.get("host")}:${parameters.get("port")}/${database}/${schema}.${name}`;
}

/** Connects, and creates the table if it is missing and the settings allow that. */
export async function openTable(server: Server, table: Table): Promise<Connection> {
  const connection = await connect(server);
  try {
    await table.prepare(connection);
    return connection;
  } catch (fault) {
    await connection.close();
    throw fault;
  }
}

/** Invariant: while it is locked, a write goes only through a connection that holds the lock. */
export class PgState implements RemoteState {
  readonly name: string;
  readonly location: string;
  /** It leaves out the database, which a connection pooler may give another name. */
  readonly key: string;
  readonly lockOutlivesHolder = false;
  readonly #server: Server;
  readonly #table: Table;
  readonly #workspace: string;
  #connection: Connection | undefined;
  #locked = false;
  #hasRow = false;
  /** Digests of what the row may hold unless someone else has written: what was last there, and each try since. */
  #ours = new Set<string>();

  constructor(server: Server, table: Table, workspace: string) {
    this.name = `${describeTable(server, table)}/${workspace}`;
    this.location = this.name;
    this.key = `${table.sql}/${workspace}`;
    this.#server = server;
    this.#table = table;
    this.#workspace = workspace;
  }

  async read(): Promise<string | undefined> {
    const text = await this.#ask("Failed to read the state", (connection) => this.#select(connection));
    this.#ours = new Set([digestOf(text)]);
    return text;
  }

  async write(text: string): Promise<void> {
    const digest = digestOf(text);
    this.#ours.add(digest);
    await this.#ask("Failed to save the state", async (connection) => {
      const [row] = await connection.query(
        `insert into ${this.#table.sql} (name, data) values ($1, $2)
          on conflict (name) do update set data = excluded.data returning id::text`,
        this.#workspace,
        text,
      );
      if (this.#locked && !this.#hasRow) await narrowLock(connection, this.#table, row?.id);
      this.#hasRow = true;
    });
    this.#ours = new Set([digest]);
  }

  tryLock({ Operation, Who }: LockInfo): Promise<LockAttempt<Release>> {
    return this.#ask("Error acquiring the state lock", async (connection) => {
      if (!this.#server.parameters.has("application_name")) {
        await connection.query("select set_config('application_name', $1, false)", `swale ${Operation} ${Who}`);
      }
      const refused = await tryLockRow(connection, this.#table, this.#workspace);
      if (refused !== undefined) return { holder: await holderOf(connection, refused) };
      this.#locked = true;
      // The end of the connection would release it too, but a pooler keeps connections. One that is broken holds no lock.
      return {
        lock: async () => {
          await Promise.allSettled([this.#connection && unlockAll(this.#connection)]);
        },
      };
    });
  }

  async forceUnlock(): Promise<void> {
    throw failure(
      "Failed to unlock state",
      "A PostgreSQL lock ends with the session that holds it. Wait for that run, or end its server process with " +
        "pg_terminate_backend; the error about the lock names that process.",
    );
  }

  async close(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    await connection?.close();
  }

  async #select(connection: Connection): Promise<string | undefined> {
    const from = `from ${this.#table.sql} where name = $1`;
    const [found] = await connection.query(`select octet_length(data) as size ${from}`, this.#workspace);
    checkSize(Number(found?.size ?? 0), this.name);
    const [row] = await connection.query(`select data ${from}`, this.#workspace);
    this.#hasRow = row !== undefined;
    return (typeof row?.data === "string" && row.data) || undefined;
  }

  /** The lock went with the old connection. Going on is safe only if it can be had again and nobody has written. */
  async #relock(connection: Connection): Promise<void> {
    const held = (await tryLockRow(connection, this.#table, this.#workspace)) === undefined;
    if (held && this.#ours.size === 0) return;
    if (held && this.#ours.has(digestOf(await this.#select(connection)))) return;
    const lost = `The connection to ${this.name} broke, which ended the lock`;
    if (held) throw new OvertakenError(`${lost}, and another run has written the state since.`);
    throw failure("Lost the state lock", `${lost}, and another session holds the lock now.`);
  }

  async #attempt<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    try {
      if (!this.#connection) {
        this.#connection = await openTable(this.#server, this.#table);
        if (this.#locked) await this.#relock(this.#connection);
      }
      return await work(this.#connection);
    } catch (fault) {
      await this.close();
      throw fault;
    }
  }

  /** A connection that has been open may have broken unnoticed, so its failure gets a second try in a new one. */
  #ask<T>(summary: string, work: (connection: Connection) => Promise<T>): Promise<T> {
    const reused = this.#connection !== undefined;
    return asking(summary, this.name, () =>
      this.#attempt(work).catch((fault: unknown) => {
        if (!reused || fault instanceof StateError) throw fault;
        return this.#attempt(work);
      }),
    );
  }
}
