const MILLISECONDS: Readonly<Record<string, number>> = { ns: 1e-6, ms: 1, s: 1e3, m: 6e4, h: 36e5 };

/** Reads a duration such as `1m30s`, in milliseconds. Undefined for any other text. */
export function durationOf(text: string): number | undefined {
  if (text === "0") return 0;
  let [total, read] = [0, 0];
  for (const [term, amount, unit = ""] of text.matchAll(/(\d+(?:\.\d*)?|\.\d+)([numµμ]?s|m|h)/gy)) {
    // The units that the table lacks are the three spellings of a microsecond.
    total += Number(amount) * (MILLISECONDS[unit] ?? 1e-3);
    read += term.length;
  }
  return read > 0 && read === text.length ? total : undefined;
}
