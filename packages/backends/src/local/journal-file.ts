import { createHash } from "node:crypto";
import { readFile, rm, type FileHandle } from "node:fs/promises";
import type { JournalStorage } from "../session/storage.ts";
import { draftOf, ifExists, replaceFile, writeAt } from "./files.ts";

/** A journal in a local file that only its owner can read. */
export class JournalFile implements JournalStorage {
  readonly name: string;
  readonly #rescuePath: string;
  #file: FileHandle | undefined;
  #size = 0;

  constructor(path: string, rescuePath: string) {
    this.name = path;
    this.#rescuePath = rescuePath;
  }

  read(): Promise<Buffer | undefined> {
    return ifExists(readFile(this.name));
  }

  async replace(bytes: Buffer): Promise<void> {
    await this.close();
    this.#file = await replaceFile(this.name, bytes);
    this.#size = bytes.length;
  }

  async append(bytes: Buffer): Promise<void> {
    if (!this.#file) throw new Error("The journal has not been started.");
    writeAt(this.#file, bytes, this.#size);
    await this.#file.datasync();
    this.#size += bytes.length;
  }

  async remove(): Promise<void> {
    await this.close();
    await Promise.all([this.name, draftOf(this.name)].map((path) => rm(path, { force: true })));
  }

  async keep(bytes: Buffer): Promise<string> {
    // Named by content: one kept journal never replaces another, and keeping one twice leaves one file.
    const path = `${this.name}.kept-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}`;
    await (await replaceFile(path, bytes)).close();
    return path;
  }

  async rescue(text: string): Promise<string> {
    await (await replaceFile(this.#rescuePath, Buffer.from(text))).close();
    return this.#rescuePath;
  }

  async close(): Promise<void> {
    const file = this.#file;
    this.#file = undefined;
    await file?.close();
  }
}
