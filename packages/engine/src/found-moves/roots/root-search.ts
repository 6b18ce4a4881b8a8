import { formatInstance, sameProviderSource, type InstanceAddress, type Target } from "@swale/addresses";
import type { State } from "@swale/state";
import type { Value } from "@swale/values";
import type { Importing, Plan } from "../../model/plan.ts";
import type { PlanOptions } from "../../model/requests.ts";
import type { LiveObject } from "../../objects/client.ts";
import { decodeStored } from "../../objects/storage.ts";
import { Selection } from "../../static/selection.ts";
import { StoredPhase } from "../../stored/phase.ts";
import { Report } from "../../support/report.ts";
import { Walk, type Context } from "../../walk/walk.ts";
import { createdTypes, departuresOf, type Departure, type Work } from "../departures.ts";
import type { Advisers } from "../matching/advisers.ts";
import { Fitter } from "../matching/fitter.ts";
import { Trials } from "../matching/trial.ts";
import { secretKeyTest } from "../secret-keys.ts";
import type { Survey } from "../survey.ts";
import { ImportTrials } from "./import-trials.ts";
import { inRoot } from "./qualified.ts";

/** The provider of the new instance answers. Whether it reaches the same objects is shown by the import. */
const OWN_PROVIDER: Advisers = {
  reaches: (owner, { address }) => sameProviderSource(owner.source, address.source),
  for: async (_, { bound }) => (bound?.usable && !bound.hasUnknownSettings ? bound : undefined),
};

export function workOf({ changes, held, deferred }: Plan): Work {
  return { changes: [...changes.map((change) => ({ change })), ...held], deferred };
}

/** One root's finished plan, opened to a search for moves between roots. */
export class RootSearch {
  readonly name: string;
  readonly plan: Plan;
  readonly survey: Survey;
  readonly #imports = new ImportTrials();
  #hasSecretKey: ((target: Target) => boolean) | undefined;

  /** `stored` is the state that the plan was made from, and `options` are those that it was made with. */
  constructor(context: Context, name: string, plan: Plan, stored: State, { variables, parallelism }: PlanOptions) {
    this.name = name;
    this.plan = plan;
    // The search is no part of the plan, so nobody is told of its progress.
    const silent = { ...context, host: { ...context.host, emit: (): void => undefined } };
    const { priorState, timestamp } = plan;
    const walk = new Walk(silent, { phase: new StoredPhase(priorState), report: new Report(), variables, timestamp });
    for (const key of plan.secretKeys ?? []) walk.secretKeys.add(key);
    this.survey = {
      walk,
      parallelism,
      selection: new Selection(context.graph, plan.targets, plan.excludes),
      ...workOf(plan),
      stored,
      beforeRefresh: priorState,
      afterRefresh: priorState,
      moved: new Map(),
    };
  }

  /** Its departures of some types that match nothing in the root itself, each with the root in its address. */
  departures(types: ReadonlySet<string>): Departure[] {
    const { moves = [], obstructed = [], ambiguous = [] } = this.plan.foundMoves ?? {};
    const matched = [...moves, ...obstructed, ...ambiguous].flatMap(({ from }) => from);
    const names = new Set(matched.map(formatInstance));
    return departuresOf(this.survey, types)
      .filter(({ name }) => !names.has(name))
      .map((departure) => {
        const address = inRoot(this.name, departure.address);
        return { ...departure, address, name: formatInstance(address) };
      });
  }

  /** The trials of this root's new instances against other roots' departures. Undefined where none could fit. */
  trials(departures: readonly Departure[]): Trials | undefined {
    const created = createdTypes(this.survey);
    const objects = new Map<Departure, LiveObject>();
    for (const departure of departures) {
      const { address, provider, stored } = departure;
      // This root may have another version of the provider, so the object is read by this root's schema.
      const schema = this.survey.walk.context.providers.schema(provider.source)?.resource("managed", address.type);
      const value = created.has(address.type) && schema && decodeStored(schema, stored);
      if (value) objects.set(departure, { value, private: stored.private });
    }
    if (objects.size === 0) return undefined;
    const types = new Set([...objects.keys()].map(({ address }) => address.type));
    return new Trials(this.survey, types, new Fitter(objects, OWN_PROVIDER), {
      qualify: (address) => inRoot(this.name, address),
      spokenFor: this.#spokenFor(),
      onAssumed: (arrival, departure) => this.#imports.run(arrival, departure),
    });
  }

  /** What an `import` block would find a departure by, for the instance that a trial has given it to. */
  importingOf(departure: Departure, address: InstanceAddress): Importing | undefined {
    this.#hasSecretKey ??= secretKeyTest(this.survey);
    if (this.#hasSecretKey({ kind: "resource", ...address })) return undefined;
    return this.#imports.resultOf(departure, formatInstance(address));
  }

  /** The new instances that match in the root itself, and those whose own object is gone: a plan imports to neither. */
  #spokenFor(): Map<string, Value | undefined> {
    const { foundMoves, drift } = this.plan;
    const { moves = [], carried = [], obstructed = [], ambiguous = [] } = foundMoves ?? {};
    const gone = drift.flatMap(({ action, address }) => (action === "delete" ? address : []));
    const unsettled = [...gone, ...[...carried, ...obstructed, ...ambiguous].flatMap(({ to }) => to)];
    const before = new Map(
      this.survey.changes.flatMap(({ change }) =>
        change.deposed === undefined ? [[formatInstance(change.address), change.before] as const] : [],
      ),
    );
    return new Map([
      ...unsettled.map((address) => [formatInstance(address), undefined] as const),
      ...moves.map(({ from, to }) => [formatInstance(to), before.get(formatInstance(from))] as const),
    ]);
  }
}
