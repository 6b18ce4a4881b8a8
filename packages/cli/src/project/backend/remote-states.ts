import type { ProviderDiagnostic, RemoteStateRequest, RemoteStates } from "@swale/provider";
import type { Backend } from "@swale/state";
import { attributeStep } from "@swale/values";
import { explain } from "../explain.ts";
import type { Project } from "../project.ts";
import { backendKind } from "./kinds.ts";
import { convertArguments } from "./settings.ts";

/** Serves `terraform_remote_state` from the same backends that hold a configuration's own state. */
export function remoteStates(project: Project): RemoteStates {
  function backendOf({ backend, config }: RemoteStateRequest): Backend {
    const kind = backendKind(backend);
    const given = [...config.entries].map(([name, value]) => ({ name, value }));
    return kind.open(convertArguments(kind, given, project), project.directory, {});
  }

  function problemsOf(argument: string, attempt: () => unknown): ProviderDiagnostic[] {
    try {
      attempt();
      return [];
    } catch (fault) {
      return explain(fault).map((diagnostic) => ({ ...diagnostic, path: [attributeStep(argument)] }));
    }
  }

  return {
    validate(request) {
      const unknownKind = problemsOf("backend", () => backendKind(request.backend));
      return unknownKind.length > 0 ? unknownKind : problemsOf("config", () => backendOf(request));
    },
    async outputs(request) {
      const session = await backendOf(request).open(request.workspace, { access: "read" });
      await session.close();
      return session.identity && new Map([...session.state.outputs].map(([name, { value }]) => [name, value]));
    },
  };
}
