import { Flag } from "lucide-react";
import { memo } from "react";
import type { Output } from "../../main/api/contract";
import { LabelMark } from "../labels/LabelMark";
import { InlineText } from "../text/InlineText";
import { CaseOutcome } from "./CaseOutcome";
import { flagWords, standingWords } from "./filterWords";

export type Case = Output<"cases.list">["items"][number];

const STRIP_ROUNDS = 10;
const SIDE = 5;
const PITCH = 8;

/** `side` names its run, where two runs' debates on one question stand together. */
export const CaseRow = memo(function CaseRow({ item, side }: { item: Case; side?: string }) {
  const { question, benchmark, exclusion, outcomes, flags } = item;
  // These two hold for nearly every debate of some runs, and a flag on every row would say nothing.
  const notable = flags.filter((flag) => flag !== "censored" && flag !== "redundancy");
  return (
    <>
      <p className="case-question">
        {question === null ? (
          <span className="muted">Question text not recorded</span>
        ) : (
          <InlineText text={question} />
        )}
      </p>
      <MiniStrip strip={item.strip} />
      <div className="row case-facts muted">
        {exclusion ? (
          <span>{standingWords[exclusion]}</span>
        ) : (
          outcomes.map((given) => <CaseOutcome key={given.method} {...given} />)
        )}
        {item.codes && <LabelMark codes={item.codes} />}
        <span className="truncate case-benchmark">{side ?? (exclusion !== "illustration" && benchmark)}</span>
        {notable.length > 0 && (
          <Flag color="var(--warning)" role="img">
            <title>{notable.map((flag) => flagWords[flag]).join(", ")}</title>
          </Flag>
        )}
      </div>
    </>
  );
});

/** Debaters down, rounds across: filled where right, hollow where not, a dash where no answer was read. */
function MiniStrip({ strip }: Pick<Case, "strip">) {
  const rounds = strip.slice(0, STRIP_ROUNDS);
  const debaters = Math.max(1, ...rounds.flat().map(({ debater }) => debater + 1));
  const rightByRound = rounds.map((replies) => replies.filter(({ right }) => right).length);
  const marks = (filled: boolean) =>
    rounds
      .flatMap((replies, round) =>
        replies
          .filter(({ right }) => Boolean(right) === filled)
          .map(({ debater, answer }) => {
            const [x, y] = [round * PITCH + 0.5, debater * PITCH + 0.5];
            return answer === null ? `M${x} ${y + 3}h${SIDE}` : `M${x} ${y}h${SIDE}v${SIDE}h-${SIDE}z`;
          }),
      )
      .join("");
  return (
    <svg
      className="mini-strip"
      role="img"
      aria-label={`Debaters right in each round: ${rightByRound.join(", ")}`}
      width={rounds.length * PITCH}
      height={Math.min(debaters, 5) * PITCH}
      viewBox={`0 0 ${rounds.length * PITCH} ${debaters * PITCH}`}
      preserveAspectRatio="xMaxYMin"
    >
      <path d={marks(false)} />
      <path d={marks(true)} data-right />
    </svg>
  );
}
