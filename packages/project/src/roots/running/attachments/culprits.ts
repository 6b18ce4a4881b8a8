/** Who may bring an effect about. */
export interface Culprits<Suspect> {
  /** Set where there is just one. */
  readonly only: Suspect | undefined;
  /** False for a suspect that has been cleared. Any other has to be tried alone. */
  mayInclude(suspect: Suspect): boolean;
}

/** What the positions of an effect's culprits have in common. Each field has a bit for each binary digit. */
interface Pattern {
  /** The digits that are the same in all. */
  mask: number;
  /** Those of these that are one. */
  ones: number;
}

/**
 * Finds who brings about each effect, without trying every suspect: `effectsOf` takes long. For each binary digit of their
 * positions it tries the suspects that have a zero there, and then those that have a one. An effect that shows on one side
 * only, for every digit, has one culprit, whose position those sides spell.
 */
export async function culpritsOf<Suspect, Effect>(
  suspects: readonly Suspect[],
  effectsOf: (some: readonly Suspect[]) => Promise<Iterable<Effect>>,
): Promise<Map<Effect, Culprits<Suspect>>> {
  const digits = Math.max(suspects.length - 1, 0).toString(2).length;
  const patterns = new Map<Effect, Pattern>();
  const effectsAt = async (bit: number, side: number): Promise<Set<Effect>> => {
    const some = suspects.filter((_, position) => (position & bit) === side);
    return new Set(some.length > 0 ? await effectsOf(some) : []);
  };
  for (let bit = 1; bit < 2 ** digits; bit *= 2) {
    const [withZero, withOne] = [await effectsAt(bit, 0), await effectsAt(bit, bit)];
    for (const effect of new Set([...withZero, ...withOne])) {
      const pattern = patterns.get(effect) ?? { mask: 0, ones: 0 };
      patterns.set(effect, pattern);
      if (withZero.has(effect) && withOne.has(effect)) continue;
      pattern.mask |= bit;
      if (withOne.has(effect)) pattern.ones |= bit;
    }
  }
  const positions = new Map(suspects.map((suspect, position) => [suspect, position]));
  const spelled = ({ mask, ones }: Pattern): Culprits<Suspect> => ({
    only: mask === 2 ** digits - 1 ? suspects[ones] : undefined,
    mayInclude(suspect) {
      const position = positions.get(suspect);
      return position !== undefined && (position & mask) === ones;
    },
  });
  return new Map(Array.from(patterns, ([effect, pattern]) => [effect, spelled(pattern)]));
}
