import { reachable } from "@swale/graph";
import { warning, type Diagnostic } from "@swale/syntax";
import { deepMarks, EPHEMERAL, isValue, isWhollyKnown } from "@swale/values";
import { decidingArguments } from "../../model/plan.ts";
import { unknownAttributes } from "../../objects/unknown-parts.ts";
import type { Replay } from "../../replay/replay.ts";
import { blockOf } from "../../static/lookup.ts";
import type { Vertex } from "../../static/vertex.ts";
import { append } from "../../support/collections.ts";
import { References } from "../references.ts";
import { isOperation, isTask } from "../steps.ts";
import { Causes } from "./causes.ts";
import { explainDeferral, outlookOf } from "./deferrals.ts";
import type { Answered, Connection, Explanation, UnknownValue } from "./model.ts";
import { blockNameOf, notFound, Pattern } from "./names.ts";
import { OriginSearch } from "./origins.ts";
import { Reasons } from "./reasons.ts";
import { matching, subjectsOf, type Subject } from "./subjects.ts";
import { stopsOf, stopsOfOrder, Waits, type Stop } from "./waits.ts";

/** Up to this many instances are explained one by one. Of more, one stands for all that are like it. */
const MAX_SEPARATE = 4;

const isOperationStop = ({ kind }: Stop): boolean => isTask(kind);
const isInstanceStop = ({ kind }: Stop): boolean => kind !== "join" && kind !== "value";

/** Answers questions about one plan. What an operation waits for comes from the plan's order, which apply follows. */
export class Explainer {
  readonly #replay: Replay;
  readonly #references: References;
  readonly #reasons: Reasons;
  readonly #causes: Causes;
  readonly #subjects: readonly Subject[];
  readonly #order: Waits;
  readonly #cells: Waits;
  /** The instances that have nothing to do, but wait for something that has. */
  readonly #waiting: ReadonlySet<string>;

  constructor(replay: Replay) {
    const { steps } = replay.plan.order;
    this.#replay = replay;
    this.#references = new References(replay.walk);
    this.#reasons = new Reasons(replay);
    this.#causes = new Causes(replay, this.#references);
    this.#subjects = subjectsOf(replay);
    this.#order = new Waits(stopsOfOrder(replay.plan), this.#references);
    this.#cells = new Waits(stopsOf(replay), this.#references);
    this.#waiting = new Set(steps.flatMap(({ kind, name }) => (kind === "unchanged" ? [name] : [])));
  }

  async explain(address: string): Promise<Answered<Explanation[]>> {
    const { found, diagnostics } = this.#find(address);
    if (found.length === 0) return { answer: undefined, diagnostics };
    const groups = new Map<string, Subject[]>();
    for (const subject of found)
      append(groups, found.length > MAX_SEPARATE ? this.#likeness(subject) : subject.name, subject);
    const answer: Explanation[] = [];
    for (const [first, ...others] of groups.values()) if (first) answer.push(await this.#explain(first, others));
    return { answer, diagnostics: this.#gaps() };
  }

  connect(from: string, to: string): Answered<Connection> {
    const [first, second] = [this.#find(from), this.#find(to)];
    const diagnostics = [...first.diagnostics, ...second.diagnostics];
    if (diagnostics.length > 0) return { answer: undefined, diagnostics };
    const answer = { from: first.text, to: second.text, ...this.#relate(first.found, second.found) };
    return { answer, diagnostics: this.#gaps() };
  }

  #find(address: string): { text: string; found: Subject[]; diagnostics: Diagnostic[] } {
    const pattern = new Pattern(address);
    const found = matching(this.#subjects, pattern);
    if (found.length > 0) return { text: pattern.text, found, diagnostics: [] };
    return {
      text: pattern.text,
      found,
      diagnostics: [
        notFound(
          pattern,
          this.#subjects.map(({ identity }) => identity),
        ),
      ],
    };
  }

  #gaps(): Diagnostic[] {
    const failure = this.#replay.walk.report.sorted().find(({ severity }) => severity === "error");
    if (!failure) return [];
    const detail = `This no longer evaluates as it did for the plan (${failure.summary}), perhaps because a file has changed. The operations' waits are still exact.`;
    return [warning("The explanation may lack unknown values and references", detail, failure.subject)];
  }

  #likeness(subject: Subject): string {
    const changed = this.#reasons.attributes(subject).map(({ name }) => name);
    const action = (subject.change ?? subject.output)?.action;
    const outlook = outlookOf(subject);
    return [
      blockNameOf(subject.identity),
      action,
      outlook?.fate,
      outlook?.action,
      this.#reasons.reason(subject),
      !subject.held,
      subject.change?.condition ? "conditional" : subject.change?.outright,
      ...changed,
    ].join(" ");
  }

  async #explain(subject: Subject, others: readonly Subject[]): Promise<Explanation> {
    const { name, change, output, cell } = subject;
    const declared = subject.actionBlock ?? this.#reasons.traceOf(subject)?.vertex?.subject;
    const block = change && blockOf(this.#replay.walk.context.configuration.root, change.address);
    const steps = subject.steps.map((index) => ({
      kind: this.#order.stops[index]?.kind ?? "value",
      waits: this.#order.nearest(index, isOperationStop),
    }));
    if (change?.action === "create-then-delete") steps.reverse();
    const reason = this.#reasons.reason(subject);
    if (reason === "deferred" && cell !== undefined)
      steps.push({
        kind: "deferred",
        waits: this.#cells.nearest(cell, (stop) => isOperationStop(stop) || stop.kind === "deferred"),
      });
    const changed = change && decidingArguments(change);
    const isSettled = (stop: Stop): boolean => stop.kind === "unchanged" && !this.#waiting.has(stop.name);
    const settled = cell === undefined ? [] : this.#cells.nearest(cell, isInstanceStop, isSettled);
    return {
      name,
      alike: others.map((other) => other.name),
      range: declared ? ("call" in declared ? declared.call : declared).range : block?.range,
      action: (change ?? output)?.action,
      reason,
      onlyIf: changed && { changed, followsAnother: change?.condition?.followsAnother === true },
      outright: change?.outright,
      attributes: this.#reasons.attributes(subject),
      influences: await this.#reasons.influences(subject),
      causes: this.#causes.of(subject),
      steps,
      settled,
      unknowns: reason === "deferred" ? [] : await this.#unknowns(subject),
      deferral: await explainDeferral(this.#replay, this.#references, this.#cells, subject),
      outlook: outlookOf(subject),
    };
  }

  async #unknowns(subject: Subject): Promise<UnknownValue[]> {
    const node = this.#replay.walk.nodes[subject.cell ?? -1];
    if (!node || (subject.kind !== "instance" && subject.kind !== "value")) return [];
    const attributes = subject.kind === "value" ? [undefined] : unknownAttributes(subject.change?.after);
    const unknowns: UnknownValue[] = [];
    for (const attribute of attributes) {
      const origins = await new OriginSearch(this.#replay, this.#references).ofCell(node, attribute ? [attribute] : []);
      if (origins.length > 0 || attribute || isUnknown(node.value)) unknowns.push({ attribute, origins });
    }
    return unknowns;
  }

  #relate(from: readonly Subject[], to: readonly Subject[]): Pick<Connection, "verdict" | "chain"> {
    const search = (waits: Waits, starts: number[], ends: number[]): Connection["chain"] => {
      const wanted = new Set(ends);
      return waits.between(starts, (index) => wanted.has(index));
    };
    const stepsOf = (subjects: readonly Subject[]): number[] => subjects.flatMap(({ steps }) => steps);
    const cellsOf = (subjects: readonly Subject[]): number[] => subjects.flatMap(({ cell }) => cell ?? []);

    const ordered = search(this.#order, stepsOf(from), stepsOf(to));
    if (ordered) return { verdict: "waits", chain: ordered };
    const referred = search(this.#cells, cellsOf(from), cellsOf(to));
    const end = referred?.links.at(-1);
    if (referred && end && !(isOperation(referred.start.kind) && isOperation(end.kind)))
      return {
        verdict: referred.start.kind === "deferred" && end.kind !== "unchanged" ? "waits" : "refers",
        chain: referred,
      };
    const reversed = search(this.#order, stepsOf(to), stepsOf(from));
    if (reversed) return { verdict: "reverse", chain: reversed };

    const verticesOf = (subjects: readonly Subject[]): Vertex[] =>
      subjects.flatMap((each) => this.#reasons.traceOf(each)?.vertex ?? []);
    const reached = reachable(new Set(verticesOf(from).flatMap(({ edges }) => edges)), ({ edges }) => edges);
    return { verdict: verticesOf(to).some((vertex) => reached.has(vertex)) ? "narrowed" : "none", chain: undefined };
  }
}

/** A replay has no ephemeral value, though the plan may have had. */
function isUnknown(value: unknown): boolean {
  return isValue(value) && !isWhollyKnown(value) && !(deepMarks(value) & EPHEMERAL);
}
