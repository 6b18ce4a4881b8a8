import { once } from "node:events";
import { Agent, request } from "node:https";
import { buffer } from "node:stream/consumers";
import { cert, key } from "../../test/support/clouds/certificate.ts";
import { freePorts, startDaemons } from "./daemon.ts";

export const TOKEN = "throwaway";

/** A real API server on loopback. It knows {@link TOKEN}, and takes its own certificate as a client's. */
export async function startKubernetes() {
  const [port, store, peer] = await freePorts(3);
  const server = `https://127.0.0.1:${port}`;
  const agent = new Agent({ keepAlive: true, ca: cert, servername: "localhost" });

  async function forward({ method = "GET", url, headers = {}, body = "" }) {
    const all = { "content-type": "application/json", ...headers, authorization: `Bearer ${TOKEN}` };
    const [response] = await once(request(server + url, { method, agent, headers: all }).end(body), "response");
    return [response.statusCode, await buffer(response), { "content-type": "application/json" }];
  }
  const api = async (method, url, body) => JSON.parse((await forward({ method, url, body: JSON.stringify(body) }))[1]);

  const etcd = `http://127.0.0.1:${store}`;
  const stop = await startDaemons(
    { "tls.crt": cert, "tls.key": key, "tokens.csv": `${TOKEN},admin,1,system:masters\n` },
    [
      `etcd --listen-client-urls ${etcd} --advertise-client-urls ${etcd} --listen-peer-urls http://127.0.0.1:${peer}
        --unsafe-no-fsync`,
      `kube-apiserver --etcd-servers ${etcd} --bind-address 127.0.0.1 --secure-port ${port}
        --advertise-address 127.0.0.1 --endpoint-reconciler-type none --service-cluster-ip-range 10.0.0.0/24
        --tls-cert-file tls.crt --tls-private-key-file tls.key --client-ca-file tls.crt --token-auth-file tokens.csv
        --authorization-mode RBAC
        --service-account-key-file tls.key --service-account-signing-key-file tls.key --service-account-issuer ${server}`,
    ],
    async () => (await forward({ url: "/readyz" }))[0] === 200,
  );

  await api("POST", "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings", {
    metadata: { name: "certificate" },
    roleRef: { kind: "ClusterRole", name: "cluster-admin" },
    subjects: [{ kind: "User", name: "Clouds on loopback" }],
  });

  let namespaces = 0;
  async function newNamespace() {
    const namespace = `team-${++namespaces}`;
    await api("POST", "/api/v1/namespaces", { metadata: { name: namespace } });
    const secrets = `/api/v1/namespaces/${namespace}/secrets`;
    const leases = `/apis/coordination.k8s.io/v1/namespaces/${namespace}/leases`;
    const namesIn = async (url) => (await api("GET", url)).items.map(({ metadata }) => metadata.name);
    return { namespace, secrets, leases, namesIn };
  }

  return { server, forward, api, newNamespace, stop: () => stop().then(() => agent.destroy()) };
}
