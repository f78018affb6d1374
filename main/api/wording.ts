import { formatCount } from "../analysis/figureText";
import type { Job } from "./Jobs";

/** Joins those sentences that apply. */
export const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(" ");

export const troubles = ({ calls }: Pick<Job, "calls">) =>
  sentences(
    calls.length > 0 && `${formatCount(calls.length, "call")} hit the token cap.`,
    calls.overflow > 0 && `${formatCount(calls.overflow, "call")} did not fit the context.`,
    calls.error > 0 && `${formatCount(calls.error, "call")} failed.`,
  );
