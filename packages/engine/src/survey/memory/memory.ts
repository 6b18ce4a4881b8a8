// A survey need not look again for mistakes in a declaration that had none, while nothing that it rests on has changed.
// That holds in two cases:
//
// - It is *untouched*: its text and that of all it waits for are the same, and so are the inputs of the survey. Neither
//   validation nor evaluation starts it, and it is computed only if something reads it.
// - It is a *valid* resource. Validation knows no inputs, so all that it sees of a variable, a resource or an output is the
//   type. The resource stays valid while its text, those types and the locals that it reads stay the same.
import type { SourceRange } from "@swale/syntax";
import type { SurveyInputs, Premises } from "./premises.ts";

/** What a survey has learnt of one declaration. One that has read a file has none. */
export interface Lesson {
  readonly text: SourceRange;
  /** What its text was bound to. Undefined where it must be examined again, with all that waits for it. */
  readonly bindings: Premises | undefined;
  /** What validation saw from a local or a resource. Undefined for a resource in which it found a mistake. */
  readonly types: Premises | undefined;
  readonly hasMistake: boolean;
}

/** All that one survey leaves for the next. */
export interface Lessons {
  /** By the path of the module, and then by the name in it. */
  readonly byModule: ReadonlyMap<string, ReadonlyMap<string, Lesson>>;
  readonly inputs: SurveyInputs;
  /** The repeated blocks have at most this many instances together. */
  readonly instances: number;
  /** False if a mistake stood in no declaration, as in a variable file. Any of them may then be its cause. */
  readonly isEveryMistakePlaced: boolean;
}

/** Shared by the surveys of one root module, so that an edit does not have every declaration examined again. */
export class SurveyMemory {
  lessons: Lessons | undefined;
}
