import { type Figure, NONE } from "../../main/api/contract";

export { formatBytes, formatCount, formatNumber, formatPercent } from "../../main/api/contract";

export const formatList = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });

export const formatCompact = (value: Figure) =>
  value == null ? NONE : COMPACT.format(value).replace("K", "k");

export function formatDuration(seconds: Figure): string {
  if (seconds == null) return NONE;
  if (seconds < 59.5) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const formatTime = (time: string | number) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
