import { Continuation, FAILED } from "@swale/graph";
import { impliedType, type LeaseReply, type Provider, type ProviderDiagnostic } from "@swale/provider";
import { EPHEMERAL, identical, isWhollyKnown, unmarkDeep, values, withMarks, type Value } from "@swale/values";
import type { EphemeralEvent } from "../../model/events.ts";
import type { BoundProvider } from "../../providers/bound.ts";
import { placeDiagnostics } from "../../providers/diagnostics.ts";
import { markLike } from "../../secrets/marks.ts";
import type { InstanceValue } from "../phase.ts";
import type { NodeAttempt, NodeResult } from "../trace.ts";
import type { Walk } from "../walk.ts";
import { gatherInputs, type Inputs } from "./inputs.ts";
import { conclude } from "./outcome.ts";
import type { ResourceInstance } from "./resource-block.ts";

interface Lease {
  readonly instance: ResourceInstance;
  readonly bound: BoundProvider;
  /** That of `bound`, or what a test puts in its place. */
  readonly provider: Provider;
  readonly config: Value;
  result?: Value;
  private: Uint8Array | undefined;
  timer?: ReturnType<typeof setTimeout>;
  extension?: Promise<void>;
}

/**
 * Opens an ephemeral resource for a walk that reads it, unless what it needs is still to be made. One that the apply of
 * an earlier round has opened with the same arguments keeps its value.
 */
export function openEphemeral(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
  const { walk, trace, block } = instance;
  const open = async (inputs: Inputs, bound: BoundProvider): Promise<Value | undefined> => {
    const earlier = walk.context.memory?.leases.map((leases) => leases.resultOf(trace.name, inputs.config));
    const result =
      earlier?.find((each) => each !== undefined) ?? (await walk.leases.open(instance, bound, inputs.config));
    return result && withMarks(markLike(block.schema.block, result, inputs.config), EPHEMERAL);
  };
  return walk.evaluate<Inputs, InstanceValue>(
    trace,
    attempt,
    (reader) => gatherInputs(instance, reader),
    (inputs) => {
      const { bound } = inputs.provider;
      if (walk.report.addAndHasErrors(inputs.diagnostics) || !bound) return FAILED;
      const unopened = { value: withMarks(values.unknown(impliedType(block.schema.block)), EPHEMERAL) };
      if (!isWhollyKnown(inputs.config) || trace.deferral || !bound.usable || bound.provisional) return unopened;
      if (walk.phase.followsOtherRoot?.(block)) {
        // The other root's operation is not in this plan's order. So this cell counts as an operation, and apply opens
        // the resource.
        trace.markAsOperation();
        return unopened;
      }
      return new Continuation((next: NodeAttempt) => {
        const isPostponed = waitsForPendingChange(instance, next);
        if (isPostponed === undefined) return undefined;
        if (isPostponed) return unopened;
        return open(inputs, bound).then((value) =>
          value ? conclude(instance, inputs.preconditions, { value }) : FAILED,
        );
      });
    },
  );
}

/**
 * True if a resource that this block refers to has a planned change. Opening then waits for the apply. Undefined while
 * that is still being planned. Where the phase cannot tell, any change that the instance waits for counts.
 */
function waitsForPendingChange(instance: ResourceInstance, attempt: NodeAttempt): boolean | undefined {
  const { walk, trace, resource, block } = instance;
  if (!trace.followsOperation || walk.context.rules.readPostponers(resource).length === 0) return false;
  const changed = block.vertex.component.cyclic ? undefined : walk.phase.refersToChange?.(block);
  return changed ? attempt.read(changed) : true;
}

/** The ephemeral resources that are open. Each lease is extended when its provider asks, until it is closed. */
export class Leases {
  readonly #walk: Walk;
  /** By the name of the instance, in the order of opening. */
  readonly #open = new Map<string, Lease>();
  #closing = false;

  constructor(walk: Walk) {
    this.#walk = walk;
  }

  get anyOpen(): boolean {
    return this.#open.size > 0;
  }

  /** The value of an instance, if it is open and was opened with these arguments. */
  resultOf(name: string, config: Value): Value | undefined {
    const lease = this.#open.get(name);
    return lease && identical(lease.config, config) ? lease.result : undefined;
  }

  async open(instance: ResourceInstance, bound: BoundProvider, config: Value): Promise<Value | undefined> {
    const provider =
      this.#walk.context.substitutes?.server(instance.address, bound, instance.block.schema) ?? bound.provider;
    const lease: Lease = { instance, bound, provider, config, private: undefined };
    const request = { mode: "ephemeral", type: instance.resource.type, config: unmarkDeep(config) } as const;
    if (this.#reportErrors(lease, (await provider.validateResource(request)).diagnostics)) return undefined;
    const reply = await this.#walk.limiter.run(async () =>
      this.#walk.context.host.signal?.aborted
        ? undefined
        : this.#call(lease, "open", () => provider.openEphemeral(request)),
    );
    if (!reply) return undefined;
    lease.result = reply.result;
    this.#open.set(instance.trace.name, lease);
    this.#scheduleExtension(lease, reply);
    return reply.result;
  }

  /** One that was opened later may use an earlier one, so they close in reverse. */
  async close(): Promise<void> {
    this.#closing = true;
    for (const [name, lease] of [...this.#open].reverse()) {
      this.#open.delete(name);
      clearTimeout(lease.timer);
      await lease.extension;
      const request = { type: lease.instance.resource.type, private: lease.private };
      await this.#call(lease, "close", () => lease.provider.closeEphemeral(request));
    }
  }

  #scheduleExtension(lease: Lease, reply: LeaseReply): void {
    lease.private = reply.private;
    if (reply.renewAt === undefined || this.#closing) return;
    const extend = async (): Promise<void> => {
      const request = { type: lease.instance.resource.type, private: lease.private };
      const extended = await this.#call(lease, "renew", () => lease.provider.renewEphemeral(request));
      if (extended) this.#scheduleExtension(lease, extended);
    };
    const delay = Math.min(Math.max(reply.renewAt - this.#walk.context.host.now(), 0), MAX_TIMER_DELAY);
    lease.timer = setTimeout(() => {
      lease.extension = extend();
    }, delay);
  }

  async #call<Reply extends LeaseReply>(
    lease: Lease,
    operation: EphemeralEvent["operation"],
    call: () => Promise<Reply>,
  ): Promise<Reply | undefined> {
    const { host } = this.#walk.context;
    const about = { address: lease.instance.address, provider: lease.bound.address, operation };
    host.emit({ type: "ephemeral-start", ...about, time: host.now() });
    const reply = await call();
    const failed = this.#reportErrors(lease, reply.diagnostics);
    host.emit({ type: failed ? "ephemeral-failed" : "ephemeral-complete", ...about, time: host.now() });
    return failed ? undefined : reply;
  }

  /** Reports what a provider says of a lease. Returns whether any of it is an error. */
  #reportErrors({ instance, config }: Lease, diagnostics: readonly ProviderDiagnostic[]): boolean {
    const { resource, block, trace } = instance;
    const about = {
      body: resource.body,
      schema: block.schema.block,
      range: resource.range,
      value: config,
      address: trace.name,
    };
    return this.#walk.report.addAndHasErrors(placeDiagnostics(diagnostics, about));
  }
}

/** A longer delay overflows, and the timer fires at once. */
const MAX_TIMER_DELAY = 2 ** 31 - 1;
