// The saved plan of many roots. Its first line is `swale-roots-plan VERSION CHECKSUM`, where the checksum is the SHA-256
// of all that follows it. The second line is a JSON list of the roots, in an order in which they can be applied. Then comes
// each root's own plan file, encrypted if that root asks for it, with the length that the list gives.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isJsonArray, isJsonObject, JsonNumber, parseJson, type Json } from "@swale/values";
import { readStateBlocks } from "../../backend/blocks.ts";
import { decryptedPlan, encryptionOf } from "../../backend/encryption.ts";
import { refuse } from "../../failures/refusal.ts";
import type { Project } from "../../folder/project.ts";
import { isRootsPlan, planBytes, readPlan, ROOTS_PLAN_MAGIC, writePlanFile } from "../../planning/plan-file.ts";
import { readPlanBytes } from "../../planning/saved-plan.ts";
import { pathFrom, realPathOf } from "../paths.ts";
import { projectOf, variablesOf, type Root, type RootsRequest } from "../root.ts";
import type { SavedRoot } from "../running/model.ts";

const VERSION = 1;
const REMEDY = 'Make a new one with "swale plan -all -out=FILE".';

function checksumOf(content: Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Saves the plans of many roots in one file, which only its owner can read. */
export async function saveRootsPlan(outer: Project, path: string, roots: readonly SavedRoot[]): Promise<void> {
  const parts: Uint8Array[] = [];
  const entries: object[] = [];
  for (const { root, saved, encryption, upstream, reads } of roots) {
    const bytes = await planBytes(saved, encryption());
    parts.push(bytes);
    entries.push({
      name: root.name,
      path: root.path,
      workspace: saved.plan.workspace,
      variable_files: root.variableFiles.map((file) => pathFrom(root.directory, file)),
      depends_on: root.dependsOn.length > 0 ? root.dependsOn : undefined,
      upstream: upstream.map(({ name }) => name),
      reads: reads.map((read) => ({ block: read.block, root: read.upstream.name })),
      bytes: bytes.length,
    });
  }
  const content = Buffer.concat([Buffer.from(`${JSON.stringify(entries)}\n`), ...parts]);
  writePlanFile(
    outer,
    path,
    Buffer.concat([Buffer.from(`${ROOTS_PLAN_MAGIC}${VERSION} ${checksumOf(content)}\n`), content]),
  );
}

function damaged(): never {
  return refuse("Plan file is damaged", `It was cut short or changed after it was saved. ${REMEDY}`);
}

function memberOf(json: Json, name: string): Json {
  return (isJsonObject(json) ? json[name] : undefined) ?? damaged();
}

function textOf(json: Json): string {
  return typeof json === "string" ? json : damaged();
}

function itemsOf(json: Json): readonly Json[] {
  return isJsonArray(json) ? json : damaged();
}

function lengthOf(json: Json): number {
  return typeof json === "number" ? json : json instanceof JsonNumber ? Number(json.text) : damaged();
}

/** The list of the roots, and the bytes that follow it. */
function split(bytes: Buffer): { entries: readonly Json[]; plans: Buffer } {
  if (!isRootsPlan(bytes))
    refuse("Not a plan of many roots", `This file was not made with -all. Leave -all out, or: ${REMEDY}`);
  const [header = "", version, checksum] = /^\S+ (\d+) (\w+)\n/.exec(bytes.toString("latin1", 0, 200)) ?? [];
  if (Number(version) > VERSION) {
    const detail = `The file has format version ${version}, and this Swale reads up to version ${VERSION}. Upgrade Swale, or make a new plan with this one.`;
    refuse("Plan file is from a newer Swale", detail);
  }
  const content = bytes.subarray(header.length);
  if (checksum !== checksumOf(content)) damaged();
  const end = content.indexOf("\n") + 1;
  const list = parseJson(content.toString("utf8", 0, end));
  return { entries: list.ok ? itemsOf(list.value) : damaged(), plans: content.subarray(end) };
}

function rootOf(outer: Project, entry: Json): Root {
  const path = textOf(memberOf(entry, "path"));
  const directory = realPathOf(resolve(outer.directory, path));
  return {
    name: textOf(memberOf(entry, "name")),
    path,
    directory,
    workspace: textOf(memberOf(entry, "workspace")),
    variableFiles: itemsOf(memberOf(entry, "variable_files"))
      .map((file) => resolve(directory, textOf(file)))
      .filter((file) => existsSync(file)),
    dependsOn: itemsOf((isJsonObject(entry) ? entry.depends_on : undefined) ?? []).map(textOf),
    // The root's own plan holds its backend and its order.
    backendConfig: [],
    declaredIn: undefined,
    order: undefined,
    hasOwnRecord: false,
  };
}

/** Reads a saved plan of many roots, and decrypts each part with its root's settings if need be. */
export async function loadRootsPlan(
  outer: Project,
  name: string,
  request: Pick<RootsRequest, "variables" | "listen">,
): Promise<SavedRoot[]> {
  const { entries, plans } = split(readPlanBytes(outer, name));
  const listed = entries.map((entry) => ({ entry, root: rootOf(outer, entry) }));
  const byName = new Map(listed.map(({ root }) => [root.name, root]));
  const named = (json: Json): Root => byName.get(textOf(json)) ?? damaged();
  const loaded: SavedRoot[] = [];
  let start = 0;
  for (const { entry, root } of listed) {
    const bytes = plans.subarray(start, start + lengthOf(memberOf(entry, "bytes")));
    start += bytes.length;
    const project = projectOf(outer, root, request.listen(root));
    const opened = await decryptedPlan(
      project,
      variablesOf(outer, root, request),
      bytes,
      `${name} (root "${root.name}")`,
    );
    loaded.push({
      root,
      saved: readPlan(project, opened),
      encryption: () => encryptionOf(project, readStateBlocks(project, variablesOf(outer, root, request))),
      upstream: itemsOf(memberOf(entry, "upstream")).map(named),
      reads: itemsOf(memberOf(entry, "reads")).map((read) => ({
        block: textOf(memberOf(read, "block")),
        upstream: named(memberOf(read, "root")),
      })),
    });
  }
  return loaded;
}
