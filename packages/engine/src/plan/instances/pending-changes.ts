import { configResourceOf, formatConfigResource } from "@swale/addresses";
import type { Resource } from "@swale/config";
import type { State } from "@swale/state";
import { entry } from "../../support/collections.ts";
import type { ResourceBlock } from "../../walk/contents/resource-block.ts";
import { described } from "../../walk/identity.ts";
import { Trace, type Node, type NodeAttempt } from "../../walk/trace.ts";
import type { Walk } from "../../walk/walk.ts";

interface Summary {
  readonly changes: boolean;
  /** How many of its instances are in the state. Any further stored ones are about to be deleted. */
  readonly stored: number;
}

/** Decides, at block level as the peers do, whether a pending change puts a data source's read off until apply. */
export class PendingChanges {
  readonly #walk: Walk;
  readonly #state: State;
  readonly #postponed = new Map<ResourceBlock, Node<boolean>>();
  readonly #summaries = new Map<ResourceBlock, Node<Summary>>();
  readonly #anywhere = new Map<Resource, Node<boolean>>();
  #storedCounts: Map<string, number> | undefined;

  constructor(walk: Walk, state: State) {
    this.#walk = walk;
    this.#state = state;
  }

  postponesRead(data: ResourceBlock): Node<boolean> {
    const { rules } = this.#walk.context;
    return entry(this.#postponed, data, () =>
      this.#node(data.name, (attempt) => {
        const changing = rules.readPostponers(data.resource).map((postponer) => {
          if (postponer.module !== data.resource.module) return attempt.read(this.changesAnywhere(postponer));
          const block = data.module.block(postponer);
          const summary = attempt.read(this.#summary(block));
          return (
            summary && (summary.changes || summary.stored < (this.#state.resource(block.address)?.instances.size ?? 0))
          );
        });
        return changing.includes(true);
      }),
    );
  }

  /** Whether an instance of a block has a change, a delete or a deferral, in any instance of its module. */
  changesAnywhere(resource: Resource): Node<boolean> {
    const name = formatConfigResource(resource.address);
    return entry(this.#anywhere, resource, () =>
      this.#node(name, (attempt) => {
        const modules = attempt.read(this.#walk.blocks.instancesOf(resource.module)) ?? [];
        const summaries = modules.flatMap((module) => attempt.read(this.#summary(module.block(resource))) ?? []);
        const stored = summaries.reduce((sum, summary) => sum + summary.stored, 0);
        return summaries.some((summary) => summary.changes) || stored < this.#storedCount(name);
      }),
    );
  }

  #summary(block: ResourceBlock): Node<Summary> {
    return entry(this.#summaries, block, () =>
      this.#node(block.name, (attempt) => {
        if (!attempt.read(block.everything)) return undefined;
        const instances = [...block.instances()];
        return {
          changes: instances.some(({ trace }) => trace.deferral ?? (trace.change && trace.change.action !== "no-op")),
          stored: instances.filter(({ address }) => this.#state.instance(address)).length,
        };
      }),
    );
  }

  #storedCount(name: string): number {
    if (!this.#storedCounts) {
      this.#storedCounts = new Map();
      for (const { address, instances } of this.#state.resources()) {
        const block = formatConfigResource(configResourceOf(address));
        this.#storedCounts.set(block, (this.#storedCounts.get(block) ?? 0) + instances.size);
      }
    }
    return this.#storedCounts.get(name) ?? 0;
  }

  /** These cells add no waits: they decide when a read happens, not what it follows. */
  #node<T>(name: string, compute: (attempt: NodeAttempt) => T | undefined): Node<T> {
    return this.#walk.node<T>(new Trace(described(name)), compute);
  }
}
