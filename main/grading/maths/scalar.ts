import { deriveSeed } from "../../debate/seed";

type Complex = readonly [re: number, im: number];
/** The denominator is positive, and 1 for a whole number; other fractions are not reduced. */
type Fraction = readonly [top: bigint, bottom: bigint];

/** A number or an expression, known by its value at a few fixed points, and exactly if it is a rational number. */
export interface Scalar {
  samples: readonly Complex[];
  exact: Fraction | null;
  constant: boolean;
}

/** Thrown for anything that is not maths we can value. Such an answer is compared as text. */
export const UNREADABLE = Symbol("unreadable");

/** Null where `read` meets something unreadable. */
export function attempt<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error === UNREADABLE) return null;
    throw error;
  }
}

/** Where variables are sampled: near 1 so that no power swamps the rest, below it, above it, and negative. */
const RANGES = [
  [0.9, 1.1],
  [0.2, 0.8],
  [2, 9],
  [-3, -0.3],
] as const;
const NEGATIVE = 3;
const UNDEFINED: Complex = [Number.NaN, Number.NaN];
const TOLERANCE = 1e-11;
const ROUNDING = 1e-14;
/** Room for 3000! or 2^30000. It is what bounds the cost of `9^{9^{9^9}}`. */
const MAX_BITS = 32_768;
const MAX_FACTORIAL = 3000;
const FACTORIALS = [1n];

const size = ([re, im]: Complex) => Math.hypot(re, im);
const bits = (n: bigint) => n.toString(16).length * 4;
const times = ([a, b]: Complex, [c, d]: Complex): Complex => [a * c - b * d, a * d + b * c];
const over = ([a, b]: Complex, [c, d]: Complex): Complex =>
  d === 0 ? [a / c, b / c] : times([a, b], [c / (c * c + d * d), -d / (c * c + d * d)]);
/** Underflow must not turn a tiny value into zero. */
const nonZero = (z: Complex) => (size(z) === 0 ? UNDEFINED : z);

export const complex = (re: number, im = 0): Scalar => ({
  samples: RANGES.map(() => [re, im]),
  exact: null,
  constant: true,
});

export function fraction(top: bigint, bottom = 1n): Scalar {
  const width = Math.max(bits(top), bits(bottom));
  if (bottom === 0n || width > MAX_BITS) throw UNREADABLE;
  if (bottom !== 1n && top % bottom === 0n) return fraction(top / bottom);
  const shift = BigInt(Math.max(0, width - 1000));
  const value = Number(top >> shift) / Number(bottom >> shift);
  const exact: Fraction = bottom < 0n ? [-top, -bottom] : [top, bottom];
  return { ...complex(value === 0 && top !== 0n ? Number.NaN : value), exact };
}

export function variable(name: string): Scalar {
  const samples = RANGES.map(
    ([low, high], i): Complex => [low + ((high - low) * deriveSeed(name, i)) / 2 ** 31, 0],
  );
  return { samples, exact: null, constant: false };
}

function pointwise(a: Scalar, b: Scalar, f: (x: Complex, y: Complex, point: number) => Complex): Scalar {
  const samples = a.samples.map((x, i) => f(x, b.samples[i] ?? UNDEFINED, i));
  return { samples, exact: null, constant: a.constant && b.constant };
}

export function integerOf({ exact }: Scalar): bigint | null {
  return exact?.[1] === 1n ? exact[0] : null;
}

/** NaN unless it is a real constant. */
export function realOf({ samples: [first], constant }: Scalar): number {
  return constant && first?.[1] === 0 ? first[0] : Number.NaN;
}

export function add(a: Scalar, b: Scalar): Scalar {
  if (a.exact && b.exact) {
    return fraction(a.exact[0] * b.exact[1] + b.exact[0] * a.exact[1], a.exact[1] * b.exact[1]);
  }
  // What is left when two terms cancel is rounding error, and no relative tolerance would match it with 0.
  const sum = (x: number, y: number) => (Math.abs(x + y) < ROUNDING * Math.abs(x) ? 0 : x + y);
  return pointwise(a, b, (x, y) => [sum(x[0], y[0]), sum(x[1], y[1])]);
}

export function multiply(a: Scalar, b: Scalar): Scalar {
  if (a.exact && b.exact) return fraction(a.exact[0] * b.exact[0], a.exact[1] * b.exact[1]);
  return pointwise(a, b, (x, y) => (size(x) === 0 || size(y) === 0 ? [0, 0] : nonZero(times(x, y))));
}

export function divide(a: Scalar, b: Scalar): Scalar {
  if (a.exact && b.exact) return fraction(a.exact[0] * b.exact[1], a.exact[1] * b.exact[0]);
  return pointwise(a, b, (x, y) => (size(x) === 0 ? over(x, y) : nonZero(over(x, y))));
}

export const negate = (a: Scalar) => multiply(fraction(-1n), a);
export const subtract = (a: Scalar, b: Scalar) => add(a, negate(b));

export function power(base: Scalar, exponent: Scalar): Scalar {
  const whole = integerOf(exponent);
  if (base.exact && whole !== null) {
    const n = whole < 0n ? -whole : whole;
    const [top, bottom] = base.exact;
    if (Number(n) * Math.max(bits(top) - 3, bits(bottom) - 3) > MAX_BITS) throw UNREADABLE;
    return whole < 0n ? fraction(bottom ** n, top ** n) : fraction(top ** n, bottom ** n);
  }
  const oddRoot = exponent.exact !== null && exponent.exact[1] % 2n === 1n;
  const oddPower = exponent.exact !== null && exponent.exact[0] % 2n !== 0n;
  return pointwise(base, exponent, (z, w, point) => {
    if (size(z) === 0) return w[0] > 0 ? z : UNDEFINED;
    const negative = z[1] === 0 && z[0] < 0;
    if (negative && oddRoot) return nonZero([(oddPower ? -1 : 1) * (-z[0]) ** w[0], 0]);
    // Identities between roots are meant for positive variables.
    if (negative && point === NEGATIVE && !base.constant) return UNDEFINED;
    const [log, angle] = times(w, [Math.log(size(z)), negative ? Math.PI : Math.atan2(z[1], z[0])]);
    return nonZero([
      Math.exp(log) * flush(Math.cos(angle), angle),
      Math.exp(log) * flush(Math.sin(angle), angle),
    ]);
  });
}

/** Zero for a sine or cosine that differs from it only by the rounding of its angle. */
export const flush = (value: number, angle: number) =>
  Math.abs(value) < ROUNDING * Math.abs(angle) ? 0 : value;

export function applyReal(f: (x: number) => number, a: Scalar): Scalar {
  return pointwise(a, a, ([re, im]) => (im === 0 ? [f(re), 0] : UNDEFINED));
}

export function absolute(a: Scalar): Scalar {
  if (a.exact) return a.exact[0] < 0n ? negate(a) : a;
  return pointwise(a, a, (z) => [size(z), 0]);
}

export function factorial(a: Scalar): Scalar {
  // Stirling's series stands in for the gamma function, so that n! and n(n-1)! agree.
  if (!a.constant) return applyReal(gamma, add(a, fraction(1n)));
  const n = integerOf(a);
  if (n === null || n < 0n || n > MAX_FACTORIAL) throw UNREADABLE;
  for (let i = FACTORIALS.length; i <= n; i++) FACTORIALS.push((FACTORIALS[i - 1] ?? 1n) * BigInt(i));
  return fraction(FACTORIALS[Number(n)] ?? 1n);
}

function gamma(x: number): number {
  if (!(x > -40)) return Number.NaN;
  if (x < 40) return gamma(x + 1) / x;
  const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5);
  return Math.sqrt((2 * Math.PI) / x) * (x / Math.E) ** x * Math.exp(series);
}

export function sameScalar(a: Scalar, b: Scalar): boolean {
  if (a.exact && b.exact) return a.exact[0] * b.exact[1] === b.exact[0] * a.exact[1];
  return a.samples.every((x, point) => {
    const y = b.samples[point] ?? UNDEFINED;
    if (!Number.isFinite(size(x) + size(y))) return point === NEGATIVE;
    return size([x[0] - y[0], x[1] - y[1]]) <= TOLERANCE * Math.max(size(x), size(y));
  });
}

/** The sign of the constant by which `a` is a multiple of `b`, or 0 if there is none. */
export function proportion(a: Scalar, b: Scalar): number {
  if (a.constant || b.constant) return 0;
  const ratio = divide(a, b);
  const [re, im] = ratio.samples[0] ?? UNDEFINED;
  return sameScalar(ratio, complex(re, im)) ? Math.sign(re) : 0;
}
