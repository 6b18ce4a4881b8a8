import type { Backend } from "@swale/state";
import { compareStrings } from "@swale/values";
import { failure } from "../failure.ts";
import { askingAbout } from "../remote/asking.ts";
import { remoteBackend } from "../remote/backend.ts";
import type { RemoteOptions, RemoteState } from "../remote/service.ts";
import { validWorkspace } from "../session/workspaces.ts";
import { Api } from "./api.ts";
import { nameOnServer, onlyWorkspace } from "./names.ts";
import { Organization } from "./organization.ts";
import type { HcpSettings } from "./settings.ts";
import { hcpState } from "./state.ts";

function runsRemotely(location: string): never {
  throw failure(
    "This workspace runs remotely",
    `${location} is set to plan and apply on the server, with the variables, credentials and policies that are kept ` +
      "there. Swale runs only on this machine, where a plan without them could be wrong.\n\n" +
      'To use swale, set the workspace\'s execution mode to "Local" under Settings > General, and give its variables ' +
      "and credentials here. Otherwise run this command with terraform. Commands that only use the state, such as " +
      '"swale output" and "swale state list", work in either mode.',
  );
}

/** State in the workspaces of HCP Terraform, of Terraform Enterprise, or of another server with their API. */
export function hcpBackend(settings: HcpSettings, options: RemoteOptions): Backend {
  const { host, selection } = settings;
  const { environment = process.env } = options;
  const api = new Api(settings, options);
  const organization = new Organization(api, settings);
  const only = onlyWorkspace(settings);
  const nameOf = (workspace: string): string => nameOnServer(settings, validWorkspace(workspace));
  const labelOf = (workspace: string): string => `${settings.organization}/${nameOf(workspace)}`;
  const locate = (workspace: string): string => `${host}/${labelOf(workspace)}`;
  const once = <T>(summary: string, subject: string, work: () => Promise<T>): Promise<T> =>
    askingAbout(summary, subject, work).finally(() => api.close());

  async function state(workspace: string): Promise<RemoteState> {
    const name = nameOf(workspace);
    const describe = (): ReturnType<Organization["get"]> => organization.get(name);
    const { id } = await describe();
    // A mistaken TF_WORKSPACE must not lead to the state of another configuration.
    if (selection.kind === "tags" && !(await organization.names(name)).includes(name)) {
      throw new Error('The workspace lacks the tags or the project of the "cloud" block. Select another one');
    }
    return hcpState({ api, id, label: labelOf(workspace), describe }, locate(workspace));
  }

  async function list(): Promise<string[]> {
    if (only !== undefined) return (await organization.find(nameOf(only))) ? [only] : [];
    const prefix = selection.kind === "prefix" ? selection.prefix : "";
    const names = await organization.names(prefix);
    return names.flatMap((name) => (name.startsWith(prefix) && name.slice(prefix.length)) || []).sort(compareStrings);
  }

  async function requireLocalRuns(workspace: string): Promise<void> {
    if (environment.TF_FORCE_LOCAL_BACKEND) return;
    const found = await organization.get(nameOf(workspace));
    if (found.runsRemotely && (await organization.hasRemoteRuns())) runsRemotely(locate(workspace));
  }

  const workspaces = (): Promise<string[]> =>
    once("Failed to list workspaces", `${host}/${settings.organization}`, list);
  const remove = (name: string, force = false): Promise<void> =>
    once("Failed to delete the workspace", locate(name), () => organization.remove(nameOf(name), force));
  const stored = remoteBackend(
    {
      state: (name) => askingAbout("Failed to read the workspace", locate(name), () => state(name)),
      workspaces: { list: workspaces, remove },
    },
    options,
  );
  return {
    ...stored,
    locate: async (name) => locate(name),
    keyOf: async (name) => labelOf(name).toLowerCase(),
    singleWorkspace: settings.type === "remote" && only !== undefined,
    hosted: {
      host,
      only,
      nameOf,
      locate,
      requireLocalRuns: async (name) =>
        once("Failed to read the workspace", locate(name), () => requireLocalRuns(name)),
    },
    workspaces,
    createWorkspace: async (name) =>
      once("Failed to create the workspace", locate(name), () => organization.ensure(nameOf(name))),
    // The server takes a state only from the holder of the lock, so a run without it could save nothing that it did.
    open: (name, { access, lock }) =>
      stored.open(name, { access, lock: lock ?? (access === "write" ? { operation: "state-write" } : undefined) }),
  };
}
