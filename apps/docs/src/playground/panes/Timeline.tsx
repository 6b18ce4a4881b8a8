import type { VNode } from "vue";
import type { Bar, Run } from "../../worker/protocol.ts";

interface Props {
  readonly title: string;
  readonly run: Run;
  /** The time at the right edge, which runs that are compared must share. */
  readonly scale: number;
  /** How far the apply has played. */
  readonly now: number;
}

const seconds = (milliseconds: number): string => `${Math.round(milliseconds / 1000)} s`;

function verdictOf({ failed, duration, rounds }: Run, now: number): string {
  if (now < duration) return `running for ${seconds(now)}`;
  if (failed) return `failed after ${seconds(duration)}`;
  return `done in ${seconds(duration)}${rounds.length > 1 ? `, in ${rounds.length} rounds` : ""}`;
}

export function Timeline({ title, run, scale, now }: Props): VNode {
  const share = (time: number): string => `${(100 * time) / Math.max(scale, 1)}%`;
  const isOver = now >= run.duration;
  const laterRounds = run.rounds.slice(1).filter(({ start }) => start <= now);

  function track({ status, start, end, critical }: Bar): VNode | false {
    if (status === "skipped") return <span class="never">{isOver ? "never started" : ""}</span>;
    const shown = now < end ? "running" : status;
    return (
      now >= start && (
        <span
          class={["bar", shown, { critical }]}
          style={{ left: share(start), width: share(Math.min(now, end) - start) }}
          role="img"
          aria-label={`from ${seconds(start)} to ${seconds(end)}, ${shown}`}
          title={`${seconds(start)} to ${seconds(end)}`}
        />
      )
    );
  }

  return (
    <section class="timeline" aria-label={title}>
      <h3>
        <code>{title}</code>
        <span class={["verdict", isOver && (run.failed ? "failed" : "succeeded")]}>{verdictOf(run, now)}</span>
      </h3>
      {run.bars.map((bar) => (
        <div class="row">
          <span class="name" title={`${bar.kind} ${bar.name}`}>
            <bdi>{bar.kind === "create" ? bar.name : `${bar.name} (${bar.kind})`}</bdi>
          </span>
          <span class="track">
            {laterRounds.map(({ start }) => (
              <span class="round" style={{ left: share(start) }} />
            ))}
            {track(bar)}
          </span>
        </div>
      ))}
      {run.more > 0 && <p class="hint">{run.more} more operations are not drawn.</p>}
    </section>
  );
}
Timeline.props = ["title", "run", "scale", "now"];
