import { formatInstance } from "@swale/addresses";
import { reachable } from "@swale/graph";
import type { State } from "@swale/state";
import { append, entry } from "../support/collections.ts";
import { groupsNeededBy, groupsOf } from "./groups.ts";
import type { PlannedChange } from "./planned-change.ts";
import { joinSketch, type Sketch, type Strength } from "./sketch.ts";

/** The operations of one change. */
export interface Operations {
  readonly planned: PlannedChange;
  /** Its create, update or read. */
  readonly maker: Sketch | undefined;
  readonly deleter: Sketch | undefined;
  readonly condition?: ConditionSteps | undefined;
}

/** The joins that a conditional replacement has besides its operations. */
export interface ConditionSteps {
  /** Waits for the values that decide it. */
  readonly values: Sketch;
  /** Has those waits of its create that an update of the old object does not need. */
  readonly beforeCreate: Sketch;
}

interface User {
  readonly step: Sketch;
  readonly strength: Strength;
}

/** One kind of wait between the members of groups and their users. Each group gets one join, not an edge per pair. */
class Relation {
  readonly members = new Map<string, Sketch[]>();
  readonly users = new Map<string, User[]>();
  readonly #joins = new Map<string, Sketch>();

  /** Has the members of each group wait for its users. */
  usersFirst(describe: string): void {
    for (const [group, users] of this.users) {
      const join = this.join(group, describe);
      for (const { step, strength } of users) join.edges.push({ to: step, strength });
    }
    for (const [group, to] of this.#joins)
      for (const member of this.members.get(group) ?? []) member.edges.push({ to, strength: "firm" });
  }

  /** Has the users of each group wait for its members. */
  membersFirst(describe: string): void {
    for (const [group, members] of this.members) {
      const users = this.users.get(group);
      if (!users) continue;
      const join = this.join(group, describe);
      for (const to of members) join.edges.push({ to, strength: "firm" });
      for (const { step, strength } of users) step.edges.push({ to: join, strength });
    }
  }

  join(group: string, describe: string): Sketch {
    return entry(this.#joins, group, () => joinSketch(`${describe} ${group}`));
  }
}

/**
 * Adds every wait that touches a delete. They are the peers', at block level. An object is deleted after those that
 * depend on it. Its delete comes before the creates and updates of what it is tied to in either direction, or, under
 * `create_before_destroy`, after them.
 *
 * The delete of a conditional replacement is the exception. It waits for a decision, so it cannot come before the
 * changes that a decision needs, nor before the update of another object that stays.
 */
export function addDeleteEdges(all: readonly Operations[], state: State): void {
  if (!all.some(({ deleter }) => deleter)) return;
  const deleteAfterDeletes = new Relation();
  const makeAfterUsersDelete = new Relation();
  const deleteAfterDependencyMade = new Relation();
  const makeAfterDependencyDeleted = new Relation();
  const deleteAfterUsersMade = new Relation();
  const makeAfterUsersMayDelete = new Relation();
  const makeAfterDependencyMayBeDeleted = new Relation();
  const valueWaits = all.flatMap(({ condition }) => condition?.values ?? []);
  const deciding = reachable(valueWaits, ({ edges }) => edges.map(({ to }) => to));
  const makers = new Map<string, Sketch>();
  for (const { planned, maker } of all) if (maker) makers.set(formatInstance(planned.change.address), maker);

  const reads = all.filter(({ planned }) => planned.change.action === "read");
  const readGroups = new Set(reads.flatMap(({ planned }) => groupsOf(planned.change.address)));

  for (const { planned, maker, deleter, condition } of all) {
    const { change, stored, dependencies, deletesLast } = planned;
    const groups = groupsOf(change.address);
    const needs = new Map<string, Strength>();
    for (const group of groupsNeededBy(change.address, dependencies, change.follows ?? []))
      needs.set(group, "configured");
    for (const group of groupsNeededBy(change.address, stored?.dependencies ?? [], stored?.after ?? []))
      // A read changes no object, so its order with a delete gives way first, and without a warning.
      needs.set(group, readGroups.has(group) ? "configured" : "stored");
    const belongs = (relation: Relation, step: Sketch): void =>
      groups.forEach((group) => append(relation.members, group, step));
    const uses = (relation: Relation, step: Sketch, stored: Strength = "stored"): void =>
      needs.forEach((strength, group) =>
        append(relation.users, group, { step, strength: strength === "stored" ? stored : strength }),
      );

    if (maker) {
      belongs(makeAfterUsersDelete, maker);
      belongs(deleteAfterDependencyMade, maker);
      uses(makeAfterDependencyDeleted, maker);
      uses(deleteAfterUsersMade, maker);
    }
    if (maker && valueWaits.length > 0) {
      if (condition || !deciding.has(maker)) belongs(makeAfterUsersMayDelete, condition?.beforeCreate ?? maker);
      uses(makeAfterDependencyMayBeDeleted, condition?.beforeCreate ?? maker);
    }
    if (!deleter) continue;
    belongs(deleteAfterDeletes, deleter);
    uses(deleteAfterDeletes, deleter, "stored between deletes");
    if (deletesLast) {
      belongs(deleteAfterUsersMade, deleter);
      uses(deleteAfterDependencyMade, deleter);
    } else {
      belongs(condition ? makeAfterDependencyMayBeDeleted : makeAfterDependencyDeleted, deleter);
      uses(condition ? makeAfterUsersMayDelete : makeAfterUsersDelete, deleter);
    }
    const own = makers.get(formatInstance(change.address));
    if (own && deletesLast) deleter.edges.push({ to: own, strength: "firm" });
    else own?.edges.push({ to: deleter, strength: "firm" });
  }

  const DELETES_OF_USERS = "the deletes of what depends on";
  passThroughSurvivors(deleteAfterDeletes, state, DELETES_OF_USERS);
  deleteAfterDeletes.usersFirst(DELETES_OF_USERS);
  makeAfterUsersDelete.usersFirst(DELETES_OF_USERS);
  makeAfterUsersMayDelete.usersFirst("the conditional deletes of what depends on");
  makeAfterDependencyMayBeDeleted.membersFirst("the conditional deletes of");
  deleteAfterDependencyMade.membersFirst("the changes to");
  makeAfterDependencyDeleted.membersFirst("the deletes of");
  deleteAfterUsersMade.usersFirst("the changes to what depends on");
}

/** Unlike `dependencies`, `after` names only the nearest instances, so the order must pass through any that stay. */
function passThroughSurvivors(relation: Relation, state: State, describe: string): void {
  for (const { address, object, deposed } of state.objects()) {
    if (object.after.length === 0 || deposed !== undefined) continue;
    const own = `instance ${formatInstance(address)}`;
    if (relation.members.has(own)) continue;
    const step = relation.join(own, describe);
    for (const group of groupsNeededBy(address, [], object.after))
      append(relation.users, group, { step, strength: "stored between deletes" });
  }
}
