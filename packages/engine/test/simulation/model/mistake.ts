/** The program selects an instance that is not there, or has a true cycle. */
export class Mistake extends Error {
  /** Takes the nearest cause out of the program. */
  mend: (() => void) | undefined;
}

export function blaming<T>(mend: () => void, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Mistake) error.mend ??= mend;
    throw error;
  }
}
