import type { Module } from "@swale/config";
import type { Diagnostic, SourceRange } from "@swale/syntax";
import type { Subject, Vertex } from "../../static/vertex.ts";
import type { Node } from "../../walk/trace.ts";
import type { Context } from "../../walk/walk.ts";
import { MAX_CHECKED, MAX_CHECKED_OF_BLOCK } from "../start.ts";
import type { Lessons, Lesson } from "./memory.ts";
import { bindingsOf, homeOf, isPlain, nameOf, typesSeenFrom, writtenFor } from "./premises.ts";
import { sameInputs, samePremises, sameText, type SurveyInputs } from "./premises.ts";

/** Each declaration is compared with each diagnostic, so nothing is learnt from a survey that has found more. */
const MAX_DIAGNOSTICS = 200;

/** What a survey has done and found. */
export interface Examination {
  /** The cells of both walks. */
  readonly cells: readonly Node[];
  readonly ofValidation: readonly Diagnostic[];
  readonly ofEvaluation: readonly Diagnostic[];
  /** The number of instances in the repeated blocks that it has expanded. */
  readonly instances: number;
}

/** A declaration's lesson in case nothing is found in it, and where that is to be kept. */
interface Candidate {
  readonly vertex: Vertex;
  readonly name: string;
  readonly lesson: Lesson;
  readonly ofModule: Map<string, Lesson>;
}

interface ModuleLessons {
  readonly earlier: ReadonlyMap<string, Lesson> | undefined;
  readonly next: Map<string, Lesson>;
}

function isAbout({ subject: place }: Diagnostic, subject: Subject, text: SourceRange): boolean {
  const header = "call" in subject ? subject.call.range : subject.range;
  return place?.file.name === text.file.name && place.start <= text.end && header.start <= place.end;
}

/**
 * Whether a mistake in a declaration may be found only when something that waits for it is evaluated. A module's variable
 * finds the mistakes in its argument. A provider, and an instance past the limit, are evaluated only if they are read.
 */
function mayBeFoundByOthers(subject: Subject, instances: number): boolean {
  return "call" in subject || subject.kind === "provider" || instances > MAX_CHECKED_OF_BLOCK;
}

/** Tells which declarations of a configuration need no second look, and learns the same of the others. */
export class Recollection {
  /** Neither validation nor evaluation can find anything in these. */
  readonly untouched = new Set<Subject>();
  /** Validation gives these locals the values that it gave them before, and can find nothing in these resources. */
  readonly validatedAlike = new Set<Subject>();
  readonly #context: Context;
  readonly #inputs: SurveyInputs;
  /** These evaluate as before, and may have mistakes. */
  readonly #unchanged = new Set<Vertex>();
  readonly #candidates: Candidate[] = [];
  readonly #byModule = new Map<string, Map<string, Lesson>>();
  readonly #keepsValues: boolean;
  /** The repeated blocks that are untouched have at most this many instances together. */
  readonly #instances: number;

  /** The configuration must have no cycle, since finding one takes the evaluation of all that is in it. */
  constructor(context: Context, inputs: SurveyInputs, lessons: Lessons | undefined) {
    this.#context = context;
    this.#inputs = inputs;
    // Near the limit on checked instances, an edit may well go past it, and all would then be done twice.
    this.#keepsValues =
      lessons !== undefined &&
      lessons.isEveryMistakePlaced &&
      lessons.instances <= MAX_CHECKED / 2 &&
      sameInputs(lessons.inputs, inputs);
    this.#instances = lessons && this.#keepsValues ? lessons.instances : 0;
    const modules = new Map<Module, ModuleLessons>();
    for (const module of context.configuration.modules.filter(isPlain)) {
      const path = module.path.join(".");
      const next = new Map<string, Lesson>();
      this.#byModule.set(path, next);
      modules.set(module, { earlier: lessons?.byModule.get(path), next });
    }
    // A component comes after all that it waits for.
    for (const { members } of context.graph.components) {
      for (const vertex of members) {
        const ofHome = modules.get(homeOf(vertex));
        if (ofHome) this.#compare(vertex, ofHome);
      }
    }
  }

  /**
   * Whether the survey may have found something else if it had left nothing out. A failed cell stops all that reads it,
   * and past the limit the order of evaluation decides which instances are checked.
   */
  mayHaveMisled({ cells, instances }: Examination): boolean {
    if (this.untouched.size === 0 && this.validatedAlike.size === 0) return false;
    return hasFailure(cells) || (this.untouched.size > 0 && this.#instances + instances > MAX_CHECKED);
  }

  learn({ cells, ofValidation, ofEvaluation, instances }: Examination): Lessons | undefined {
    const found = [...ofValidation, ...ofEvaluation];
    if (hasFailure(cells) || found.length > MAX_DIAGNOSTICS) return undefined;
    // A volatile cell may have read a file, which can change while no text does.
    const volatile = new Set(cells.filter(({ label }) => label.volatile).map(({ label }) => label.vertex));
    const unplaced = new Set(found);
    for (const { vertex, name, lesson, ofModule } of this.#candidates) {
      const { subject } = vertex;
      const own = found.filter((each) => isAbout(each, subject, lesson.text));
      for (const each of own) unplaced.delete(each);
      if (volatile.has(vertex)) continue;
      const isInvalid = subject.kind === "resource" && own.some((each) => ofValidation.includes(each));
      const types = isInvalid ? undefined : lesson.types;
      const bindings = mayBeFoundByOthers(subject, instances) ? undefined : lesson.bindings;
      ofModule.set(name, own.length === 0 ? lesson : { text: lesson.text, bindings, types, hasMistake: true });
    }
    if (ofValidation.some(({ subject }) => !subject)) return undefined;
    return {
      byModule: this.#byModule,
      inputs: this.#inputs,
      instances: this.#instances + instances,
      isEveryMistakePlaced: unplaced.size === 0,
    };
  }

  #compare(vertex: Vertex, { earlier, next }: ModuleLessons): void {
    const { subject, edges, references } = vertex;
    const name = nameOf(subject);
    const text = writtenFor(subject);
    const known = earlier?.get(name);
    const before = known && sameText(known.text, text) ? known : undefined;
    const bindings = bindingsOf(this.#context, vertex);
    const isUnchanged =
      this.#keepsValues && samePremises(bindings, before?.bindings) && edges.every((edge) => this.#unchanged.has(edge));
    if (isUnchanged) this.#unchanged.add(vertex);
    if (isUnchanged && !before?.hasMistake) this.untouched.add(subject);
    const types = (isUnchanged && before?.types) || typesSeenFrom(this.#context, vertex);
    const isAlike =
      samePremises(types, before?.types) &&
      (isUnchanged || references.every((each) => each.kind !== "local" || this.validatedAlike.has(each.local)));
    if (isAlike) this.validatedAlike.add(subject);
    this.#candidates.push({ vertex, name, lesson: { text, bindings, types, hasMistake: false }, ofModule: next });
  }
}

function hasFailure(cells: readonly Node[]): boolean {
  return cells.some(({ status }) => status === "failed");
}
