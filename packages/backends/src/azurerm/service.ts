import { DEFAULT_WORKSPACE } from "@swale/state";
import { failure } from "../failure.ts";
import { serviceClient } from "../remote/client.ts";
import type { RemoteOptions, RemoteService, RemoteState } from "../remote/service.ts";
import { StateBlob } from "./blob.ts";
import { connect, withoutDots, type Connection } from "./container.ts";
import { asking, unless } from "./errors.ts";
import type { AzurermSettings } from "./settings.ts";

/** The default workspace is the blob KEY, and each other one is KEYenv:NAME. */
export function azurermService(settings: AzurermSettings, options: RemoteOptions): Required<RemoteService> {
  const client = serviceClient({ ...options, timeoutMs: settings.timeoutMs });
  const prefix = `${settings.key}env:`;
  const containerName = `${settings.account}/${settings.container}`;
  const close = (): Promise<void> => client.close();
  let connection: Connection | undefined;

  async function connected(): Promise<Connection> {
    connection ??= await asking("Failed to reach Azure", containerName, () => connect(settings, client)).finally(close);
    return connection;
  }

  async function once<T>(summary: string, work: (connection: Connection) => Promise<T>): Promise<T> {
    return asking(summary, containerName, async () => work(await connected())).finally(close);
  }

  async function state(workspace: string): Promise<RemoteState> {
    const { blobNamed, location } = await connected();
    const key = workspace === DEFAULT_WORKSPACE ? settings.key : prefix + workspace;
    const name = `${containerName}/${key}`;
    const blob = new StateBlob(blobNamed(key), settings);

    /** Terraform leaves the slashes beside a "." unescaped, so a server may have stored its state without the dots. */
    async function read(): Promise<string | undefined> {
      const [text, plain] = [await blob.read(), withoutDots(key)];
      if (text !== undefined || plain === key || !(await new StateBlob(blobNamed(plain), settings).read())) return text;
      const remedy = 'If that is this state, remove "./" from "key". Otherwise choose another "key".';
      throw failure("Failed to read the state", `${name} has no state, but ${containerName}/${plain} has. ${remedy}`);
    }

    return {
      name,
      location: `${location}/${key}`,
      lockOutlivesHolder: true,
      read: () => asking("Failed to read the state", name, read),
      write: (text) => asking("Failed to save the state", name, () => blob.write(text)),
      async tryLock(info) {
        const attempt = await asking("Error acquiring the state lock", name, () => blob.tryLock(info));
        return "lock" in attempt ? { lock: () => asking("Failed to unlock state", name, attempt.lock) } : attempt;
      },
      forceUnlock: (id) => asking("Failed to unlock state", name, () => blob.forceUnlock(id)),
      close,
    };
  }

  async function list({ container }: Connection): Promise<string[]> {
    const names: string[] = [];
    for await (const { name } of container.listBlobsFlat({ prefix })) names.push(name.slice(prefix.length));
    return names.filter((name) => name !== "" && !name.includes("/"));
  }

  async function remove({ blobNamed }: Connection, workspace: string): Promise<void> {
    await unless(blobNamed(prefix + workspace).delete(), "BlobNotFound");
  }

  return {
    state,
    workspaces: {
      list: () => once("Failed to list workspaces", list),
      remove: (name) => once("Failed to delete the workspace", (opened) => remove(opened, name)),
    },
  };
}
