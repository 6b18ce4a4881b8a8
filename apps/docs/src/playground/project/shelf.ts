import { shallowRef } from "vue";
import { draftOf, type Draft } from "./draft.ts";
import { EXAMPLES } from "./examples.ts";
import { decodeFiles, SHARE_PREFIX } from "./share.ts";

const SHARED = {
  id: "shared",
  title: "Shared files",
  note: "These files came from the link that you opened. They run in your browser, against a simulated cloud.",
};

/** Every draft, and the one that is shown. Switching between them loses no edit. */
export class Shelf {
  readonly drafts = shallowRef(EXAMPLES.map(draftOf));
  readonly current = shallowRef<Draft>(this.drafts.value[0] ?? draftOf(EXAMPLES[0]));
  #opened: string | undefined;

  choose(id: string): void {
    this.current.value = this.drafts.value.find(({ origin }) => origin.id === id) ?? this.current.value;
  }

  /** Takes back every edit and apply of the current draft. */
  reset(): void {
    this.#put(draftOf(this.current.value.origin));
  }

  /** Shows what a link's fragment names, or says why it cannot. */
  async follow(fragment: string): Promise<string | undefined> {
    if (!fragment.startsWith(SHARE_PREFIX)) this.choose(fragment.slice(1));
    // Coming back to the link's page keeps the edits.
    else if (fragment === this.#opened) this.choose(SHARED.id);
    else {
      const decoded = await decodeFiles(fragment);
      if ("problem" in decoded) return decoded.problem;
      this.#opened = fragment;
      this.#put(draftOf({ ...SHARED, files: decoded.files }));
    }
    return undefined;
  }

  #put(draft: Draft): void {
    const drafts = this.drafts.value;
    const index = drafts.findIndex(({ origin }) => origin.id === draft.origin.id);
    this.drafts.value = index < 0 ? [...drafts, draft] : drafts.with(index, draft);
    this.current.value = draft;
  }
}
