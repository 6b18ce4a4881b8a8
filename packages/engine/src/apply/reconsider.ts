import type { Task, Turn } from "@swale/graph";
import { attributeStep, mapParts, valueAt } from "@swale/values";
import type { Reconsideration } from "../model/order.ts";
import type { Plan, ResourceChange } from "../model/plan.ts";
import { noteGzipKeptByPlan } from "../objects/gzip.ts";
import { propose } from "../objects/planning.ts";
import { withUnknownDifferences } from "../objects/unknown-parts.ts";
import { waitsIfKept } from "../order/if-kept.ts";
import { append, required } from "../support/collections.ts";
import { gatherSomeArguments } from "../walk/contents/some-arguments.ts";
import { described } from "../walk/identity.ts";
import { resourceInstanceAt } from "../walk/instance-at.ts";
import { Trace } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";
import type { ApplyPhase } from "./phase.ts";
import type { Recorder } from "./recorder.ts";
import { mayStart } from "./turn.ts";

/** Decides the conditional replacements of an apply. Its tasks follow the order's steps in the scheduler's list. */
export class Reconsiderer {
  readonly #walk: Walk;
  readonly #phase: ApplyPhase;
  readonly #plan: Plan;
  readonly #recorder: Recorder;
  /** The replacements that another root module has decided, by replacing what they are attached to. */
  readonly #forced: ReadonlySet<ResourceChange>;
  /** By task, the tasks that would wait for it if every object stayed. */
  #followers: Map<number, number[]> | undefined;
  /** The tasks that are known to follow a replacement which is made. */
  readonly #afterReplacement = new Set<number>();

  constructor(walk: Walk, phase: ApplyPhase, plan: Plan, recorder: Recorder, forced: ReadonlySet<ResourceChange>) {
    this.#walk = walk;
    this.#phase = phase;
    this.#plan = plan;
    this.#recorder = recorder;
    this.#forced = forced;
  }

  get tasks(): Task[] {
    return (this.#plan.order.reconsiderations ?? []).map(({ after, maker, replacing }) => ({
      waits: [after],
      slot: "working",
      gates: [maker, ...replacing],
    }));
  }

  /** Undefined for a task that is a step of the order. */
  at(task: number): Reconsideration | undefined {
    const { steps, reconsiderations } = this.#plan.order;
    return task < steps.length ? undefined : reconsiderations?.[task - steps.length];
  }

  /** Plans an object again, now that the values which forced its replacement are known. If that fails, it is not touched. */
  async reconsider(reconsideration: Reconsideration, turn: Turn): Promise<boolean> {
    const [walk, { maker, replacing }] = [this.#walk, reconsideration];
    const change = this.#changeOf(maker);
    const { evaluated, config: rest } = required(change.condition, "a replacement's condition");
    const instance = resourceInstanceAt(walk, change.address);
    const trace = new Trace(described(instance.trace.name), instance.block.vertex);
    const found = await walk.compute(trace, (reader) => gatherSomeArguments(instance, reader, evaluated));
    if (!found || walk.report.addAndHasErrors([...found.provider.diagnostics, ...found.diagnostics])) return false;
    if (!found.provider.bound) return false;

    const client = walk.clientFor(instance, found.provider.bound, instance.resource);
    if (!(await mayStart(client, turn, this.#recorder))) return false;
    const config = mapParts(rest, (argument, key) => {
      const name = String(key);
      return (evaluated.includes(name) && valueAt(found.value, [attributeStep(name)])) || argument;
    });
    noteGzipKeptByPlan(rest, change.before, client.earlierGzip);
    const stored = this.#recorder.state.object(change.address);
    const prior = { value: change.before, private: stored?.private, identity: change.beforeIdentity };
    const proposal = await propose(client, prior, config);
    if (walk.report.addAndHasErrors(client.diagnostics) || !proposal) return false;

    if (proposal.replacePaths.length > 0 || this.#forced.has(change)) {
      this.#replace(reconsideration, turn);
      return true;
    }
    // The update is held only to what was reviewed. Some arguments may still be unknown, and a provider's guesses from
    // those, which nobody has seen or planned with, must not fail the apply.
    const after = withUnknownDifferences(change.after, proposal.value);
    this.#phase.keep(change, { ...change, action: "update", after, private: proposal.private, replacePaths: [] });
    client.host.emit({ type: "object-kept", ...client.about(), maker, dropped: replacing });
    for (const step of replacing) turn.waive(step);
    turn.admit(maker);
    return true;
  }

  #changeOf(maker: number): ResourceChange {
    const step = this.#plan.order.steps[maker];
    return required(step && "change" in step ? this.#plan.changes[step.change] : undefined, "a replacement's change");
  }

  /**
   * Lets a replacement go ahead, and with it each one whose decision waits for it. What is attached to a replaced object
   * must be replaced even under the same name, and its delete may have to come first.
   */
  #replace(first: Reconsideration, turn: Turn): void {
    const queue: number[] = [];
    const admit = ({ maker, replacing }: Reconsideration): void => {
      for (const step of [maker, ...replacing]) {
        turn.admit(step);
        queue.push(step);
      }
    };
    admit(first);
    for (const task of queue) {
      for (const follower of this.#followersOf(task)) {
        if (this.#afterReplacement.has(follower)) continue;
        this.#afterReplacement.add(follower);
        const attached = this.at(follower);
        if (attached) {
          turn.waive(follower);
          admit(attached);
        } else queue.push(follower);
      }
    }
  }

  #followersOf(task: number): readonly number[] {
    if (!this.#followers) {
      this.#followers = new Map();
      for (const [follower, waits] of waitsIfKept(this.#plan.order).entries())
        for (const wait of waits) append(this.#followers, wait, follower);
    }
    return this.#followers.get(task) ?? [];
  }
}
