import { defineComponent, onBeforeUnmount, onMounted, watch } from "vue";
import { Editor } from "./editor/Editor.tsx";
import { Results } from "./panes/Results.tsx";
import { Shelf } from "./project/shelf.ts";
import { Runner } from "./runner.ts";
import { Toolbar } from "./Toolbar.tsx";

/** How long typing must pause before a plan starts. */
const PAUSE_MILLISECONDS = 250;

// It outlives the component, so a look at the manual loses no edit.
const shelf = new Shelf();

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
  const onHashChange = (): void => void followLink();

  watch([current, () => current.value.files, () => current.value.world], ([draft], [earlier]) => {
    runner.stale.value = true;
    runner.notice.value = "";
    if (draft !== earlier) {
      generation++;
      runner.planned.value = runner.explained.value = undefined;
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
      <p class="note">{current.value.origin.note}</p>
      <div class="panes" key={generation}>
        <Editor draft={current.value} runner={runner} />
        <Results draft={current.value} runner={runner} />
      </div>
    </div>
  );
});
