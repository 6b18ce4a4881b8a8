import type { Work } from "./draft.ts";
import { decodeWork, encodeWork } from "./record.ts";

const PROJECT_PREFIX = "swale-playground/project/";
const LAST_KEY = "swale-playground/last";

/** An id that no other tab will choose. */
export function newId(): string {
  return `project-${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/** The projects in the browser's storage, which all tabs share. Each has a key, so a write touches no other project. */
export class Archive {
  readonly #storage: Storage;
  /** The text of each project as this tab last read or wrote it. */
  readonly #seen = new Map<string, string>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** The id of the project that was shown last. */
  get last(): string | undefined {
    return this.#storage.getItem(LAST_KEY) ?? undefined;
  }

  set last(id: string) {
    this.#storage.setItem(LAST_KEY, id);
  }

  /** Reads the projects that were stored or changed since this tab last did, oldest first. */
  takeChanged(): Work[] {
    const keys = Array.from({ length: this.#storage.length }, (_, index) => this.#storage.key(index) ?? "");
    return keys.sort().flatMap((key) => {
      const [id, text] = [key.slice(PROJECT_PREFIX.length), this.#storage.getItem(key) ?? ""];
      const work = key.startsWith(PROJECT_PREFIX) && text !== this.#seen.get(id) && decodeWork(id, text);
      if (!work) return [];
      this.#seen.set(id, text);
      return [work];
    });
  }

  /** Whether anything is stored under this id, even a text that cannot be read. */
  has(id: string): boolean {
    return this.#storage.getItem(PROJECT_PREFIX + id) !== null;
  }

  /** Throws if the storage is full. */
  write(work: Work): void {
    const [{ id }, text] = [work.origin, encodeWork(work)];
    const stored = this.#storage.getItem(PROJECT_PREFIX + id);
    // Another tab, or a later version of the site, wrote what this tab has not taken. That becomes a project of its own.
    if (stored !== null && stored !== this.#seen.get(id)) this.#storage.setItem(PROJECT_PREFIX + newId(), stored);
    this.#storage.setItem(PROJECT_PREFIX + id, text);
    this.#seen.set(id, text);
  }

  remove(id: string): void {
    this.#storage.removeItem(PROJECT_PREFIX + id);
    this.#seen.delete(id);
  }
}
