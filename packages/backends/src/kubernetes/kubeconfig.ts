import { existsSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
// The library's index would load a client for every kind of object, which is megabytes of code.
import { newClusters, newContexts, newUsers } from "@kubernetes/client-node/dist/config_types.js";
import type { Cluster, Context, User } from "@kubernetes/client-node/dist/config_types.js";
import { parseDocument } from "yaml";
import { textAt } from "../remote/json-answer.ts";
import { invalidSetting } from "../settings/arguments.ts";
import { pathIn, readNamedText, type Place } from "../settings/files.ts";
import type { ExecPlugin } from "./settings.ts";

/** A user of a kubeconfig file, with what the library leaves out or gives no type. */
export interface KubeUser extends Partial<Omit<User, "exec">> {
  readonly exec?: ExecPlugin | undefined;
  readonly tokenFile?: string | undefined;
  /** The headers that ask to act as someone else. */
  readonly impersonation?: Readonly<Record<string, string[]>>;
}

/** The cluster and the user that a context names. Their paths are absolute. */
export interface Selection {
  readonly cluster: Partial<Cluster>;
  readonly user: KubeUser;
}

interface Kubeconfig {
  readonly current: string | undefined;
  readonly contexts: readonly Context[];
  readonly clusters: readonly Cluster[];
  readonly users: readonly (KubeUser & { readonly name: string })[];
}

/** A bare name is looked up in PATH. Any other command is a path from `directory`. */
export function commandFrom(directory: string, command: string): string {
  return /[\\/]/.test(command) ? resolve(directory, command) : command;
}

function memberOf(owner: unknown, name: string): unknown {
  return typeof owner === "object" && owner !== null ? Reflect.get(owner, name) : undefined;
}

function listIn(owner: unknown, name: string): unknown[] {
  const list = memberOf(owner, name);
  return Array.isArray(list) ? list : [];
}

function execIn(exec: unknown, directory: string): ExecPlugin | undefined {
  if (typeof exec !== "object" || exec === null) return undefined;
  return {
    apiVersion: textAt(exec, "apiVersion") ?? "",
    command: commandFrom(directory, textAt(exec, "command") ?? ""),
    args: listIn(exec, "args").map(String),
    env: listIn(exec, "env").map((each) => ({ name: textAt(each, "name") ?? "", value: textAt(each, "value") ?? "" })),
    provideClusterInfo: Reflect.get(exec, "provideClusterInfo") === true,
    interactiveMode: textAt(exec, "interactiveMode"),
  };
}

/** The name of an extra field is part of a header's name, where Kubernetes expects it percent-encoded. */
function extraHeader(name: string): string {
  const encoded = Array.from(Buffer.from(name), (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w.-]/.test(character) ? character : `%${byte.toString(16).padStart(2, "0")}`;
  });
  return `impersonate-extra-${encoded.join("")}`;
}

function impersonationIn(user: unknown): Record<string, string[]> {
  const extra = memberOf(user, "as-user-extra") ?? {};
  const headers: [string, unknown[]][] = [
    ["impersonate-user", [textAt(user, "as")].filter(Boolean)],
    ["impersonate-uid", [textAt(user, "as-uid")].filter(Boolean)],
    ["impersonate-group", listIn(user, "as-groups")],
    ...Object.keys(extra).map((name): [string, unknown[]] => [extraHeader(name), listIn(extra, name)]),
  ];
  const given = headers.filter(([, each]) => each.length > 0);
  return Object.fromEntries(given.map(([name, each]) => [name, each.map(String)]));
}

function readKubeconfig(place: Place, path: string): Kubeconfig {
  const document = parseDocument(readNamedText(place, "config_path", path), { uniqueKeys: false, merge: true });
  const [mistake] = document.errors;
  // The parser's own message quotes the line, which may hold a token.
  if (mistake) throw invalidSetting(`${path} is not valid YAML. Check its line ${mistake.linePos?.[0].line ?? 1}.`);
  let root: unknown;
  try {
    root = document.toJS();
  } catch {
    throw invalidSetting(`${path} has a YAML alias that leads nowhere, or too many aliases. Check its anchors.`);
  }
  const directory = dirname(path);
  const absolute = (file: string | undefined): string | undefined => (file ? resolve(directory, file) : undefined);
  // A flaw in an entry that is not used is no obstacle.
  const lenient = { onInvalidEntry: "filter" } as const;
  return {
    current: textAt(root, "current-context"),
    contexts: newContexts(listIn(root, "contexts"), lenient),
    clusters: newClusters(listIn(root, "clusters"), lenient).map((each) => ({
      ...each,
      caFile: absolute(each.caFile),
    })),
    users: listIn(root, "users").flatMap((entry) =>
      newUsers([entry], lenient).map((user) => ({
        ...user,
        certFile: absolute(user.certFile),
        keyFile: absolute(user.keyFile),
        tokenFile: absolute(textAt(entry, "user", "tokenFile")),
        impersonation: impersonationIn(memberOf(entry, "user")),
        exec: execIn(user.exec, directory),
      })),
    ),
  };
}

/** The kubeconfig files that the arguments name. As in the peers, neither `KUBECONFIG` nor ~/.kube/config counts. */
export function kubeconfigPaths(place: Place): string[] {
  const { settings } = place;
  const one = settings.text("config_path", "KUBE_CONFIG_PATH");
  const listed = one ? [one] : settings.list("config_paths");
  const paths = listed.length > 0 ? listed : (settings.environment.KUBE_CONFIG_PATHS?.split(delimiter) ?? []);
  return paths.filter(Boolean).map((path) => pathIn(place, path));
}

/** What the files and the `config_context` arguments select. The first file that has a name defines it. */
export function selectFromKubeconfig(place: Place): Selection {
  const { settings } = place;
  const paths = kubeconfigPaths(place).filter((path) => existsSync(path));
  const files = paths.map((path) => readKubeconfig(place, path));
  if (files.length === 0) return { cluster: {}, user: {} };

  function named<T extends { readonly name: string }>(kind: string, all: T[], name?: string): T | undefined {
    const found = all.find((each) => each.name === name);
    if (found || name === undefined) return found;
    const known = all.map((each) => JSON.stringify(each.name)).join(", ") || "none";
    throw invalidSetting(`There is no ${kind} ${JSON.stringify(name)} in ${paths.join(" or ")}. Found: ${known}.`);
  }

  const contextName = settings.text("config_context", "KUBE_CTX") ?? files.find(({ current }) => current)?.current;
  const context = named(
    "context",
    files.flatMap(({ contexts }) => contexts),
    contextName,
  );
  const clusterName = settings.text("config_context_cluster", "KUBE_CTX_CLUSTER") ?? context?.cluster;
  const userName = settings.text("config_context_auth_info", "KUBE_CTX_AUTH_INFO");
  const users = files.flatMap((file) => file.users);
  return {
    cluster:
      named(
        "cluster",
        files.flatMap(({ clusters }) => clusters),
        clusterName,
      ) ?? {},
    // A context may name a user that no file has, where the arguments give the credentials.
    user: named("user", users, userName) ?? users.find(({ name }) => name === context?.user) ?? {},
  };
}
