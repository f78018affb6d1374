import type { Output } from "../../main/api/contract";

export type Overview = Output<"study.overview">;
export type RunSummary = Overview["runs"][number];

/** An illustration is no run of the researcher's. */
export const realRuns = ({ runs }: Overview) => runs.filter(({ spec }) => spec.kind !== "illustration");

export const hasDebatable = ({ questionSets }: Overview) => questionSets.some(({ withText }) => withText > 0);
