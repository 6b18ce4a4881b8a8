import { ref, shallowRef, watch } from "vue";
import type { ProjectFile } from "../../worker/protocol.ts";
import { newId, type Archive } from "./archive.ts";
import { draftOf, untouched, type Draft, type Work } from "./draft.ts";
import { EXAMPLES } from "./examples.ts";
import { sameFiles } from "./files.ts";
import { decodeFiles, SHARE_PREFIX } from "./share.ts";

const SHARED_NOTE = "These files came from a link. They run in your browser, against a simulated cloud.";
const BLANK_NOTE =
  "Write a configuration with terraform_data or the simulated types below. It is planned as you type, and kept in this browser.";

/** Every draft, and the one that is shown. Each change to a draft is stored. */
export class Shelf {
  readonly drafts = shallowRef<readonly Draft[]>([]);
  readonly current = shallowRef<Draft>(draftOf(untouched(EXAMPLES[0])));
  /** The ids of the drafts whose last change the browser did not store. */
  readonly unsaved = ref(new Set<string>());
  readonly #archive: Archive | undefined;

  /** `archive` is undefined where the browser allows no storage. */
  constructor(archive: Archive | undefined) {
    this.#archive = archive;
    for (const example of EXAMPLES) this.#put(untouched(example));
    this.takeStored();
    this.choose(archive?.last ?? EXAMPLES[0].id);
  }

  /** Takes in what was stored earlier, or by another tab. */
  takeStored(): void {
    for (const work of this.#archive?.takeChanged() ?? []) {
      if (!this.unsaved.value.has(work.origin.id)) this.#put(work);
      else this.#save(this.#put({ ...work, origin: { ...work.origin, id: newId() } }));
    }
  }

  choose(id: string): void {
    this.current.value = this.#find(id) ?? this.current.value;
    try {
      if (this.#archive) this.#archive.last = this.current.value.origin.id;
    } catch {
      // With a full storage, a later visit starts at another project. No work is lost.
    }
  }

  addBlank(): void {
    this.#add("Project", BLANK_NOTE, [{ name: "main.tf", text: "" }]);
  }

  /** Takes back every edit and apply of the current draft. */
  reset(): void {
    this.#save(this.#put(untouched(this.current.value.origin)));
    this.#saveUnsaved();
  }

  /** Deletes the current draft, which must be no example. */
  remove(): void {
    const removed = this.current.value;
    this.#archive?.remove(removed.origin.id);
    this.unsaved.value.delete(removed.origin.id);
    this.drafts.value = this.drafts.value.filter((draft) => draft !== removed);
    this.#saveUnsaved();
    this.choose(EXAMPLES[0].id);
  }

  /** Shows what a link's fragment names, or says why it cannot. */
  async follow(fragment: string): Promise<string | undefined> {
    if (!fragment.startsWith(SHARE_PREFIX)) {
      const id = fragment.slice(1);
      if (!this.#find(id) && this.#archive?.has(id))
        return "That project cannot be opened: it is damaged, or from a newer version of the site. It is still in this browser's storage.";
      if (id.startsWith("project-") && !this.#find(id))
        return "That project is not in this browser. Its owner can press Share for a link that holds the files.";
      this.choose(id);
      return undefined;
    }
    const decoded = await decodeFiles(fragment);
    if ("problem" in decoded) return decoded.problem;
    // A link never takes the place of other text. One that is opened twice adds one project.
    const same = [this.current.value, ...this.drafts.value].find(({ files }) => sameFiles(files, decoded.files));
    if (same) this.choose(same.origin.id);
    else this.#add("Shared", SHARED_NOTE, decoded.files);
    return undefined;
  }

  #find(id: string): Draft | undefined {
    return this.drafts.value.find(({ origin }) => origin.id === id);
  }

  #add(kind: string, note: string, files: readonly ProjectFile[]): void {
    const titles = new Set(this.drafts.value.map(({ origin }) => origin.title));
    let number = 1;
    while (titles.has(`${kind} ${number}`)) number++;
    const id = newId();
    this.#save(this.#put(untouched({ id, title: `${kind} ${number}`, note, files })));
    this.choose(id);
  }

  /** Adds a draft, in the place of the one with its id if there is one. */
  #put(work: Work): Draft {
    const [draft, drafts] = [draftOf(work), this.drafts.value];
    const index = drafts.findIndex(({ origin }) => origin.id === work.origin.id);
    this.drafts.value = index < 0 ? [...drafts, draft] : drafts.with(index, draft);
    if (this.current.value.origin.id === work.origin.id) this.current.value = draft;
    const save = (): void => {
      // An apply may end after its draft was reset or deleted.
      if (this.drafts.value.includes(draft)) this.#save(draft);
    };
    watch([() => draft.files, () => draft.world], save);
    return draft;
  }

  /** Tries again what the storage had no room for, since room may have been made. */
  #saveUnsaved(): void {
    for (const draft of this.drafts.value) if (this.unsaved.value.has(draft.origin.id)) this.#save(draft);
  }

  #save(draft: Draft): void {
    this.unsaved.value.add(draft.origin.id);
    if (!this.#archive) return;
    try {
      this.#archive.write(draft);
      this.unsaved.value.delete(draft.origin.id);
    } catch {
      // The storage is full. The draft stays in `unsaved`, which the page shows.
    }
  }
}
