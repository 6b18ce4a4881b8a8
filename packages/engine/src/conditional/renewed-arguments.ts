// Finds the arguments that a stored object takes from a renewed one, although their values may be the old ones. A plan is
// evaluated twice with its unknowns turned into old values: as it is, and with what the renewals give made unknown.
import { configResourceOf, formatConfigResource, formatInstance, type InstanceAddress } from "@swale/addresses";
import type { State } from "@swale/state";
import type { Path, Value } from "@swale/values";
import type { DeferralCause, Plan } from "../model/plan.ts";
import { addedUnknowns, argumentsWithMoreUnknowns, type Arguments } from "../objects/unknown-parts.ts";
import { findStandIn } from "../plan/deferral/unknown-keys.ts";
import { Replay } from "../replay/replay.ts";
import { append, entry } from "../support/collections.ts";
import { gatherInputs } from "../walk/contents/inputs.ts";
import { described } from "../walk/identity.ts";
import { Trace } from "../walk/trace.ts";
import type { Context } from "../walk/walk.ts";
import { answersWith, type PassingOn, type RenewedSource } from "./renewed-values.ts";

/** What a replay gives for a stored instance. */
interface Evaluated {
  readonly config: Value | undefined;
  /** Set where it is in a block whose keys are unknown, or reads one. */
  readonly deferral: DeferralCause | undefined;
}

/** Follows renewals through one plan. */
export class RenewedArguments {
  readonly #context: Context;
  readonly #stored: State;
  /** The evaluation without any renewal. */
  readonly #unrenewed: Replay;
  readonly #unrenewedConfigs: ReadonlyMap<string, Value | undefined>;
  readonly #unrenewedByName = new Map<string, Promise<Evaluated>>();

  /** `stored` is the state that the plan was made from, after its moves. */
  static async of(context: Context, plan: Plan, stored: State): Promise<RenewedArguments> {
    // Without the order, keys that are unknown stay so. Without the deferrals, a deferred instance is as it is stored.
    const bare = { ...plan, order: { steps: [] }, deferred: [] };
    const unrenewed = await Replay.of(context, bare, { answer: answersWith(context, stored, []) });
    return new RenewedArguments(context, stored, unrenewed);
  }

  private constructor(context: Context, stored: State, unrenewed: Replay) {
    this.#context = context;
    this.#stored = stored;
    this.#unrenewed = unrenewed;
    this.#unrenewedConfigs = new Map(Array.from(unrenewed.instances, ([{ name }, { config }]) => [name, config]));
  }

  /**
   * By name, the arguments that each of some stored instances takes from these renewals, unknown where they do so.
   *
   * A renewal does not count for an instance whose keys it gives. With unknown keys all that is looked up by them is
   * unknown too, whatever object it describes, and the peers too plan such an instance only after the replacement.
   */
  async follow(
    renewed: readonly RenewedSource[],
    addresses: readonly InstanceAddress[],
    passesOn?: PassingOn,
  ): Promise<Map<string, Arguments>> {
    const found = new Map<string, Arguments>();
    const search = async (
      groups: readonly (readonly RenewedSource[])[],
      open: readonly InstanceAddress[],
    ): Promise<void> => {
      const withLostKeys = await this.#collect(groups.flat(), open, passesOn, found);
      if (withLostKeys.length === 0 || groups.length === 1) return;
      // A half that gives an instance none of its keys shows whether the instance is attached to a renewal in that half.
      const half = groups.length >> 1;
      await search(groups.slice(0, half), withLostKeys);
      await search(groups.slice(half), withLostKeys);
    };
    if (renewed.length > 0) await search(groupedBySource(renewed), addresses);
    return found;
  }

  /** By name, the parts that the root outputs take from these renewals. */
  async outputParts(renewed: readonly RenewedSource[]): Promise<Map<string, Path[]>> {
    const unrenewed = this.#unrenewed;
    const answer = answersWith(this.#context, this.#stored, renewed);
    const replay = await Replay.of(this.#context, unrenewed.plan, { answer });
    const parts = [...this.#context.configuration.root.outputs.keys()].map((name): [string, Path[]] => {
      const [now, before] = [replay.rootOutput(name), unrenewed.rootOutput(name)];
      return [name, now && before ? addedUnknowns(now, before) : []];
    });
    return new Map(parts.filter(([, paths]) => paths.length > 0));
  }

  /** Adds to `found` what one replay shows. Gives the instances of which it shows nothing, since it loses their keys. */
  async #collect(
    renewed: readonly RenewedSource[],
    addresses: readonly InstanceAddress[],
    passesOn: PassingOn | undefined,
    found: Map<string, Arguments>,
  ): Promise<InstanceAddress[]> {
    const unrenewed = this.#unrenewed;
    const spreading = passesOn && { passesOn, unrenewedConfigs: this.#unrenewedConfigs };
    const answer = answersWith(this.#context, this.#stored, renewed, spreading);
    const replay = await Replay.of(this.#context, unrenewed.plan, { answer });
    const haveLostKeys = await Promise.all(
      addresses.map(async (address) => {
        const name = formatInstance(address);
        const before = await entry(this.#unrenewedByName, name, () => evaluatedIn(unrenewed, address));
        const now = await evaluatedIn(replay, address);
        if (now.deferral && !(before.deferral && unrenewed.unknownExpansions.has(now.deferral.block))) return true;
        const taken = argumentsWithMoreUnknowns(now.config, before.config);
        if (taken.size > 0) found.set(name, new Map([...(found.get(name) ?? []), ...taken]));
        return false;
      }),
    );
    return addresses.filter((_, index) => haveLostKeys[index]);
  }
}

/** Puts together the objects of one block, and the reads of one batch, any two of which may come from one object. */
function groupedBySource(renewed: readonly RenewedSource[]): RenewedSource[][] {
  const groups = new Map<string | number, RenewedSource[]>();
  for (const each of renewed)
    append(groups, each.kind === "object" ? formatConfigResource(configResourceOf(each.address)) : each.batch, each);
  return [...groups.values()];
}

async function evaluatedIn({ walk }: Replay, address: InstanceAddress): Promise<Evaluated> {
  const trace = new Trace(described(formatInstance(address)));
  const found = await walk.compute(trace, (reader) => {
    const { instance, mayStay } = findStandIn(walk, address, reader);
    return { config: mayStay && !reader.attempt.incomplete ? gatherInputs(instance, reader).config : undefined };
  });
  return { config: found?.config, deferral: trace.deferral };
}
