import { configResourceOf, formatConfigResource, formatInstance, parseInstance } from "@swale/addresses";
import type { Configuration, Resource } from "@swale/config";
import {
  hasChanges,
  plannedOutputs,
  readableOutputs,
  type MissingOutputs,
  type OutputCauses,
  type Plan,
  type PlanMode,
} from "@swale/engine";
import type { StateSession } from "@swale/state";
import { error, type Diagnostic } from "@swale/syntax";
import { isWhollyKnown, unmarkDeep, values, type Value } from "@swale/values";
import { AnnouncedRenewals } from "../../backend/announcements.ts";
import type { HandedOutputs, OtherRoots, StateAddress } from "../../folder/project.ts";
import { keepsTo } from "../../planning/keeps-to.ts";
import { cycleText, type RootOrder } from "../order.ts";
import { NearMatches, unmatchedText, type NearMatch, type Owned } from "../reads/near-matches.ts";
import { outputsUsed, remoteStateBlocks } from "../reads/used-outputs.ts";
import type { Root } from "../root.ts";
import type { Outlook } from "./outlook.ts";
import { PendingChanges } from "./pending-changes.ts";

/** A root's read of another: the name of its `terraform_remote_state` block, and the root whose state that is. */
export interface Read {
  readonly block: string;
  readonly upstream: Root;
}

/** What the handover keeps of one root of the run. */
interface Party {
  readonly configuration: Configuration;
  readonly store: StateSession;
  /** Its `terraform_remote_state` blocks by name. */
  readonly blocks: ReadonlyMap<string, Resource>;
  /** The roots of the run that each of those reads. */
  readonly sources: Map<Resource, Set<Root>>;
  /** By the address of an instance of those, the root of the run that it reads, or none. */
  readonly instanceSources: Map<string, readonly Root[]>;
  planned?: { readonly plan: Plan; readonly outputs: ReadonlyMap<string, Value> };
  /** Where the changes of its outputs start. Each cause names its root. */
  causes?: readonly OutputCauses[];
}

/** The roots of one run. */
export interface RunRoots {
  readonly mode: PlanMode;
  readonly chosen: ReadonlySet<Root>;
  readonly order: RootOrder;
  /** It may hold roots that the run leaves out. It grows as reads turn out to reach a root's state under other locations. */
  readonly byLocation: Map<string, Root>;
}

/**
 * Hands each root's outputs to those that read it: the planned ones until `beginApply`, and the stored ones from then on.
 * A destroy goes the other way, so its readers always get the stored ones.
 */
export class Handover {
  /** The readers whose last try at a plan asked for a root that had no plan yet. The order now has them wait for it. */
  readonly tooEarly = new Set<Root>();
  readonly #run: RunRoots;
  readonly #parties = new Map<Root, Party>();
  readonly #pending: PendingChanges;
  readonly #owned: Owned[] = [];
  readonly #near = new NearMatches(this.#owned);
  readonly #announced = new AnnouncedRenewals();
  #isApplying = false;

  constructor(run: RunRoots) {
    this.#run = run;
    this.#pending = this.newPendingChanges();
  }

  /** An empty record of what the roots change, which follows the reads that are noted here. */
  newPendingChanges(): PendingChanges {
    return new PendingChanges(this.#run.order, this.#run.chosen, {
      ofBlock: (reader, block) => this.#parties.get(reader)?.sources.get(block),
      ofInstance: (reader, address) => this.#parties.get(reader)?.instanceSources.get(address),
    });
  }

  /** Adds a root whose state is open. */
  join(root: Root, configuration: Configuration, store: StateSession, address: StateAddress): void {
    this.#announced.add(store.state, "dropped");
    this.#owned.push({ ...address, root, read: async () => store });
    const blocks = new Map(
      remoteStateBlocks(configuration).map((block) => [formatConfigResource(block.address), block]),
    );
    this.#parties.set(root, { configuration, store, blocks, sources: new Map(), instanceSources: new Map() });
  }

  /** Notes that a root which has joined reads another. */
  noteRead(reader: Root, { block: name, upstream }: Read): void {
    const party = this.#parties.get(reader);
    const block = party?.blocks.get(name);
    if (!party || !block || upstream === reader || !this.#run.chosen.has(upstream)) return;
    party.sources.set(block, new Set([...(party.sources.get(block) ?? []), upstream]));
  }

  /** Notes which state an instance of `terraform_remote_state` reads, and gives its root. Every root must have joined. */
  async noteState(reader: Root, address: string, state: StateAddress): Promise<NearMatch> {
    const { byLocation, chosen } = this.#run;
    const known = byLocation.get(state.location);
    const match = known ? { root: known, possible: [] } : await this.#near.find(state);
    const { root } = match;
    if (root) byLocation.set(state.location, root);
    this.#parties.get(reader)?.instanceSources.set(address, root && root !== reader && chosen.has(root) ? [root] : []);
    return match;
  }

  /** Two roots that have joined with one state, although their locations differ. */
  sharingState(): Promise<[Root, Root] | undefined> {
    return this.#near.sharing();
  }

  /** The reads that a root makes of others in the run. */
  readsOf(reader: Root): Read[] {
    return [...(this.#parties.get(reader)?.sources ?? [])].flatMap(([{ address }, roots]) =>
      Array.from(roots, (upstream) => ({ block: formatConfigResource(address), upstream })),
    );
  }

  /** Takes a root's plan, which has no error. Every root upstream of it has given its own. See {@link PendingChanges.record}. */
  offer(root: Root, outlook: Outlook): void {
    const [{ plan }] = outlook.rounds;
    const party = this.#parties.get(root);
    if (!party) return;
    const { configuration } = party;
    party.planned = { plan, outputs: plannedOutputs(plan, configuration) };
    // A plan's state is refreshed, and so also lacks an object whose delete was interrupted and did take place.
    if (!outlook.isApplied) this.#announced.add(plan.priorState, "dropped", plan.changes);
    party.causes ??= outlook.causes?.map((each) => ({
      ...each,
      causes: each.causes.map((cause) => ({ ...cause, root: cause.root ?? root.name, range: undefined })),
    }));
    this.#pending.record(root, outlook, configuration, party.store.state);
  }

  beginApply(): void {
    this.#isApplying = true;
  }

  /** What a root's project asks of the others. */
  forRoot(reader: Root): OtherRoots {
    return {
      read: (state, address) => this.#read(reader, state, address),
      postponesRead: (block) => !this.#isApplying && this.#pending.postponesRead(reader, block),
      newObjectsBehind: (block, address) => this.#pending.newObjectsBehind(reader, block, address),
      outcomeOf: (note) => this.#announced.outcomeOf(note),
      causesBehind: (address) => {
        const sources = this.#parties.get(reader)?.instanceSources.get(formatInstance(address)) ?? [];
        return sources.flatMap((root) => this.#parties.get(root)?.causes ?? []);
      },
    };
  }

  /** An error for each output that a root uses, and that its finished upstream has not stored as planned. */
  departures(reader: Root): Diagnostic[] {
    if (this.#run.mode === "destroy") return [];
    return [...(this.#parties.get(reader)?.sources ?? [])].flatMap(([block, roots]) =>
      [...roots].flatMap((upstream) => {
        const party = this.#parties.get(upstream);
        if (!party?.planned) return [];
        const [planned, stored] = [party.planned.outputs, readableOutputs(party.store.state)];
        const valueIn = (outputs: ReadonlyMap<string, Value>, name: string): Value =>
          unmarkDeep(outputs.get(name) ?? values.null());
        return [...(outputsUsed(block) ?? new Set([...planned.keys(), ...stored.keys()]))]
          .filter((name) => !keepsTo(valueIn(planned, name), valueIn(stored, name)))
          .map((name) => {
            const detail = `The root "${upstream.name}" has stored another value for its output "${name}" than this root was planned with, so nothing here was changed. Plan again.`;
            return error("An output differs from the plan", detail, block.range);
          });
      }),
    );
  }

  /** The outputs that a root was planned with, and that its finished upstream has not stored because they are null. */
  missingOutputs(reader: Root): MissingOutputs {
    const missing = new Map<Resource, Set<string>>();
    for (const [block, roots] of this.#run.mode === "destroy" ? [] : (this.#parties.get(reader)?.sources ?? [])) {
      const used = outputsUsed(block);
      const names = [...roots].flatMap((upstream) => {
        const party = this.#parties.get(upstream);
        const planned = [...(party?.planned?.outputs.keys() ?? [])];
        return planned.filter((name) => (used?.has(name) ?? true) && !party?.store.state.outputs.has(name));
      });
      if (names.length > 0) missing.set(block, new Set(names));
    }
    return missing;
  }

  /** What this throws is shown as the error of the data source. */
  async #read(reader: Root, state: StateAddress, address: string): Promise<HandedOutputs | undefined> {
    const { chosen, order, mode } = this.#run;
    const { root: upstream, possible, isAbsent } = await this.noteState(reader, address, state);
    if (isAbsent && possible.length > 0) throw new Error(unmatchedText(possible));
    if (!upstream || upstream === reader) return undefined;
    const party = this.#parties.get(upstream);
    if (this.#isApplying) {
      if (!party) return undefined;
      const isChanging = party.planned !== undefined && hasChanges(party.planned.plan);
      if (isChanging && !order.withUpstream([reader]).has(upstream))
        throw new Error(
          `This turns out to read the root "${upstream.name}", which the plan did not have it wait for. Add depends_on = ["${upstream.name}"] to this root's block in swale.hcl.`,
        );
      return { outputs: party.store.identity && readableOutputs(party.store.state) };
    }

    const cycle = order.cycleThrough(reader, upstream);
    if (cycle) throw new Error(cycleText(cycle));
    order.add(reader, upstream);
    if (!chosen.has(upstream)) return undefined;
    const instance = parseInstance(address).value;
    const name = instance ? formatConfigResource(configResourceOf(instance)) : "";
    this.noteRead(reader, { block: name, upstream });
    if (mode === "destroy") {
      // A plan's state has the stored outputs, and flags their secrets also where a peer has dropped that record.
      const prior = party?.planned?.plan.priorState;
      return party && { outputs: party.store.identity && readableOutputs(prior ?? party.store.state) };
    }
    if (!party?.planned) {
      this.tooEarly.add(reader);
      throw new Error(`The root "${upstream.name}" has no plan yet.`);
    }
    const block = this.#parties.get(reader)?.blocks.get(name);
    return {
      outputs: withoutUnusedUnknowns(
        party.planned.outputs,
        readableOutputs(party.store.state),
        block && outputsUsed(block),
      ),
    };
  }
}

/** An unknown that the reader never looks at would only put its read off until apply, so it gets the stored value. */
function withoutUnusedUnknowns(
  planned: ReadonlyMap<string, Value>,
  stored: ReadonlyMap<string, Value>,
  used: ReadonlySet<string> | undefined,
): ReadonlyMap<string, Value> {
  const outputs = new Map<string, Value>();
  for (const [name, value] of planned) {
    const given = !used || used.has(name) || isWhollyKnown(value) ? value : stored.get(name);
    if (given) outputs.set(name, given);
  }
  return outputs;
}
