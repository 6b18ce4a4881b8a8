import type { Diagnostic } from "../source/diagnostic.ts";

/** A new text. If there are diagnostics, it is the old text unchanged. */
export interface Rewritten {
  readonly text: string;
  readonly diagnostics: readonly Diagnostic[];
}
