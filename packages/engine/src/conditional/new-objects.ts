import type { InstanceAddress, ModulePath } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { reachable } from "@swale/graph";
import type { State } from "@swale/state";
import { isWhollyKnown } from "@swale/values";
import type { NewObjectsElsewhere } from "../model/host.ts";
import { destroys, replaces } from "../model/later-destroys.ts";
import type { ReplacementCondition, ResourceChange } from "../model/plan.ts";
import { groupsNeededBy, groupsOf } from "../order/groups.ts";
import { blockOf } from "../static/lookup.ts";
import { entry } from "../support/collections.ts";
import type { Context } from "../walk/walk.ts";

const NONE_ELSEWHERE: NewObjectsElsewhere = { whole: false, mayGrow: false };

/** Whether a read gets at least a part of its result from a new object of another root module. */
export function isPartlyNew({ whole, outputs }: NewObjectsElsewhere): boolean {
  return whole || [...(outputs?.values() ?? [])].some((output) => !isWhollyKnown(output));
}

/** Whether a change creates an object that was stored before the refresh, and so has been deleted outside of swale. */
export function createsAgain({ action, address, previousAddress }: ResourceChange, stored: State): boolean {
  return action === "create" && stored.object(previousAddress ?? address) !== undefined;
}

/** What is known of an object whose replacement may be dropped. */
export interface Staying extends Pick<ReplacementCondition, "lasting"> {
  /** The arguments that force the replacement if they are new. */
  readonly forcing: readonly string[];
}

/** A plan's changes, with the replacements that are taken to be dropped. */
export interface Assumption {
  readonly changes: readonly ResourceChange[];
  /** The state before the refresh, which still has the last result of each data source. */
  readonly stored: State;
  /** Each replacement that is dropped unless a new object forces it. */
  readonly mayStay: ReadonlyMap<ResourceChange, Staying>;
}

/**
 * Says which changes of a plan give a new object. An unknown of such an object is new too: even where it turns out to
 * equal the old value, it stands for another object.
 */
export class NewObjects {
  readonly assumption: Assumption;
  readonly #context: Context;
  /** The dependency groups of the objects that are certain to be deleted. */
  readonly #destroyedGroups: ReadonlySet<string>;
  /** Those of these objects that have lost their block, which no data source can name any more. */
  readonly #blockless: readonly InstanceAddress[];
  readonly #wholeModules = new Map<Resource, readonly ModulePath[]>();
  readonly #elsewhere = new Map<ResourceChange, NewObjectsElsewhere>();

  constructor(context: Context, assumption: Assumption) {
    const { changes, stored, mayStay } = assumption;
    this.assumption = assumption;
    this.#context = context;
    const destroyed = changes.flatMap((change) => {
      const goes = destroys(change.action) || createsAgain(change, stored);
      return goes && change.deposed === undefined && !mayStay.has(change) ? [change.address] : [];
    });
    this.#destroyedGroups = new Set(destroyed.flatMap(groupsOf));
    this.#blockless = destroyed.filter((address) => !blockOf(context.configuration.root, address));
  }

  /**
   * True for an object that is created or replaced outright. Also true for a data source that waits for a delete or a
   * replacement, in this root module or another, since it may find a new object.
   */
  isNew(resource: Resource, change: ResourceChange): boolean {
    if (change.action === "read")
      return this.elsewhere(resource, change).whole || this.#waitsForDelete(resource, change.address);
    return change.action === "create" || (replaces(change.action) && !this.assumption.mayStay.has(change));
  }

  /** What the read of a data source gets from the new objects of other root modules. */
  elsewhere(data: Resource, read: ResourceChange): NewObjectsElsewhere {
    const { host } = this.#context;
    return entry(this.#elsewhere, read, () => host.newObjectsBehind?.(data, read.address) ?? NONE_ELSEWHERE);
  }

  /** Whether a read gets at least a part of its result from such an object. */
  readsNewElsewhere(data: Resource, read: ResourceChange): boolean {
    return isPartlyNew(this.elsewhere(data, read));
  }

  #waitsForDelete(data: Resource, address: InstanceAddress): boolean {
    const needed = groupsNeededBy(address, this.#context.rules.dependencies(data), []);
    if (needed.some((group) => this.#destroyedGroups.has(group))) return true;
    if (this.#blockless.length === 0) return false;
    const holds = (path: ModulePath, { module }: InstanceAddress): boolean =>
      path.every((name, depth) => module[depth]?.name === name);
    return this.#modulesAwaitedWhole(data).some((path) => this.#blockless.some((each) => holds(path, each)));
  }

  #modulesAwaitedWhole(data: Resource): readonly ModulePath[] {
    return entry(this.#wholeModules, data, () => {
      const waited = reachable([this.#context.graph.vertex(data)], ({ edges }) => edges);
      return [...waited].flatMap(({ subject, module }) => (subject.kind === "closing" ? [module.path] : []));
    });
  }
}
