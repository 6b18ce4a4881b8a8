import { formatInstance, type InstanceAddress } from "@swale/addresses";
import { createsAgain, replaces, type ResourceChange } from "@swale/engine";
import type { Intent, StateEdit } from "@swale/state";
import type { Round } from "../outlook.ts";

/** Old objects that go together, and the changes that put new ones in their place. */
export interface Turnover {
  readonly old: readonly InstanceAddress[];
  readonly renewals: readonly ResourceChange[];
}

/** How far one round of a root has come with the changes that take an object away. */
export class Progress {
  readonly round: Round;
  /** One for each replacement, one for each type with deletes, and one for the objects that were deleted outside. */
  readonly turnovers: readonly Turnover[];
  readonly deletes: readonly ResourceChange[];
  /** The renewals whose old object is gone, or whose new one is there. */
  readonly made: Set<ResourceChange>;
  /** The deletes that have been made. */
  readonly deleted = new Set<ResourceChange>();
  readonly #byAddress = new Map<string, { readonly change: ResourceChange; readonly turnover: Turnover }>();

  constructor(round: Round) {
    const { changes } = round.plan;
    this.round = round;
    this.deletes = changes.filter(({ action, deposed }) => action === "delete" && deposed === undefined);
    this.made = new Set(changes.filter((change) => createsAgain(change, round.state)));
    const groups = [
      ...changes.filter(({ action }) => replaces(action)).map((change) => [change]),
      ...this.#byDeletedType(),
      ...(this.made.size > 0 ? [[...this.made]] : []),
    ];
    this.turnovers = groups.map((group) => {
      const turnover = {
        old: group.flatMap(({ action, address }) => (action === "create" ? [] : address)),
        renewals: group.filter(({ action }) => action !== "delete"),
      };
      for (const change of group) this.#byAddress.set(formatInstance(change.address), { change, turnover });
      return turnover;
    });
  }

  /** Undefined for an operation that takes no object away, and takes the place of none. */
  turnoverOf(intent: Intent): Turnover | undefined {
    return this.#entryOf(intent)?.turnover;
  }

  finished(intent: Intent, edits: readonly StateEdit[]): void {
    const change = this.#entryOf(intent)?.change;
    const result = intent.action === "create" ? "put" : "remove";
    if (!change || !edits.some(({ kind }) => kind === result)) return;
    (change.action === "delete" ? this.deleted : this.made).add(change);
  }

  /** Whether all the old objects of a turnover are gone. */
  isGone({ old }: Turnover): boolean {
    return old.every((address) => {
      const change = this.#byAddress.get(formatInstance(address))?.change;
      return change !== undefined && (this.made.has(change) || this.deleted.has(change));
    });
  }

  /**
   * The deletes of each type, with its first creates. A block that is renamed without a `moved` block gives new objects in
   * place of old ones too, and nothing says which takes over from which.
   */
  #byDeletedType(): Iterable<ResourceChange[]> {
    const byType = new Map(this.deletes.map(({ address }): [string, ResourceChange[]] => [address.type, []]));
    const creates = this.round.plan.changes.filter((change) => change.action === "create" && !this.made.has(change));
    for (const change of [...this.deletes, ...creates]) byType.get(change.address.type)?.push(change);
    return byType.values();
  }

  #entryOf({ action, address, deposed }: Intent): { change: ResourceChange; turnover: Turnover } | undefined {
    const mayTakeAway = (action === "create" || action === "delete") && deposed === undefined;
    return mayTakeAway ? this.#byAddress.get(formatInstance(address)) : undefined;
  }
}
