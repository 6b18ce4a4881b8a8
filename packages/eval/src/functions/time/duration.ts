import { quote } from "@swale/values";
import { FunctionError } from "../definition.ts";

const NANOSECONDS: Readonly<Record<string, number>> = {
  ns: 1,
  us: 1e3,
  "\u00b5s": 1e3,
  "\u03bcs": 1e3,
  ms: 1e6,
  s: 1e9,
  m: 6e10,
  h: 3.6e12,
};

/** Reads the argument at `position`, such as `-1h30m` or `1.5s`, as nanoseconds. */
export function parseDuration(text: string, position: number): bigint {
  const terms = text.replace(/^[-+]/, "");
  if (terms === "0") return 0n;
  const term = /(?=\.?\d)(\d*)(?:\.(\d*))?(ns|[u\u00b5\u03bcm]s|[smh])/y;
  const negative = text.startsWith("-");
  let total = 0n;
  do {
    const [found, whole = "", fraction = "", unit = ""] = term.exec(terms) ?? [];
    if (found === undefined) {
      const form = 'numbers with the units ns, us, ms, s, m or h, such as "1h30m"';
      throw new FunctionError(`${quote(text)} is not a duration: write ${form}`, position);
    }
    const scale = NANOSECONDS[unit] ?? 1;
    const digits = fraction.slice(0, 18);
    // The peers take the fraction through a double. Twenty digits before it are already too many.
    total += BigInt(whole.replace(/^0+/, "").slice(0, 20)) * BigInt(scale);
    total += BigInt(Math.trunc(Number(digits) * (scale / Number(`1e${digits.length}`))));
  } while (term.lastIndex < terms.length);
  if (total > 2n ** 63n - (negative ? 0n : 1n)) throw new FunctionError("a duration may be at most 2562047h", position);
  return negative ? -total : total;
}
