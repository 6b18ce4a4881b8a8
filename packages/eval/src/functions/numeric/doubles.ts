// `Math.log` and `Math.pow` differ from the peers in the last digit, and a digit is enough to plan a change.
// These take the same published methods as Go on x86-64, in the same order of operations.
import { type Num, numbers } from "@swale/values";

/** x = fraction × 2^exponent, with the fraction in [0.5, 1). */
function split(x: number): [fraction: number, exponent: number] {
  let exponent = Math.floor(Math.log2(Math.abs(x))) + 1;
  if (Math.abs(scale(x, -exponent)) < 0.5) exponent--;
  return [scale(x, -exponent), exponent];
}

/** x × 2^exponent, in two steps because the power alone may not fit in a double. */
function scale(x: number, exponent: number): number {
  const half = Math.trunc(exponent / 2);
  return x * 2 ** half * 2 ** (exponent - half);
}

/** a × b + c with one rounding. */
function fused(a: number, b: number, c: number): number {
  const exact = (x: number): Num => numbers.fromDouble(x, 512);
  const product = numbers.multiply(exact(a), exact(b));
  const sum = product && numbers.add(product, exact(c));
  return sum ? numbers.toDouble(sum) : NaN;
}

/** By the series for log((1 + s) / (1 - s)), with the minimax coefficients of Sun's fdlibm. */
export function naturalLog(x: number): number {
  if (!(x > 0 && x < Infinity)) return Math.log(x);
  const [fraction, exponent] = split(x);
  const [f, k] = fraction < Math.SQRT1_2 ? [2 * fraction - 1, exponent - 1] : [fraction - 1, exponent];
  const s = f / (2 + f);
  const fourth = s * s * (s * s);
  const series = (...terms: number[]): number => terms.reduceRight((sum, term) => term + fourth * sum);
  const odd = series(0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586);
  const even = series(0.3999999999940942, 0.22222198432149784, 0.15313837699209373);
  const halfSquare = 0.5 * f * f;
  const tail = s * (halfSquare + (s * s * odd + fourth * even));
  return k * 0.6931471803691238 - (halfSquare - (tail + k * 1.9082149292705877e-10) - f);
}

/** By Shibata's method: a Taylor series for e^r - 1 at a sixteenth of the reduced argument, doubled four times. */
function exponential(x: number): number {
  // Adding 1.5 × 2^52 rounds ties to even, which `Math.round` does not.
  const k = x * Math.LOG2E + 1.5 * 2 ** 52 - 1.5 * 2 ** 52;
  const r = fused(-k, 2.8235290563031577e-13, fused(-k, 0.693147180559663, x)) / 16;
  let less1 = r * [40320, 5040, 720, 120, 24, 6, 2, 1].reduce((sum, factorial) => fused(sum, r, 1 / factorial), 0);
  for (let i = 0; i < 3; i++) less1 *= less1 + 2;
  return scale(fused(less1, less1 + 2, 1), k);
}

/** The fraction of `y` goes through the logarithm, and its whole part through repeated squaring. */
export function power(x: number, y: number): number {
  if (x === 1 || (x === -1 && Math.abs(y) === Infinity)) return 1;
  if (x === 0 || !Number.isFinite(x) || Math.abs(y) >= 2 ** 63 || (x < 0 && !Number.isInteger(y))) return x ** y;
  if (Math.abs(y) === 0.5) return y > 0 ? Math.sqrt(x) : 1 / Math.sqrt(x);
  const whole = Math.trunc(Math.abs(y)) + (Math.abs(y) % 1 > 0.5 ? 1 : 0);
  let result = whole === Math.abs(y) ? 1 : exponential((Math.abs(y) - whole) * naturalLog(x));
  let resultExponent = 0;
  let [square, squareExponent] = split(x);
  for (let left = whole; left > 0; left = Math.floor(left / 2)) {
    if (Math.abs(squareExponent) > 4096) return x ** y;
    if (left % 2 === 1) {
      result *= square;
      resultExponent += squareExponent;
    }
    const [fraction, exponent] = split(square * square);
    square = fraction;
    squareExponent = 2 * squareExponent + exponent;
  }
  return y < 0 ? scale(1 / result, -resultExponent) : scale(result, resultExponent);
}
