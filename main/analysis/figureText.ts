// How figures are written: on the screen, in `moot report` and in exported tables, so that all round alike.
import type { Interval } from "./statistics";

/** Stands where a figure does not exist. */
export const NONE = "–";

/** P(STOP) is binned in tenths. */
export const CALIBRATION_BINS = 10;

export type Figure = number | null | undefined;

/** By digits. `toLocaleString` would build one anew for every figure, which is most of the time to draw a chart. */
const formats: Intl.NumberFormat[] = [];

export function formatNumber(value: Figure, digits = 0): string {
  if (value == null) return NONE;
  formats[digits] ??= new Intl.NumberFormat("en-GB", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: "negative",
  });
  return formats[digits].format(value).replace("-", "−");
}

/** `formatCount(1, "debate")` is "1 debate". */
export const formatCount = (count: number, noun: string, plural = `${noun}s`) =>
  `${formatNumber(count)} ${count === 1 ? noun : plural}`;

export function formatBytes(bytes: Figure): string {
  if (bytes == null) return NONE;
  if (bytes >= 1e9) return `${formatNumber(bytes / 1e9, 1)} GB`;
  return bytes >= 1e6 ? `${formatNumber(bytes / 1e6)} MB` : `${formatNumber(bytes / 1e3)} kB`;
}

/** An answer inside a sentence. A small model may give a paragraph as its answer. */
export const formatAnswer = (answer: string) =>
  answer.length > 100 ? `${answer.slice(0, 60).trimEnd()}…` : answer;

/** From a share in 0..1. */
export const formatPercent = (share: Figure, digits = 1) =>
  share == null ? NONE : `${formatNumber(share * 100, digits)}%`;

/** A share in 0..1 as points, without the sign of per cent. */
export const formatPoints = (share: number) => formatNumber(share * 100, 1);

export const formatDifference = (share: number) => `${share >= 0.0005 ? "+" : ""}${formatPoints(share)}`;

export const formatInterval = ({ low, high }: Interval) => `${formatPoints(low)}–${formatPoints(high)}`;

export const formatDifferenceInterval = ({ low, high }: Interval) =>
  `${formatDifference(low)} to ${formatDifference(high)}`;

export const formatP = (p: number) => (p < 0.001 ? "<0.001" : formatNumber(p, 3));
