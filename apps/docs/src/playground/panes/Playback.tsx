import { defineComponent, onBeforeUnmount, ref, watch, type VNode } from "vue";
import { Terminal } from "../../client/Terminal.tsx";
import type { Applied, Run } from "../../worker/protocol.ts";
import { Timeline } from "./Timeline.tsx";

/** An apply plays thirty times faster than its simulated time, and never for longer than four seconds. */
const SPEED = 30;
const MAX_MILLISECONDS = 4000;

/** Coming back to the tab does not play an apply again. */
const played = new WeakSet<Applied>();

function log({ rounds, ending }: Run, byBlocks: Run): VNode {
  return (
    <div>
      {rounds.map(({ plan, progress }, index) => (
        <div>
          <details open={index > 0}>
            <summary>{rounds.length > 1 ? `The plan of round ${index + 1}` : "The plan"}</summary>
            <Terminal text={plan} />
          </details>
          {progress && <Terminal text={progress} />}
        </div>
      ))}
      <Terminal text={ending} />
      <details>
        <summary>How it ends under -order=blocks</summary>
        <Terminal text={byBlocks.ending} />
      </details>
    </div>
  );
}

/** Plays a finished apply under both orders, on one scale of time. */
export const Playback = defineComponent(
  (props: { readonly applied: Applied }) => {
    const now = ref(0);
    const length = (): number => Math.max(props.applied.run.duration, props.applied.byBlocks.duration);
    let frame = 0;

    function play(): void {
      cancelAnimationFrame(frame);
      const [began, speed] = [performance.now(), Math.max(SPEED, length() / MAX_MILLISECONDS)];
      const advance = (): void => {
        now.value = Math.min((performance.now() - began) * speed, length());
        if (now.value < length()) frame = requestAnimationFrame(advance);
      };
      advance();
    }
    function begin(applied: Applied): void {
      if (played.has(applied) || matchMedia("(prefers-reduced-motion: reduce)").matches) now.value = length();
      else play();
      played.add(applied);
    }
    watch(() => props.applied, begin, { immediate: true });
    onBeforeUnmount(() => cancelAnimationFrame(frame));

    return () => {
      const { run, byBlocks } = props.applied;
      return (
        <div class="playback">
          <Timeline title="swale" run={run} scale={length()} now={now.value} />
          <Timeline title="-order=blocks" run={byBlocks} scale={length()} now={now.value} />
          <div class="legend">
            <p class="hint">
              The second keeps all of Terraform's waits. Time is simulated, the critical path is orange, and a dashed
              line starts a round.
            </p>
            <button class="button" onClick={play}>
              Play again
            </button>
          </div>
          {now.value >= run.duration && log(run, byBlocks)}
        </div>
      );
    };
  },
  { props: ["applied"] },
);
