import { resolve } from "node:path";
import { formatConfigResource } from "@swale/addresses";
import type { Cipher } from "@swale/backends";
import { earlyArguments, type Loaded, type Resource, type VariableFlag } from "@swale/config";
import { error, type Diagnostic } from "@swale/syntax";
import { stateBlocksOf } from "../../backend/blocks.ts";
import { backendWith, type ProjectBackend } from "../../backend/open.ts";
import { isRecordOf, recordedBackend } from "../../backend/record.ts";
import { blockSettings } from "../../backend/settings.ts";
import { earlyOptions, earlyVariables, givenVariables, loadFolder } from "../../folder/configuration.ts";
import type { Project, StateAddress } from "../../folder/project.ts";
import { wantedBackend } from "../../init/backend.ts";
import { peekState } from "../../session/session.ts";
import { findRoots } from "../finding/find.ts";
import { cycleText, RootOrder } from "../order.ts";
import { realPathOf } from "../paths.ts";
import { projectOf, variablesOf, type Root, type RootListeners, type RootsRequest } from "../root.ts";
import { ADDRESS_ARGUMENTS, locateRead, storedReads, unlessRefused } from "./locations.ts";
import { NearMatches, type NearMatch, type Owned } from "./near-matches.ts";
import { remoteStateBlocks } from "./used-outputs.ts";

/** What a root's files say before anything is planned. A root with mistakes gives what could be read. */
export interface SurveyedRoot {
  readonly root: Root;
  /** It reports nothing. */
  readonly project: Project;
  readonly variables: readonly VariableFlag[];
  /** Undefined where its variables could not be read. */
  readonly loaded: Loaded | undefined;
  readonly backend: ProjectBackend | undefined;
  readonly location: string | undefined;
  /** The reads that variables and locals decide. */
  readonly reads: readonly (StateAddress & { readonly block: Resource })[];
  /** Set where it has a read that only a plan can locate. */
  readonly hasOpenReads: boolean;
}

/** All roots under the working folder, and which reads which. */
export interface Survey {
  readonly roots: ReadonlyMap<Root, SurveyedRoot>;
  /** A root may have several locations, where a read reaches its state under another. */
  readonly byLocation: ReadonlyMap<string, Root>;
  readonly order: RootOrder;
  /** The roots that may read others than `order` says. */
  readonly uncertain: ReadonlySet<Root>;
  /** Cycles, and roots that share a state. */
  readonly diagnostics: readonly Diagnostic[];
}

const SILENT: RootListeners = { report() {}, loaded() {}, emit() {}, onNotice: undefined };

/** The backend that `init` set up, or else the one that it would. */
function likelyBackend(
  root: Root,
  project: Project,
  { configuration }: Loaded,
  variables: readonly VariableFlag[],
): ProjectBackend {
  const blocks = stateBlocksOf(project, configuration.root, earlyVariables(project, variables));
  const recorded = recordedBackend(project);
  const isSetUp = isRecordOf(blockSettings(blocks), recorded);
  return backendWith(
    project,
    isSetUp ? recorded : wantedBackend(project, root.backendConfig, blocks, undefined),
    blocks,
  );
}

/** `init` selects the workspace of a block that names only one, and it may not have run yet. */
function likelyWorkspace(project: Project, backend: ProjectBackend): string {
  return backend.hosted?.only ?? project.workspace;
}

async function surveyRoot(outer: Project, root: Root, request: RootsRequest): Promise<SurveyedRoot> {
  const project = projectOf(outer, root, SILENT);
  const variables = variablesOf(outer, root, request);
  const loaded = await unlessRefused(async () => loadFolder(project, variables));
  const found = { root, project, variables, loaded };
  if (!loaded) return { ...found, backend: undefined, location: undefined, reads: [], hasOpenReads: true };
  const { configuration } = loaded;
  const backend = await unlessRefused(async () => likelyBackend(root, project, loaded, variables));
  const location = await unlessRefused(async () => backend?.locate(likelyWorkspace(project, backend)));

  const options = earlyOptions(project, givenVariables(project, configuration.root, variables).values);
  const reads: SurveyedRoot["reads"][number][] = [];
  // A module that is not installed may hold any read.
  let hasOpenReads = configuration.modules.some(({ calls }) => [...calls.values()].some(({ module }) => !module));
  for (const block of remoteStateBlocks(configuration)) {
    const cipher = (): Cipher | undefined => backend?.encryption.remoteState(formatConfigResource(block.address));
    for (const given of earlyArguments(block, ADDRESS_ARGUMENTS, options)) {
      const target = given && (await locateRead(project, given, cipher));
      if (target === undefined) hasOpenReads = true;
      else reads.push({ block, ...target });
    }
  }
  return { ...found, backend, location, reads, hasOpenReads };
}

/** A source that is no literal shows only now that the folder which it names is a module. */
function withoutCalledFolders(all: readonly SurveyedRoot[]): SurveyedRoot[] {
  const called = new Set(
    all.flatMap(({ root, loaded }) =>
      (loaded?.configuration.modules.slice(1) ?? []).map(({ directory }) =>
        realPathOf(resolve(root.directory, directory)),
      ),
    ),
  );
  return all.filter(({ root }) => root.declaredIn !== undefined || !called.has(realPathOf(root.directory)));
}

/** The states that a root read in its last apply. Undefined where its state cannot tell. */
async function lastReads({ project, backend }: SurveyedRoot): Promise<StateAddress[] | undefined> {
  const store = backend && (await unlessRefused(() => peekState(project, backend)));
  if (!backend || !store?.identity) return undefined;
  return [...(await storedReads(project, backend.encryption, store.state)).values()];
}

function ownedBy({ root, project, backend, location }: SurveyedRoot): Owned[] {
  if (!backend || location === undefined) return [];
  const workspace = likelyWorkspace(project, backend);
  return [{ root, backend, workspace, location, read: () => peekState(project, backend, workspace) }];
}

/**
 * Finds the roots, loads each, and matches their reads. With `asksStates`, a root with a read that only a plan can locate
 * is taken to read what its state says that it read last time, and a read that may reach a root's state under another
 * location is compared with it.
 */
export async function surveyRoots(
  outer: Project,
  request: RootsRequest,
  { asksStates }: { readonly asksStates: boolean },
): Promise<Survey> {
  const found: SurveyedRoot[] = [];
  for (const root of findRoots(outer)) found.push(await surveyRoot(outer, root, request));
  const all = withoutCalledFolders(found);
  const diagnostics: Diagnostic[] = [];
  const byLocation = new Map<string, Root>();
  for (const { root, location } of all) {
    if (location === undefined) continue;
    const other = byLocation.get(location);
    if (other) diagnostics.push(sharedState(other, root));
    else byLocation.set(location, root);
  }

  const uncertain = new Set<Root>();
  const near = new NearMatches(all.flatMap(ownedBy));
  const matches = new Map<string, NearMatch>();
  const rootRead = async (reader: Root, read: StateAddress): Promise<Root | undefined> => {
    const { location } = read;
    if (byLocation.has(location) || !asksStates || outer.signal?.aborted) return byLocation.get(location);
    const match = matches.get(location) ?? (await near.find(read));
    matches.set(location, match);
    if (match.root) byLocation.set(location, match.root);
    if (match.possible.some((each) => each !== reader)) uncertain.add(reader);
    return match.root;
  };

  const order = new RootOrder(all.map(({ root }) => root));
  const byName = new Map(all.map(({ root }) => [root.name, root]));
  const follow = (root: Root, upstream: Root | undefined, block?: Resource): void => {
    // A root may read what it stored itself last time.
    if (!upstream || (upstream === root && block)) return;
    const cycle = order.cycleThrough(root, upstream);
    if (cycle) diagnostics.push(error("Cycle between roots", cycleText(cycle)));
    else order.add(root, upstream);
  };
  for (const { root, reads } of all) {
    for (const name of root.dependsOn) follow(root, byName.get(name));
    for (const read of reads) follow(root, await rootRead(root, read), read.block);
  }

  for (const surveyed of all.filter(({ hasOpenReads }) => hasOpenReads)) {
    const reads = asksStates && !outer.signal?.aborted ? await lastReads(surveyed) : undefined;
    if (!reads) uncertain.add(surveyed.root);
    for (const read of reads ?? []) {
      const upstream = await rootRead(surveyed.root, read);
      if (upstream) order.add(surveyed.root, upstream);
    }
  }
  return { roots: new Map(all.map((each) => [each.root, each])), byLocation, order, uncertain, diagnostics };
}

/** The error for two roots that have one state. */
export function sharedState(first: Root, second: Root): Diagnostic {
  const detail = `"${first.name}" and "${second.name}" have the same backend and workspace, so each would delete the other's objects. Give one of them a state of its own.`;
  return error("Two roots share one state", detail);
}
