import { setTimeout } from "node:timers/promises";
import type { Encryption } from "@swale/backends";
import { readableOutputs } from "@swale/engine";
import type { ProviderDiagnostic, RemoteStateRequest, RemoteStates } from "@swale/provider";
import { attributeStep } from "@swale/values";
import { diagnosticsOf } from "../failures/failure.ts";
import type { Project } from "../folder/project.ts";
import type { AnnouncedRenewals } from "./announcements.ts";
import { backendOf, backendType, isUnsupportedBackend, type BackendSettings } from "./kinds.ts";
import { convertArguments } from "./settings.ts";

/** The backend that a `terraform_remote_state` asks for. Refuses arguments that it does not take. */
export function settingsOf({ backend, config }: Pick<RemoteStateRequest, "backend" | "config">): BackendSettings {
  const type = backendType(backend);
  const given = [...config.entries].map(([name, value]) => ({ name, value }));
  return { type: type.name, arguments: convertArguments(type, given) };
}

/** Serves `terraform_remote_state` from the same backends that hold a configuration's own state. */
export function remoteStates(
  project: Project,
  encryption: Encryption | undefined,
  announced: AnnouncedRenewals,
): RemoteStates {
  function problemsOf(argument: string, attempt: () => unknown): ProviderDiagnostic[] {
    try {
      attempt();
      return [];
    } catch (fault) {
      return diagnosticsOf(fault).map((diagnostic) => ({ ...diagnostic, path: [attributeStep(argument)] }));
    }
  }

  async function read(request: RemoteStateRequest): ReturnType<RemoteStates["outputs"]> {
    // Only the message of a rejection is shown, so it must carry the remedy.
    const [lacking] = problemsOf("backend", () => backendType(request.backend));
    if (lacking) throw new Error(lacking.detail);
    const backend = backendOf(project, settingsOf(request), encryption?.remoteState(request.address));
    const { workspace } = request;
    const ofOtherRoot = await project.otherRoots?.read(
      { backend, workspace, location: await backend.locate(workspace) },
      request.address ?? "",
    );
    if (ofOtherRoot) return ofOtherRoot.outputs;
    const session = await backend.open(workspace, { access: "read" });
    await session.close();
    // Only a state on this machine is read together with its journal.
    announced.add(session.state, backend.fileOf ? "pending" : "unknown");
    return session.identity && readableOutputs(session.state);
  }

  return {
    validate(request) {
      // Only a read needs the backend, and a test may override that.
      if (isUnsupportedBackend(request.backend)) return [];
      const unknownKind = problemsOf("backend", () => backendType(request.backend));
      return unknownKind.length > 0 ? unknownKind : problemsOf("config", () => settingsOf(request));
    },
    outputs(request) {
      const { remoteStateTimeoutMs } = project;
      const reading = read(request);
      return remoteStateTimeoutMs === undefined ? reading : Promise.race([reading, failAfter(remoteStateTimeoutMs)]);
    },
  };
}

async function failAfter(milliseconds: number): Promise<never> {
  await setTimeout(milliseconds, undefined, { ref: false });
  throw new Error("The backend did not answer in time.");
}
