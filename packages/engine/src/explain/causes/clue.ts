import { stronglyConnected } from "@swale/graph";
import type { SourceRange } from "@swale/syntax";
import { compareStrings } from "@swale/values";
import type { CauseGroup, RootCause } from "../../model/causes.ts";
import { entry } from "../../support/collections.ts";

/** How strongly something is tied to a change. Of several explanations of one value, only the strongest stand. */
export const Evidence = {
  /** Nothing else accounts for the change. */
  lastResort: 0,
  /** It is an input or a constant, which may have been edited. */
  possible: 1,
  /** The plan has seen it change. */
  seen: 2,
} as const;
export type Evidence = (typeof Evidence)[keyof typeof Evidence];

/** A way from one clue to the next. `via` is the reference that leads there. */
export interface Lead {
  readonly clue: Clue;
  readonly via?: SourceRange | undefined;
}

/** What a clue comes to, when it is looked into. */
export interface Finding {
  readonly leads?: readonly Lead[] | undefined;
  /** The root cause that it is itself, unless a lead gives one with at least as much evidence. */
  readonly own?: RootCause | undefined;
  /** For `own`. By default it is possible where the leads reach no reference, and else the last resort. */
  readonly evidence?: Evidence | undefined;
  /** Whether the plan has seen this change, whatever the cause is. */
  readonly isSeen?: boolean | undefined;
  /** Whether each lead is a change of its own, rather than one of several explanations. */
  readonly needsEveryLead?: boolean | undefined;
  /** Whether it has more root causes than its leads give. */
  readonly partial?: boolean | undefined;
}

/** One question of a search for causes, such as "why has this part of this local changed?". It is answered once. */
export class Clue {
  /** The variable, local, output, attribute or repetition that it is about, where a chain shows it. */
  readonly name: string | undefined;
  readonly #find: () => Finding;
  #finding: Finding | undefined;

  constructor(name: string | undefined, find: () => Finding) {
    this.name = name;
    this.#find = find;
  }

  get finding(): Finding {
    return (this.#finding ??= this.#find());
  }
}

/** A clue that is a root cause and nothing else. */
export function endAt(own: RootCause, evidence: Evidence): Clue {
  return new Clue(undefined, () => ({ own, evidence }));
}

/** Makes each clue once. A clue is known by what it is about and a text that says which question is asked of that. */
export class Clues {
  readonly #made = new Map<object, Map<string, Clue>>();

  about(subject: object, question: string, name: string | undefined, find: () => Finding): Clue {
    return entry(
      entry(this.#made, subject, () => new Map<string, Clue>()),
      question,
      () => new Clue(name, find),
    );
  }
}

/** What a clue and all behind it amount to. */
export interface Conclusion {
  /** Sorted by name. Empty where nothing is found to have changed. */
  readonly causes: readonly RootCause[];
  /** Whether there are more root causes than `causes` has room for. */
  readonly partial: boolean;
  /** Whether each of them has a part, rather than at least one. */
  readonly certain: boolean;
  readonly evidence: Evidence;
  /** The leads that the causes were found by. Empty where the clue is the root cause itself. */
  readonly leads: readonly Lead[];
  /** Whether it has a name, or leads to a clue that has one. */
  readonly refers: boolean;
}

/** A clue keeps no more root causes than this, so that a search stays linear however many meet in one value. */
const MAX_CAUSES = 8;

export function causeKey({ kind, name, root }: RootCause): string {
  return root === undefined ? `${name} ${kind}` : `${name} ${kind} in ${root}`;
}

/** Concludes on clues, each after those that it leads to. A lead that closes a cycle is passed over. */
export class Conclusions {
  readonly #known = new Map<Clue, Conclusion>();
  readonly #established: ReadonlySet<string>;

  /** A variable that is certain for one of these groups has changed, and so counts as seen wherever it is met. */
  constructor(groups: readonly CauseGroup[] = []) {
    this.#established = new Set(groups.flatMap(({ causes, certain }) => (certain ? causes.map(causeKey) : [])));
  }

  of(clue: Clue): Conclusion {
    const open = ({ finding }: Clue): Clue[] =>
      (finding.leads ?? []).flatMap((lead) => (this.#known.has(lead.clue) ? [] : [lead.clue]));
    if (!this.#known.has(clue))
      for (const each of stronglyConnected([clue], open).flatMap((members) => members.toReversed()))
        this.#known.set(each, this.#conclude(each));
    return entry(this.#known, clue, () => this.#conclude(clue));
  }

  #isEstablished(cause: RootCause): boolean {
    return cause.kind === "variable" && this.#established.has(causeKey(cause));
  }

  #conclude({ name, finding }: Clue): Conclusion {
    const { own, isSeen, needsEveryLead, partial = false } = finding;
    const followed = (finding.leads ?? []).flatMap((lead) => {
      const found = this.#known.get(lead.clue);
      return found ? [{ lead, found }] : [];
    });
    const leadsRefer = followed.some(({ found }) => found.refers);
    const refers = leadsRefer || name !== undefined;
    const fruitful = followed.filter(({ found }) => found.causes.length > 0);
    const best = fruitful.reduce<Evidence>(
      (most, { found }) => (found.evidence > most ? found.evidence : most),
      Evidence.lastResort,
    );
    const ownEvidence = finding.evidence ?? (leadsRefer ? Evidence.lastResort : Evidence.possible);
    if (own && (fruitful.length === 0 || ownEvidence > best))
      return {
        causes: [own],
        partial: false,
        certain: true,
        evidence: isSeen || this.#isEstablished(own) ? Evidence.seen : ownEvidence,
        leads: [],
        refers,
      };

    const kept = fruitful.filter(({ found }) => needsEveryLead || found.evidence === best);
    const all = new Map(kept.flatMap(({ found }) => found.causes.map((cause) => [causeKey(cause), cause] as const)));
    const causes = [...all].sort(([a], [b]) => compareStrings(a, b)).map(([, cause]) => cause);
    const areAllReal = needsEveryLead || best === Evidence.seen || causes.length === 1;
    return {
      causes: causes.slice(0, MAX_CAUSES),
      partial: partial || causes.length > MAX_CAUSES || kept.some(({ found }) => found.partial),
      certain: areAllReal && kept.every(({ found }) => found.certain),
      evidence: isSeen ? Evidence.seen : best,
      leads: kept.map(({ lead }) => lead),
      refers,
    };
  }
}
