import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "../project.ts";
import { orRefuse } from "../refusal.ts";

/** Chooses the workspace of later commands, the peers' too. */
export function selectWorkspace({ dataDirectory }: Project, name: string): void {
  orRefuse("Failed to select the workspace", () => {
    mkdirSync(dataDirectory, { recursive: true });
    writeFileSync(join(dataDirectory, "environment"), name);
  });
}
