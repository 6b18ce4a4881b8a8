import { DEFAULT_PROVIDER_HOST } from "@swale/addresses";
import type { Peer } from "@swale/backends";
import { chosenRegistry, readLockFile } from "@swale/install";
import type { State } from "@swale/state";
import { orRefuse } from "../failures/refusal.ts";
import type { Project } from "../folder/project.ts";
import { findSwaleFile } from "../folder/swale-file.ts";

/** The peer whose registry this folder uses. The other one needs an `init` of its own for the providers anyway. */
export function likelyPeer(project: Project, state: State | undefined): Peer {
  const lock = orRefuse("Failed to read the lock file", () => readLockFile(project.directory));
  const host = chosenRegistry(lock, { setting: () => findSwaleFile(project).registry });
  const isTerraform = host === undefined ? state?.namesTerraformRegistry : host === DEFAULT_PROVIDER_HOST;
  return isTerraform ? "terraform" : "opentofu";
}
