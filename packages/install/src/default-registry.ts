import { DEFAULT_PROVIDER_HOST as TERRAFORM, OPENTOFU_PROVIDER_HOST as OPENTOFU } from "@swale/addresses";
import type { LockFile } from "./lock/read.ts";
import type { Network } from "./network/network.ts";

/** What decides the default registry besides the lock file. Each is asked only when a download depends on it. */
export interface RegistryHints {
  /** The host that the user has set, if any. */
  setting(): string | undefined;
  /** Whether the root module's state has providers from Terraform's registry. */
  stateNamesTerraformRegistry(): Promise<boolean>;
}

/** Where the entries name both registries or neither, the opening comment tells which peer keeps the file. */
function registryOfLock({ text = "", entries }: LockFile): string | undefined {
  const named = [OPENTOFU, TERRAFORM].filter((host) => entries.some(({ source }) => source.host === host));
  if (named.length === 1) return named[0];
  if (/^#.*"terraform init"/.test(text)) return TERRAFORM;
  return /^#.*"tofu init"/.test(text) ? OPENTOFU : named[0];
}

/** The registry that the user's setting or the lock file calls for, if either does. */
export function chosenRegistry(lock: LockFile, hints: Pick<RegistryHints, "setting"> | undefined): string | undefined {
  return hints?.setting() ?? registryOfLock(lock);
}

/** The host for a provider or a module whose source names none: OpenTofu's registry, unless Terraform's is in use. */
export async function defaultRegistry(
  lock: LockFile,
  network: Network,
  hints: RegistryHints | undefined,
): Promise<string> {
  const chosen = chosenRegistry(lock, hints);
  if (chosen !== undefined) return chosen;
  // A company that points only Terraform's host at a server of its own expects every download to go there.
  if (network.fixedServices(TERRAFORM) && !network.fixedServices(OPENTOFU)) return TERRAFORM;
  return (await hints?.stateNamesTerraformRegistry()) ? TERRAFORM : OPENTOFU;
}
