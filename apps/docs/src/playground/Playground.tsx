import { defineComponent, onBeforeUnmount, onMounted, watch } from "vue";
import { setFragment } from "./address-bar.ts";
import { Editor } from "./editor/Editor.tsx";
import { Results } from "./panes/Results.tsx";
import { Archive } from "./project/archive.ts";
import { Shelf } from "./project/shelf.ts";
import { Runner } from "./runner.ts";
import { Toolbar } from "./Toolbar.tsx";

/** How long typing must pause before a plan starts. */
const PAUSE_MILLISECONDS = 250;

/** Undefined where the user has forbidden storage, which makes the very read of `localStorage` throw. */
function openArchive(): Archive | undefined {
  try {
    return new Archive(localStorage);
  } catch {
    return undefined;
  }
}

// It outlives the component, so a look at the manual keeps the timeline and the console too.
const shelf = new Shelf(openArchive());
addEventListener("storage", () => shelf.takeStored());
addEventListener("pageshow", () => shelf.takeStored());
addEventListener("beforeunload", (event) => shelf.unsaved.value.size > 0 && event.preventDefault());

export default defineComponent(() => {
  const { current } = shelf;
  const runner = new Runner(current);
  /** Changes with the draft, so that each gets an editor and panes of its own. */
  let generation = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function planAfter(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void runner.plan(), milliseconds);
  }
  async function followLink(): Promise<void> {
    runner.notice.value = (await shelf.follow(location.hash)) ?? "";
  }
  async function followLinkOnPage(): Promise<void> {
    const earlier = current.value;
    await followLink();
    // The link may be in the notes below, from where the project that it opens is out of sight.
    if (current.value !== earlier) scrollTo({ top: 0 });
  }
  const onHashChange = (): void => void followLinkOnPage();

  watch([current, () => current.value.files, () => current.value.world], ([draft, files], [earlier, earlierFiles]) => {
    runner.stale.value = true;
    runner.notice.value = "";
    if (draft !== earlier) {
      generation++;
      runner.planned.value = runner.explained.value = undefined;
    } else if (files !== earlierFiles && location.hash !== `#${draft.origin.id}`) {
      // A shared link in the address bar holds the files as they were, and a reload or Back would lead to those.
      setFragment(`#${draft.origin.id}`);
    }
    planAfter(draft === earlier ? PAUSE_MILLISECONDS : 0);
  });
  onMounted(() => {
    addEventListener("hashchange", onHashChange);
    void followLink().then(() => planAfter(0));
  });
  onBeforeUnmount(() => {
    removeEventListener("hashchange", onHashChange);
    clearTimeout(timer);
    runner.close();
  });

  return () => (
    <div class="playground">
      <Toolbar shelf={shelf} runner={runner} />
      {shelf.unsaved.value.has(current.value.origin.id) && (
        <p class="unsaved" role="alert">
          This project is not saved: the browser's storage is full or turned off. Press Share to keep its files in a
          link, or delete another project.
        </p>
      )}
      <p class="note">{current.value.origin.note}</p>
      <div class="panes" key={generation}>
        <Editor draft={current.value} runner={runner} />
        <Results draft={current.value} runner={runner} />
      </div>
    </div>
  );
});
