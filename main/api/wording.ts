import { formatNumber } from "../analysis/figureText";
import type { Job } from "./Jobs";

export const count = (n: number, noun: string) => `${formatNumber(n)} ${noun}${n === 1 ? "" : "s"}`;

/** Joins those sentences that apply. */
export const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(" ");

export const troubles = ({ calls }: Pick<Job, "calls">) =>
  sentences(
    calls.length > 0 && `${count(calls.length, "call")} hit the token cap.`,
    calls.overflow > 0 && `${count(calls.overflow, "call")} did not fit the context.`,
    calls.error > 0 && `${count(calls.error, "call")} failed.`,
  );
