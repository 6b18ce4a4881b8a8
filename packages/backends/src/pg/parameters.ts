import { invalidSetting, type Environment } from "../settings/arguments.ts";

/** libpq's connection parameters, by keyword. */
export type Parameters = ReadonlyMap<string, string>;

const VARIABLES: Readonly<Record<string, string>> = {
  host: "PGHOST",
  port: "PGPORT",
  dbname: "PGDATABASE",
  user: "PGUSER",
  password: "PGPASSWORD",
  options: "PGOPTIONS",
  application_name: "PGAPPNAME",
  connect_timeout: "PGCONNECT_TIMEOUT",
  service: "PGSERVICE",
  sslmode: "PGSSLMODE",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslrootcert: "PGSSLROOTCERT",
};

const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

// Not WHATWG's syntax, which has no user without a host.
const URI =
  /^postgres(?:ql)?:\/\/(?:([^:/?]*)(?::([^/?]*))?@)?(\[[^\]]*\]|[^:/?]*)(?::(\d*))?(?:\/([^?]*))?(?:\?(.*))?$/s;

function malformed(): Error {
  return invalidSetting(
    '"conn_str" must be a URL such as "postgres://user@host/database", with special characters percent-encoded, ' +
      'or pairs such as "host=example.com dbname=states".',
  );
}

function fromUri(text: string): [string, string][] {
  const match = URI.exec(text);
  if (!match) throw malformed();
  const [, user, password, host, port, dbname, query] = match;
  const parts = Object.entries({ user, password, host: host?.replace(/^\[|\]$/g, ""), port, dbname });
  try {
    return [
      ...parts.map(([key, part = ""]): [string, string] => [key, decodeURIComponent(part)]),
      ...new URLSearchParams(query),
    ];
  } catch {
    throw malformed();
  }
}

function fromPairs(text: string): [string, string][] {
  const pairs = [...text.matchAll(/(\w+)\s*=\s*(?:'((?:[^'\\]|\\.)*)'|((?:[^\s'\\]|\\.)*))\s*/gsy)];
  if (pairs.map(([pair]) => pair).join("") !== text) throw malformed();
  return pairs.map(([, key = "", quoted, bare = ""]) => [key, (quoted ?? bare).replace(/\\(.)/gs, "$1")]);
}

/** The connection string's parameters, then the environment's, then the peers' defaults. */
export function connectionParameters(text: string, environment: Environment): Parameters {
  const given = /^\w+:\/\//.test(text) ? fromUri(text) : fromPairs(text);
  const inherited = Object.entries(VARIABLES).map(([key, name]): [string, string] => [key, environment[name] ?? ""]);
  const defaults = Object.entries({ host: "localhost", port: "5432", sslmode: "require" });
  const parameters = new Map([...defaults, ...inherited, ...given].filter(([, value]) => value !== ""));
  if (!SSL_MODES.includes(parameters.get("sslmode") ?? "")) {
    throw invalidSetting(`"sslmode" must be one of ${SSL_MODES.join(", ")}.`);
  }
  if (parameters.has("service") || parameters.get("host")?.includes(",")) {
    throw invalidSetting('Swale reads no service file and tries no list of hosts. Name one host in "conn_str".');
  }
  const port = Number(parameters.get("port"));
  if (!Number.isInteger(port) || port < 1 || port > 65535) throw invalidSetting('"port" must be from 1 to 65535.');
  return parameters;
}

const FOR_THE_CLIENT =
  /^(?:ssl.*|keepalives.*|krb.*|gss.*|passfile|hostaddr|channel_binding|target_session_attrs|binary_parameters|fallback_application_name)$/;

/** The `options` to send. As in the peers, a keyword that is not the client's sets a parameter of the server. */
export function serverOptions(parameters: Parameters): string {
  const extra = [...parameters].filter(([key]) => !Object.hasOwn(VARIABLES, key) && !FOR_THE_CLIENT.test(key));
  const switches = extra.map(([key, value]) => `-c ${`${key}=${value}`.replace(/[\\\s]/g, "\\$&")}`);
  return [parameters.get("options") ?? "", ...switches].join(" ").trim();
}
