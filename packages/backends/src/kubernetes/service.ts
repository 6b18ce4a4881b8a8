import { askingAbout } from "../remote/asking.ts";
import type { RemoteOptions, RemoteService, RemoteState } from "../remote/service.ts";
import { failure } from "../failure.ts";
import { Namespace } from "./api.ts";
import { Lease } from "./lease.ts";
import { isObjectName, type KubernetesSettings } from "./settings.ts";
import { StateParts } from "./state-parts.ts";

interface WorkspaceObjects {
  readonly secretName: string;
  readonly parts: StateParts;
  readonly lease: Lease;
}

function objectsOf(
  namespace: Namespace,
  { suffix, labels: own }: KubernetesSettings,
  workspace: string,
): WorkspaceObjects {
  const secretName = `tfstate-${workspace}-${suffix}`;
  if (!isObjectName(secretName)) {
    const detail = `Kubernetes allows no secret named "${secretName}". Name the workspace with small letters, digits and "-".`;
    throw failure("Invalid workspace name", detail);
  }
  const labels = {
    tfstate: "true",
    tfstateSecretSuffix: suffix,
    tfstateWorkspace: workspace,
    "app.kubernetes.io/managed-by": "terraform",
    ...own,
  };
  const lease = new Lease(namespace, { name: `lock-${secretName}`, labels });
  return { secretName, parts: new StateParts(namespace, secretName, labels), lease };
}

function stateIn(namespace: Namespace, { secretName, parts, lease }: WorkspaceObjects): RemoteState {
  const name = `secret/${secretName} in ${namespace.name}`;
  let isLocked = false;
  return {
    name,
    location: `${namespace.server}/${namespace.name}/${secretName}`,
    lockOutlivesHolder: true,
    read: () => askingAbout("Failed to read the state", name, () => parts.read(isLocked)),
    write: (text) => askingAbout("Failed to save the state", name, () => parts.write(text)),
    async tryLock(info) {
      const attempt = await askingAbout("Error acquiring the state lock", name, () => lease.take(info));
      isLocked = "lock" in attempt;
      return "lock" in attempt ? { lock: () => askingAbout("Failed to unlock state", name, attempt.lock) } : attempt;
    },
    forceUnlock: (id) => askingAbout("Failed to unlock state", name, () => lease.forceOpen(id)),
    close: () => namespace.close(),
  };
}

/** Each workspace is the secret tfstate-NAME-SUFFIX, and is locked by a lease with "lock-" before that name. */
export function kubernetesService(settings: KubernetesSettings, options: RemoteOptions): Required<RemoteService> {
  const namespace = new Namespace(settings, options);
  const once = <T>(summary: string, work: () => Promise<T>): Promise<T> =>
    askingAbout(summary, `the secrets in the namespace ${namespace.name}`, work).finally(() => namespace.close());

  async function list(): Promise<string[]> {
    const found = await namespace.secretsWith({ tfstate: "true", tfstateSecretSuffix: settings.suffix });
    return [...new Set(found.flatMap(({ labels }) => labels?.tfstateWorkspace ?? []))];
  }

  async function remove(workspace: string): Promise<void> {
    const { parts, lease } = objectsOf(namespace, settings, workspace);
    await parts.remove();
    await lease.remove();
  }

  return {
    state: async (workspace) => stateIn(namespace, objectsOf(namespace, settings, workspace)),
    workspaces: {
      list: () => once("Failed to list workspaces", list),
      remove: (name) => once("Failed to delete the workspace", () => remove(name)),
    },
  };
}
