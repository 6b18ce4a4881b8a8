import { randomUUID } from "node:crypto";
import { BUILTIN_PROVIDER, sameProviderSource } from "@swale/addresses";
import type { Encryption } from "@swale/backends";
import type { Engine, Host, Schemas } from "@swale/engine";
import { builtinProvider, type ProviderNeeds } from "@swale/provider";
import { builtinProvisioners } from "@swale/provisioners";
import type { State } from "@swale/state";
import { remoteStates } from "../backend/remote-states.ts";
import { AnnouncedRenewals } from "../backend/announcements.ts";
import { check } from "../failures/refusal.ts";
import { functionFiles } from "../folder/files.ts";
import type { Project } from "../folder/project.ts";
import { platformHash } from "./hash.ts";
import type { Plugin } from "./plugins.ts";

/** The engine's view of a project. `plugins` is asked at each use, so providers may be added later. */
export function hostOf(project: Project, plugins: () => readonly Plugin[], encryption?: Encryption): Host {
  const { directory, environment, workingDirectory, workspace, signal, emit, log } = project;
  const announced = new AnnouncedRenewals();
  const builtin = {
    source: BUILTIN_PROVIDER,
    factory: (needs?: ProviderNeeds) =>
      builtinProvider({
        ...needs,
        remoteStates: remoteStates(project, encryption, announced),
        newId: () => randomUUID(),
      }),
  };
  return {
    provider: (wanted) => [builtin, ...plugins()].find(({ source }) => sameProviderSource(source, wanted))?.factory,
    provisioners: builtinProvisioners({ directory, environment }),
    files: functionFiles(project),
    hash: platformHash,
    postponesRead: (block) => project.otherRoots?.postponesRead(block) ?? false,
    newObjectsBehind: project.otherRoots?.newObjectsBehind,
    outcomeOf: (note) => project.otherRoots?.outcomeOf(note) ?? announced.outcomeOf(note) ?? "unknown",
    causesBehind: project.otherRoots?.causesBehind,
    now: Date.now,
    log: (message) => log?.(`${message}\n`),
    workingDirectory,
    workspace,
    signal,
    emit,
    secretKey: project.onSecretKey,
  };
}

/** The schemas of the providers that a configuration and a state use. Refuses if one cannot be loaded. */
export async function schemasOf(project: Project, engine: Engine, state: State | undefined): Promise<Schemas> {
  const { schemas, diagnostics } = await engine.schemas(state);
  check(diagnostics, project.report);
  return schemas;
}
