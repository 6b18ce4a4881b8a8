import { formatInstance } from "@swale/addresses";
import type { ResourceChange } from "@swale/engine";
import type { Intent, StateEdit } from "@swale/state";
import type { Round } from "../outlook.ts";
import type { Done } from "./consequences.ts";
import { isDeleteOfCurrent, turnoversOf, type Turnover } from "./turnovers.ts";

/** How far one round of a root has come with its turnovers. */
export class Progress {
  readonly round: Round;
  readonly turnovers: readonly Turnover[];
  readonly deletes: readonly ResourceChange[];
  readonly #byAddress = new Map<string, Turnover>();
  /** The addresses whose current object has been deleted or set aside, or which have got their first. */
  readonly #changed = new Set<string>();

  constructor(round: Round) {
    this.round = round;
    this.turnovers = turnoversOf(round);
    this.deletes = round.plan.changes.filter(isDeleteOfCurrent);
    for (const turnover of this.turnovers)
      for (const { address } of turnover.changes) this.#byAddress.set(formatInstance(address), turnover);
  }

  /** Undefined for an operation that takes no object away, and takes the place of none. */
  turnoverOf({ action, address, deposed }: Intent): Turnover | undefined {
    const mayTakeAway = (action === "create" || action === "delete") && deposed === undefined;
    return mayTakeAway ? this.#byAddress.get(formatInstance(address)) : undefined;
  }

  finished(intent: Intent, edits: readonly StateEdit[]): void {
    const result = intent.action === "create" ? "put" : "remove";
    if (this.turnoverOf(intent) && edits.some(({ kind }) => kind === result))
      this.#changed.add(formatInstance(intent.address));
  }

  /** Whether all the old objects of a turnover are gone. */
  isGone({ old }: Turnover): boolean {
    return old.every((address) => this.#changed.has(formatInstance(address)));
  }

  /** Whether a new object has been created under another address than that of an old one, which is still there. */
  hasOldBesideNew(): boolean {
    return this.turnovers.some((each) => !this.isGone(each) && each.renewals.some((change) => this.#isMade(change)));
  }

  /** A renewal counts once its old objects are gone. */
  done(): Done {
    const renewals = new Set(this.turnovers.flatMap((each) => (this.isGone(each) ? each.renewals : [])));
    return { round: this.round, renewals, hasDeleted: this.deletes.some((change) => this.#isMade(change)) };
  }

  #isMade({ address }: ResourceChange): boolean {
    return this.#changed.has(formatInstance(address));
  }
}
