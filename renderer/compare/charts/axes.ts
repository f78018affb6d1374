import { formatCompact, formatNumber } from "../../components/format";

export interface Axis {
  domain: [number, number];
  ticks: number[];
  format(value: number): string;
  title?: string;
}

/** Round ticks that enclose the range, in at most about `steps` steps, none finer than `finest`. */
export function enclose(
  low: number,
  high: number,
  steps: number,
  finest = 0,
): Pick<Axis, "domain" | "ticks"> {
  const rough = Math.max(finest, (high - low) / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough * 0.999) ?? 10);
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
  return { domain: [first * step, last * step], ticks };
}

/** For shares in 0..1, with a little air around them. Ticks are whole percentages, as they are written. */
export function shareAxis(shares: number[], title?: string, steps = 7): Axis {
  const [low, high] = [Math.min(...shares), Math.max(...shares)];
  const air = Math.max(0.01 * steps - (high - low), (high - low) * 0.12) / 2;
  return {
    ...enclose(Math.max(0, low - air), Math.min(1, high + air), steps, 0.01),
    format: (share) => `${formatNumber(share * 100)}%`,
    title,
  };
}

export function tokenAxis(tokens: number[], title?: string, steps = 7): Axis {
  return { ...enclose(0, Math.max(10, ...tokens) * 1.06, steps), format: formatCompact, title };
}

export const probabilityAxis = (title?: string): Axis => ({
  ...enclose(0, 1, 5),
  format: (value) => formatNumber(value, 1),
  title,
});
