import { isSealed, readEncryption, type Encryption } from "@swale/backends";
import type { VariableFlag } from "@swale/config";
import { Refusal, refuse } from "../failures/refusal.ts";
import type { Project } from "../folder/project.ts";
import { readStateBlocks } from "./blocks.ts";
import type { StateBlocks } from "./settings.ts";
import { surroundingsOf } from "./surroundings.ts";

/** The encryption that the `encryption` block and `TF_ENCRYPTION` set up. */
export function encryptionOf(project: Project, { encryption, evaluate }: StateBlocks): Encryption {
  return readEncryption({
    body: encryption?.body,
    override: project.environment.TF_ENCRYPTION,
    evaluate,
    ...surroundingsOf(project),
  });
}

/** An encrypted plan or state, opened with the folder's settings. Any other bytes come back as they are. */
export async function decrypted(
  project: Project,
  flags: readonly VariableFlag[],
  bytes: Buffer,
  name: string,
): Promise<Buffer> {
  if (!isSealed(bytes)) return bytes;
  // Only a state's envelope names a lineage.
  const target = bytes.includes('"lineage"') ? "state" : "plan";
  const cipher = encryptionOf(project, readStateBlocks(project, flags))[target]();
  if (cipher) return Buffer.from(await cipher.openBytes(bytes, name));
  const remedy = `Give the "encryption" block or TF_ENCRYPTION the "${target}" settings that it was written with.`;
  return refuse("Failed to decrypt", `${name} is encrypted. ${remedy}`);
}

/** A plan holds its own configuration, so files that no longer parse do not stand in its way. */
function blocksIfIntact(project: Project, flags: readonly VariableFlag[]): StateBlocks | undefined {
  try {
    return readStateBlocks({ ...project, report: () => {} }, flags);
  } catch (fault) {
    if (fault instanceof Refusal && !project.environment.TF_ENCRYPTION) return undefined;
    throw fault;
  }
}

/** A saved plan's blocks with the `encryption` that the folder has got since, so that its state is not written plain. */
export function withFolderEncryption(
  project: Project,
  flags: readonly VariableFlag[],
  saved: StateBlocks,
): StateBlocks {
  const current = blocksIfIntact(project, flags);
  return current?.encryption ? { ...saved, encryption: current.encryption, evaluate: current.evaluate } : saved;
}

/** As {@link decrypted}, but where the folder encrypts its plans, one that is not encrypted may be forged. */
export async function decryptedPlan(
  project: Project,
  flags: readonly VariableFlag[],
  bytes: Buffer,
  name: string,
): Promise<Buffer> {
  if (isSealed(bytes)) return decrypted(project, flags, bytes, name);
  const blocks = blocksIfIntact(project, flags);
  if (blocks) await encryptionOf(project, blocks).plan()?.openBytes(bytes, name);
  return bytes;
}
