import type { V1ObjectMeta } from "@kubernetes/client-node";
import { objectIn, textAt } from "../remote/json-answer.ts";
import type { RemoteOptions } from "../remote/service.ts";
import { clusterAccess } from "./cluster.ts";
import { ApiException, CoordinationV1Api, CoreV1Api, createConfiguration } from "./kubernetes-sdk.ts";
import { ServerConfiguration, wrapHttpLibrary } from "./kubernetes-sdk.ts";
import type { KubernetesSettings } from "./settings.ts";
import { signInTo } from "./sign-in.ts";
import { Transport, UNAUTHORIZED } from "./transport.ts";

type Metadata = Pick<V1ObjectMeta, "name" | "resourceVersion" | "labels" | "annotations">;

/** A secret or a lease. One that was read has more fields, which go back with it when it is replaced. */
export interface KubeObject {
  /** Only the version in `resourceVersion` can be replaced with this object. */
  readonly metadata: Metadata & { readonly name: string };
  readonly data?: Record<string, string>;
  readonly spec?: { readonly holderIdentity?: string };
}

type Kind = "secrets" | "leases";
type Answered = Omit<KubeObject, "metadata"> & { readonly metadata?: Metadata };

/** The SDK's calls for one kind of object. */
type Calls = Record<"read" | "create" | "replace", (request: Request) => Promise<Answered>> & {
  readonly delete: (request: Request) => Promise<unknown>;
};

interface Request {
  readonly namespace: string;
  readonly name: string;
  readonly body: Answered;
}

const [NOT_FOUND, CONFLICT] = [404, 409];

const REMEDIES: Readonly<Record<number, string>> = {
  [UNAUTHORIZED]: "Check the credentials, which may have expired",
  403: "The user must be allowed to get, list, create, update and delete secrets and leases in the namespace",
  [NOT_FOUND]: 'Check "namespace" and the address of the cluster',
};

/** Resolves to nothing where the object `name` does not exist, or the answer has the status `harmless`. */
async function unlessAbsent<T>(call: Promise<T>, name?: string, harmless?: number): Promise<T | undefined> {
  try {
    return await call;
  } catch (fault) {
    if (!(fault instanceof ApiException)) throw fault;
    const { code } = fault;
    const status = objectIn(String(fault.body));
    // A wrong address has status 404 too, and must not pass for a cluster with no state.
    const isAbsent = code === NOT_FOUND && name !== undefined && textAt(status, "details", "name") === name;
    if (isAbsent || code === harmless) return undefined;
    const message = textAt(status, "message")?.replace(/[.\s]+$/, "");
    const remedy = REMEDIES[code] ?? "Check the cluster and the backend's settings";
    throw new Error(`Kubernetes answered with status ${code}${message ? `: ${message}` : ""}. ${remedy}`, {
      cause: fault,
    });
  }
}

const named = (object: Answered | undefined, name: string): KubeObject | undefined =>
  object && { ...object, metadata: { ...object.metadata, name } };

/** The secrets and leases of one namespace. */
export class Namespace {
  readonly name: string;
  readonly server: string;
  readonly #transport: Transport;
  readonly #core: InstanceType<typeof CoreV1Api>;
  readonly #calls: Readonly<Record<Kind, Calls>>;

  constructor(settings: KubernetesSettings, options: RemoteOptions) {
    const access = clusterAccess(settings);
    this.name = settings.namespace;
    this.server = access.server;
    this.#transport = new Transport(access, signInTo(access, settings, options.programs), options);
    const baseServer = new ServerConfiguration(access.server, {});
    const configuration = createConfiguration({ baseServer, httpApi: wrapHttpLibrary(this.#transport) });
    const [core, coordination] = [new CoreV1Api(configuration), new CoordinationV1Api(configuration)];
    this.#core = core;
    this.#calls = {
      secrets: {
        read: (request) => core.readNamespacedSecret(request),
        create: (request) => core.createNamespacedSecret(request),
        replace: (request) => core.replaceNamespacedSecret(request),
        delete: ({ namespace, name }) => core.deleteNamespacedSecret({ namespace, name }),
      },
      leases: {
        read: (request) => coordination.readNamespacedLease(request),
        create: (request) => coordination.createNamespacedLease(request),
        replace: (request) => coordination.replaceNamespacedLease(request),
        delete: ({ namespace, name }) => coordination.deleteNamespacedLease({ namespace, name }),
      },
    };
  }

  async get(kind: Kind, name: string): Promise<KubeObject | undefined> {
    return named(await unlessAbsent(this.#calls[kind].read(this.#request(name)), name), name);
  }

  /** The name and all labels of each secret that has these labels. */
  async secretsWith(labels: Readonly<Record<string, string>>): Promise<KubeObject["metadata"][]> {
    const labelSelector = Object.entries(labels)
      .map(([name, value]) => `${name}=${value}`)
      .join(",");
    const list = await unlessAbsent(this.#core.listNamespacedSecret({ namespace: this.name, labelSelector }));
    return (list?.items ?? []).map(({ metadata }) => ({ name: metadata?.name ?? "", labels: metadata?.labels }));
  }

  /** Replaces the version that the object names, or creates it if it names none. Undefined if another came first. */
  async save(kind: Kind, object: KubeObject): Promise<KubeObject | undefined> {
    const { name, resourceVersion } = object.metadata;
    const call = this.#calls[kind][resourceVersion ? "replace" : "create"](this.#request(name, object));
    return named(await unlessAbsent(call, name, CONFLICT), name);
  }

  /** It is no failure if the object is gone. */
  async delete(kind: Kind, name: string): Promise<void> {
    await unlessAbsent(this.#calls[kind].delete(this.#request(name)), name);
  }

  /** Ends its connections. A later request opens new ones. */
  close(): Promise<void> {
    return this.#transport.close();
  }

  #request(name: string, body: Answered = {}): Request {
    return { namespace: this.name, name, body };
  }
}
