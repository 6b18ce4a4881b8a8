import type { Files } from "@swale/config";
import type { ParsedFile } from "@swale/syntax";
import { parseAs, type Documents } from "../files/documents.ts";
import { relativePath, resolvePath } from "../files/paths.ts";
import { FILE_NOT_READ } from "../host/host.ts";

interface Content {
  readonly stamp: string | undefined;
  readonly content: Uint8Array | string | undefined;
}

/**
 * The files as one load of a root module sees them, by paths that start at that root. It remembers what it has looked
 * at, and so can tell when the load is out of date.
 */
export class RootFiles implements Files {
  readonly parsed = new Map<string, ParsedFile>();
  /** Whether this root may have what is at an absolute path read. */
  readonly mayRead: (path: string) => boolean;
  readonly #root: string;
  readonly #documents: Documents;
  readonly #openings: number;
  readonly #stamps = new Map<string, string | undefined>();
  readonly #contents = new Map<string, Content>();
  readonly #listings = new Map<string, readonly string[] | undefined>();
  /** What the load before this one read and parsed. Only what is used again is passed on to the next. */
  readonly #earlier: { readonly contents: Map<string, Content>; readonly parsed: Map<string, ParsedFile> } | undefined;

  constructor(root: string, documents: Documents, mayRead: RootFiles["mayRead"], earlier?: RootFiles) {
    this.mayRead = mayRead;
    this.#root = root;
    this.#documents = documents;
    this.#openings = documents.openings;
    this.#earlier = earlier && { contents: earlier.#contents, parsed: earlier.parsed };
  }

  get isCurrent(): boolean {
    const documents = this.#documents;
    const isSame = ([path, stamp]: [string, string | undefined]): boolean => documents.stamp(path) === stamp;
    const stamps = [...this.#stamps];
    // The open files are the likeliest to have changed, and cost no call to the system.
    const open = stamps.filter(([path]) => documents.isOpen(path));
    return this.#openings === documents.openings && open.every(isSame) && stamps.every(isSame);
  }

  /** Makes the load depend on what is at an absolute path. */
  watch(path: string): void {
    if (!this.#stamps.has(path)) this.#stamps.set(path, this.#documents.stamp(path));
  }

  list(directory: string): readonly string[] | undefined {
    const folder = resolvePath(this.#root, directory);
    if (!this.mayRead(folder)) throw new Error(FILE_NOT_READ);
    this.watch(folder);
    if (!this.#listings.has(folder)) this.#listings.set(folder, this.#documents.list(folder));
    return this.#listings.get(folder);
  }

  read(name: string): Uint8Array | string | undefined {
    const path = resolvePath(this.#root, name);
    if (!this.mayRead(path)) throw new Error(FILE_NOT_READ);
    this.watch(path);
    const stamp = this.#stamps.get(path);
    const kept = this.#contents.get(path) ?? this.#earlier?.contents.get(path);
    const current = kept && kept.stamp === stamp ? kept : { stamp, content: this.#documents.read(path) };
    this.#contents.set(path, current);
    const { content } = current;
    if (typeof content === "string" && !this.parsed.has(name)) {
      const parsed = this.#earlier?.parsed.get(name);
      this.parsed.set(name, parsed?.file.text === content ? parsed : parseAs(name, content));
    }
    return content;
  }

  followLinks(directory: string): string {
    return this.#documents.storage.followLinks?.(this.#root, directory) ?? directory;
  }

  /** The syntax tree of the file at an absolute path. One that cannot be read counts as empty. */
  syntaxOf(path: string): ParsedFile {
    const name = relativePath(this.#root, path);
    if (!this.parsed.has(name)) {
      this.watch(path);
      const text = (this.mayRead(path) && this.#documents.text(path)) || "";
      const earlier = this.#earlier?.parsed.get(name);
      this.parsed.set(name, earlier?.file.text === text ? earlier : parseAs(name, text));
    }
    return this.parsed.get(name) ?? parseAs(name, "");
  }
}
