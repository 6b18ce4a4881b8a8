import type { VNode } from "vue";
import { encodeFiles } from "./project/share.ts";
import type { Shelf } from "./project/shelf.ts";
import type { Runner } from "./runner.ts";

/** Changes the address bar alone. The router keeps its own data in the history's state. */
function setFragment(fragment: string): void {
  history.replaceState(history.state, "", fragment);
}

async function share({ current }: Shelf): Promise<string> {
  const encoded = await encodeFiles(current.value.files);
  if ("problem" in encoded) return encoded.problem;
  setFragment(encoded.fragment);
  try {
    await navigator.clipboard.writeText(location.href);
    return "Copied a link that holds these files.";
  } catch {
    return "The address bar has a link that holds these files.";
  }
}

export function Toolbar({ shelf, runner }: { readonly shelf: Shelf; readonly runner: Runner }): VNode {
  const draft = shelf.current.value;
  const isBusy = runner.running.value > 0;
  const status = runner.applying.value
    ? "Applying…"
    : isBusy
      ? "Working…"
      : runner.stale.value
        ? ""
        : runner.planned.value?.summary;

  function choose({ target }: Event): void {
    if (!(target instanceof HTMLSelectElement)) return;
    shelf.choose(target.value);
    setFragment(`#${target.value}`);
  }
  function reset(): void {
    if (draft.files === draft.origin.files || confirm("Discard your edits, and empty the state?")) shelf.reset();
  }

  return (
    <div class="toolbar">
      <select aria-label="Example" onChange={choose}>
        {shelf.drafts.value.map(({ origin }) => (
          <option key={origin.id} value={origin.id} selected={origin === draft.origin}>
            {origin.title}
          </option>
        ))}
      </select>
      <button class="button primary" onClick={() => void runner.apply("normal")}>
        Apply
      </button>
      <button class="button" disabled={!draft.world} onClick={() => void runner.apply("destroy")}>
        Destroy
      </button>
      <button class="button" disabled={!isBusy} onClick={() => runner.stop()}>
        Stop
      </button>
      <button class="button" onClick={reset}>
        Reset
      </button>
      <button class="button" onClick={() => void share(shelf).then((notice) => (runner.notice.value = notice))}>
        Share
      </button>
      <p class="status" role="status">
        <strong>{runner.notice.value}</strong> <span>{status}</span>
      </p>
    </div>
  );
}
Toolbar.props = ["shelf", "runner"];
