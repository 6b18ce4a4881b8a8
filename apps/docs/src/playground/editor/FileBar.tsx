import { defineComponent, nextTick, ref } from "vue";
import type { Draft } from "../project/draft.ts";
import { nameProblem } from "../project/files.ts";
import { Prompt } from "../Prompt.tsx";
import type { Runner } from "../runner.ts";
import { Tabs } from "../Tabs.tsx";

/** Chooses, adds, formats and deletes files. */
export const FileBar = defineComponent(
  (props: { readonly draft: Draft; readonly runner: Runner }) => {
    const { draft, runner } = props;
    const naming = ref(false);
    const bar = ref<HTMLElement>();
    const focus = (selector: string): void =>
      void nextTick(() => bar.value?.querySelector<HTMLElement>(selector)?.focus());

    function toggleNaming(): void {
      naming.value = !naming.value;
      focus("input");
    }
    function add(name: string): boolean {
      runner.notice.value = nameProblem(name, draft.files) ?? "";
      if (runner.notice.value) return false;
      draft.files = [...draft.files, { name, text: "" }];
      [draft.open, naming.value] = [name, false];
      focus("[aria-selected=true]");
      return true;
    }
    function remove(): void {
      const isEmpty = draft.files.some(({ name, text }) => name === draft.open && text.trim() === "");
      if (!isEmpty && !confirm(`Delete ${draft.open}?`)) return;
      draft.files = draft.files.filter(({ name }) => name !== draft.open);
      draft.open = draft.files[0]?.name ?? "";
      focus("[aria-selected=true]");
    }

    return () => (
      <div ref={bar}>
        <div class="pane-bar">
          <Tabs
            label="Files"
            panel="editor"
            names={draft.files.map(({ name }) => name)}
            chosen={draft.open}
            flagged={runner.planned.value?.problems.flatMap(({ severity, place }) =>
              place && severity === "error" ? [place.file] : [],
            )}
            choose={(name) => (draft.open = name)}
          />
          <div class="file-actions">
            <button class="quiet" aria-expanded={naming.value} onClick={toggleNaming}>
              New file
            </button>
            <button class="quiet" disabled={draft.files.length === 1} onClick={remove}>
              Delete
            </button>
            <button class="quiet" onClick={() => void runner.format()}>
              Format
            </button>
          </div>
        </div>
        {naming.value && (
          <Prompt label="Name of the new file" placeholder="network/main.tf" action="Add" submit={add} />
        )}
      </div>
    );
  },
  { props: ["draft", "runner"] },
);
