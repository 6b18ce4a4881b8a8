import { formatInstance } from "@swale/addresses";
import { createsAgain, replaces, type ResourceChange } from "@swale/engine";
import type { Intent, StateEdit } from "@swale/state";
import { isDeleteOfCurrent } from "../../../backend/announcements.ts";
import type { Round } from "../outlook.ts";
import type { Done } from "./consequences.ts";

/** How far one round of a root has come with the changes that take an object away, or may take the place of one. */
export class Progress {
  readonly round: Round;
  readonly replacements: readonly ResourceChange[];
  /** The creates of objects that were deleted outside. Their old objects are gone from the start. */
  readonly recreations: readonly ResourceChange[];
  readonly deletes: readonly ResourceChange[];
  /** The deletes of this round, and those that it leaves to a later one. */
  readonly departures: readonly ResourceChange[];
  /** The first creates, if there are departures. One of them may be the same object under another address. */
  readonly arrivals: readonly ResourceChange[];
  /** The changes whose old object has been deleted or set aside. */
  readonly gone = new Set<ResourceChange>();
  readonly #byAddress: ReadonlyMap<string, ResourceChange>;

  constructor(round: Round) {
    const { changes, held } = round.plan;
    const creates = changes.filter(({ action }) => action === "create");
    this.round = round;
    this.replacements = changes.filter(({ action }) => replaces(action));
    this.recreations = creates.filter((change) => createsAgain(change, round.state));
    this.deletes = changes.filter(isDeleteOfCurrent);
    this.departures = [...this.deletes, ...held.map(({ change }) => change).filter(isDeleteOfCurrent)];
    this.arrivals = this.departures.length > 0 ? creates.filter((change) => !createsAgain(change, round.state)) : [];
    const followed = [...this.replacements, ...this.recreations, ...this.deletes, ...this.arrivals];
    this.#byAddress = new Map(followed.map((change) => [formatInstance(change.address), change]));
  }

  /** Undefined for an operation that belongs to none of those changes. */
  changeOf({ action, address, deposed }: Intent): ResourceChange | undefined {
    const mayTakeAway = (action === "create" || action === "delete") && deposed === undefined;
    return mayTakeAway ? this.#byAddress.get(formatInstance(address)) : undefined;
  }

  finished(intent: Intent, edits: readonly StateEdit[]): void {
    const change = this.changeOf(intent);
    const result = intent.action === "create" ? "put" : "remove";
    if (change && change.action !== "create" && edits.some(({ kind }) => kind === result)) this.gone.add(change);
  }

  done(): Done {
    const renewals = new Set([...this.recreations, ...this.replacements.filter((change) => this.gone.has(change))]);
    return { round: this.round, renewals, hasDeleted: this.deletes.some((change) => this.gone.has(change)) };
  }
}
