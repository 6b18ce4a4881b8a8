import { formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Module, Resource } from "@swale/config";
import { plannedDataObject, proposedNew } from "@swale/provider";
import { hasErrors } from "@swale/syntax";
import { isWhollyKnown, unmarkDeep, type Value } from "@swale/values";
import { Imports } from "../../imports/imports.ts";
import type { ResourceChange } from "../../model/plan.ts";
import type { LiveObject } from "../../objects/client.ts";
import { decodeStored } from "../../objects/storage.ts";
import { isUnchanged } from "../../objects/planning.ts";
import { markLike } from "../../secrets/marks.ts";
import { blockOf } from "../../static/lookup.ts";
import type { Vertex } from "../../static/vertex.ts";
import { storedValue } from "../../stored/stored-value.ts";
import { entry } from "../../support/collections.ts";
import { Report } from "../../support/report.ts";
import { UNKNOWN_EXPANSION, type Expansion } from "../../walk/contents/expansion.ts";
import { gatherInputs, type Inputs } from "../../walk/contents/inputs.ts";
import type { ResourceInstance } from "../../walk/contents/resource-block.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";
import { isRepresentative } from "../../walk/identity.ts";
import type { InstanceValue, Phase } from "../../walk/phase.ts";
import { PLANNING, type Policies } from "../../walk/policies.ts";
import type { NodeAttempt, NodeResult } from "../../walk/trace.ts";
import { Walk } from "../../walk/walk.ts";
import { newInstances, type Departure } from "../departures.ts";
import type { Survey } from "../survey.ts";
import { EarlierReads } from "./earlier-reads.ts";
import type { Configured, Fitter } from "./fitter.ts";
import type { Twins } from "./object-index.ts";

/** A new instance that some departures satisfy. */
export interface Arrival {
  readonly address: InstanceAddress;
  readonly name: string;
  readonly fits: readonly Twins<Departure>[];
  /** The departure that the trial took for its object. */
  readonly assumed: Departure | undefined;
}

/** By the name of an instance, the departure that it is to take, or null for none. Any other takes its only fit. */
export type Choices = ReadonlyMap<string, Departure | null>;

/** What the trials of one root need where the departures are those of others. They then configure the root's providers. */
export interface AcrossRoots {
  /** An instance's address among those of all roots. */
  qualify(address: InstanceAddress): InstanceAddress;
  /** The new instances that take no departure, by name. One that has an object of its own root has that as its value. */
  readonly spokenFor: ReadonlyMap<string, Value | undefined>;
  /** Called while the providers run, for each departure that an instance takes. */
  onAssumed(arrival: Configured, departure: Departure): Promise<void>;
}

/** Evaluates a plan's configuration as if each new instance had the departure that fits it. It reads no object. */
export class Trials {
  readonly #survey: Survey;
  readonly #fitter: Fitter;
  readonly #acrossRoots: AcrossRoots | undefined;
  readonly #changes = new Map<string, ResourceChange>();
  /** The blocks that may have a new instance of a contested type, and the modules around them. */
  readonly #wanted = new Set<Resource | Module>();
  readonly #keptObjects = new Map<string, LiveObject | undefined>();
  #earlierReads: EarlierReads | undefined;

  constructor(survey: Survey, types: ReadonlySet<string>, fitter: Fitter, acrossRoots?: AcrossRoots) {
    this.#acrossRoots = acrossRoots;
    this.#survey = survey;
    this.#fitter = fitter;
    for (const { change } of survey.changes)
      if (change.deposed === undefined) this.#changes.set(formatInstance(change.address), change);
    for (const resource of blocksWithNewInstances(survey)) {
      if (resource.mode !== "managed" || !types.has(resource.type)) continue;
      this.#wanted.add(resource);
      for (let module: Module | undefined = resource.module; module; module = module.parent) this.#wanted.add(module);
    }
  }

  /** One walk. What lies behind a move is matched in that same walk, as soon as its arguments are known. */
  async run(choices: Choices): Promise<Arrival[]> {
    const { walk: planned, parallelism, beforeRefresh } = this.#survey;
    const arrivals: Arrival[] = [];
    const phase: Phase = {
      policies: { ...POLICIES, providers: this.#acrossRoots ? "configured" : "ignored" },
      instance: (instance, attempt) => this.#instance(instance, attempt, { choices, arrivals, imports }),
      whenKeysUnknown: (): Expansion => UNKNOWN_EXPANSION,
    };
    const walk = new Walk(planned.context, {
      phase,
      report: new Report(),
      variables: planned.variables,
      timestamp: planned.timestamp,
      parallelism,
      includes: ({ subject, module }: Vertex) =>
        subject.kind === "resource" ? this.#wanted.has(subject) : "call" in subject && this.#wanted.has(module),
    });
    const imports = new Imports(walk, beforeRefresh);
    walk.root.start();
    await (this.#acrossRoots ? walk.finish() : walk.runner.idle());
    for (const key of walk.secretKeys) planned.secretKeys.add(key);
    return arrivals;
  }

  #instance(instance: ResourceInstance, attempt: NodeAttempt, run: Run): NodeResult<InstanceValue> {
    const { walk, trace, address } = instance;
    const { beforeRefresh, afterRefresh } = this.#survey;
    const change = this.#changes.get(trace.name);
    if (change && (change.action === "no-op" || change.importing)) return { value: change.after };
    if (address.mode === "data" && afterRefresh.object(address)) return storedValue(instance, afterRefresh);

    const gather = (reader: Reader): Inputs & { readonly isImported: boolean } => ({
      ...gatherInputs(instance, reader),
      isImported: !change && run.imports.requestFor(instance, reader) !== undefined,
    });
    return walk.evaluate(trace, attempt, gather, async ({ config, provider, diagnostics, isImported }) => {
      let value: Value | undefined;
      if (provider.bound && !hasErrors(diagnostics) && !isRepresentative(trace.identity) && !isImported) {
        const configured = { instance, config, provider: { ...provider, bound: provider.bound } };
        if (address.mode === "data") value = this.#read(configured);
        else if (beforeRefresh.object(address)) value = await this.#kept(configured, change);
        else {
          value = await this.#arrive(configured, run);
          if (value) trace.markAssumedMove();
        }
      }
      // An ephemeral resource that the plan has not opened, since it waits for this change, stays closed.
      if (change && !value) trace.markAsOperation();
      const planned = trace.followsAssumedMove ? undefined : change?.after;
      return { value: value ?? planned ?? argumentsOnly(instance, config) };
    });
  }

  async #arrive(arrival: Configured, { choices, arrivals }: Run): Promise<Value | undefined> {
    const { instance } = arrival;
    const across = this.#acrossRoots;
    if (across?.spokenFor.has(instance.trace.name)) return across.spokenFor.get(instance.trace.name);
    const fits = await this.#fitter.fitting(arrival);
    if (fits.length === 0) return undefined;
    const address = across?.qualify(instance.address) ?? instance.address;
    const name = formatInstance(address);
    const chosen = choices.has(name) ? choices.get(name) : onlyFit(fits);
    const value = chosen ? await this.#fitter.satisfied(arrival, chosen) : undefined;
    const assumed = chosen && value ? chosen : undefined;
    arrivals.push({ address, name, fits, assumed });
    if (assumed) await across?.onAssumed(arrival, assumed);
    return value;
  }

  /** An object that stays at its address may be changed only because of what the moves would leave as it is. */
  async #kept(configured: Configured, change: ResourceChange | undefined): Promise<Value | undefined> {
    const { instance, config, provider } = configured;
    if (change && !instance.trace.followsAssumedMove) return undefined;
    if (change && isWhollyKnown(change.after)) return change.after;
    const isForced = change?.reason !== undefined && change.reason !== "replace_because_cannot_update";
    const object = isForced ? undefined : this.#keptObject(instance, change);
    if (!object) return undefined;
    const prior = unmarkDeep(object.value);
    if (isUnchanged(prior, proposedNew(instance.block.schema.block, prior, unmarkDeep(config)))) return object.value;
    const proposal = await this.#fitter.proposal(configured, object, provider.bound.address);
    return proposal?.replacePaths.length === 0 ? proposal.value : undefined;
  }

  #keptObject({ address, trace, block }: ResourceInstance, change: ResourceChange | undefined): LiveObject | undefined {
    return entry(this.#keptObjects, trace.name, () => {
      const stored = this.#survey.afterRefresh.object(address);
      const value = stored && !stored.tainted ? (change?.before ?? decodeStored(block.schema, stored)) : undefined;
      return value && { value, private: stored?.private, identity: change?.beforeIdentity };
    });
  }

  /** A read that the plan leaves until apply is not made now: its author may be holding it back on purpose. */
  #read(configured: Configured): Value | undefined {
    const { instance } = configured;
    if (!instance.trace.followsAssumedMove && this.#changes.has(instance.trace.name)) return undefined;
    this.#earlierReads ??= new EarlierReads(this.#survey.stored);
    return this.#earlierReads.resultOf(configured);
  }
}

interface Run {
  readonly choices: Choices;
  readonly arrivals: Arrival[];
  readonly imports: Imports;
}

const POLICIES: Policies = { ...PLANNING, listsCells: false, checksUnusedElements: false };

export function onlyFit([twins, other]: readonly Twins<Departure>[]): Departure | undefined {
  return twins?.length === 1 && !other ? twins[0] : undefined;
}

/** Under `-target` and `-exclude` any block may have one, which could take an object as well as one in the plan. */
function blocksWithNewInstances(survey: Survey): Resource[] {
  const { root, modules } = survey.walk.context.configuration;
  if (survey.selection.isPartial) return modules.flatMap(({ resources }) => [...resources.values()]);
  return newInstances(survey).flatMap((address) => blockOf(root, address) ?? []);
}

/** An object of which only the arguments are known. */
function argumentsOnly({ block: { schema } }: ResourceInstance, config: Value): Value {
  return config.kind === "object"
    ? markLike(schema.block, plannedDataObject(schema.block, unmarkDeep(config)), config)
    : config;
}
