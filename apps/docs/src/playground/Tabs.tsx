import type { VNode } from "vue";

interface Props {
  readonly label: string;
  /** The id of the element that shows the chosen tab's content. */
  readonly panel: string;
  readonly names: readonly string[];
  readonly chosen: string;
  /** Those that get a mark for errors. */
  readonly flagged?: readonly string[];
  readonly choose: (name: string) => void;
}

/** One stop for the Tab key, within which the arrow keys, Home and End choose. */
export function Tabs({ label, panel, names, chosen, flagged = [], choose }: Props): VNode {
  function move(event: KeyboardEvent): void {
    const at = names.indexOf(chosen);
    const targets: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    if (target === undefined || !(event.currentTarget instanceof HTMLElement)) return;
    event.preventDefault();
    const button = [...event.currentTarget.querySelectorAll("button")].at(target % names.length);
    button?.focus();
    button?.click();
  }
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeydown={move}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          class={{ flagged: flagged.includes(name) }}
          aria-selected={name === chosen}
          aria-controls={panel}
          tabindex={name === chosen ? 0 : -1}
          onClick={() => choose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
Tabs.props = ["label", "panel", "names", "chosen", "flagged", "choose"];
