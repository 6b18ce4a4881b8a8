// A root and its readers have separate states, so no one write can record both a renewal and what it means for them. The
// readers first get a note for all that may follow, and the root's own state says with which object's end each note holds.
import { configResourceOf, formatConfigResource } from "@swale/addresses";
import type { ResourceChange } from "@swale/engine";
import type { OpenRoot } from "../run.ts";
import { Announcements, type Prospect } from "./announcements.ts";
import type { Consequence } from "./consequences.ts";
import { culpritsOf, type Culprits } from "./culprits.ts";
import { Predecessors } from "./predecessors.ts";
import type { Progress } from "./progress.ts";

/** Gives what would follow if a round made only these renewals. What follows from any delete is in every answer. */
export type Trial = (renewals: readonly ResourceChange[]) => Promise<Consequence[]>;

/** A consequence of a rename, with the deletes of the objects that its reader has been attached to. */
export interface Renamed {
  readonly consequence: Consequence;
  readonly note: string;
  readonly deletes: ReadonlySet<ResourceChange>;
}

/** By consequence, the replacements that may have it. */
type Suspects = Map<Consequence, Culprits<ResourceChange>>;

/** Finds what each renewal and each delete of one round means for the readers. Only one of its methods may run at a time. */
export class Announcer {
  readonly renamed: Renamed[] = [];
  readonly progress: Progress;
  readonly #trial: Trial;
  readonly #announcements: Announcements;
  /** What follows from any of several replacements, as for the reader of a set, until one of those is made. */
  readonly #shared: Suspects = new Map();
  /** By block, those of them that follow from several of its replacements. */
  readonly #sharedInBlock = new Map<string, Suspects>();
  /** The replacements that are known to have shared consequences, with those. */
  readonly #known = new Map<ResourceChange, readonly Consequence[]>();
  readonly #tried = new Set<ResourceChange>();

  constructor(open: OpenRoot, progress: Progress, trial: Trial) {
    this.progress = progress;
    this.#trial = trial;
    this.#announcements = new Announcements(open);
  }

  /** Whether `announceShared` may still have something to do. */
  get hasSharedConsequences(): boolean {
    return this.#shared.size > 0;
  }

  /** Call it before the first of the changes that `progress` follows. */
  async announce(): Promise<void> {
    const { replacements, recreations, deletes } = this.progress;
    const announcements = this.#announcements;
    const ofAnyChange = new Set(await this.#trial([]));
    const further = async (renewals: readonly ResourceChange[]): Promise<Consequence[]> =>
      renewals.length > 0 ? (await this.#trial(renewals)).filter((each) => !ofAnyChange.has(each)) : [];
    const common = ofAnyChange.size > 0 ? [announcements.name(ofAnyChange)] : [];
    const notesOf = new Map([...replacements, ...deletes].map((change) => [change, [...common]]));
    for (const [consequence, culprits] of await culpritsOf(replacements, further)) {
      const note = announcements.nameOf(consequence);
      if (culprits.only) notesOf.get(culprits.only)?.push(note);
      else this.#shared.set(consequence, culprits);
    }
    this.#findRenamed(await further(this.progress.arrivals));
    for (const { note, deletes: predecessors } of this.renamed)
      for (const change of predecessors) notesOf.set(change, [...(notesOf.get(change) ?? []), note]);
    const ofRecreations = (await further(recreations)).map((each) => announcements.nameOf(each));
    await announcements.open([
      ...Array.from(notesOf, ([{ address }, notes]) => ({ address, notes })),
      { address: undefined, notes: recreations.length > 0 ? [...common, ...ofRecreations] : [] },
    ]);
  }

  /**
   * Call it before each of those changes. It finds out whether the change has a shared consequence: first among the
   * replacements of its block, and then alone. The first that has one, and is made, spares all later ones that search.
   */
  async announceShared(change: ResourceChange): Promise<void> {
    for (const [known, consequences] of this.#known) {
      if (!this.progress.gone.has(known)) continue;
      for (const consequence of consequences) this.#shared.delete(consequence);
      this.#known.delete(known);
    }
    const isSuspect = (suspects: Suspects): boolean =>
      [...suspects].some(([consequence, culprits]) => this.#shared.has(consequence) && culprits.mayInclude(change));
    if (this.#tried.has(change) || !isSuspect(this.#shared)) return;
    this.#tried.add(change);
    if (isSuspect(await this.#sharedIn(blockNameOf(change))))
      await this.#add(new Map([[change, await this.#sharedBy([change])]]));
  }

  /** Announces the shared consequences that only one replacement of a block has, and gives those that several have. */
  async #sharedIn(block: string): Promise<Suspects> {
    const known = this.#sharedInBlock.get(block);
    if (known) return known;
    const several: Suspects = new Map();
    const found = new Map<ResourceChange, Consequence[]>();
    const replacements = this.progress.replacements.filter((change) => blockNameOf(change) === block);
    for (const [consequence, culprits] of await culpritsOf(replacements, (some) => this.#sharedBy(some))) {
      const { only } = culprits;
      if (!only) several.set(consequence, culprits);
      else if (found.has(only)) found.get(only)?.push(consequence);
      else found.set(only, [consequence]);
    }
    this.#sharedInBlock.set(block, several);
    await this.#add(found);
    return several;
  }

  async #sharedBy(replacements: readonly ResourceChange[]): Promise<Consequence[]> {
    return (await this.#trial(replacements)).filter((each) => this.#shared.has(each));
  }

  #add(found: ReadonlyMap<ResourceChange, readonly Consequence[]>): Promise<void> {
    const prospects: Prospect[] = [];
    for (const [change, consequences] of found) {
      this.#known.set(change, consequences);
      prospects.push({ address: change.address, notes: consequences.map((each) => this.#announcements.nameOf(each)) });
    }
    return this.#announcements.add(prospects);
  }

  #findRenamed(ofArrivals: readonly Consequence[]): void {
    if (ofArrivals.length === 0) return;
    const predecessors = new Predecessors(this.progress.departures, this.progress.round.plan.changes);
    // The consequences come root by root, so what is attached to a reader's object comes after that object.
    for (const reader of new Set(ofArrivals.map((each) => each.reader))) {
      const found = ofArrivals.flatMap((consequence) => {
        if (consequence.reader !== reader || consequence.kind !== "attached") return [];
        const deletes = predecessors.of(consequence.change);
        return deletes.size > 0 ? { consequence, deletes, note: this.#announcements.nameOf(consequence) } : [];
      });
      for (const renamed of found) {
        predecessors.add(renamed.consequence.change, renamed.deletes);
        this.renamed.push(renamed);
      }
    }
  }
}

function blockNameOf({ address }: ResourceChange): string {
  return formatConfigResource(configResourceOf(address));
}
