import { error, type Diagnostic } from "@swale/syntax";
import type { State } from "../model/state.ts";

/** The release of Terraform whose behaviour swale follows, as states and JSON output name it. */
export const TERRAFORM_VERSION = "1.15.5";

export const FORMAT_VERSION = 4;

/** The key of an object's `after` in a state file. The peers ignore it. */
export const AFTER_KEY = "swale_after";

/** The key of an object's `replacementOwed` in a state file. The peers ignore it. */
export const OWED_KEY = "swale_replacement_owed";

/** The key of an object's `undecidedSince` in a state file. The peers ignore it. */
export const UNDECIDED_KEY = "swale_undecided_since";

/** The key of an object's `renewal` in a state file. The peers ignore it. */
export const RENEWED_KEY = "swale_renewed";

/** The key of an object's `readsSince` in a state file. The peers ignore it. */
export const READS_SINCE_KEY = "swale_reads_since";

/** The key of a state's `renewedReads` in its file. The peers ignore it. */
export const RENEWED_READS_KEY = "swale_renewed_reads";

/** The key of an object's `awaits` in a state file. The peers ignore it. */
export const AWAITS_KEY = "swale_awaits";

/** The key of an object's `tickets` in a state file. The peers ignore it. */
export const TICKETS_KEY = "swale_tickets";

/** The key of a state's `announcements` in its file. The peers ignore it. */
export const ANNOUNCEMENTS_KEY = "swale_announcements";

/** The key of an object's `concealedPaths` and of an output's `concealed` in a state file. The peers ignore it. */
export const CONCEALED_KEY = "swale_concealed";

/** The key of an object's `secretKeys` in a state file. The peers ignore it. */
export const SECRET_KEYS_KEY = "swale_secret_keys";

/** The key of a file's `ancestors`. The peers ignore it. */
export const ANCESTORS_KEY = "swale_ancestors";

/**
 * Both peers accept Terraform's registry in a provider's address, so swale always writes that one. This key, with
 * OpenTofu's host, says that the state does not come from Terraform all the same. The peers ignore it.
 */
export const REGISTRY_KEY = "swale_registry";

/** Which state this is, and which revision of it. */
export interface StateIdentity {
  readonly lineage: string;
  readonly serial: number;
}

/** A state with what its file says about it: lineage, serial and the version that wrote it. */
export interface StateFile extends StateIdentity {
  readonly state: State;
  /** The version that wrote it. Without one, {@link TERRAFORM_VERSION} is written. */
  readonly terraformVersion?: string | undefined;
  /** Only in `errored.tfstate`: digests of the stored states that it was built on, and so may safely replace. */
  readonly ancestors?: readonly string[] | undefined;
}

/** Why `incoming` may not take the place of `stored` without force, if there is a reason. */
export function checkOverwrite(stored: StateFile | undefined, incoming: StateFile): Diagnostic | undefined {
  if (!stored || stored.state.isEmpty() || stored.lineage === "") return undefined;
  const refuse = (reason: string): Diagnostic =>
    error("Failed to write state", `${reason} Check that this is the right file, and use -force to write it anyway.`);
  if (incoming.lineage !== stored.lineage) {
    return refuse(`Cannot put a state with lineage "${incoming.lineage}" over one with lineage "${stored.lineage}".`);
  }
  if (incoming.serial < stored.serial) {
    return refuse(`Cannot put a state with serial ${incoming.serial} over a newer one with serial ${stored.serial}.`);
  }
  if (incoming.serial === stored.serial && !incoming.state.equals(stored.state)) {
    return refuse(`Cannot overwrite the state with a different one that has the same serial, ${stored.serial}.`);
  }
  return undefined;
}
