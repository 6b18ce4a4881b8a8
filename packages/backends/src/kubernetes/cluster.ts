import { existsSync } from "node:fs";
import { isIPv6 } from "node:net";
import type { ProxySettings, TlsSettings } from "@swale/net";
import { invalidSetting, type Environment } from "../settings/arguments.ts";
import { readNamedText } from "../settings/files.ts";
import { commandFrom, kubeconfigPaths, selectFromKubeconfig, type KubeUser, type Selection } from "./kubeconfig.ts";
import type { KubernetesSettings } from "./settings.ts";

const SERVICE_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";

/** How an API server is reached, and as whom. */
export interface ClusterAccess {
  /** Its URL, with no "/" at the end. */
  readonly server: string;
  readonly tls: TlsSettings;
  readonly proxies: ProxySettings | undefined;
  readonly user: KubeUser;
}

/** The cluster that this program runs in, if it does, and the pod's service account. */
function ownCluster({
  KUBERNETES_SERVICE_HOST: host,
  KUBERNETES_SERVICE_PORT: port,
}: Environment): Selection | undefined {
  const tokenFile = `${SERVICE_ACCOUNT}/token`;
  if (!host || !port || !existsSync(tokenFile)) return undefined;
  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return { cluster: { server, caFile: `${SERVICE_ACCOUNT}/ca.crt` }, user: { tokenFile } };
}

function select(given: KubernetesSettings): Selection {
  const { settings } = given;
  if (settings.flag("in_cluster_config", "KUBE_IN_CLUSTER_CONFIG")) {
    const own = ownCluster(settings.environment);
    if (own) return own;
    throw invalidSetting(
      '"in_cluster_config" works only in a pod that has a service account. Set "config_path" instead.',
    );
  }
  const selected = selectFromKubeconfig(given);
  if (selected.cluster.server || settings.text("host", "KUBE_HOST")) return selected;
  const paths = kubeconfigPaths(given);
  const missing = paths.length > 0 && !paths.some((path) => existsSync(path));
  if (missing) throw invalidSetting(`There is no kubeconfig file at ${paths.join(" or ")}. Check "config_path".`);
  const own = ownCluster(settings.environment);
  if (own) return own;
  throw invalidSetting(
    paths.length > 0
      ? `No context is selected in ${paths.join(" or ")}. Set "config_context".`
      : 'No cluster is named. Set "config_path" or KUBE_CONFIG_PATH to a kubeconfig file, or set "host".',
  );
}

function serverOf(host: string): string {
  const url = URL.parse(host.includes("://") ? host : `https://${host}`);
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/+$/, "");
  throw invalidSetting('"host", or the server in the kubeconfig file, must be a URL such as https://HOST:6443.');
}

/** Reads the kubeconfig files or the pod's service account, and lays the backend's own arguments over that. */
export function clusterAccess(given: KubernetesSettings): ClusterAccess {
  const { settings, directory, exec } = given;
  const selected = select(given);
  const { cluster } = selected;
  const server = serverOf(settings.text("host", "KUBE_HOST") ?? cluster.server ?? "");
  // As with kubectl, the credentials in a file are never sent unencrypted.
  const user = server.startsWith("https:") ? selected.user : {};

  function pem(argument: string, variable: string, field: string, data?: string, file?: string): string | undefined {
    const text = settings.text(argument, variable);
    if (text?.includes("-----BEGIN ")) return text;
    if (text) throw invalidSetting(`"${argument}" must be PEM text, neither in base64 nor the name of a file.`);
    if (data) return Buffer.from(data, "base64").toString();
    return file ? readNamedText(given, field, file) : undefined;
  }

  const { caData, caFile } = cluster;
  const proxyUrl = settings.text("proxy_url", "KUBE_PROXY_URL") ?? cluster.proxyUrl;
  return {
    server,
    tls: {
      ca: pem("cluster_ca_certificate", "KUBE_CLUSTER_CA_CERT_DATA", "certificate-authority", caData, caFile),
      cert: pem("client_certificate", "KUBE_CLIENT_CERT_DATA", "client-certificate", user.certData, user.certFile),
      key: pem("client_key", "KUBE_CLIENT_KEY_DATA", "client-key", user.keyData, user.keyFile),
      servername: cluster.tlsServerName,
      rejectUnauthorized: !(settings.flag("insecure", "KUBE_INSECURE") || cluster.skipTLSVerify),
    },
    proxies: proxyUrl ? { http: proxyUrl, https: proxyUrl, except: undefined } : undefined,
    user: {
      ...user,
      token: settings.text("token", "KUBE_TOKEN") ?? user.token,
      username: settings.text("username", "KUBE_USER") ?? user.username,
      password: settings.text("password", "KUBE_PASSWORD") ?? user.password,
      exec: exec ? { ...exec, command: commandFrom(directory, exec.command) } : user.exec,
    },
  };
}
