import { defineComponent, onBeforeUnmount, ref, shallowRef } from "vue";
import { EngineClient } from "../client/engine.ts";
import { Terminal } from "../client/Terminal.tsx";
import type { Answer, ProjectFile } from "../worker/protocol.ts";

interface Props {
  readonly name: string;
  readonly source: string;
  /** What the source gave when the site was built, so that reading needs no engine. */
  readonly result: string;
  readonly files: readonly ProjectFile[];
}

const PAUSE_MILLISECONDS = 200;
const engine = new EngineClient();

/** A call that is evaluated again when it is edited. */
export default defineComponent(
  (props: Props) => {
    const source = ref(props.source);
    const answer = shallowRef<Answer>({ ok: true, text: props.result });
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function evaluate(): Promise<void> {
      await engine.makeRoom();
      const outcome = await engine.run((commands) => commands.evaluate(props.files, source.value));
      if (outcome.done) answer.value = outcome.value;
      else if (outcome.reason) answer.value = { ok: false, text: outcome.reason };
    }
    function edit({ target }: Event): void {
      if (target instanceof HTMLInputElement) source.value = target.value;
      clearTimeout(timer);
      timer = setTimeout(() => void evaluate(), PAUSE_MILLISECONDS);
    }
    onBeforeUnmount(() => {
      clearTimeout(timer);
      engine.stop();
    });

    return () => (
      <div class="live-example">
        <input
          aria-label={`Example of ${props.name}`}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={source.value}
          onInput={edit}
        />
        <div class={{ failed: !answer.value.ok }} aria-live="polite">
          <Terminal text={answer.value.text} />
        </div>
      </div>
    );
  },
  { props: ["name", "source", "result", "files"] },
);
