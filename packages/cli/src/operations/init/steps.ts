import type { Diagnostic } from "@swale/syntax";
import type { Project } from "../../project/project.ts";
import { check, refuse } from "../../project/refusal.ts";

export type Stage = "modules" | "upgrade" | "backend" | "providers";

/** Tells of an installation's progress. A line may hold a server's or a configuration's text. */
export interface Steps {
  readonly stage: (stage: Stage) => void;
  readonly line: (text: string) => void;
}

/** Ends a stage. After an interrupt every download has failed, which is no news. */
export function endStage(project: Project, { diagnostics }: { readonly diagnostics: readonly Diagnostic[] }): void {
  if (project.signal?.aborted) refuse("Interrupted", "Nothing is half installed. Run the command again to finish.");
  check(diagnostics, project.report);
}
