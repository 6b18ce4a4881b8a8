import type { Counts, Diagnostic } from "./model/results.ts";

/** A failure that the user can mend, or an abort, whose reason is then the `cause`. */
export class SwaleError extends Error {
  override readonly name = "SwaleError";
  /** The errors, and the warnings that came with them. */
  readonly diagnostics: readonly Diagnostic[];
  /** Whether the call's signal had aborted. */
  readonly aborted: boolean;
  /** What an apply had done by then. All of that is in the state. */
  readonly counts: Counts | undefined;

  constructor(diagnostics: readonly Diagnostic[], { signal, counts }: { signal?: AbortSignal; counts?: Counts } = {}) {
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    super(
      errors
        .map(({ text }) => text)
        .join("\n\n")
        .replace(/^Error: /, ""),
      signal?.aborted ? { cause: signal.reason } : {},
    );
    this.diagnostics = diagnostics;
    this.aborted = signal?.aborted ?? false;
    this.counts = counts;
  }
}
