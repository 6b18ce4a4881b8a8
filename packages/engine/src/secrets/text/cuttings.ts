import { entry } from "../../support/collections.ts";

/** A shorter text lies inside a secret by chance too often. */
const MIN_LENGTH = 6;
/** A longer secret is a document, most of whose words are no secret. Its lines are recognised as spellings. */
const MAX_SECRET_LENGTH = 512;

/** Tells whether a text lies inside one of some secrets, as a result of `substr`, `split` or `regex` does. */
export class Cuttings {
  /** The secrets by each run of characters in them, so that a search does not try every secret. */
  readonly #byRun = new Map<string, Set<string>>();

  constructor(secrets: Iterable<string>) {
    for (const secret of secrets) {
      if (secret.length > MAX_SECRET_LENGTH) continue;
      for (let at = 0; at + MIN_LENGTH <= secret.length; at++)
        entry(this.#byRun, secret.slice(at, at + MIN_LENGTH), () => new Set()).add(secret);
    }
  }

  has(text: string): boolean {
    if (text.length < MIN_LENGTH) return false;
    const [starting, ending] = [this.#byRun.get(text.slice(0, MIN_LENGTH)), this.#byRun.get(text.slice(-MIN_LENGTH))];
    if (!starting || !ending) return false;
    for (const secret of starting.size < ending.size ? starting : ending) if (secret.includes(text)) return true;
    return false;
  }
}
