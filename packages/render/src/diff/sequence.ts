/** Positions in the two sequences. An item that only one side has lacks the other position. */
export interface Match {
  readonly before?: number;
  readonly after?: number;
}

/** Past this many cells an exact answer would take quadratic time and memory. */
const MAX_TABLE = 1 << 18;

function exactCommon(a: readonly string[], b: readonly string[]): string[] {
  const row = b.length + 1;
  const table = new Uint16Array((a.length + 1) * row);
  const at = (i: number, j: number): number => table[i * row + j] ?? 0;
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      table[i * row + j] = a[i - 1] === b[j - 1] ? at(i - 1, j - 1) + 1 : Math.max(at(i - 1, j), at(i, j - 1));
    }
  }
  const common: string[] = [];
  for (let i = a.length, j = b.length; i > 0 && j > 0;) {
    const item = a[i - 1];
    if (item !== undefined && item === b[j - 1]) {
      common.push(item);
      i--;
      j--;
    } else if (at(i - 1, j) > at(i, j - 1)) i--;
    else j--;
  }
  return common.reverse();
}

/** For each item, its positions, with the first one last. */
export function positionsOf(items: readonly string[]): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  for (const [index, item] of Array.from(items.entries()).reverse()) {
    const known = positions.get(item);
    if (known) known.push(index);
    else positions.set(item, [index]);
  }
  return positions;
}

interface Chain {
  readonly item: string;
  readonly position: number;
  readonly previous: Chain | undefined;
}

/** Pairs the nth occurrences of each item, and keeps the longest run in order. Exact where no item repeats. */
function quickCommon(a: readonly string[], b: readonly string[]): string[] {
  const positions = positionsOf(b);
  const bestByLength: Chain[] = [];
  for (const item of a) {
    const position = positions.get(item)?.pop();
    if (position === undefined) continue;
    let low = 0;
    for (let high = bestByLength.length; low < high;) {
      const middle = (low + high) >> 1;
      if ((bestByLength[middle]?.position ?? 0) < position) low = middle + 1;
      else high = middle;
    }
    bestByLength[low] = { item, position, previous: low > 0 ? bestByLength[low - 1] : undefined };
  }
  const common: string[] = [];
  for (let link = bestByLength.at(-1); link; link = link.previous) common.push(link.item);
  return common.reverse();
}

function commonItems(a: readonly string[], b: readonly string[]): string[] {
  if (a.length * b.length <= MAX_TABLE) return exactCommon(a, b);
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const [restA, restB] = [a.slice(head, a.length - tail), b.slice(head, b.length - tail)];
  const middle = restA.length * restB.length <= MAX_TABLE ? exactCommon(restA, restB) : quickCommon(restA, restB);
  return a.slice(0, head).concat(middle, a.slice(a.length - tail));
}

/**
 * Lines two sequences up on what they have in common. Between two common items, the removed come before the added,
 * unless `related` says that one has turned into the other.
 */
export function align(
  a: readonly string[],
  b: readonly string[],
  related: (before: number, after: number) => boolean = () => false,
): Match[] {
  const matches: Match[] = [];
  let i = 0;
  let j = 0;
  const fillUpTo = (endA: number, endB: number): void => {
    while (i < endA) matches.push(j < endB && related(i, j) ? { before: i++, after: j++ } : { before: i++ });
    while (j < endB) matches.push({ after: j++ });
  };
  for (const item of commonItems(a, b)) {
    fillUpTo(a.indexOf(item, i), b.indexOf(item, j));
    matches.push({ before: i++, after: j++ });
  }
  fillUpTo(a.length, b.length);
  return matches;
}
