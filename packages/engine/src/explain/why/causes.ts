import type { SourceRange } from "@swale/syntax";
import type { Replay } from "../../replay/replay.ts";
import { ChangeClues } from "../causes/change-clues.ts";
import { causeKey, Conclusions, type Clue } from "../causes/clue.ts";
import { cluesOfOutput } from "../causes/output-causes.ts";
import type { References } from "../references.ts";
import type { ExplainedCause, Link } from "./model.ts";
import type { Subject } from "./subjects.ts";

/** A way from a subject to a clue, held backwards, so that ways share their beginnings. */
interface Way {
  readonly clue: Clue;
  /** The last reference that was followed, if no link shows it yet. */
  readonly via: SourceRange | undefined;
  readonly trail: Trail | undefined;
}

interface Trail {
  readonly link: Link;
  readonly before: Trail | undefined;
}

/** Says where the change of a subject starts, and by which references it gets there. */
export class Causes {
  readonly #replay: Replay;
  readonly #references: References;
  readonly #clues: ChangeClues;
  readonly #conclusions: Conclusions;

  constructor(replay: Replay, references: References) {
    this.#replay = replay;
    this.#references = references;
    this.#clues = new ChangeClues(replay);
    this.#conclusions = new Conclusions(replay.plan.causes);
  }

  /** Each has a shortest chain. A cause that is the subject itself is left out where its reason says as much. */
  of(subject: Subject): ExplainedCause[] {
    const starts = this.#starts(subject);
    const found = new Map<string, ExplainedCause>();
    for (const start of starts) {
      const { certain } = this.#conclusions.of(start);
      const ways: Way[] = [{ clue: start, via: undefined, trail: undefined }];
      const visited = new Set([start]);
      for (const { clue, via, trail } of ways) {
        const { causes, leads } = this.#conclusions.of(clue);
        const [own] = leads.length === 0 ? causes : [];
        const isNews = trail !== undefined || own?.kind === "file" || own?.kind === "function";
        if (own && isNews && !found.has(causeKey(own)))
          found.set(causeKey(own), { ...own, certain, chain: chainOf(trail) });
        for (const lead of leads) {
          if (visited.has(lead.clue)) continue;
          visited.add(lead.clue);
          ways.push(this.#wayTo(lead.clue, lead.via ?? via, trail));
        }
      }
    }
    return [...found.values()];
  }

  #starts({ change, output }: Subject): Clue[] {
    if (this.#replay.plan.mode !== "normal") return [];
    if (change) return change.action === "no-op" ? [] : [this.#clues.change(change)];
    return output ? cluesOfOutput(this.#replay, this.#clues, output).map(({ clue }) => clue) : [];
  }

  #wayTo(clue: Clue, via: SourceRange | undefined, before: Trail | undefined): Way {
    if (clue.name === undefined) return { clue, via, trail: before };
    const reference = this.#references.textAt(via);
    const link: Link = { name: clue.name, kind: "value", cause: via ? "reference" : "implied", range: via, reference };
    return { clue, via: undefined, trail: { link, before } };
  }
}

function chainOf(trail: Trail | undefined): Link[] {
  const links: Link[] = [];
  for (let at = trail; at; at = at.before) links.push(at.link);
  return links.reverse();
}
