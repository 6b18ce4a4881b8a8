import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { checkOverwrite, parseState, type StateFile } from "@swale/state";
import type { STATE_PUSH_FLAGS, VariableFlagName } from "../../catalog/flag-tables.ts";
import { decrypted } from "../../project/backend/encryption.ts";
import { fileOf } from "../../project/backend/migrate.ts";
import { withState } from "../../project/backend/open.ts";
import { orRefuse, Refusal, refuse } from "../../project/refusal.ts";
import { backendFor } from "../backend.ts";
import type { Context } from "../context.ts";
import { lockRequest } from "../planning/options.ts";
import { variableFlags } from "../variables.ts";

/** The state in a file, encrypted or not, or with "-" on standard input. */
export async function readStateFile({ project, flags }: Context<VariableFlagName>, path: string): Promise<StateFile> {
  const name = path === "-" ? "standard input" : path;
  const bytes =
    path === "-"
      ? await buffer(process.stdin)
      : orRefuse(`Failed to read "${path}"`, () => readFileSync(resolve(project.directory, path)));
  const { file, diagnostic } = parseState(decrypted(project, variableFlags(flags), bytes, name).toString(), name);
  if (diagnostic) throw new Refusal([diagnostic]);
  return (
    file ?? refuse("Failed to load state", `There is nothing in ${name}. Give a state, as "state pull" prints it.`)
  );
}

export async function push(context: Context<keyof typeof STATE_PUSH_FLAGS>): Promise<number> {
  const { flags, operands, project } = context;
  const incoming = await readStateFile(context, operands[0] ?? "");
  const backend = backendFor(context);
  await withState(project, backend, { access: "write", lock: lockRequest(context, "state-push") }, async (session) => {
    const stored = session.identity && fileOf(session);
    const objection = flags.on("force") ? undefined : checkOverwrite(stored, incoming);
    if (objection) throw new Refusal([objection]);
    // Saved plans and journals know a state by its lineage and serial, so other content must not reuse the stored pair.
    const reused = stored?.lineage === incoming.lineage && stored.serial === incoming.serial;
    const serial = incoming.serial + (reused && !stored.state.equals(incoming.state) ? 1 : 0);
    await session.overwrite({ ...incoming, serial });
  });
  return 0;
}
