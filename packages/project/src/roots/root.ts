import { resolve } from "node:path";
import type { Variable, VariableFlag } from "@swale/config";
import type { OrderMode } from "@swale/engine";
import { refuse } from "../failures/refusal.ts";
import { pathAsNamed } from "../folder/links.ts";
import { openProject, type Project, type ProjectOptions } from "../folder/project.ts";

/** One of many root modules, with the settings that it is run with. */
export interface Root {
  readonly name: string;
  /** From the working folder to the root's, with forward slashes. */
  readonly path: string;
  /** The absolute path of that folder. */
  readonly directory: string;
  /** Undefined takes the one that the folder would use alone. */
  readonly workspace: string | undefined;
  /** Absolute paths. */
  readonly variableFiles: readonly string[];
  /** Each is `NAME=VALUE` or the absolute path of a file. */
  readonly backendConfig: readonly string[];
  /** The names of the roots that its `depends_on` lists. */
  readonly dependsOn: readonly string[];
  /** The absolute path of the `swale.hcl` that declares it, if one does. */
  readonly declaredIn: string | undefined;
  /** What the nearest `swale.hcl` sets. */
  readonly order: OrderMode | undefined;
  /** Set where its folder is also another root's, with other backend settings. `init` then records them apart. */
  readonly hasOwnRecord: boolean;
}

/** Who is told what happens in one root. */
export type RootListeners = Pick<ProjectOptions, "report" | "loaded" | "emit" | "onNotice">;

/** What every command on many roots takes from its caller. */
export interface RootsRequest {
  /** Takes only these roots, by name or path, and those that they read. A destroy takes only these. */
  readonly names?: readonly string[] | undefined;
  /** Takes only the roots whose files have changed since this Git revision, and those that read them. */
  readonly changedSince?: string | undefined;
  /** How many roots work at a time. One counts once for each configuration of the provider that it configures most often. */
  readonly parallelRoots?: number | undefined;
  /** Each root takes those of these that it declares. A file's path starts at the working folder. */
  readonly variables: readonly VariableFlag[];
  /** Asks for a root's variable that has no value. */
  readonly ask?: ((root: Root, variable: Variable) => Promise<string | undefined>) | undefined;
  /** Called once for each root. What concerns no single root goes to the working folder's project. */
  readonly listen: (root: Root) => RootListeners;
}

/** A process of the aws provider takes several hundred megabytes, and each root has at least one. */
export const DEFAULT_PARALLEL_ROOTS = 4;

/** A root as a project. Its parsed files and provider schemas are those of `outer`, the working folder's project. */
export function projectOf(outer: Project, root: Root, listeners: RootListeners): Project {
  const named = pathAsNamed(outer.directory, outer.workingDirectory, outer.environment.PWD);
  const project = openProject({
    ...outer,
    ...listeners,
    directory: root.directory,
    // A root gets the `path.cwd` that it would have if it were run alone, in its folder.
    workingDirectory: pathAsNamed(root.directory, resolve(named, root.path)),
    workspace: root.workspace,
  });
  if (root.directory !== outer.directory && project.dataDirectory === outer.dataDirectory)
    refuse("All roots would share one data folder", "TF_DATA_DIR is an absolute path. Unset it, or make it relative.");
  const backendRecord = root.hasOwnRecord ? `root-${encodeURIComponent(root.name)}.tfstate` : undefined;
  const { parsed, credentialAnswers, schemaLoads } = outer;
  return { ...project, parsed, credentialAnswers, schemaLoads, backendRecord };
}

/** The working folder's project, made ready to share each provider's schema among its roots. */
export function sharingSchemas(outer: Project): Project {
  return { ...outer, schemas: outer.schemas ?? new Map(), schemaLoads: outer.schemaLoads ?? new Map() };
}

/** A root's own variable files, and then what the caller gives to all roots. */
export function variablesOf(
  outer: Project,
  root: Root,
  { variables }: Pick<RootsRequest, "variables">,
): VariableFlag[] {
  const own = root.variableFiles.map((path): VariableFlag => ({ kind: "var-file", path, automatic: true }));
  const shared = variables.map((flag) =>
    flag.kind === "var-file"
      ? { ...flag, path: resolve(outer.directory, flag.path), shared: true }
      : { ...flag, shared: true },
  );
  return [...own, ...shared];
}

/** Names for a sentence, each in quotes. */
export function quotedNames(roots: Iterable<Pick<Root, "name">>): string {
  return Array.from(roots, ({ name }) => `"${name}"`).join(", ");
}
