import { formatProviderConfig, type ProviderConfigAddress } from "@swale/addresses";
import { FAILED } from "@swale/graph";
import type { State } from "@swale/state";
import { hasErrors } from "@swale/syntax";
import { isWhollyKnown } from "@swale/values";
import { readDataSource } from "../objects/reading.ts";
import type { BoundProvider } from "../providers/bound.ts";
import { entry } from "../support/collections.ts";
import { Report } from "../support/report.ts";
import type { Expansion, Repeater } from "../walk/contents/expansion.ts";
import { gatherInputs } from "../walk/contents/inputs.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import { described } from "../walk/identity.ts";
import type { InstanceValue } from "../walk/phase.ts";
import { FROM_STATE, type Policies } from "../walk/policies.ts";
import { Trace, type NodeAttempt, type NodeResult } from "../walk/trace.ts";
import { Walk, type Context, type WalkOptions } from "../walk/walk.ts";
import { StoredPhase } from "./phase.ts";
import { storedValue } from "./stored-value.ts";

/** Sees the objects as they are before a plan is applied, those that it deletes included. */
class FormerPhase extends StoredPhase {
  override readonly policies: Policies = { ...FROM_STATE, providers: "former" };

  /** A data source is read again, since what it gave last time, such as a token, may have expired. */
  override instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
    const { walk, trace, resource } = instance;
    if (resource.mode !== "data") return storedValue(instance, this.state);
    return walk.evaluate(
      trace,
      attempt,
      (reader) => gatherInputs(instance, reader),
      ({ config, provider, diagnostics }) => {
        if (hasErrors(diagnostics) || !provider.bound || !isWhollyKnown(config))
          return storedValue(instance, this.state);
        const client = walk.clientFor(instance, provider.bound, resource);
        return walk.limiter.run(async () => {
          const value = (await readDataSource(client, config, undefined))?.value;
          // An output that another root has yet to compute says nothing of how things were.
          return value && isWhollyKnown(value) ? { value } : ((await storedValue(instance, this.state)) ?? FAILED);
        });
      },
    );
  }

  /** The state has the instances that there were. A `for_each` of a call is evaluated, since `each.value` needs it. */
  expansion(repeater: Repeater): Expansion | undefined {
    const { subject } = repeater.vertex;
    const isStored =
      subject.kind === "resource"
        ? subject.mode === "managed"
        : subject.kind === "opening" && repeater.repetition.kind !== "for_each";
    const stored = isStored ? this.whenKeysUnknown(repeater) : undefined;
    return stored?.keys.length ? stored : undefined;
  }
}

/**
 * Providers as they were configured before a plan. An object that lives in a cluster has to be deleted through that
 * cluster, although the plan replaces it and so configures the provider with the new one.
 */
export class FormerProviders {
  /** What went wrong in configuring them. It stops nothing by itself. */
  readonly report = new Report();
  /** Evaluates the configuration against the objects as they are before the plan. */
  readonly walk: Walk;
  readonly #providers = new Map<string, Promise<BoundProvider | undefined>>();

  constructor(context: Context, state: State, options: Pick<WalkOptions, "variables" | "timestamp" | "parallelism">) {
    const phase = new FormerPhase(state);
    this.walk = new Walk(context, { ...options, phase, report: this.report, computesImpure: true });
  }

  /** Undefined where the state does not settle all of the configuration, or the provider refuses it. */
  get(address: ProviderConfigAddress): Promise<BoundProvider | undefined> {
    const { walk } = this;
    return entry(this.#providers, formatProviderConfig(address), async (name) => {
      const choice = await walk.compute(new Trace(described(name)), (reader) =>
        walk.providerChooser.readForStored(reader, address, name),
      );
      return choice?.bound?.usable && !choice.bound.hasUnknownSettings ? choice.bound : undefined;
    });
  }

  /** Closes the ephemeral resources that their configurations opened. */
  close(): Promise<void> {
    return this.walk.leases.close();
  }
}
