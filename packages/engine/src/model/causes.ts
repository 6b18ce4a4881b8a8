import type { InstanceAddress } from "@swale/addresses";
import type { SourceRange } from "@swale/syntax";
import type { Path } from "@swale/values";

/**
 * The kinds of thing at which a change starts. A state keeps neither the inputs nor the text of the last apply, so the
 * first five are inferred from where the changed value comes from. The plan has seen the others for itself.
 * - `variable`: a root variable.
 * - `default`: the default of a module's variable that its call does not set.
 * - `expression`: an argument, local, output or repetition that reads nothing else which is found to have changed.
 * - `file`: a call of a function that reads files.
 * - `earlier`: an attribute that this plan leaves as it is, but that differs from what its reader was last given.
 * - `function`: a call of a function such as `timestamp()`, which gives a new value each time.
 * - `drift`, `gone`: an attribute that was changed outside, or an object that was deleted there.
 * - `data`: an attribute of a data source that has another value than at its last read.
 * - `added`, `removed`: a block or a module call that is new, or no longer there.
 * - `tainted`, `requested`, `deposed`: the object's own record in the state, or `-replace`.
 * - `provider`: a provider plans the change although no argument differs.
 */
export type CauseKind =
  | "variable"
  | "default"
  | "expression"
  | "file"
  | "earlier"
  | "function"
  | "drift"
  | "gone"
  | "data"
  | "added"
  | "removed"
  | "tainted"
  | "requested"
  | "deposed"
  | "provider";

/** Where a change starts. It has a name and a place, and never a value. */
export interface RootCause {
  readonly kind: CauseKind;
  readonly name: string;
  readonly range: SourceRange | undefined;
  /** The name of the root module that it is in, if that is another than the plan's own. It then has no range. */
  readonly root?: string | undefined;
}

/** The replacements and deletes of a plan that have the same root causes. */
export interface CauseGroup {
  /** Sorted by name. */
  readonly causes: readonly RootCause[];
  /** Whether there are more root causes than these. */
  readonly partial: boolean;
  /** Whether each of them is known to have a part. Otherwise at least one of them has. */
  readonly certain: boolean;
  readonly replacements: number;
  readonly deletes: number;
  /** How many of the replacements are conditional. Undefined if none is. */
  readonly conditional?: number | undefined;
}

/** Where the change of one part of a root output starts. */
export interface OutputCauses extends Pick<CauseGroup, "causes" | "partial" | "certain"> {
  readonly output: string;
  readonly path: Path;
}

/** A data source that a plan has read with another result than the state had. */
export interface ChangedData {
  readonly address: InstanceAddress;
  /** The parts that differ. The empty path stands for a result that the state did not have. */
  readonly paths: readonly Path[];
}
