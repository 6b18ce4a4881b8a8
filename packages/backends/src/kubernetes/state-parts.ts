// A state is stored in gzip. What does not fit into its first secret goes into NAME-part-1, NAME-part-2 and so on, as in
// Terraform. Kubernetes cannot change several secrets at once, so those further parts are first stored as staged copies.
// Replacing the first secret is then the one step that changes the state: until the parts are in their places, it can be
// read with the copies. The checksum of gzip tells which parts belong together.

import { createHash } from "node:crypto";
import { compress, decompress } from "../remote/gzip.ts";
import { piecesOf } from "../remote/pieces.ts";
import { failure } from "../failure.ts";
import type { KubeObject, Namespace } from "./api.ts";

/** The most that a secret holds. */
const PART_BYTES = 1024 * 1024;
const READS = 3;
const NOTHING = Buffer.alloc(0);

/** The labels by which the peers find a workspace's secrets, and the user's own. */
export type StateLabels = Readonly<Record<string, string> & Record<"tfstateSecretSuffix" | "tfstateWorkspace", string>>;

interface Found {
  readonly text: string | undefined;
  /** The parts after the first. */
  readonly rest: readonly Buffer[];
  readonly staged: boolean;
}

const contentOf = (secret: KubeObject | undefined): Buffer => Buffer.from(secret?.data?.tfstate ?? "", "base64");

/** One workspace's state, each part of it in a Kubernetes secret. */
export class StateParts {
  readonly #namespace: Namespace;
  readonly #name: string;
  readonly #labels: StateLabels;
  /** The first secret as it was last read or written. A write holds to its version, so a late one changes nothing. */
  #first: KubeObject | undefined;
  /** Whether a write, of this run or of one before it, may have left parts out of place. */
  #mayBeUntidy = true;

  constructor(namespace: Namespace, name: string, labels: StateLabels) {
    this.#namespace = namespace;
    this.#name = name;
    this.#labels = labels;
  }

  /** Under the lock, it also finishes a write that was cut short, whose state Terraform could not read. */
  async read(isLocked: boolean): Promise<string | undefined> {
    const { text, rest, staged } = await this.#find();
    if (isLocked && staged) await this.#storeParts(`${this.#name}-part`, rest, this.#labels);
    if (isLocked && this.#mayBeUntidy && text) {
      // Other copies stay until the first secret is replaced: a write that seemed to fail may still arrive.
      await this.#tidy(rest.length, this.#stagedStem(contentOf(this.#first)));
    }
    return text;
  }

  async write(text: string): Promise<void> {
    const [first = NOTHING, ...rest] = piecesOf(await compress(text), PART_BYTES);
    if (rest.length > 0 || contentOf(this.#first).length === PART_BYTES) this.#mayBeUntidy = true;
    await this.#storeParts(this.#stagedStem(first), rest, { ...this.#labels, tfstate: "staged" });
    const saved = await this.#namespace.save("secrets", this.#filled(this.#first, this.#name, first, this.#labels));
    if (saved) this.#first = saved;
    // A request that is repeated because its answer was lost finds its own work.
    else if ((await this.#find()).text !== text) {
      const detail = `The secret ${this.#name} has changed since this run read it, and was left as it is.`;
      throw failure("Failed to save the state", detail);
    }
    await this.#storeParts(`${this.#name}-part`, rest, this.#labels);
    if (this.#mayBeUntidy) await this.#tidy(rest.length);
  }

  async remove(): Promise<void> {
    const first = await this.#namespace.get("secrets", this.#name);
    if (first && first.metadata.labels?.tfstate !== "true") {
      throw new Error(`The secret ${this.#name} lacks the label tfstate=true, and was left as it is`);
    }
    await this.#namespace.delete("secrets", this.#name);
    await this.#tidy(0);
  }

  /** Each write has names of its own for its copies, so that it cannot spoil those of the write before it. */
  #stagedStem(first: Buffer): string {
    return `${this.#name}-staged-${createHash("sha256").update(first).digest("hex").slice(0, 12)}`;
  }

  async #find(): Promise<Found> {
    // Without the lock, a writer may move on between the requests.
    for (let reads = 0; reads < READS; reads++) {
      this.#first = await this.#namespace.get("secrets", this.#name);
      const first = contentOf(this.#first);
      if (first.length === 0) return { text: undefined, rest: [], staged: false };
      for (const staged of [false, true]) {
        const stem = staged ? this.#stagedStem(first) : `${this.#name}-part`;
        const rest = first.length < PART_BYTES ? [] : await this.#readParts(stem);
        const text = await decompress(Buffer.concat([first, ...rest]));
        if (text !== undefined) return { text: text || undefined, rest, staged };
      }
    }
    const detail = `The secret ${this.#name} does not hold a whole state in gzip. If no run is writing it just now, restore it from a backup.`;
    throw failure("Failed to read the state", detail);
  }

  async #readParts(stem: string): Promise<Buffer[]> {
    const parts: Buffer[] = [];
    for (;;) {
      const part = contentOf(await this.#namespace.get("secrets", `${stem}-${parts.length + 1}`));
      if (part.length > 0) parts.push(part);
      if (part.length < PART_BYTES) return parts;
    }
  }

  async #storeParts(stem: string, parts: readonly Buffer[], labels: StateLabels): Promise<void> {
    for (const [index, part] of parts.entries()) {
      const name = `${stem}-${index + 1}`;
      const old = await this.#namespace.get("secrets", name);
      if (old && old.metadata.labels?.tfstateSecretSuffix !== labels.tfstateSecretSuffix) {
        throw new Error(
          `The state needs the secret ${name}, which holds something else. Choose another "secret_suffix"`,
        );
      }
      if (await this.#namespace.save("secrets", this.#filled(old, name, part, labels))) continue;
      if (contentOf(await this.#namespace.get("secrets", name)).equals(part)) continue;
      throw new Error(`Another run is writing the secret ${name}`);
    }
  }

  /** Deletes the parts with a number above `count`, and the staged copies whose names start with `stem`. */
  async #tidy(count: number, stem = this.#name): Promise<void> {
    const { tfstateSecretSuffix, tfstateWorkspace } = this.#labels;
    let copiesRemain = false;
    for (const { name } of await this.#namespace.secretsWith({ tfstateSecretSuffix, tfstateWorkspace })) {
      const ending = name.startsWith(this.#name) ? name.slice(this.#name.length) : "";
      const isCopy = /^-staged-\w+-\d+$/.test(ending);
      const isSurplus = isCopy ? name.startsWith(stem) : Number(/^-part-(\d+)$/.exec(ending)?.[1]) > count;
      if (isSurplus) await this.#namespace.delete("secrets", name);
      else copiesRemain ||= isCopy;
    }
    this.#mayBeUntidy = copiesRemain;
  }

  /** The secret with new content. Whatever else it has stays. */
  #filled(old: KubeObject | undefined, name: string, content: Buffer, labels: StateLabels): KubeObject {
    const metadata = {
      ...old?.metadata,
      name,
      labels: { ...old?.metadata.labels, ...labels },
      annotations: { ...old?.metadata.annotations, encoding: "gzip" },
    };
    return { ...old, metadata, data: { ...old?.data, tfstate: content.toString("base64") } };
  }
}
